#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::curves {

/// Turns some rooms of any technique into caves or round rooms. No opening moves, and no room is added. Its choices
/// depend on the map alone, and not on the seed.
GenerationPass pass();

}  // namespace undercroft::curves
