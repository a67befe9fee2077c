#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::cave {

Technique technique();

}  // namespace undercroft::cave
