#pragma once

#include "generate/technique.hpp"

namespace undercroft::shorthand {

Technique technique();

}  // namespace undercroft::shorthand
