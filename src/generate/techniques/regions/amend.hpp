#pragma once

#include "generate/techniques/regions/layout.hpp"

namespace undercroft::regions {

/// Gives each generated region of a level its name, and a handle made of its layer and where it was laid.
void name_regions(std::vector<Laid>& regions, const RegionRules& world, int level);

/// Applies the user's edits, adds the regions drawn on this level, cuts them all to `slots` and puts them in the
/// order of their layers. Marks in `applied` each edit that found its region.
void amend(std::vector<Laid>& regions, const RegionRules& world, int level, Rect slots, std::vector<bool>& applied,
           std::vector<Note>& notes);

/// Says so if an edit found no region, as after a change of seed.
void note_stale_edits(const std::vector<bool>& applied, std::vector<Note>& notes);

}  // namespace undercroft::regions
