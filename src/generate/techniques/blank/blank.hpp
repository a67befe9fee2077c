#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::blank {

/// One level without rooms, for drawing on by hand.
Technique technique();

}  // namespace undercroft::blank
