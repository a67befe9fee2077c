#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::regions {

Technique technique();

}  // namespace undercroft::regions
