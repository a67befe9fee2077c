#include "generate/regions/rooms/choose_designs.hpp"

#include <map>
#include "base/error.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/design_roles.hpp"
#include "generate/regions/explain.hpp"
#include "model/room_template.hpp"

namespace undercroft::regions {
namespace {

/// For each room, its neighbours that choose before it: those it opens on, and on a lattice those it touches.
std::vector<std::pair<RoomId, RoomId>> earlier_neighbours(const Level& level) {
    std::vector<std::pair<RoomId, RoomId>> pairs;
    if (const auto& lattice = level.lattice) {
        std::vector<std::pair<int, RoomId>> last_in_column(lattice->columns, {-2, 0});
        for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
            const Point slot = lattice->slot_at(level.rooms[id].rects[0].corner());
            if (last_in_column[slot.x].first == slot.y - 1) pairs.emplace_back(id, last_in_column[slot.x].second);
            if (slot.x > 0 && last_in_column[slot.x - 1].first == slot.y) pairs.emplace_back(id, id - 1);
            last_in_column[slot.x] = {slot.y, id};
        }
        return pairs;
    }
    // Rooms on one corridor are neighbours too. Each is paired with the one before, which keeps the work linear.
    std::vector<std::optional<RoomId>> last_on_corridor(level.rooms.size());
    const auto pair_up = [&](RoomId a, RoomId b) { pairs.emplace_back(std::max(a, b), std::min(a, b)); };
    for (const Opening& opening : level.openings) {
        if (!opening.other) continue;
        RoomId room = opening.room;
        RoomId other = *opening.other;
        if (level.rooms[room].kind == RoomKind::corridor) std::swap(room, other);
        if (level.rooms[other].kind == RoomKind::room) {
            pair_up(room, other);
        } else if (level.rooms[room].kind == RoomKind::room) {
            if (const auto last = std::exchange(last_on_corridor[other], room)) pair_up(room, *last);
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

void drop_last_resorts(std::vector<int>& candidates, const Keywords& keywords, const RegionRules& rules) {
    const auto is_last_resort = [&](int design) {
        const Keywords& meant = rules.designs[design].meant_for;
        const auto lacks = [&](const std::string& keyword) { return !has(keywords, keyword); };
        return (!meant.empty() && std::ranges::all_of(meant, lacks)) ||
               std::ranges::any_of(rules.designs[design].needs, lacks);
    };
    if (!std::ranges::all_of(candidates, is_last_resort)) std::erase_if(candidates, is_last_resort);
}

/// Leaves those that lead to a place, if any do.
bool keep_entrances(std::vector<int>& candidates, const RegionRules& rules) {
    const auto leads_nowhere = [&](int design) { return rules.designs[design].place.empty(); };
    if (std::ranges::all_of(candidates, leads_nowhere)) return false;
    std::erase_if(candidates, leads_nowhere);
    return true;
}

/// Where each leads to a place, leaves those whose recipes have been used least, so that a world's dungeons differ.
void keep_least_used_places(std::vector<int>& candidates, const RegionRules& rules,
                            std::map<std::string_view, int>& uses) {
    if (std::ranges::any_of(candidates, [&](int design) { return rules.designs[design].place.empty(); })) return;
    const auto uses_of = [&](int design) { return uses[rules.designs[design].place]; };
    const int least = uses_of(std::ranges::min(candidates, {}, uses_of));
    std::erase_if(candidates, [&](int design) { return uses_of(design) > least; });
}

/// By room, whether it has a key or a reward, which a place could hold instead.
std::vector<bool> rooms_with_prizes(const Level& level) {
    std::vector<bool> has_prize(level.rooms.size());
    for (const Feature& feature : level.features) {
        if (feature.is_key() || feature.is(ObjectRole::reward)) has_prize[feature.room] = true;
    }
    return has_prize;
}

int pick_design(const std::vector<int>& candidates, const RegionRules& rules, Random& random) {
    int total = 0;
    for (const int design : candidates) total += rules.designs[design].weight;
    auto chosen = candidates.begin();
    for (int left = random.below(total); (left -= rules.designs[*chosen].weight) >= 0;) ++chosen;
    return *chosen;
}

}  // namespace

std::vector<std::optional<int>> choose_designs(Level& level, const RegionRules& rules, const Random& random,
                                               const std::stop_token& stop) {
    const RoomCovers covers = covers_of(level);
    const std::vector<std::pair<RoomId, RoomId>> neighbours = earlier_neighbours(level);
    std::vector<std::optional<int>> designs(level.rooms.size());
    const std::vector<bool> has_prize = rooms_with_prizes(level);
    const DesignRoles roles(rules);
    std::map<std::string_view, int> place_uses;
    auto pair = neighbours.begin();
    std::vector<int> beside;
    std::vector<int> candidates;
    std::vector<std::optional<std::vector<int>>> suiting_formula(covers.formulas.size());
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        throw_if_stopped(stop);
        beside.clear();
        for (; pair != neighbours.end() && pair->first == id; ++pair)
            beside.push_back(designs[pair->second].value_or(-1));
        Room& room = level.rooms[id];
        if (is_from_template(room)) continue;
        room.keywords = covers.keywords(id);
        // Unless a design asks for roles, rooms with the same keywords have the same choice.
        std::optional<std::vector<int>>& suiting = suiting_formula[covers.formula_of_room[id]];
        if (!suiting || !roles.empty()) {
            suiting = roles.allowed(rules.sets.fitting(room.keywords), room);
            drop_last_resorts(*suiting, room.keywords, rules);
        }
        if (room.keywords.empty() || suiting->empty()) continue;
        candidates = *suiting;
        if (has_prize[id]) keep_entrances(candidates, rules);
        roles.keep_most_particular(candidates);
        keep_least_used_places(candidates, rules, place_uses);
        // Each place has its own stream, and looks at its neighbours only after a clash, so an edit changes few rooms.
        Random own = random.fork(room.rects[0].x, room.rects[0].y);
        int design = pick_design(candidates, rules, own);
        const auto is_beside = [&](int other) { return std::ranges::find(beside, other) != beside.end(); };
        if (is_beside(design)) {
            std::erase_if(candidates, is_beside);
            if (!candidates.empty()) design = pick_design(candidates, rules, own);
        }
        designs[id] = design;
        if (!rules.designs[design].place.empty()) ++place_uses[rules.designs[design].place];
        room.design = rules.designs[design].name;
    }
    return designs;
}

bool can_be_entrance(const Keywords& keywords, const RegionRules& rules) {
    std::vector<int> candidates = rules.sets.fitting(keywords);
    // No room has a role yet.
    std::erase_if(candidates, [&](int design) { return !rules.designs[design].roles.empty(); });
    drop_last_resorts(candidates, keywords, rules);
    return !keywords.empty() && keep_entrances(candidates, rules);
}

void report_catalog(Dungeon& dungeon, const RegionRules& rules, const std::optional<std::vector<int>>& levels) {
    dungeon.catalog = rules.catalog;
    for (const std::string& mistake : rules.mistakes) dungeon.notes.push_back({mistake});
    if (rules.catalog.empty()) {
        dungeon.notes.push_back({"The catalog is empty, so every room stays bare. Add designs to tables.catalog."});
        return;
    }
    for (const CatalogHole& hole : holes_of(dungeon, DesignRoles(rules), levels))
        dungeon.notes.push_back({hole.message()});
}

}  // namespace undercroft::regions
