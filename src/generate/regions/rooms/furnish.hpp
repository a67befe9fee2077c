#pragma once

#include "base/random.hpp"
#include "generate/regions/world.hpp"

namespace undercroft::regions {

/// Finds places in the rooms of a level, clear of their openings and of whatever already stands there.
class Furnisher {
public:
    Furnisher(Level& level, Random random);

    void keep_clear(RoomId room, Rect cells) { taken_[room].push_back(cells); }

    /// For what the game needs, such as a key: it goes in even if the room is full.
    void put(Feature feature);

    /// What each room's keywords and design bring. A piece that finds no place is left out.
    void furnish(const RegionRules& rules, const std::vector<std::optional<int>>& designs);

private:
    void take(const Feature& feature);
    bool leaves_a_way_round(RoomId id, Rect cells) const;
    void centre(RoomId id, const std::vector<std::string>& kinds);
    bool try_to_put(Feature& feature, Random& random);
    bool stand_in_side_view(Feature& feature, Random& random) const;
    bool stand_in_plan(Feature& feature, Random& random) const;
    bool is_free(RoomId room, Rect cells) const;
    Random stream_of(RoomId room) const;

    Level& level_;
    Random random_;
    std::vector<std::vector<Rect>> taken_;
    /// For each room of a plan, the pieces that have to be walked round.
    std::vector<std::vector<Rect>> obstacles_;
};

}  // namespace undercroft::regions
