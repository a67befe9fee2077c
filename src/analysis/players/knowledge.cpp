#include "analysis/players/knowledge.hpp"

#include <map>

#include "analysis/links.hpp"
#include "geometry/breadth_first.hpp"
#include "model/passing.hpp"

namespace undercroft::players {
template <class OpeningTest, class StairsTest>
DisjointSets PlayerKnowledge::pieces_of(const Dungeon& dungeon, OpeningTest by_opening, StairsTest by_stairs) const {
    DisjointSets pieces(rooms_.size());
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Opening& opening : dungeon.level(level).openings) {
            if (opening.is_passable() && by_opening(level, opening))
                pieces.join(number_of({level, opening.room}), number_of({level, *opening.other}));
        }
    }
    for (const Stairs& stairs : dungeon.stairs) {
        if (stairs.to && stairs.door != OpeningKind::grate && by_stairs(stairs))
            pieces.join(number_of(stairs.from.room), number_of(stairs.to->room));
    }
    return pieces;
}

PlayerKnowledge::PlayerKnowledge(const Dungeon& dungeon, const DiscoverySettings& discovery)
    : skipped_(dungeon.recipe_level(0)), revealed_(read_found_places(discovery.revealed)) {
    for (const LevelEntry& entry : dungeon.levels)
        first_room_.push_back(first_room_.back() + static_cast<int>(entry.level->rooms.size()));
    rooms_.assign(first_room_.back(), RoomVisibility::lit);
    if (const FoundPlaces explored = read_found_places(discovery.explored); !explored.all) {
        const std::vector<int> origins = origins_of(dungeon, explored);
        hide(dungeon, origins);
        if (discovery.fog) apply_fog(dungeon, explored, origins);
    }
    for (int level = 0; level < dungeon.level_count(); ++level) {
        if (std::ranges::count(of_level(level), RoomVisibility::lit) > 0) levels_.push_back(level);
    }
}

void PlayerKnowledge::hide(const Dungeon& dungeon, const std::vector<int>& origins) {
    DisjointSets parts = pieces_of(
        dungeon, [&](int level, const Opening& opening) { return !conceals(level, opening); },
        [&](const Stairs& stairs) { return !conceals(stairs); });
    std::ranges::fill(rooms_, RoomVisibility::hidden);
    for (const int origin : origins) rooms_[parts.find(origin)] = RoomVisibility::lit;
    for (int room = 0; room < std::ssize(rooms_); ++room) rooms_[room] = rooms_[parts.find(room)];
    if (std::ranges::find(rooms_, RoomVisibility::hidden) != rooms_.end()) reveal_isolated_parts(dungeon, parts);
}

bool PlayerKnowledge::conceals(int level, const Opening& opening) const {
    return opening.kind == OpeningKind::secret && !revealed_.all && !revealed_.spots.contains(spot(level, opening)) &&
           !is_revealed({level, opening.room}) && !is_revealed({level, opening.other.value_or(opening.room)});
}

bool PlayerKnowledge::conceals(const Stairs& stairs) const {
    const auto is_found = [&](const Landing& end) {
        return revealed_.spots.contains(spot(end)) || is_revealed(end.room);
    };
    return stairs.door == OpeningKind::secret && !revealed_.all && !is_found(stairs.from) &&
           !(stairs.to && is_found(*stairs.to));
}

/// Where the players are known to have stood.
std::vector<int> PlayerKnowledge::origins_of(const Dungeon& dungeon, const FoundPlaces& explored) const {
    std::vector<int> origins;
    if (dungeon.start) origins.push_back(number_of(*dungeon.start));
    for (RoomRef ref : explored.rooms) {
        ref.level -= skipped_;
        if (ref.level >= 0 && ref.level < dungeon.level_count() && ref.room < std::ssize(of_level(ref.level)))
            origins.push_back(number_of(ref));
    }
    return origins;
}

