#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::imported {

/// Builds the recipe's table `map`. Its name is `import`, which C++ keeps for itself.
Technique technique();

}  // namespace undercroft::imported
