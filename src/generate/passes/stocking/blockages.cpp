#include "generate/passes/stocking/blockages.hpp"

#include <fmt/core.h>
#include <map>

#include "analysis/footpath.hpp"
#include "base/parallel.hpp"
#include "base/wording.hpp"

namespace undercroft::stocking {
namespace {

/// For each approach, its first cell that is the room's and that terrain leaves open.
void find_sills(const FloorPathfinder& paths, RoomId room, std::span<const LinkCells> approaches,
                std::vector<Point>& sills) {
    sills.clear();
    for (const LinkCells& approach : approaches) {
        for (const Point cell : approach.cells) {
            if (paths.room_at(cell) != room || !paths.is_open(cell)) continue;
            sills.push_back(cell);
            break;
        }
    }
}

}  // namespace

std::vector<FurnitureBlockage> blockages_in(const Level& level, const std::vector<Landing>& landings,
                                            const std::function<bool(const Feature&)>& is_solid) {
    if (std::ranges::none_of(level.features, is_solid)) return {};
    const ListsByRoom<LinkCells> approaches = link_cells_of(level, landings);
    std::vector<FurnitureBlockage> found;
    std::vector<bool> furnished(level.rooms.size());
    std::vector<bool> blocked(level.rooms.size());
    std::vector<Rect> solids;
    std::multimap<RoomId, Point> prizes;
    for (int index = 0; index < std::ssize(level.features); ++index) {
        const Feature& feature = level.features[index];
        if (feature.key || feature.is(ObjectRole::reward)) prizes.emplace(feature.room, feature.at);
        if (!is_solid(feature)) continue;
        solids.push_back(feature.rect());
        furnished[feature.room] = true;
        const auto covered = [&](const LinkCells& approach) { return approach.cells.overlaps(feature.rect()); };
        if (std::ranges::none_of(approaches[feature.room], covered)) continue;
        blocked[feature.room] = true;
        found.push_back({feature.room, index});
    }
    if (level.view == Projection::side) return found;
    FloorPathfinder paths(level);
    for (const Rect cells : solids) paths.block(cells);
    std::vector<Point> sills;
    for (RoomId room = 0; room < std::ssize(level.rooms); ++room) {
        if (!furnished[room] || blocked[room]) continue;
        find_sills(paths, room, approaches[room], sills);
        for (auto [prize, end] = prizes.equal_range(room); prize != end; ++prize) sills.push_back(prize->second);
        if (!paths.connects(sills)) found.push_back({room});
    }
    return found;
}

void check_links_are_clear(const Dungeon& dungeon, const Technique& technique, Faults& faults) {
    // A text puts its own features where it says, and on a lattice only stocking keeps to a floor plan.
    const auto kinds_written = technique.kinds_placed_as_written;
    const std::vector<std::string> written = kinds_written ? kinds_written(dungeon.recipe) : std::vector<std::string>();
    const bool has_slots = dungeon.level_count() > 0 && dungeon.level(0).lattice;
    const std::function<bool(const Feature&)> is_solid = [&](const Feature& feature) {
        if (feature.stocked || has_slots) return is_stocked_furniture(feature);
        return feature.is_obstacle() && std::ranges::find(written, feature.kind->name) == written.end();
    };
    const auto furnished = [&](const LevelEntry& entry) {
        return std::ranges::any_of(entry.level->features, is_solid);
    };
    if (std::ranges::none_of(dungeon.levels, furnished)) return;
    const auto landings = landings_of(dungeon);
    std::vector<std::vector<FurnitureBlockage>> found(dungeon.levels.size());
    parallel_for(dungeon.level_count(),
                 [&](int level) { found[level] = blockages_in(dungeon.level(level), landings[level], is_solid); });
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const FurnitureBlockage& blockage : found[level]) {
            const RoomRef ref{level, blockage.room};
            const std::string what =
                blockage.feature ? fmt::format("the {} blocks a door or stairs",
                                               shortened(dungeon.level(level).features[*blockage.feature].kind->name))
                                 : "furniture cuts a way out or a prize off from the rest";
            faults.push_back({"furniture", fmt::format("In {} {}.", place_of(dungeon, ref), what), ref});
        }
    }
}

}  // namespace undercroft::stocking
