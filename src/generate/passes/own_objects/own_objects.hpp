#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::own_objects {

/// A technique knows kinds of object by name alone. This gives its features the definitions of the recipe's `objects`.
/// It also carries the table `templates`, so that rooms drawn under one technique can be used under another.
GenerationPass pass();

}  // namespace undercroft::own_objects
