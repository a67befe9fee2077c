#include "generate/techniques/imported/shape_rooms.hpp"

#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "geometry/flood_fill.hpp"
#include "model/floor_plan.hpp"
#include "model/opening_side.hpp"
#include "model/room_cells.hpp"

namespace undercroft::imported {
namespace {

/// Wider than its box by as much as lets it pass through both jambs of a door in the middle of a side.
Ring circle_round(Rect box, int door_width) {
    const double across = std::min(box.w, box.h);
    const double widening = std::sqrt(across * across + door_width * door_width) / across;
    Ring ring = ellipse_in(box);
    for (Vec& corner : ring) corner = snapped(centre_of(box) + (corner - centre_of(box)) * widening);
    return ring;
}

/// Regular, with a corner to the north, and then stretched to touch each side of the box.
Ring polygon_in(Rect box, int sides) {
    // The cosine of a turn's third, quarter and so on, since a library's own may differ from another's.
    constexpr std::array<double, most_polygon_sides - 2> cosines{
        -0.5, 0, 0.309016994, 0.5, 0.623489802, 0.707106781, 0.766044443, 0.809016994, 0.841253533, 0.866025404};
    const double cosine = cosines[sides - 3];
    const double sine = std::sqrt(1 - cosine * cosine);
    Ring ring{{0, -1}};
    Vec reach;
    while (std::ssize(ring) < sides) {
        ring.push_back(ring.back() * cosine + ring.back().turned() * sine);
        reach = {std::max(reach.x, ring.back().x), std::max(reach.y, ring.back().y)};
    }
    // A little over, so that no side runs through the very middle of a cell.
    constexpr double over = 0.03;
    for (Vec& corner : ring)
        corner = snapped(centre_of(box) + Vec{corner.x / reach.x * (box.w / 2.0 + over),
                                              ((corner.y + 1) / (reach.y + 1) * 2 - 1) * (box.h / 2.0 + over)});
    return ring;
}

/// Cuts one room from its box.
class RoomCutter {
public:
    RoomCutter(Level& level, RoomId id, Rect box, Ring guide)
        : level_(level), id_(id), box_(box), floor_(level.rooms[id].bounds()) {
        room().guides = {std::move(guide)};
        // Only what leads to the middle: the tip of a corner may hold a cell that touches no other.
        const Grid<uint8_t> inside = cells_inside(room().guides, box);
        connected_cells(box.centre(),
                        [&](Point at) { return inside.at(at) != 0 && std::exchange(floor_[at], 1) == 0; });
        for (const Rect rect : room().rects) {
            for (const Point at : rect) {
                if (box.contains(at)) continue;
                const Point sill = nearest_in(box, at);
                add_neck(sill, side_of(sill - at));
                floor_[at] = 1;
            }
        }
    }

    /// Straight in as far as the middle of the box, and then along to the middle.
    void add_neck(Point at, Side inward) {
        while (box_.contains(at) && floor_[at] == 0) {
            floor_[at] = 1;
            const Point towards = step_towards(at, box_.centre());
            at +=
                (is_north_south(inward) ? towards.y != 0 : towards.x == 0) ? Point{0, towards.y} : Point{towards.x, 0};
        }
    }

    void add_neck(const Opening& opening) {
        for (const Point at : sills_of(opening)) add_neck(at, inward_from(opening));
    }

    /// A neck would show the players where a secret door is. So its corridor, which their map cuts back, comes up to
    /// the new wall instead, unless the way to another such door crosses it.
    void lengthen_corridors(const std::vector<Opening*>& openings) {
        Grid<uint8_t> crossings(floor_.area());
        for (const Opening* opening : openings) {
            for (const Point at : gap_inside(*opening)) crossings[at] = std::min(2, crossings[at] + 1);
        }
        std::vector<Opening*> clear;
        for (Opening* opening : openings) {
            bool is_clear = !gap_inside(*opening).empty();
            for (const Point at : gap_inside(*opening)) is_clear &= crossings[at] == 1;
            if (is_clear) {
                clear.push_back(opening);
            } else {
                add_neck(*opening);
            }
        }
        for (Opening* opening : clear) {
            const Rect gap = gap_inside(*opening);
            if (gap.empty()) continue;
            const Side inward = inward_from(*opening);
            const Point move = step(inward) * (is_north_south(inward) ? gap.h : gap.w);
            level_.rooms[opening->room == id_ ? *opening->other : opening->room].rects.push_back(gap);
            opening->from += move;
            opening->to += move;
        }
    }

