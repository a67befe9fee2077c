#pragma once

#include <span>

#include "analysis/players/discovery.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::players {

enum class RoomVisibility : uint8_t {
    /// Only a secret link leads there.
    hidden,
    /// No secret, but not explored yet.
    dark,
    lit
};

/// What the players know of each room of a dungeon. Levels are counted as in that dungeon.
class PlayerKnowledge {
public:
    PlayerKnowledge(const Dungeon& dungeon, const DiscoverySettings& discovery);

    RoomVisibility of(RoomRef ref) const { return rooms_[number_of(ref)]; }
    std::span<const RoomVisibility> of_level(int level) const {
        return {rooms_.data() + first_room_[level], rooms_.data() + first_room_[level + 1]};
    }

    /// Those with a lit room, in order.
    const std::vector<int>& levels() const { return levels_; }

    /// Whether it is secret and has not been found.
    bool conceals(int level, const Opening& opening) const;
    bool conceals(const Stairs& stairs) const;

    LinkPosition spot(int level, const Opening& opening) const { return position_of(level + skipped_, opening); }
    LinkPosition spot(const Landing& landing) const { return position_of(landing.room.level + skipped_, landing); }

private:
    int number_of(RoomRef ref) const { return first_room_[ref.level] + ref.room; }
    bool is_revealed(RoomRef room) const { return revealed_.rooms.contains({room.level + skipped_, room.room}); }
    /// The pieces that the rooms fall into, by the links that pass these tests.
    template <class OpeningTest, class StairsTest>
    DisjointSets pieces_of(const Dungeon& dungeon, OpeningTest by_opening, StairsTest by_stairs) const;
    std::vector<int> origins_of(const Dungeon& dungeon, const FoundPlaces& explored) const;
    void hide(const Dungeon& dungeon, const std::vector<int>& origins);
    void reveal_isolated_parts(const Dungeon& dungeon, DisjointSets& parts);
    void hide_niches(const Dungeon& dungeon, const std::vector<int>& weight);
    void apply_fog(const Dungeon& dungeon, const FoundPlaces& explored, std::vector<int> origins);

    /// The levels before an excerpt.
    int skipped_ = 0;
    FoundPlaces revealed_;
    std::vector<int> first_room_{0};
    std::vector<RoomVisibility> rooms_;
    std::vector<int> levels_;
};

}  // namespace undercroft::players
