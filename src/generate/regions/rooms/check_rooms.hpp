#pragma once

#include "analysis/check.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/keyword_sets.hpp"

namespace undercroft::regions {

/// Each room has the keywords of the regions over it, and a design that fits them and its roles whenever one does.
void check_rooms(const Dungeon& dungeon, int level, const RoomCovers& covers, const KeywordSets& sets, Faults& faults);

}  // namespace undercroft::regions
