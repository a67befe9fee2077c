#include "generate/regions/explain.hpp"

#include <fmt/core.h>

#include <iterator>
#include <set>
#include <unordered_set>

#include "base/wording.hpp"
#include "generate/regions/cover.hpp"

#include "generate/regions/rules.hpp"
#include "model/room_roles.hpp"

namespace undercroft::regions {

namespace {

/// Beyond this many, the keys' areas are not listed, though a query may still name them.
constexpr size_t most_key_areas_listed = 20;

/// The entries that carry all the room's keywords, but require a role that it lacks.
std::vector<int> barred_entries(const Room& room, const KeywordSets& sets, const DesignRoles& roles) {
    if (roles.empty()) return {};
    const std::vector<int> fitting = sets.fitting(room.keywords);
    std::vector<int> barred;
    std::ranges::set_difference(fitting, roles.allowed(fitting, room), std::back_inserter(barred));
    return barred;
}

Keywords missing_group(const Room& room, const KeywordSets& sets, const std::vector<int>& barred) {
    return barred.empty() ? sets.missing_group(room.keywords) : sets.without(barred).missing_group(room.keywords);
}

}  // namespace

RoomExplanation explain(const Dungeon& dungeon, RoomRef ref) {
    const Level& level = dungeon.level(ref.level);
    const Room& room = dungeon.room(ref);
    const KeywordSets sets(dungeon.catalog);
    RoomExplanation explanation{.formula = formula_of(room.keywords), .roles = room.roles, .design = room.design};
    const auto covers_room = [&](const RegionPart& part) { return part.rect.contains(room.rects[0].corner()); };
    for (int i = 0; i < std::ssize(level.regions) && room.kind == RoomKind::room && !room.rects.empty(); ++i) {
        if (std::ranges::any_of(level.regions[i].parts, covers_room)) explanation.regions.push_back(i);
    }
    Keywords so_far;
    for (const std::string& keyword : room.keywords) {
        so_far.push_back(keyword);
        explanation.steps.push_back({keyword, sets.fitting(so_far)});
    }
    if (room.keywords.empty()) return explanation;
    const DesignRoles roles(dungeon);
    const std::vector<int> barred = barred_entries(room, sets, roles);
    if (!barred.empty()) explanation.steps.push_back({"its roles", roles.allowed(sets.fitting(room.keywords), room)});
    if (is_hole(room)) explanation.missing = missing_group(room, sets, barred);
    return explanation;
}

std::string CatalogHole::message() const {
    const std::string_view all = missing.size() == 1 ? "" : missing.size() == 2 ? "both " : "all of ";
    const std::string bare =
        fmt::format("{} {} bare", counted(std::ssize(rooms), "room"), rooms.size() == 1 ? "stays" : "stay");
    if (barred_design.empty()) return fmt::format("No design carries {}{}, so {}.", all, listed(missing, "and"), bare);
    return fmt::format("Only designs for other roles carry {}{}, so {}: '{}' requires {}.", all, listed(missing, "and"),
                       bare, shortened(barred_design), shortened(listed(lacking_roles, "and"), 80));
}

std::vector<CatalogHole> holes_of(const Dungeon& dungeon, std::optional<DesignRoles> roles,
                                  const std::optional<std::vector<int>>& levels) {
    std::optional<KeywordSets> sets;
    std::vector<CatalogHole> holes;
    std::map<std::pair<Keywords, std::vector<int>>, int> by_formula;
    std::map<Keywords, int> by_group;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        if (levels && !std::ranges::binary_search(*levels, level)) continue;
        for (RoomId id = 0; id < std::ssize(dungeon.level(level).rooms); ++id) {
            const Room& room = dungeon.room({level, id});
            if (!is_hole(room)) continue;
            if (!sets) sets.emplace(dungeon.catalog);
            if (!roles) roles.emplace(dungeon);
            const std::vector<int> barred = barred_entries(room, *sets, *roles);
            const auto [known, first] = by_formula.try_emplace({room.keywords, barred});
            if (first) {
                const auto [group, fresh] = by_group.try_emplace(missing_group(room, *sets, barred), holes.size());
                if (fresh) holes.push_back({group->first});
                if (fresh && !barred.empty()) {
                    holes.back().barred_design = dungeon.catalog[barred.front()].name;
                    holes.back().lacking_roles = roles->lacking(barred.front(), room);
                }
                known->second = group->second;
                for (const std::string& keyword : room.keywords) add_once(holes[known->second].wanted, keyword);
            }
            holes[known->second].rooms.push_back({level, id});
        }
    }
    // A tampered file can leave a room bare though a design fits. The check reports that.
    std::erase_if(holes, [](const CatalogHole& hole) { return hole.missing.empty(); });
    std::ranges::stable_sort(holes, std::greater(), [](const CatalogHole& hole) { return hole.rooms.size(); });
    return holes;
}

std::vector<int> region_counts(const Level& level) {
    std::vector<int> counts;
    counts.reserve(level.rooms.size());
    const RoomCovers covers = covers_of(level);
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id)
        counts.push_back(static_cast<int>(covers.regions[id].size()));
    return counts;
}

std::vector<int> design_counts(const Dungeon& dungeon, int level) {
    const KeywordSets sets(dungeon.catalog);
    const DesignRoles roles(dungeon);
    std::vector<int> counts;
    for (const Room& room : dungeon.level(level).rooms)
        counts.push_back(
            room.keywords.empty() ? -1 : static_cast<int>(roles.allowed(sets.fitting(room.keywords), room).size()));
    return counts;
}

Keywords known_keywords(const Dungeon& dungeon) {
    Keywords known = has_regions(dungeon.recipe) ? rules_of(dungeon.recipe)->keywords : Keywords();
    std::unordered_set<std::string> seen(known.begin(), known.end());
    for (const LevelEntry& entry : dungeon.levels) {
        for (const Region& region : entry.level->regions) {
            for (const RegionPart& part : region.parts) {
                for (const std::string& keyword : part.keywords) {
                    if (seen.insert(keyword).second) known.push_back(keyword);
                }
            }
        }
    }
    for (const std::string& role : roles_known_to(dungeon.recipe)) add_once(known, role);
    std::set<int> keys;
    for (const LevelEntry& entry : dungeon.levels) {
        for (const Opening& opening : entry.level->openings) {
            if (opening.key && keys.size() < most_key_areas_listed) keys.insert(*opening.key);
        }
    }
    for (const int key : keys) add_once(known, key_area_role(key));
    return known;
}

std::vector<bool> rooms_matching(const Level& level, const KeywordQuery& query) {
    Keywords roles = query.words();
    std::erase_if(roles, [&](const std::string& word) {
        return std::ranges::any_of(level.rooms, [&](const Room& room) { return has(room.keywords, word); });
    });
    std::vector<bool> matching;
    matching.reserve(level.rooms.size());
    Keywords words;
    for (const Room& room : level.rooms) {
        words = room.keywords;
        for (const std::string& role : roles) {
            if (has_role_named(room, role)) words.push_back(role);
        }
        matching.push_back(room.kind == RoomKind::room && query.matches(words));
    }
    return matching;
}

}  // namespace undercroft::regions
