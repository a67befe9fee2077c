#pragma once

#include "generate/technique.hpp"

namespace undercroft::regions {

Technique technique();

}  // namespace undercroft::regions
