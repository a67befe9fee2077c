#pragma once

#include "generate/techniques/classic/place/place_rooms.hpp"

namespace undercroft::classic {

/// The pins of each level that can be kept. Each of the others adds a note that says why not.
std::vector<std::vector<Pin>> fitting_pins(const Recipe& recipe, const Settings& settings, std::vector<Note>& notes);

/// Plots that include every pin. A pin is forced only where the level would otherwise lack that room, so pinning a
/// room does not disturb the map that it was pinned on.
std::vector<Plot> mark_out_around_pins(Givens givens, Random random);

}  // namespace undercroft::classic
