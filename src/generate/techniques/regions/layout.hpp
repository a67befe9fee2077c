#pragma once

#include "generate/techniques/regions/sites.hpp"
#include "geometry/grid.hpp"

namespace undercroft::regions {

/// A lock on one step of a staircase or a link.
struct Gate {
    /// Counted from the way's north or west end.
    int step = 0;
    int key = 0;
    std::string keyword;
};

/// A region in slots, before there are rooms under it.
struct Laid {
    int layer = 0;
    Keywords keywords;
    std::vector<Rect> slots;
    std::vector<Gate> gates;
    std::string name;
    std::string handle;
    std::optional<uint32_t> colour;
    /// A way that only closes a loop.
    bool loop = false;

    Rect bounds() const {
        Rect all;
        for (const Rect& rect : slots) all = united(all, rect);
        return all;
    }
};

struct HiddenKey {
    Point slot;
    int key = 0;
    /// Empty for a plain key.
    std::string item;
};

/// One step of a staircase or a link, between two sites.
struct Passage {
    int from = 0;
    int to = 0;
    /// An index into the layout's regions.
    int region = 0;
    int step = 0;
    bool locked = false;
};

/// A world while its regions are being laid.
struct Layout {
    static constexpr int outside = -1;

    Lattice lattice;
    /// The zone's slots, row by row.
    Grid<int> site_at;
    std::vector<Point> slot_of;
    Sites sites;
    /// Each site's node of the environment tree. Empty until the themes are laid.
    std::vector<int> node_of;
    int node_count = 0;

    std::vector<Laid> regions;
    std::vector<Passage> passages;
    std::vector<HiddenKey> keys;
    Point start;
    std::optional<Point> goal;
    std::vector<Note> notes;
};

}  // namespace undercroft::regions
