#include "render/styles/indoors/footprint.hpp"

namespace undercroft::indoors {
namespace {

/// How far from a slot's corner a slant stays clear of the floor and the wall round it.
double clear_slant(Point corner, Point inward, double wanted, const FloorPlan& plan) {
    constexpr double wall = 1.6;
    const int reach = static_cast<int>(wanted + wall) + 1;
    for (const Point in : Rect{0, 0, reach, reach}) {
        const Point cell = corner + Point{inward.x > 0 ? in.x : -1 - in.x, inward.y > 0 ? in.y : -1 - in.y};
        if (plan.room_at(cell) != FloorPlan::rock)
            wanted = std::min(wanted, in.x + in.y + (plan.cut_at(cell) != CellCut::whole) - wall);
    }
    return std::max(0.0, wanted);
}

}  // namespace

Footprint::Footprint(const Level& level)
    : lattice_(level.indoors->lattice), built_(lattice_.slots_of(level.floor_bounds())) {
    for (const Room& room : level.rooms) {
        for (const Rect rect : room.rects) built_.fill(lattice_.slots_of(rect), 1);
    }
}

bool Footprint::meets(Rect some_cells) const {
    for (const Point slot : intersection(lattice_.slots_of(some_cells), slots())) {
        if (is_built(slot)) return true;
    }
    return false;
}

std::vector<Ring> Footprint::outline(double slant, const FloorPlan& plan) const {
    std::vector<Ring> rings;
    // Every ring has a slot's north side in it.
    Grid<uint8_t> traced(slots());
    for (const Point first : slots()) {
        if (!is_built(first) || is_built(first + step(Side::north)) || traced[first] != 0) continue;
        Ring& ring = rings.emplace_back();
        Edge edge{first, Side::north};
        do {
            if (edge.side == Side::north) traced[edge.cell] = 1;
            const Point out = step(edge.side);
            const Side heading = turned(edge.side, 1);
            const Point ahead = edge.cell + step(heading);
            const Point to_corner = out + step(heading);
            const Point corner = cells(edge.cell + Point{to_corner.x > 0, to_corner.y > 0}).corner();
            const auto turn = [&](Point leaving, double cut) {
                ring.push_back(vec(corner) - vec(step(heading)) * cut);
                if (cut > 0) ring.push_back(vec(corner) + vec(leaving) * cut);
            };
            if (!is_built(ahead)) {
                turn(out * -1, clear_slant(corner, to_corner * -1, slant, plan));
                edge.side = heading;
            } else if (is_built(ahead + out)) {
                turn(out, slant * 0.6);
                edge = {ahead + out, opposite(heading)};
            } else {
                edge.cell = ahead;
            }
        } while (edge != Edge{first, Side::north});
    }
    return rings;
}

Vec mitre(Vec arriving, Vec leaving) {
    const Vec before = unit_vector(arriving).turned();
    const Vec after = unit_vector(leaving).turned();
    return (before + after) * (1 / std::max(0.5, 1 + before.dot(after)));
}

Ring offset_ring(const Ring& ring, double distance) {
    Ring moved;
    moved.reserve(ring.size());
    for (size_t i = 0; i < ring.size(); ++i) {
        const Vec last = ring[(i + ring.size() - 1) % ring.size()];
        moved.push_back(ring[i] + mitre(ring[i] - last, ring[(i + 1) % ring.size()] - ring[i]) * distance);
    }
    return moved;
}

}  // namespace undercroft::indoors
