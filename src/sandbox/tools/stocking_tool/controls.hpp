#pragma once

#include "sandbox/state/app_state.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::stocking_tool {

float half_width();

/// Starts a line with a caption, and leaves the cursor where this many icon buttons will end at the right edge.
void caption_before_icons(std::string_view caption, int icons, Colour colour = theme::dim, Font face = Font::body);

/// What was typed, ready for the recipe. Throws an Error if it is not text.
std::string checked_words(const std::string& typed);

/// A list of the game's creatures, with a search. Returns the profile picked, or an empty one for "Automatic".
std::optional<std::string> choose_creature(const std::string& id, const Recipe& recipe, const std::string& profile,
                                           float width);

}  // namespace undercroft::sandbox::stocking_tool
