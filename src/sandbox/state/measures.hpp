#pragma once

#include "model/lengths.hpp"

#include <string>

namespace undercroft::sandbox {

/// "ft" or "m"
const char* abbreviation_of(LengthUnit unit);
/// "900 sq ft" or "81 sq m"
std::string describe_area(double cells, LengthUnit unit);

}  // namespace undercroft::sandbox
