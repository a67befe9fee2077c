#pragma once

#include <string_view>

#include "model/level.hpp"

namespace undercroft::shorthand {

struct GutenbergBody {
    /// The work itself. It is the whole text unless Project Gutenberg's marks say otherwise.
    TextRange body;
    /// One for the header and one for the licence, where they were found.
    std::vector<Note> notes;
};

GutenbergBody without_gutenberg_wrapping(std::string_view text);

}  // namespace undercroft::shorthand
