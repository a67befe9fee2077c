#pragma once

#include "generate/techniques/shorthand/notation/notation.hpp"

namespace undercroft::shorthand {

/// What a piece of text does on the map, and so the colour it is written in.
enum class TextRole : uint8_t { plain, direction, door, hallway, feature, shape, link };

struct ColouredSpan {
    TextRange source;
    TextRole role = TextRole::plain;
};

/// The parts of one line that are not plain, in order.
std::vector<ColouredSpan> colour_line(std::string_view line, const Notation& notation);

/// The word or number that a byte of one line is in.
std::optional<TextRange> word_around(std::string_view line, int offset, const Notation& notation);

}  // namespace undercroft::shorthand
