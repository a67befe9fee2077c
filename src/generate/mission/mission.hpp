#pragma once

#include "generate/technique.hpp"

namespace undercroft::mission {

Technique technique();

}  // namespace undercroft::mission
