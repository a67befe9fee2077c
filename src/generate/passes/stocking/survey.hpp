#pragma once

#include <functional>
#include <numeric>
#include <span>

#include "analysis/check.hpp"
#include "model/object_catalog.hpp"

namespace undercroft::stocking {

/// Things sorted by room, without a list for each room.
template <class Thing>
class ByRoom {
public:
    /// `each` is handed a function, and calls it with every room and thing. It is run twice.
    template <class Each>
    ByRoom(size_t rooms, const Each& each) : first_(rooms + 2) {
        each([&](RoomId room, const Thing&) { ++first_[room + 2]; });
        std::partial_sum(first_.begin(), first_.end(), first_.begin());
        things_.resize(first_.back());
        each([&](RoomId room, const Thing& thing) { things_[first_[room + 1]++] = thing; });
    }

    std::span<const Thing> operator[](RoomId room) const {
        return {things_.data() + first_[room], things_.data() + first_[room + 1]};
    }

private:
    std::vector<int> first_;
    std::vector<Thing> things_;
};

/// A way in or out of a room.
struct Approach {
    /// The cells on both sides of an opening, or those of a flight of stairs.
    Rect cells;
    /// Null for stairs between levels.
    const Opening* opening = nullptr;
};

ByRoom<Approach> approaches_of(const Level& level, const std::vector<Landing>& landings);

inline bool is_stocked_furniture(const Feature& feature) {
    return feature.stocked && !feature.kind->is_marker();
}

/// Furniture that stands before a door or on stairs, or with other furniture cuts a way or a prize off from another.
struct Blockage {
    RoomId room = 0;
    /// An index into the level's features. Empty where no one piece is to blame.
    std::optional<int> feature;
};

std::vector<Blockage> blockages_in(const Level& level, const std::vector<Landing>& landings,
                                   const std::function<bool(const Feature&)>& is_solid);

void check_ways_are_clear(const Dungeon& dungeon, const Links& links, Faults& faults);

}  // namespace undercroft::stocking
