#include "generate/regions/explain.hpp"

#include <fmt/core.h>

#include <set>

#include "base/wording.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/rules.hpp"

namespace undercroft::regions {

RoomExplanation explain(const Dungeon& dungeon, RoomRef ref) {
    const Level& level = dungeon.level(ref.level);
    const Room& room = dungeon.room(ref);
    const KeywordSets sets(dungeon.catalog);
    RoomExplanation explanation{.formula = formula_of(room.keywords), .design = room.design};
    const auto covers_room = [&](const RegionPart& part) { return part.rect.contains(room.rects[0].corner()); };
    for (int i = 0; i < std::ssize(level.regions) && room.kind == RoomKind::room && !room.rects.empty(); ++i) {
        if (std::ranges::any_of(level.regions[i].parts, covers_room)) explanation.regions.push_back(i);
    }
    Keywords so_far;
    for (const std::string& keyword : room.keywords) {
        so_far.push_back(keyword);
        explanation.steps.push_back({keyword, sets.fitting(so_far)});
    }
    if (is_hole(room)) explanation.missing = sets.missing_group(room.keywords);
    return explanation;
}

std::string CatalogHole::message() const {
    const std::string_view all = missing.size() == 1 ? "" : missing.size() == 2 ? "both " : "all of ";
    return fmt::format("No design carries {}{}, so {} {} bare.", all, listed(missing, "and"),
                       counted(std::ssize(rooms), "room"), rooms.size() == 1 ? "stays" : "stay");
}

std::vector<CatalogHole> holes_of(const Dungeon& dungeon) {
    std::optional<KeywordSets> sets;
    std::vector<CatalogHole> holes;
    std::map<Keywords, int> by_formula;
    std::map<Keywords, int> by_group;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (RoomId id = 0; id < std::ssize(dungeon.level(level).rooms); ++id) {
            const Room& room = dungeon.room({level, id});
            if (!is_hole(room)) continue;
            if (!sets) sets.emplace(dungeon.catalog);
            const auto [known, first] = by_formula.try_emplace(room.keywords);
            if (first) {
                const auto [group, fresh] = by_group.try_emplace(sets->missing_group(room.keywords), holes.size());
                if (fresh) holes.push_back({group->first});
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
    for (const RoomCover& cover : covers_of(level)) counts.push_back(static_cast<int>(cover.regions.size()));
    return counts;
}

std::vector<int> design_counts(const Dungeon& dungeon, int level) {
    const KeywordSets sets(dungeon.catalog);
    std::vector<int> counts;
    for (const Room& room : dungeon.level(level).rooms)
        counts.push_back(room.keywords.empty() ? -1 : static_cast<int>(sets.fitting(room.keywords).size()));
    return counts;
}

Keywords known_keywords(const Dungeon& dungeon) {
    Keywords known = rules_of(dungeon.recipe)->keywords;
    std::set<std::string, std::less<>> seen(known.begin(), known.end());
    for (const LevelEntry& entry : dungeon.levels) {
        for (const Region& region : entry.level->regions) {
            for (const RegionPart& part : region.parts) {
                for (const std::string& keyword : part.keywords) {
                    if (seen.insert(keyword).second) known.push_back(keyword);
                }
            }
        }
    }
    return known;
}

std::vector<bool> rooms_matching(const Level& level, const KeywordQuery& query) {
    std::vector<bool> matching;
    matching.reserve(level.rooms.size());
    for (const Room& room : level.rooms)
        matching.push_back(room.kind == RoomKind::room && query.matches(room.keywords));
    return matching;
}

}  // namespace undercroft::regions
