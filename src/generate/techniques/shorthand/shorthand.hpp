#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::shorthand {

Technique technique();

}  // namespace undercroft::shorthand
