#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::classic {

Technique technique();

}  // namespace undercroft::classic