/// A component that not even a secret link joins to the start is no secret itself, but may hold some. Its
/// open part is the one with a way in from outside, or else the one with most rooms.
void PlayerKnowledge::reveal_isolated_parts(const Dungeon& dungeon, DisjointSets& parts) {
    constexpr int has_entry = 1 << 29;
    DisjointSets components = pieces_of(
        dungeon, [](int, const Opening&) { return true; }, [](const Stairs&) { return true; });
    std::vector<uint8_t> with_start(rooms_.size());
    std::vector<uint8_t> entered_secretly(rooms_.size());
    std::vector<int> weight(rooms_.size());
    const auto note_entry = [&](RoomRef ref, bool secret) {
        if (secret) entered_secretly[components.find(number_of(ref))] = 1;
        if (!secret) weight[parts.find(number_of(ref))] |= has_entry;
    };
    for (int room = 0; room < std::ssize(rooms_); ++room) {
        ++weight[parts.find(room)];
        if (rooms_[room] != RoomVisibility::lit) continue;
        with_start[components.find(room)] = 1;
        weight[parts.find(room)] |= has_entry;
    }
    const auto is_with_start = [&](int room) { return with_start[components.find(room)] != 0; };
    for (const Stairs& stairs : dungeon.stairs) {
        if (!stairs.to) note_entry(stairs.from.room, conceals(stairs));
    }

    std::vector<uint8_t> on_hidden_level(rooms_.size());
    for (int level = 0; level < dungeon.level_count(); ++level) {
        int joined = 0;
        for (int room = first_room_[level]; room < first_room_[level + 1]; ++room) joined += is_with_start(room);
        if (joined == std::ssize(of_level(level))) continue;
        if (joined > 0 && std::ranges::count(of_level(level), RoomVisibility::lit) == 0)
            std::fill(on_hidden_level.begin() + first_room_[level], on_hidden_level.begin() + first_room_[level + 1],
                      1);
        for (const Opening& opening : dungeon.level(level).openings) {
            if (!opening.other && conceals(level, opening)) note_entry({level, opening.room}, true);
        }
        for (const Feature& feature : dungeon.level(level).features) {
            if (feature.is(ObjectRole::entrance)) note_entry({level, feature.room}, false);
        }
    }

    // The lowest room names a part, so each part is weighed once.
    std::vector<int> open_part(rooms_.size(), -1);
    for (int part = 0; part < std::ssize(rooms_); ++part) {
        if (weight[part] == 0 || is_with_start(part) || on_hidden_level[part]) continue;
        if (entered_secretly[components.find(part)] && weight[part] < has_entry) continue;
        int& best = open_part[components.find(part)];
        if (best < 0 || weight[part] > weight[best]) best = part;
    }
    for (int room = 0; room < std::ssize(rooms_); ++room) {
        if (open_part[components.find(room)] == parts.find(room)) rooms_[room] = RoomVisibility::lit;
    }
    hide_niches(dungeon, weight);
}

/// A lone room behind a grate is as secret as the rooms that look into it. `weight` is 1 for a lone room.
void PlayerKnowledge::hide_niches(const Dungeon& dungeon, const std::vector<int>& weight) {
    std::map<int, bool> overlooked;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Opening& opening : dungeon.level(level).openings) {
            if (opening.kind != OpeningKind::grate || !opening.other) continue;
            const RoomRef one{level, opening.room};
            const RoomRef other{level, *opening.other};
            for (const auto& [niche, beyond] : {std::pair(one, other), std::pair(other, one)}) {
                if (weight[number_of(niche)] == 1) overlooked[number_of(niche)] |= of(beyond) == RoomVisibility::lit;
            }
        }
    }
    for (const auto& [niche, is_seen] : overlooked) {
        if (!is_seen) rooms_[niche] = RoomVisibility::hidden;
    }
}

/// Fog clears through the links that have been taken. By itself it clears only through a frameless opening, and only
/// out of a corridor or over open country, so that a click shows one room and not a whole doorless wing.
void PlayerKnowledge::apply_fog(const Dungeon& dungeon, const FoundPlaces& explored, std::vector<int> origins) {
    const auto first_lit = std::ranges::find(rooms_, RoomVisibility::lit);
    if (origins.empty() && first_lit != rooms_.end()) origins.push_back(static_cast<int>(first_lit - rooms_.begin()));
    std::ranges::replace(rooms_, RoomVisibility::lit, RoomVisibility::dark);
    const Links links(dungeon);
    const auto lets_fog_clear = [&](RoomRef from, const Link& link) {
        if (const Stairs* stairs = link.stairs) {
            return !conceals(*stairs) &&
                   (explored.spots.contains(spot(stairs->from)) || explored.spots.contains(spot(*stairs->to)));
        }
        if (explored.spots.contains(spot(from.level, *link.opening))) return !conceals(from.level, *link.opening);
        return link.opening->kind == OpeningKind::open &&
               passing_from(*link.opening, from.room).allows(Travel::forwards) &&
               (dungeon.room(from).kind == RoomKind::corridor || dungeon.level(from.level).lattice);
    };
    BreadthFirstSearch<> search(rooms_.size());
    for (const int origin : origins) search.add_source(origin);
    while (const auto room = search.next()) {
        rooms_[*room] = RoomVisibility::lit;
        for (const Link& link : links.links_from(*room)) {
            if (lets_fog_clear(links.room_of(*room), link)) search.reach(link.to);
        }
    }
}

}  // namespace undercroft::players
