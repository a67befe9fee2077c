#pragma once

#include "generate/regions/rules.hpp"

namespace undercroft::regions {

/// A lock on one step of a connector, which is a region that joins rooms: a staircase or a link.
struct ConnectorLock {
    /// Counted from the connector's north or west end.
    int step = 0;
    int key = 0;
    std::string keyword;
};

/// A region in slots, before there are rooms under it.
struct SlotRegion {
    int layer = 0;
    Keywords keywords;
    std::vector<Rect> slots;
    std::vector<ConnectorLock> locks;
    std::string name;
    std::string handle;
    std::optional<uint32_t> colour;
    /// A connector that only closes a loop.
    bool loop = false;

    Rect bounds() const {
        Rect all;
        for (const Rect& rect : slots) all = united(all, rect);
        return all;
    }
};

/// Gives each generated region of a level its name, and a handle made of its layer and where it was laid.
/// In a book several levels may have one number, and `repeat` counts the earlier ones.
void name_regions(std::vector<SlotRegion>& regions, const RegionRules& rules, int level, int repeat = 0);

/// Applies the user's edits, adds the regions drawn on this level, cuts them all to `slots` and puts them in the
/// order of their layers. Marks in `applied` each edit that found its region.
void apply_user_edits(std::vector<SlotRegion>& regions, const RegionRules& rules, int level, Rect slots,
                      std::vector<bool>& applied, std::vector<Note>& notes);

/// Says so if an edit found no region, as after a change of seed.
void note_stale_edits(const std::vector<bool>& applied, std::vector<Note>& notes);

/// A region that makes no connectors, in cells.
Region region_in_cells(const SlotRegion& slot_region, const Lattice& lattice, const RegionRules& rules);

}  // namespace undercroft::regions
