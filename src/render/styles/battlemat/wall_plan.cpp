#include "render/styles/battlemat/wall_plan.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "render/scene/floor_clip.hpp"
#include "render/scene/wall_path.hpp"

namespace undercroft::battlemat {
namespace {

/// The pillar that has this wall for its north face.
std::optional<Rect> pillar_behind(const RoomWall& wall, const LevelGeometry& geometry) {
    constexpr int widest = 3;
    if (wall.outline_of || wall.from.y != wall.to.y || wall.floor_after || wall.to.x - wall.from.x > widest)
        return std::nullopt;
    const FloorPlan& plan = geometry.plan();
    const Point corner = cell_at(wall.from);
    Rect cells{corner.x, corner.y, cell_at(wall.to).x - corner.x, 1};
    while (cells.h < widest && plan.room_at({corner.x, cells.bottom()}) == FloorPlan::rock) ++cells.h;
    for (const Point cell : cells.grown(1)) {
        const bool fits = cells.contains(cell)
                              ? plan.room_at(cell) == FloorPlan::rock && !geometry.outlines().is_crossed(cell)
                              : plan.room_at(cell) == wall.room;
        if (!fits) return std::nullopt;
    }
    for (const Point cell : cells) {
        for (const Side side : all_sides) {
            const Edge face = Edge{cell, side}.flipped();
            if (!cells.contains(face.cell) &&
                (geometry.outlines().square_room_along(face) != wall.room || plan.has_opening(face)))
                return std::nullopt;
        }
    }
    return cells;
}

/// Removes their faces from the walls.
void take_pillars(WallPlan& plan, std::vector<RoomWall>& walls, const Scene& scene, const LevelGeometry& geometry) {
    std::set<Point> taken;
    for (const RoomWall& wall : walls) {
        const std::optional<Rect> cells = pillar_behind(wall, geometry);
        if (!cells) continue;
        plan.pillars.push_back({*cells, scene.walls_of(scene.level.rooms[wall.room])});
        for (const Point cell : *cells) taken.insert(cell);
    }
    if (taken.empty()) return;
    std::erase_if(walls, [&](const RoomWall& wall) {
        const Point before = wall.from.y == wall.to.y ? Point{0, 1} : Point{1, 0};
        return !wall.outline_of && !wall.diagonal() && taken.contains(cell_at(wall.from) - before * wall.floor_after);
    });
}

void add_straight(WallPlan& plan, const RoomWall& wall, WallStyle style) {
    WallPlan::StraightWall* last = plan.straight.empty() ? nullptr : &plan.straight.back();
    const bool goes_on = last && last->to == wall.from && last->style == style &&
                         last->floor_before == wall.floor_before && last->floor_after == wall.floor_after &&
                         (last->to - last->from).turned().dot(wall.to - wall.from) == 0;
    if (goes_on) {
        last->to = wall.to;
    } else {
        plan.straight.push_back({wall, style});
    }
}

void add_curved(WallPlan& plan, Polyline line, WallStyle style) {
    std::vector<size_t> corners = sharp_corners(line);
    if (line.front() == line.back() && !corners.empty() && corners.front() != 0) {
        line.pop_back();
        std::rotate(line.begin(), line.begin() + static_cast<std::ptrdiff_t>(corners.front()), line.end());
        line.push_back(line.front());
        corners = sharp_corners(line);
    }
    corners.push_back(line.size() - 1);
    size_t first = 0;
    for (const size_t last : corners) {
        const auto part = std::span(line).subspan(first, last - first + 1);
        if (last > first) plan.curved.push_back({{part.begin(), part.end()}, style});
        first = last;
    }
}

void add_natural(WallPlan& plan, Segment line, WallStyle style) {
    auto same = std::ranges::find(plan.natural, style, &WallPlan::NaturalWalls::style);
    if (same == plan.natural.end())
        same = plan.natural.insert(std::ranges::upper_bound(plan.natural, style, {}, &WallPlan::NaturalWalls::style),
                                   {style});
    same->lines.push_back({line});
}

}  // namespace

Vec setback_of(const WallLine& wall, const ViewSettings& view) {
    if (wall.floor_before == wall.floor_after) return {};
    return towards_floor(wall) * (wall_thickness(view) * -setback_share);
}

WallPlan wall_plan_of(const Scene& scene, const LevelGeometry& geometry, const std::vector<WallLine>& walls) {
    WallPlan plan;
    std::vector<RoomWall> built;
    for (const RoomWall& wall : geometry.by_room(walls)) {
        const Room& room = scene.level.rooms[wall.room];
        if (room.is_cave() && is_natural(scene.walls_of(room))) {
            add_natural(plan, wall, scene.walls_of(room));
        } else {
            built.push_back(wall);
        }
    }
    take_pillars(plan, built, scene, geometry);
    std::map<RoomId, std::vector<Segment>> outlines;
    for (const RoomWall& wall : built) {
        const Room& room = scene.level.rooms[wall.room];
        if (room.outline.empty() || wall.floor_before == wall.floor_after) {
            add_straight(plan, wall, scene.walls_of(room));
        } else {
            outlines[wall.room].push_back(wall);
        }
    }
    for (const auto& [id, sides] : outlines) {
        for (Polyline& line : chain_segments(sides)) {
            const size_t middle = line.size() / 2;
            const Vec run = line[middle] - line[middle - 1];
            const Vec right = line[middle] - run * 0.47 + run.turned() * (0.005 / run.length());
            if (geometry.outlines().room_at(right) != id) std::ranges::reverse(line);
            add_curved(plan, std::move(line), scene.walls_of(scene.level.rooms[id]));
        }
    }
    return plan;
}

}  // namespace undercroft::battlemat
