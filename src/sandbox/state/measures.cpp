#include "sandbox/state/measures.hpp"

#include "base/wording.hpp"
#include "model/level.hpp"

#include <fmt/core.h>
#include <cmath>

namespace undercroft::sandbox {

const char* abbreviation_of(LengthUnit unit) {
    return unit == LengthUnit::feet ? "ft" : "m";
}

std::string describe_area(double cells, LengthUnit unit) {
    constexpr double cell_metres = 1.5;
    const double side = unit == LengthUnit::feet ? cell_feet : cell_metres;
    return fmt::format("{} sq {}", with_commas(std::llround(cells * side * side)), abbreviation_of(unit));
}

}  // namespace undercroft::sandbox
