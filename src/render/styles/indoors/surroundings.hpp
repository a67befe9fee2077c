#pragma once

#include "render/styles/indoors/site.hpp"

namespace undercroft::indoors {

/// The ground, the sea or space, with its scenery.
void draw_surroundings(const BuildingSite& site);

/// In space: solar wings, and a shuttle at the entrance.
void draw_fittings(const BuildingSite& site);

}  // namespace undercroft::indoors
