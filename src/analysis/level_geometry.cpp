#include "analysis/level_geometry.hpp"

namespace undercroft {
namespace {

/// Adds the walls on the north or west side of each cell.
void add_straight_walls(std::vector<WallLine>& walls, const FloorPlan& plan, Rect area, Side side) {
    // The latest run in each row or column, which the next piece may continue.
    std::vector<int> latest(side == Side::north ? area.h : area.w, -1);
    for (const Point cell : area) {
        const Edge edge{cell, side};
        const RoomId after = plan.room_along(edge);
        const RoomId before = plan.room_along(edge.flipped());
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

std::vector<WallLine> wall_lines_in(const FloorPlan& plan, Rect area) {
    area = intersection(area, plan.area());
    std::vector<WallLine> walls;
    add_straight_walls(walls, plan, area, Side::north);
    add_straight_walls(walls, plan, area, Side::west);
    add_diagonal_walls(walls, plan, area);
    return walls;
}

std::vector<Polyline> chained(const std::vector<WallLine>& walls) {
    return chain_segments(std::vector<Segment>(walls.begin(), walls.end()));
}

}  // namespace

LevelGeometry::LevelGeometry(const Level& level, OpeningFilter is_gap)
    : level_(level), is_gap_(is_gap), plan_(level, is_gap), area_(plan_.area()) {}

LevelGeometry::LevelGeometry(const Level& level, Rect area, OpeningFilter is_gap)
    : level_(level), is_gap_(is_gap), plan_(level, is_gap), area_(area) {}

std::vector<WallLine> LevelGeometry::walls_in(Rect area) const {
    return wall_lines_in(plan_, area);
}

std::vector<WallLine> LevelGeometry::only_walls_of(std::vector<WallLine> walls, bool rooms, bool corridors) const {
    if (rooms && corridors) return walls;
    const auto is_room = [&](RoomId id) { return id != FloorPlan::rock && level_.rooms[id].kind == RoomKind::room; };
    std::vector<WallLine> kept;
    for (const WallLine& wall : walls) {
        bool running = false;
        for_each_step(wall, [&](Point at, Point onward) {
            const Edge edge{at, onward.y == 0 ? Side::north : Side::west};
            const bool of_room = wall.diagonal() ? is_room(plan_.room_at(at - Point{onward.x < 0, 0}))
                                                 : is_room(plan_.room_along(edge)) || is_room(plan_.room_beyond(edge));
            const bool wanted = of_room ? rooms : corridors;
            if (wanted && !running) kept.push_back({{vec(at), {}}, wall.floor_before, wall.floor_after});
            if (wanted) kept.back().to = vec(at + onward);
            running = wanted;
        });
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
        if (!gap.opening->other) add(gap);
    }
    return faces;
}

Polygons floor_polygons(const Room& room) {
    Polygons floor;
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
    const FloorPlan plan(room);
    return wall_lines_in(plan, plan.area());
}

Polyline outer_edge_of(const Room& room) {
    // The first line starts at the most westerly corner, which no hole can have.
    std::vector<Polyline> loops = chained(walls_around(room));
    return loops.empty() ? Polyline() : std::move(loops.front());
}

}  // namespace undercroft
