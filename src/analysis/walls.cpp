#include "analysis/walls.hpp"

namespace undercroft {
namespace {

/// Adds the walls on the north or west side of each cell.
void add_straight_walls(std::vector<Wall>& walls, const FloorPlan& plan, Rect area, Side side) {
    // The latest run in each row or column, which the next piece may continue.
    std::vector<int> latest(side == Side::north ? area.h : area.w, -1);
    for (const Point cell : area) {
        const Edge edge{cell, side};
        const RoomId after = plan.room_along(edge);
        const RoomId before = plan.room_along(edge.flipped());
        if (before == after || plan.has_opening(edge)) continue;
        const Wall piece{cell, cell + along(side), before != FloorPlan::rock, after != FloorPlan::rock};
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

void add_diagonal_walls(std::vector<Wall>& walls, const FloorPlan& plan, Rect area) {
    for (const Point cell : area) {
        const CellCut cut = plan.cell(cell).cut;
        if (cut == CellCut::whole) continue;
        const Point onward{cut == CellCut::ne || cut == CellCut::sw ? 1 : -1, 1};
        const auto continues = [&](Point at) { return area.contains(at) && plan.cell(at).cut == cut; };
        if (continues(cell - onward)) continue;
        int length = 1;
        while (continues(cell + onward * length)) ++length;
        const Point from = cell + Point{onward.x < 0, 0};
        walls.push_back({from, from + onward * length, touches(cut, Side::west), touches(cut, Side::east)});
    }
}

}  // namespace

std::vector<Wall> walls_of(const FloorPlan& plan, Rect area) {
    area = intersection(area, plan.area());
    std::vector<Wall> walls;
    add_straight_walls(walls, plan, area, Side::north);
    add_straight_walls(walls, plan, area, Side::west);
    add_diagonal_walls(walls, plan, area);
    return walls;
}

}  // namespace undercroft
