#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace undercroft {

/// A number stands for itself. Words give a fixed number, whatever their capitals and the spaces round them. Nothing
/// for a text with no letter, such as -1, which is more likely a mistake than a word.
std::optional<uint32_t> seed_of(std::string_view typed);

}  // namespace undercroft
