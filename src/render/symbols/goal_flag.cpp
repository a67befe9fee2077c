#include "render/symbols/goal_flag.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "model/room_roles.hpp"
#include "model/terrain_plan.hpp"
#include "render/symbols/labels.hpp"

namespace undercroft::symbols {

std::optional<Point> goal_flag_cell(const Dungeon& dungeon, int index) {
    const Level& level = dungeon.level(index);
    const std::optional<RoomRef> goal = dungeon.goal;
    if (!goal || goal->level != index) return std::nullopt;
    const Room& room = level.rooms[goal->room];
    if (room.node.empty() && !has_role(room, goal_room_role)) return std::nullopt;
    // Where roles are derived every goal has this one, and a reward shows it well enough.
    const auto is_its_reward = [&](const Feature& feature) {
        return feature.room == goal->room && feature.is(ObjectRole::reward);
    };
    if (room.node.empty() && has_derived_roles(room) && std::ranges::any_of(level.features, is_its_reward))
        return std::nullopt;

    std::vector<Rect> taken;
    for (const Feature& feature : level.features) {
        if (feature.room == goal->room) taken.push_back(feature.rect());
    }
    for (const StairsEnd& end : stairs_on(dungeon, index)) {
        if (end.here.room == goal) taken.push_back(end.here.rect());
    }
    // Above the room's number, and clear of the doors along the walls. From the side it stands on the floor.
    const Rect floor = room.largest_rect();
    const bool from_the_side = level.view == Projection::side;
    const Point wanted{floor.centre().x,
                       from_the_side ? floor.bottom() - 1 : std::max(floor.y + (floor.h > 3), floor.centre().y - 2)};
    const TerrainPlan terrain(level, intersection(terrain_bounds(level), cell_rect(wanted).grown(5)));
    const auto cost = [&](Point at) {
        // Its cloth flies over the cell to the north.
        const auto covers = [&](Rect cells) { return cells.contains(at) || cells.contains(at + step(Side::north)); };
        const auto is_near = [&](Rect cells) { return cells.grown(1).contains(at); };
        return manhattan(at, wanted) + (std::ranges::any_of(taken, covers) ? 20 : 0) +
               (is_busy(terrain, room, at) ? 10 : 0) + (std::ranges::any_of(taken, is_near) ? 2 : 0) +
               (floor.grown(-1).contains(at) ? 0 : 1);
    };
    Point best = wanted;
    for (const Point at :
         intersection(floor, from_the_side ? Rect{floor.x, wanted.y, floor.w, 1} : cell_rect(wanted).grown(4))) {
        if (cost(at) < cost(best)) best = at;
    }
    return best;
}

void draw_goal_flag(const Canvas& frame, const Palette& palette) {
    constexpr int columns = 4;
    constexpr int rows = 3;
    constexpr Vec top{-0.42, -0.85};
    constexpr Vec foot{-0.42, 0.55};
    const Canvas canvas = frame.as(MarkRole::badge);
    const auto cloth = [&](int column, int row) {
        return top + Vec{column * 0.27, 0.08 + row * 0.25 - 0.07 * std::sin(column * 1.5)};
    };
    std::vector<Vec> hem;
    for (int column = 0; column <= columns; ++column) hem.push_back(cloth(column, 0));
    for (int column = columns; column >= 0; --column) hem.push_back(cloth(column, rows));

    for (const Pen pen : {Pen{palette.floor, 0.2}, Pen{palette.ink, 0.06}}) {
        canvas.polygon(hem, palette.floor, pen);
        canvas.line(top, foot, {pen.colour, pen.width + 0.04});
        canvas.line(foot - Vec{0.2, 0}, foot + Vec{0.2, 0}, {pen.colour, pen.width + 0.06});
        canvas.disc(top, 0.06 + pen.width / 2, pen.colour);
    }
    for (const Point at : Rect{0, 0, columns, rows}) {
        if ((at.x + at.y) % 2 == 0)
            canvas.polygon({cloth(at.x, at.y), cloth(at.x + 1, at.y), cloth(at.x + 1, at.y + 1), cloth(at.x, at.y + 1)},
                           palette.ink);
    }
}

void draw_goal(Drawing& drawing, const Scene& scene, Legend& legend) {
    const std::optional<Point> cell = goal_flag_cell(scene.dungeon, scene.level_index);
    if (!cell) return;
    // A world's legend calls a reward the goal.
    legend.add(scene.level.lattice ? "Marked goal" : "Goal", [palette = scene.palette](const Canvas& canvas) {
        draw_goal_flag(canvas.at({-0.1, 0.2}, {1.35, 0}), palette);
    });
    if (!scene.area.contains(*cell)) return;
    const double scale = scene.level.lattice ? 1.7 : 1;
    const double rise = scene.level.view == Projection::side ? 0.7 : scene.viewpoint.isometric ? 0.6 : 0.1;
    const Vec middle = scene.viewpoint.to_page(centre_of(cell_rect(*cell))) - Vec{0, rise * scale};
    draw_goal_flag(Canvas(drawing, middle, {scale, 0}), scene.palette);
}

}  // namespace undercroft::symbols
