#pragma once

#include "generate/technique.hpp"

namespace undercroft::stocking {

Pass pass();

}  // namespace undercroft::stocking
