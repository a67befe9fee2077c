#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::own_objects {

/// A technique knows kinds of object by name alone. This gives its features the definitions of the recipe's `objects`.
GenerationPass pass();

}  // namespace undercroft::own_objects
