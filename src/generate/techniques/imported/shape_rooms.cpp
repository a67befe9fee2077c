#include "generate/techniques/imported/shape_rooms.hpp"

#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "geometry/flood_fill.hpp"
#include "model/floor_plan.hpp"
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

/// A cell that must stay floor, and the way into the room from it.
struct Neck {
    Point cell;
    std::optional<Side> inward;
};

/// Straight in as far as the middle of the box, and then along to the middle.
void add_neck(Grid<uint8_t>& floor, Rect box, const Neck& neck) {
    const Point middle = box.centre();
    const bool is_upright = !neck.inward || is_north_south(*neck.inward);
    for (Point at = neck.cell; box.contains(at) && floor[at] == 0;) {
        floor[at] = 1;
        const Point towards = step_towards(at, middle);
        at += (is_upright ? towards.y != 0 : towards.x == 0) ? Point{0, towards.y} : Point{towards.x, 0};
    }
}

void cut_room(Room& room, Rect box, Ring guide, const std::vector<Neck>& necks) {
    room.guides = {std::move(guide)};
    const Grid<uint8_t> inside = cells_inside(room.guides, box);
    // Only what leads to the middle: the tip of a corner may hold a cell that touches no other.
    Grid<uint8_t> floor(room.bounds());
    connected_cells(box.centre(), [&](Point at) { return inside.at(at) != 0 && std::exchange(floor[at], 1) == 0; });
    for (const Neck& neck : necks) add_neck(floor, box, neck);
    for (const Rect rect : room.rects) {
        for (const Point at : rect) {
            if (box.contains(at)) continue;
            const Point sill = nearest_in(box, at);
            add_neck(floor, box, {sill, side_of(sill - at)});
            floor[at] = 1;
        }
    }
    set_floor(room, floor.area(),
              [&](Point at) { return floor[at] != 0 ? std::optional(CellCut::whole) : std::nullopt; });
}

}  // namespace

void shape_rooms(Level& level, const ImportedMap& map, MapScale scale) {
    const FloorPlan plan(level, nullptr);
    std::vector<std::vector<Neck>> necks(level.rooms.size());
    const auto keep = [&](Point cell, std::optional<Side> inward) {
        if (const RoomId id = plan.room_at(cell); id != FloorPlan::rock) necks[id].push_back({cell, inward});
    };
    for (const Opening& opening : level.openings) {
        for (int i = 0; i < opening.width(); ++i) {
            for (const Edge edge : {opening.edge(i), opening.edge(i).flipped()}) keep(edge.cell, opposite(edge.side));
        }
    }
    for (const ImportedStairs& stairs : map.stairs) {
        for (const Point cell : scale.of(cell_rect(stairs.at))) keep(cell, std::nullopt);
    }
    for (const ImportedMark& mark : map.marks) keep(scale.of(mark.at), std::nullopt);
    for (size_t id = 0; id < map.rooms.size(); ++id) {
        const ImportedRoom& source = map.rooms[id];
        const Rect box = scale.of(source.rects.front());
        // A smaller one would have no floor to speak of.
        if (std::min(box.w, box.h) < 3) continue;
        if (source.shape == ImportedShape::polygon)
            cut_room(level.rooms[id], box, polygon_in(box, source.sides), necks[id]);
        if (source.shape != ImportedShape::round) continue;
        cut_room(level.rooms[id], box, circle_round(box, scale.cells), necks[id]);
        level.rooms[id].shape = RoomShape::round;
    }
}

}  // namespace undercroft::imported
