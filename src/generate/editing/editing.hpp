#pragma once

#include "generate/technique.hpp"

namespace undercroft::editing {

Pass pass();

}  // namespace undercroft::editing
