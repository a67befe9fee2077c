#include "generate/edits/guides.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "geometry/flood_fill.hpp"

namespace undercroft::edits {
namespace {

/// Positive on the line's right.
double side_of_line(Segment line, Vec place) {
    return (line.to - line.from).turned().dot(place - line.from);
}

bool lies_on(Segment line, Vec place) {
    return side_of_line(line, place) == 0 && (place - line.from).dot(place - line.to) <= 0;
}

bool straddles(Segment a, Segment b) {
    return side_of_line(a, b.from) * side_of_line(a, b.to) < 0;
}

}  // namespace

bool crosses_itself(const Ring& ring) {
    const size_t count = ring.size();
    const auto side = [&](size_t i) { return Segment{ring[i], ring[(i + 1) % count]}; };
    for (size_t i = 0; i < count; ++i) {
        for (size_t other = 0; other < count; ++other) {
            if (other != i && other != (i + 1) % count && lies_on(side(i), ring[other])) return true;
            if (straddles(side(i), side(other)) && straddles(side(other), side(i))) return true;
        }
    }
    return false;
}

Ring band_between(Point from, Point to, int width) {
    static const Ring unit_circle = ellipse_in({-1, -1, 2, 2});
    const Point run = to - from;
    const Vec onward = run == Point{} ? Vec{1, 0} : vec(run) * (1 / vec(run).length());
    const double least = run.x == 0 || run.y == 0 ? 1 : std::abs(onward.x) + std::abs(onward.y) + 0.04;
    const double radius = std::max<double>(width, least) / 2;
    Vec middle{width / 2.0, width / 2.0};
    // At 45 degrees the narrowest band runs between two rows of cells, not along one with a row on each side.
    if (width == 1 && run.x != 0 && std::abs(run.x) == std::abs(run.y))
        middle = middle + Vec{run.x * run.y > 0 ? -0.25 : 0.25, 0.25};

    Ring band;
    const auto add = [&](Point end, Vec ray) {
        const Vec place = snapped(vec(end) + middle + (onward * ray.x + onward.turned() * ray.y) * radius);
        if (band.empty() || (band.back() != place && band.front() != place)) band.push_back(place);
    };
    for (const Vec ray : unit_circle) {
        if (ray.x == 0) add(ray.y < 0 ? from : to, ray);
        add(ray.x > 0 || (ray.x == 0 && ray.y < 0) ? to : from, ray);
    }
    return band;
}

Ring clipped_to(Ring ring, Rect box) {
    for (const Side side : all_sides) {
        const Vec out = vec(step(side));
        const double limit = std::max(out.dot(vec(box.corner())), out.dot(far_corner(box)));
        Ring kept;
        const auto keep = [&](Vec place) {
            if (kept.empty() || kept.back() != snapped(place)) kept.push_back(snapped(place));
        };
        for_each_side({&ring, 1}, [&](Segment line) {
            const double from = out.dot(line.from) - limit;
            const double to = out.dot(line.to) - limit;
            if ((from > 0) != (to > 0)) keep(line.from + (line.to - line.from) * (from / (from - to)));
            if (to <= 0) keep(line.to);
        });
        if (kept.size() > 1 && kept.front() == kept.back()) kept.pop_back();
        ring = std::move(kept);
    }
    return ring;
}

Grid<uint8_t> cells_within(std::span<const Ring> guides, Rect area) {
    Grid<uint8_t> within(area);
    for (const bool holds : {true, false}) {
        for (const Ring& guide : guides) {
            const Rect part = intersection(cells_around(guide), area);
            if (part.empty() || (signed_area(guide) > 0) != holds) continue;
            const Grid<uint8_t> inside = cells_inside({&guide, 1}, part);
            for (const Point at : part) {
                if (inside[at]) within[at] = holds;
            }
        }
    }
    return within;
}

std::vector<std::vector<Point>> connected_pieces(Grid<uint8_t> cells) {
    std::vector<std::vector<Point>> pieces;
    const auto claim = [&](Point at) { return cells.contains(at) && std::exchange(cells[at], 0) != 0; };
    for (const Point first : cells.area()) {
        if (cells[first]) pieces.push_back(connected_cells(first, claim));
    }
    std::ranges::stable_sort(pieces, std::greater(), [](const std::vector<Point>& piece) { return piece.size(); });
    return pieces;
}

}  // namespace undercroft::edits