    void finish() && {
        set_floor(room(), floor_.area(),
                  [&](Point at) { return floor_[at] != 0 ? std::optional(CellCut::whole) : std::nullopt; });
    }

private:
    Room& room() const { return level_.rooms[id_]; }
    Side inward_from(const Opening& opening) const { return opposite(side_of_opening(room(), opening)); }
    Rect sills_of(const Opening& opening) const {
        const Rect both = opening.cells();
        return intersection(both, both.moved(step(inward_from(opening))));
    }

    /// The cells cut away between an opening and the floor. Empty unless they end at floor right across.
    Rect gap_inside(const Opening& opening) const {
        Rect gap;
        for (Rect row = sills_of(opening); box_.contains(row); row = row.moved(step(inward_from(opening)))) {
            int floor = 0;
            for (const Point at : row) floor += floor_[at];
            if (floor > 0) return floor == row.area() ? gap : Rect();
            gap = united(gap, row);
        }
        return {};
    }

    Level& level_;
    RoomId id_;
    Rect box_;
    Grid<uint8_t> floor_;
};

}  // namespace

void shape_rooms(Level& level, const ImportedMap& map, MapScale scale) {
    const FloorPlan plan(level, nullptr);
    std::vector<std::vector<Point>> kept(level.rooms.size());
    const auto keep = [&](Point square) {
        for (const Point cell : scale.of(cell_rect(square))) {
            if (const RoomId id = plan.room_at(cell); id != FloorPlan::rock) kept[id].push_back(cell);
        }
    };
    for (const ImportedStairs& stairs : map.stairs) keep(stairs.at);
    for (const ImportedMark& mark : map.marks) keep(mark.at);
    for (const ImportedDoor& door : map.doors) keep(door.at);
    std::vector<std::vector<Opening*>> openings(level.rooms.size());
    std::vector<bool> is_secret_corridor(level.rooms.size());
    for (Opening& opening : level.openings) {
        for (const std::optional<RoomId> id : {std::optional(opening.room), opening.other}) {
            if (!id) continue;
            openings[*id].push_back(&opening);
            if (opening.kind == OpeningKind::secret && level.rooms[*id].kind == RoomKind::corridor)
                is_secret_corridor[*id] = true;
        }
    }
    for (RoomId id = 0; id < std::ssize(map.rooms); ++id) {
        const ImportedRoom& source = map.rooms[id];
        const Rect box = scale.of(source.rects.front());
        const bool is_round = source.shape == ImportedShape::round;
        // A smaller one would have no floor to speak of.
        if ((!is_round && source.shape != ImportedShape::polygon) || std::min(box.w, box.h) < 3) continue;
        if (is_round) level.rooms[id].shape = RoomShape::round;
        RoomCutter cutter(level, id, box, is_round ? circle_round(box, scale.cells) : polygon_in(box, source.sides));
        for (const Point cell : kept[id]) cutter.add_neck(cell, Side::north);
        std::vector<Opening*> secret;
        for (Opening* opening : openings[id]) {
            const bool may_be_hidden = opening->kind == OpeningKind::secret || opening->kind == OpeningKind::open;
            if (may_be_hidden && opening->other &&
                is_secret_corridor[opening->room == id ? *opening->other : opening->room]) {
                secret.push_back(opening);
            } else {
                cutter.add_neck(*opening);
            }
        }
        cutter.lengthen_corridors(secret);
        std::move(cutter).finish();
    }
}

}  // namespace undercroft::imported
