#include "generate/passes/stocking/context.hpp"

#include "analysis/footpath.hpp"
#include "analysis/links.hpp"
#include "model/room_roles.hpp"

namespace undercroft::stocking {
namespace {

std::vector<std::vector<uint8_t>> depths_of(const Dungeon& dungeon) {
    const RoomRef start = dungeon.start.value_or(RoomRef());
    const Links links(dungeon);
    std::vector<int> steps = dungeon.start ? links.explore(start) : std::vector<int>(links.count());
    int deepest = 1;
    for (const int count : steps) deepest = std::max(deepest, count);
    std::vector<std::vector<uint8_t>> depths(dungeon.levels.size());
    for (int index = 0; index < dungeon.level_count(); ++index) {
        const Level& level = dungeon.level(index);
        depths[index].resize(level.rooms.size());
        for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
            int depth = static_cast<int>(int64_t{100} * steps[links.number_of({index, id})] / deepest);
            // A room that no link leads to is as deep as it is distant.
            if (steps[links.number_of({index, id})] == Links::unreached) {
                const int apart = manhattan(middle_of(level.rooms[id]), middle_of(dungeon.room(start)));
                depth = (100 * index + 130 * apart / (level.width + level.height)) / dungeon.level_count();
            }
            depths[index][id] = static_cast<uint8_t>(std::min(depth, 100));
        }
    }
    return depths;
}

std::optional<RoomRef> boss_room_of(const Dungeon& dungeon, const std::vector<std::vector<uint8_t>>& depths) {
    constexpr int large_enough = 60;
    for (int index = 0; index < dungeon.level_count(); ++index) {
        const std::vector<Room>& rooms = dungeon.level(index).rooms;
        const auto boss = std::ranges::find_if(rooms, [](const Room& room) { return has_role(room, boss_room_role); });
        if (boss != rooms.end()) return RoomRef{index, static_cast<RoomId>(boss - rooms.begin())};
    }
    std::optional<RoomRef> best = dungeon.goal;
    int best_score = 0;
    for (int index = 0; index < dungeon.level_count() && !dungeon.goal; ++index) {
        for (RoomId id = 0; id < std::ssize(depths[index]); ++id) {
            const Room& room = dungeon.room({index, id});
            const int score = depths[index][id] + std::min(large_enough, static_cast<int>(room.area_in_cells()));
            if (room.kind != RoomKind::room || room.drawn || depths[index][id] < 50 || score <= best_score) continue;
            best = {index, id};
            best_score = score;
        }
    }
    return best;
}

}  // namespace

StockingContext::StockingContext(const Dungeon& whole)
    : dungeon(whole),
      settings(schema().read(whole.recipe.params)),
      theme(theme_of(whole.recipe, theme_name_of(whole))),
      cave_theme(is_mostly_caves(whole) ? theme : theme_of({}, ThemeName::cave)),
      random(Random(whole.recipe.seed, "stocking").fork(settings.roll)),
      landings(landings_of(whole)),
      depths(depths_of(whole)),
      boss_room(boss_room_of(whole, depths)) {
    // These outlast a re-roll, since the text of the rooms that were kept uses them.
    for (const StockingTheme* one : {theme.get(), cave_theme.get()}) {
        for (const auto& [name, choices] : one->variables)
            variables.emplace_back(name, Random(whole.recipe.seed, name).pick(choices));
        if (theme == cave_theme) break;
    }
}

}  // namespace undercroft::stocking
