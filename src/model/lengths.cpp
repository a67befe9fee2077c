#include "model/lengths.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "model/level.hpp"

namespace undercroft {

std::string length_number(int64_t cells, LengthUnit unit) {
    if (unit == LengthUnit::feet) return with_commas(cells * cell_feet);
    return with_commas(cells * 3 / 2) + (cells % 2 == 0 ? "" : ".5");
}

std::string describe_length(int64_t cells, LengthUnit unit) {
    return fmt::format("{} {}", length_number(cells, unit), name_of(unit));
}

}  // namespace undercroft
