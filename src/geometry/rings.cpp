#include "geometry/rings.hpp"

#include <numbers>

namespace undercroft {

double signed_area(std::span<const Vec> corners) {
    double twice = 0;
    for (size_t i = 2; i < corners.size(); ++i)
        twice += (corners[i - 1] - corners[0]).turned().dot(corners[i] - corners[0]);
    return twice / 2;
}

Ring rounded_box(Rect box, const std::array<Vec, 4>& radii) {
    Ring ring;
    const auto add = [&](Vec place) {
        if (ring.empty() || (ring.back() != snapped(place) && ring.front() != snapped(place)))
            ring.push_back(snapped(place));
    };
    Vec start{-1, 0};
    for (const Vec radius : radii) {
        const Vec out = start + start.turned();
        const Vec centre = centre_of(box) + Vec{out.x * (box.w / 2.0 - radius.x), out.y * (box.h / 2.0 - radius.y)};
        const int pieces = std::min(32, 3 + static_cast<int>(4 * std::sqrt(std::max(radius.x, radius.y))));
        // The series for the cosine and sine of one piece's angle.
        const double angle = std::numbers::pi / 2 / pieces;
        const double square = angle * angle;
        const Vec turn{1 - square / 2 * (1 - square / 12), angle * (1 - square / 6 * (1 - square / 20))};
        Vec ray = start;
        start = start.turned();
        for (int piece = 0; piece <= pieces; ++piece) {
            if (piece == pieces) ray = start;
            add(centre + Vec{ray.x * radius.x, ray.y * radius.y});
            ray = ray * turn.x + ray.turned() * turn.y;
        }
    }
    return ring;
}

Ring ellipse_in(Rect box) {
    const Vec radius{box.w / 2.0, box.h / 2.0};
    return rounded_box(box, {radius, radius, radius, radius});
}

Grid<uint8_t> cells_inside(std::span<const Ring> rings, Rect area) {
    Grid<uint8_t> inside(area);
    // The first cell whose middle lies at or past a coordinate.
    const auto first_from = [](double place, int least, int most) {
        const double within = std::clamp<double>(place - 0.5, least, most);
        const auto whole = static_cast<int>(within);
        return whole + (whole < within);
    };
    for_each_side(rings, [&](Segment side) {
        const auto [from, to] = side;
        const int end = first_from(std::max(from.y, to.y), area.y, area.bottom());
        for (int y = first_from(std::min(from.y, to.y), area.y, area.bottom()); y < end; ++y) {
            const int x =
                first_from(from.x + (y + 0.5 - from.y) * (to.x - from.x) / (to.y - from.y), area.x, area.right());
            if (x < area.right()) inside[{x, y}] ^= 1U;
        }
    });
    for (int y = area.y; y < area.bottom() && area.w > 0; ++y) {
        uint8_t* const row = &inside[{area.x, y}];
        for (int x = 1; x < area.w; ++x) row[x] ^= row[x - 1];
    }
    return inside;
}

Rect cells_around(std::span<const Vec> places) {
    if (places.empty()) return {};
    Vec low = places.front();
    Vec high = low;
    for (const Vec place : places) {
        low = {std::min(low.x, place.x), std::min(low.y, place.y)};
        high = {std::max(high.x, place.x), std::max(high.y, place.y)};
    }
    const Point corner = cell_at(low);
    const Point size = cell_at(high * -1) * -1 - corner;
    return {corner.x, corner.y, std::max(1, size.x), std::max(1, size.y)};
}

}  // namespace undercroft
