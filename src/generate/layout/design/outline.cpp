#include "generate/layout/design/outline.hpp"

#include <algorithm>

#include "geometry/as_rects.hpp"
#include "geometry/directions.hpp"

namespace undercroft::layout {
namespace {

/// The cells along the part of a wall that the cuts leave.
Rect wall_of(const RoomOutline& outline, Side side) {
    const Rect box = outline.box();
    const auto& [nw, ne, sw, se] = outline.corner_cuts;
    switch (side) {
    case Side::north: return {box.x + nw.x, 0, box.w - nw.x - ne.x, 1};
    case Side::south: return {box.x + sw.x, box.h - 1, box.w - sw.x - se.x, 1};
    case Side::west: return {box.x, nw.y, 1, box.h - nw.y - sw.y};
    default: return {box.right() - 1, ne.y, 1, box.h - ne.y - se.y};
    }
}

/// A wall with very many doors offers only some, spread along it.
[[gnu::noinline]] void add_template_doors(DoorSpots& doors, const RoomOutline& outline, Side side,
                                          const GridPose& pose) {
    constexpr int most = 5;
    const Side own_side = turned(side, -outline.quarters);
    const auto is_here = [&](const TemplateDoor& door) { return door.edge.side == own_side; };
    const auto count = static_cast<int>(std::ranges::count_if(outline.design->doors, is_here));
    const GridPose whole = pose(outline.design_pose());
    int index = 0;
    for (const TemplateDoor& door : outline.design->doors) {
        if (!is_here(door)) continue;
        if (index == 0 || index * most / count != (index - 1) * most / count)
            doors.add({whole(door.edge.cell), pose(side)});
        ++index;
    }
}

void add_doors(DoorSpots& doors, const RoomOutline& outline, Side side, const GridPose& pose) {
    if (outline.design) return add_template_doors(doors, outline, side, pose);
    const Rect wall = wall_of(outline, side);
    const int span = std::max(wall.w, wall.h);
    const Side facing = pose(side);
    const Point middle = pose(wall.centre());
    const Point onward = pose.turn(along(side));
    const auto add = [&](int offset, int penalty) { doors.add({middle + onward * offset, facing, penalty}); };
    if (outline.is_passage() && span > 1) {
        // A door at the far end makes it a corridor that turns a corner.
        add((span - 1) / 2, 0);
        add(0, 0);
        if (span >= 9) add(-2, 1);
        return;
    }
    add(0, span % 2 == 0 ? 2 : 0);
    if (outline.interior != InteriorKind::bare && is_north_south(side)) return;
    // Even offsets fall between pillars and into niches.
    const int furthest = (span - 1) / 2 - 1;
    const int stride = furthest > 5 ? furthest / 4 * 2 : 2;
    for (int offset = stride; offset <= std::min(furthest, 2 * stride); offset += stride) {
        add(offset, 2);
        add(-offset, 2);
    }
    if (furthest == 1 && outline.interior == InteriorKind::bare) {
        add(1, 3);
        add(-1, 3);
    }
}

/// The step from a half cell's middle to its floor.
Point corner_step(CellCut cut) {
    return {touches(cut, Side::east) ? 1 : -1, touches(cut, Side::south) ? 1 : -1};
}

CellCut cut_towards(Point corner) {
    return static_cast<CellCut>((corner.x > 0 ? 1 : 0) + (corner.y > 0 ? 2 : 0));
}

}  // namespace

std::optional<CellCut> RoomOutline::floor_at(Point cell) const {
    if (!box().contains(cell)) return std::nullopt;
    if (design) {
        const auto holds = [at = design_pose().inverse()(cell)](Rect rect) { return rect.contains(at); };
        return std::ranges::any_of(design->plan.rooms.front().rects, holds) ? std::optional(CellCut::whole)
                                                                            : std::nullopt;
    }
    if (round)
        return 4 * squared_length(cell - box().centre()) < width * width ? std::optional(CellCut::whole) : std::nullopt;
    const int half = width / 2;
    for (const CellCut corner : {CellCut::nw, CellCut::ne, CellCut::sw, CellCut::se}) {
        const Point notch = corner_cuts[static_cast<size_t>(corner)];
        const Point out = corner_step(corner);
        const Point in{half - cell.x * out.x, out.y > 0 ? length - 1 - cell.y : cell.y};
        if (in.x >= notch.x || in.y >= notch.y) continue;
        if (!bevelled || in.x + in.y < notch.x - 1) return std::nullopt;
        if (in.x + in.y == notch.x - 1) return cut_towards(out * -1);
    }
    const Rect aisle = wall_of(*this, Side::west);
    const bool between_ends = cell.y > aisle.y && cell.y < aisle.bottom() - 1;
    const bool in_bay = (cell.y - aisle.centre().y) % 2 == 0;
    if (interior == InteriorKind::pillars && std::abs(cell.x) == std::max(2, half - 2) && between_ends && !in_bay)
        return std::nullopt;
    if (interior == InteriorKind::niches && std::abs(cell.x) == half && !(between_ends && in_bay)) return std::nullopt;
    return CellCut::whole;
}

GridPose RoomOutline::design_pose() const {
    GridPose pose = GridPose::facing({}, turned(Side::south, quarters), false);
    pose.origin = box().corner() - pose(Rect{0, 0, design->plan.width, design->plan.height}).corner();
    return pose;
}

RoomOutline circle_outline(int width) {
    const Point cut = Point{1, 1} * ((width - (width < 9 ? 3 : 5)) / 2);
    return {.width = width, .length = width, .corner_cuts = {cut, cut, cut, cut}, .round = true};
}

RoomOutline upright_outline(const RoomTemplate& design) {
    return {.width = design.plan.width, .length = design.plan.height, .design = &design};
}

std::vector<RoomOutline> outlines_of(const RoomTemplate& design) {
    std::vector<RoomOutline> outlines;
    for (RoomOutline outline = upright_outline(design); outline.quarters < 4; ++outline.quarters) {
        if (!entrances_of(outline).empty()) outlines.push_back(outline);
        std::swap(outline.width, outline.length);
    }
    return outlines;
}

[[gnu::flatten]] DoorSpots doors_of(const RoomOutline& outline, const GridPose& pose) {
    DoorSpots doors;
    // Each is compiled for its own side.
#pragma GCC unroll 4
    for (const Side side : all_sides) add_doors(doors, outline, side, pose);
    return doors;
}

[[gnu::flatten]] DoorSpots entrances_of(const RoomOutline& outline) {
    DoorSpots doors;
    add_doors(doors, outline, Side::north, {});
    return doors;
}

[[gnu::flatten]] Room floor_of(const RoomOutline& outline, const GridPose& pose) {
    if (outline.corner_cuts == std::array<Point, 4>{} && outline.interior == InteriorKind::bare)
        return {.rects = {pose(outline.box())}};
    Room room;
    std::vector<Point> whole;
    whole.reserve(outline.box().area());
    for (const Point cell : outline.box()) {
        const std::optional<CellCut> cut = outline.floor_at(cell);
        if (cut == CellCut::whole) {
            whole.push_back(pose(cell));
        } else if (cut) {
            room.halves.push_back({pose(cell), cut_towards(pose.turn(corner_step(*cut)))});
        }
    }
    room.rects = as_rects(std::move(whole));
    if (outline.round) {
        const Vec radii = Vec{0.5, 0.5} * outline.width;
        room.shape = RoomShape::round;
        room.guides = {rounded_box(pose(outline.box()), {radii, radii, radii, radii})};
    }
    return room;
}

}  // namespace undercroft::layout
