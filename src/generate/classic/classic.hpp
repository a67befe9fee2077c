#pragma once

#include "generate/technique.hpp"

namespace undercroft::classic {

Technique technique();

}  // namespace undercroft::classic
