#include "render/styles/terrain/borders.hpp"

#include "geometry/disjoint_sets.hpp"

namespace undercroft::terrain {

Vec kept_within(Rect sheet, double inset, Vec place) {
    const auto along = [&](double at, int low, int length) {
        const double gap = std::min(inset, length / 2.0);
        return std::clamp(at, low + gap, low + length - gap);
    };
    return {along(place.x, sheet.x, sheet.w), along(place.y, sheet.y, sheet.h)};
}

CountryBorders::CountryBorders(const WorldScene& world)
    : world_(world),
      countries_(world.lattice.slots(), sea),
      passes_(world.lattice.slots()),
      random_(world.random("contours")),
      pieces_(world.shows(0.4) ? 6 : 2) {
    const Level& level = world.scene.level;
    DisjointSets pieces(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (!opening.other || opening.width() == 0) continue;
        const Edge edge = opening.edge(0).flipped();
        const Point slot = world.lattice.slot_at(edge.cell);
        if (opening.kind == OpeningKind::open) {
            pieces.join(opening.room, *opening.other);
        } else if (passes_.contains(slot)) {
            passes_[slot][edge.side == Side::south] = &opening;
        }
    }
    for (const Point slot : world.lattice.slots()) {
        if (world.is_room(slot)) countries_[slot] = pieces.find(world.rooms[slot]);
    }
}

Vec CountryBorders::bent(Vec place) const {
    const double size = std::min(world_.lattice.slot.x, world_.lattice.slot.y);
    const double x = place.x / size;
    const double y = place.y / size;
    const Vec sway{std::sin(2.9 * y + 1.1 * x) + 0.6 * std::sin(6.1 * y - 1.7 * x),
                   std::sin(2.6 * x - 0.9 * y + 2) + 0.6 * std::sin(5.7 * x + 2.1 * y)};
    // The shore is drawn up to this far beyond the line.
    constexpr double shore = 0.7;
    return kept_within(world_.scene.level.extent(), shore, place + sway * (0.06 * size));
}

/// A corner gives way to the one slot of four that differs from the rest, which turns steps into slopes.
Vec CountryBorders::corner(Point slot) const {
    constexpr std::array<Point, 4> around{{{-1, -1}, {0, -1}, {0, 0}, {-1, 0}}};
    std::array<int, 4> owners{};
    for (size_t i = 0; i < 4; ++i) owners[i] = country(slot + around[i]);
    if (std::ranges::count(owners, sea) > 0) {
        for (int& owner : owners) owner = owner == sea ? sea : 0;
    }
    Vec place = vec(world_.cells(slot).corner());
    for (size_t i = 0; i < 4; ++i) {
        const int next = owners[(i + 1) % 4];
        if (owners[i] == next || std::ranges::count(owners, next) != 3) continue;
        const double pull = owners[i] == sea ? 0.5 : 0.32;
        place = place +
                Vec{(around[i].x + 0.5) * world_.lattice.slot.x, (around[i].y + 0.5) * world_.lattice.slot.y} * pull;
    }
    return place;
}

std::vector<Vec> CountryBorders::edge(Point slot, Side side) const {
    const Point start = Edge{slot, side}.start();
    const Vec from = corner(start);
    const Vec to = corner(start + along(side));
    if (!is_border(slot, side)) return {bent(from), bent(to)};
    Random random = random_.fork(start.x * 2 + is_north_south(side), start.y);
    // A coast bows out to sea, so that it clears what stands on the land.
    const int seaward = (country(slot + step(side)) == sea) - (country(slot) == sea);
    const Vec bow = vec(step(side)) *
                    ((to - from).length() *
                     (0.4 * seaward + random.real(-0.3, 0.3) * (side == Side::north || side == Side::west ? -1 : 1)));
    std::vector<Vec> points{bent(from)};
    for (int i = 1; i < pieces_; ++i) {
        const double t = 1.0 * i / pieces_;
        const Vec crinkle{random.real(-0.13, 0.13), random.real(-0.13, 0.13)};
        points.push_back(bent(from + (to - from) * t + bow * (t * (1 - t))) + crinkle);
    }
    points.push_back(bent(to));
    return points;
}

std::vector<Vec> CountryBorders::outline(Point slot) const {
    std::vector<Vec> corners;
    for (const Side side : all_sides) {
        std::vector<Vec> points = edge(slot, side);
        if (side == Side::south || side == Side::west) std::ranges::reverse(points);
        corners.insert(corners.end(), points.begin(), points.end() - 1);
    }
    return corners;
}

std::vector<std::vector<Vec>> CountryBorders::coasts() const {
    std::vector<std::vector<Vec>> all;
    for (const Point slot : world_.slots) {
        for (const Side side : all_sides) {
            const Point beyond = slot + step(side);
            if (world_.is_room(slot) && !world_.is_room(beyond) && !world_.is_unexplored(beyond))
                all.push_back(edge(slot, side));
        }
    }
    return all;
}

}  // namespace undercroft::terrain
