#include "analysis/level_geometry.hpp"

#include "analysis/nearest_edge.hpp"

namespace undercroft {
namespace {

/// Adds the walls on the north or west side of each cell.
template <class RoomAlong>
void add_straight_walls(std::vector<WallLine>& walls, const FloorPlan& plan, Rect area, Side side,
                        const RoomAlong& room_along) {
    // The latest run in each row or column, which the next piece may continue.
    std::vector<int> latest(side == Side::north ? area.h : area.w, -1);
    for (const Point cell : area) {
        const Edge edge{cell, side};
        const RoomId after = room_along(edge);
        const RoomId before = room_along(edge.flipped());
        if (before == after || plan.has_opening(edge)) continue;
        const WallLine piece{{vec(cell), vec(cell + along(side))}, before != FloorPlan::rock, after != FloorPlan::rock};
        int& run = latest[side == Side::north ? cell.y - area.y : cell.x - area.x];
        if (run >= 0 && walls[run].to == piece.from && walls[run].floor_before == piece.floor_before &&
            walls[run].floor_after == piece.floor_after) {
            walls[run].to = piece.to;
        } else {
            run = static_cast<int>(walls.size());
            walls.push_back(piece);
        }
    }
}

void add_diagonal_walls(std::vector<WallLine>& walls, const FloorPlan& plan, Rect area) {
    for (const Point cell : area) {
        const CellCut cut = plan.cell(cell).cut;
        if (cut == CellCut::whole) continue;
        const Point onward{cut == CellCut::ne || cut == CellCut::sw ? 1 : -1, 1};
        const auto continues = [&](Point at) { return area.contains(at) && plan.cell(at).cut == cut; };
        if (continues(cell - onward)) continue;
        int length = 1;
        while (continues(cell + onward * length)) ++length;
        const Point from = cell + Point{onward.x < 0, 0};
        walls.push_back({{vec(from), vec(from + onward * length)}, touches(cut, Side::west), touches(cut, Side::east)});
    }
}

template <class RoomAlong>
std::vector<WallLine> wall_lines_in(const FloorPlan& plan, Rect area, const RoomAlong& room_along) {
    area = intersection(area, plan.area());
    std::vector<WallLine> walls;
    add_straight_walls(walls, plan, area, Side::north, room_along);
    add_straight_walls(walls, plan, area, Side::west, room_along);
    add_diagonal_walls(walls, plan, area);
    return walls;
}

std::vector<WallLine> cell_walls_in(const FloorPlan& plan) {
    return wall_lines_in(plan, plan.area(), [&](Edge edge) { return plan.room_along(edge); });
}

WallLine wall_along(const OutlineSide& side) {
    const bool is_level = side.from.y == side.to.y;
    const bool forwards = is_level ? side.from.x < side.to.x : side.from.y < side.to.y;
    return {forwards ? Segment(side) : Segment{side.to, side.from}, forwards != is_level, forwards == is_level,
            side.room};
}

/// Another program's outline may curve on between the two ends of an opening.
bool spans_gap(const FloorPlan& plan, const OutlineSide& side) {
    const Vec middle = (side.from + side.to) * 0.5;
    const Edge nearest = nearest_edge_to(side);
    const Segment gap{vec(nearest.cell), vec(nearest.cell + along(nearest.side))};
    if (!plan.has_opening(nearest) || gap.distance_to(middle) > 0.25) return false;
    // The seam of rock beside two other rooms' door stays.
    return plan.room_along(nearest) == side.room || plan.room_beyond(nearest) == side.room;
}

std::vector<Polyline> chained(const std::vector<WallLine>& walls) {
    return chain_segments(std::vector<Segment>(walls.begin(), walls.end()));
}

}  // namespace

LevelGeometry::LevelGeometry(const Level& level, OpeningFilter is_gap)
    : level_(level), is_gap_(is_gap), plan_(level, is_gap), area_(plan_.area()), outlines_(level, plan_, area_) {}

LevelGeometry::LevelGeometry(const Level& level, Rect area, OpeningFilter is_gap)
    : level_(level),
      is_gap_(is_gap),
      plan_(level, is_gap),
      area_(area),
      outlines_(level, plan_, intersection(area_, plan_.area())) {}

std::vector<WallLine> LevelGeometry::walls_in(Rect area) const {
    std::vector<WallLine> walls =
        wall_lines_in(plan_, area, [&](Edge edge) { return outlines_.square_room_along(edge); });
    if (outlines_.empty()) return walls;
    std::erase_if(walls, [&](const WallLine& wall) {
        return wall.diagonal() &&
               !level_.rooms[plan_.room_at(cell_at(wall.from) - Point{wall.to.x < wall.from.x, 0})].outline.empty();
    });
    for (const OutlineSide& side : outlines_.curved_sides()) {
        const Rect cells = united(cell_rect(cell_at(side.from)), cell_rect(cell_at(side.to)));
        if (cells.overlaps(area) && !spans_gap(plan_, side)) walls.push_back(wall_along(side));
    }
    return walls;
}

std::vector<RoomWall> LevelGeometry::by_room(std::span<const WallLine> walls) const {
    const auto rank = [&](RoomId id) {
        return id == FloorPlan::rock ? 0 : level_.rooms[id].kind == RoomKind::room ? 2 : 1;
    };
    std::vector<RoomWall> parts;
    for (const WallLine& wall : walls) {
        if (wall.outline_of) {
            parts.push_back({wall, *wall.outline_of});
            continue;
        }
        const size_t first = parts.size();
        for_each_step(wall, [&](Point at, Point onward) {
            const Edge edge{at, onward.y == 0 ? Side::north : Side::west};
            const RoomId room = wall.diagonal()
                                    ? plan_.room_at(at - Point{onward.x < 0, 0})
                                    : std::ranges::max(outlines_.square_room_along(edge),
                                                       outlines_.square_room_along(edge.flipped()), {}, rank);
            if (parts.size() == first || parts.back().room != room)
                parts.push_back({{{vec(at), {}}, wall.floor_before, wall.floor_after}, room});
            parts.back().to = vec(at + onward);
        });
    }
    return parts;
}

std::vector<WallLine> LevelGeometry::only_walls_of(std::vector<WallLine> walls, bool rooms, bool corridors) const {
    if (rooms && corridors) return walls;
    std::vector<WallLine> kept;
    for (const RoomWall& wall : by_room(walls)) {
        if (level_.rooms[wall.room].kind == RoomKind::room ? rooms : corridors) kept.push_back(wall);
    }
    return kept;
}

std::vector<Polyline> LevelGeometry::wall_chains() const {
    return chained(walls());
}

std::vector<WallGap> LevelGeometry::gaps() const {
    std::vector<WallGap> all;
    for (const Opening& opening : level_.openings) {
        if (opening.width() == 0 || !area_.overlaps(opening.cells()) || !is_gap_ || !is_gap_(opening)) continue;
        const Edge edge = opening.edge(0);
        const WallLine line{{vec(edge.cell), vec(edge.cell + along(edge.side) * opening.width())},
                            plan_.room_beyond(edge) != FloorPlan::rock,
                            plan_.room_along(edge) != FloorPlan::rock};
        all.push_back({line, &opening});
    }
    return all;
}

std::vector<Segment> LevelGeometry::grid_lines() const {
    const Rect area = intersection(area_, plan_.area());
    std::vector<Segment> lines;
    for (const Side side : {Side::north, Side::west}) {
        // The latest run in each row or column, which the next piece may continue.
        std::vector<int> latest(side == Side::north ? area.h : area.w, -1);
        for (const Point cell : area) {
            const Edge edge{cell, side};
            if (outlines_.is_crossed(cell) || outlines_.is_crossed(edge.flipped().cell)) {
                outlines_.for_each_part_on_floor({vec(cell), vec(cell + along(side))},
                                                 [&](Segment part, RoomId) { lines.push_back(part); });
                continue;
            }
            if (plan_.room_along(edge) == FloorPlan::rock || plan_.room_beyond(edge) == FloorPlan::rock) continue;
            int& run = latest[side == Side::north ? cell.y - area.y : cell.x - area.x];
            if (run < 0 || lines[run].to != vec(cell)) {
                run = static_cast<int>(lines.size());
                lines.push_back({vec(cell), {}});
            }
            lines[run].to = vec(cell + along(side));
        }
    }
    return lines;
}

std::vector<Segment> LevelGeometry::rock_faces(std::span<const WallLine> walls) const {
    std::vector<Segment> faces;
    const auto add = [&](const WallLine& wall) {
        const bool rock_on_right = wall.floor_after != (wall.from.y == wall.to.y);
        faces.push_back(rock_on_right ? Segment{wall.from, wall.to} : Segment{wall.to, wall.from});
    };
    for (const WallLine& wall : walls) {
        if (wall.floor_before != wall.floor_after) add(wall);
    }
    for (const WallGap& gap : gaps()) {
        if (!gap.opening->other && !leads_on_unseen(level_, *gap.opening)) add(gap);
    }
    return faces;
}

std::vector<WallLine> cell_walls_of(const Level& level) {
    return cell_walls_in(FloorPlan(level));
}

Polygons floor_polygons(const Room& room) {
    Polygons floor;
    for (const Ring& ring : room.outline) {
        floor.corners.insert(floor.corners.end(), ring.begin(), ring.end());
        floor.ends.push_back(static_cast<int>(floor.corners.size()));
    }
    if (!room.outline.empty()) return floor;
    for_each_part(room, [&](Rect cells, CellCut cut) {
        const Vec nw = vec(cells.corner());
        const Vec se = far_corner(cells);
        const Vec ne{se.x, nw.y};
        const Vec sw{nw.x, se.y};
        switch (cut) {
        case CellCut::nw: return floor.add({nw, ne, sw});
        case CellCut::ne: return floor.add({nw, ne, se});
        case CellCut::sw: return floor.add({nw, se, sw});
        case CellCut::se: return floor.add({ne, se, sw});
        case CellCut::whole: return floor.add({nw, ne, se, sw});
        }
    });
    return floor;
}

std::vector<WallLine> walls_around(const Room& room) {
    if (room.outline.empty()) return cell_walls_in(FloorPlan(room));
    std::vector<WallLine> walls;
    for_each_side(room.outline, [&](Segment side) { walls.push_back(wall_along({side})); });
    return walls;
}

Polyline outer_edge_of(const Room& room) {
    if (!room.outline.empty()) {
        Polyline edge = room.outline.front();
        edge.push_back(edge.front());
        return edge;
    }
    // The first line starts at the most westerly corner, which no hole can have.
    std::vector<Polyline> loops = chained(walls_around(room));
    return loops.empty() ? Polyline() : std::move(loops.front());
}

}  // namespace undercroft
