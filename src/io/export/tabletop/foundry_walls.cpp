#include "io/export/tabletop/foundry_walls.hpp"

#include <optional>

#include "io/export/tabletop/tabletop.hpp"
#include "model/passing.hpp"

namespace undercroft::tabletop {
namespace {

void add_lines(std::vector<FoundryWall>& all, const std::vector<Polyline>& lines, WallSense senses) {
    for (const Polyline& line : lines) {
        for (size_t i = 1; i < line.size(); ++i) all.push_back({{line[i - 1], line[i]}, senses});
    }
}

/// Whether the picture shows something that players would expect to open. A chasm or a guardian is not that.
bool has_handle(const WallOpening& gap) {
    const Barrier barrier = gap.opening->barrier;
    return !gap.is_hidden && gap.opening->kind != OpeningKind::stairs &&
           (barrier == Barrier::door || barrier == Barrier::boss_door || barrier == Barrier::portcullis);
}

FoundryWall door_in(const WallOpening& gap) {
    const Opening& opening = *gap.opening;
    const bool is_locked = opening.key || opening.keyless_lock || opening.kind == OpeningKind::locked ||
                           opening.kind == OpeningKind::barred || opening.passing.stays_open;
    const WallDoor door = has_handle(gap) ? WallDoor::plain : WallDoor::secret;
    // A lock on what only the game master can open would cost a click, and guard nothing.
    const bool needs_lock = is_locked && (door == WallDoor::plain || gap.is_hidden);
    return {gap.line, gap.is_hidden || blocks_sight(opening) ? WallSense::normal : WallSense::none, door,
            needs_lock ? DoorState::locked : DoorState::closed};
}

void add_opening(std::vector<FoundryWall>& all, const WallOpening& gap, const Level& level) {
    const Opening& opening = *gap.opening;
    if (is_window(opening)) return all.push_back({gap.line, WallSense::none});
    if (is_door(opening)) all.push_back(door_in(gap));
    const std::optional<Side> onward = one_way_heading(level, opening);
    // A shortcut with a door is locked until the party comes to it from the right side.
    if (!onward || (opening.passing.stays_open && is_door(opening))) return;
    // A wall of its own, since a one-way door could also be seen through from one side.
    const bool starts_on_right = (gap.line.to - gap.line.from).turned().dot(vec(step(*onward))) < 0;
    all.push_back({gap.line, WallSense::none, opening.passing.stays_open ? WallDoor::secret : WallDoor::none,
                   DoorState::closed, starts_on_right ? OpenSide::right : OpenSide::left});
}

}  // namespace

std::vector<FoundryWall> foundry_walls_of(const LevelWalls& walls, const Level& level) {
    std::vector<FoundryWall> all;
    add_lines(all, walls.walls, WallSense::normal);
    add_lines(all, walls.pillars, WallSense::limited);
    add_lines(all, walls.hazard_edges, WallSense::none);
    for (const WallOpening& gap : walls.openings) add_opening(all, gap, level);
    return all;
}

}  // namespace undercroft::tabletop
