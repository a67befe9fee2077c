#pragma once

#include <cstdint>
#include <string>

#include "base/names.hpp"

namespace undercroft {

/// A cell is 5 feet or 1.5 metres, as games have it, so neither is converted from the other.
enum class LengthUnit : uint8_t { feet, metres };
constexpr auto names_of(LengthUnit) {
    return names("feet", "metres");
}

/// The bare number: "15" or "4.5".
std::string length_number(int64_t cells, LengthUnit unit);
/// "15 feet" or "4.5 metres"
std::string describe_length(int64_t cells, LengthUnit unit);

}  // namespace undercroft
