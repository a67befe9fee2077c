#pragma once

#include "model/colour_text.hpp"
#include "model/object_catalog.hpp"
