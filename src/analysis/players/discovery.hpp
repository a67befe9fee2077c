#pragma once

#include <set>

#include "geometry/vec.hpp"
#include "model/dungeon.hpp"

namespace undercroft::players {

/// What the players have found, under these same names.
struct DiscoverySettings {
    bool fog = false;
    bool stubs = false;
    /// Both are lists of FoundPlaces.
    std::string revealed;
    std::string explored;

    bool operator==(const DiscoverySettings&) const = default;
};

/// The middle of a door or of stairs. It is a place rather than an id, so that it outlasts edits elsewhere.
struct LinkPosition {
    /// Counted through the whole dungeon, even in an excerpt.
    int level = 0;
    /// In half cells.
    Point halves;

    friend auto operator<=>(LinkPosition, LinkPosition) = default;
    Vec place() const { return vec(halves) * 0.5; }
};

inline LinkPosition position_of(int level, const Opening& opening) {
    return {level, opening.from + opening.to};
}

inline LinkPosition position_of(int level, const Landing& landing) {
    return {level, landing.at * 2 + Point{landing.size, landing.size}};
}

/// Written as "12 2:7 2:10.5,4": room 12 of level 1, room 7 of level 2 and a door of level 2. Or as "all".
struct FoundPlaces {
    bool all = false;
    std::set<RoomRef> rooms;
    std::set<LinkPosition> spots;

    bool empty() const { return !all && rooms.empty() && spots.empty(); }
};

/// Throws a UsageError that shows the form.
FoundPlaces read_found_places(std::string_view text);
std::string write_found_places(const FoundPlaces& found);

/// A warning for each entry of view.revealed and view.explored that is no room, door or stairs of the dungeon.
std::vector<std::string> warnings_on_found_places(const Dungeon& dungeon, const DiscoverySettings& discovery);

}  // namespace undercroft::players
