#pragma once

#include <fmt/core.h>

#include "model/level.hpp"

namespace undercroft::shorthand {

/// A saved note is only words and a place, so every note of a repair is made here, to be known again by `is_repair`.
inline constexpr std::string_view repair_opening = "A repair ";

/// `deed` goes on from the opening, as in "opened a wall".
inline Note repair_note(std::string_view deed, std::optional<TextRange> source) {
    return {fmt::format("{}{}.", repair_opening, deed), source};
}

inline bool is_repair(const Note& note) {
    return note.message.starts_with(repair_opening);
}

}  // namespace undercroft::shorthand
