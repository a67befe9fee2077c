#include "render/marks/clipping.hpp"

#include <algorithm>
#include <clipper.hpp>
#include <cmath>
#include <span>
#include <utility>

#include "render/marks/bounding_box.hpp"

namespace undercroft {
namespace {

constexpr double clipper_units = 1024;
/// Clipper's time grows faster than its input, so it gets no more cells than this each way.
constexpr int widest_clipped = 32;

std::vector<Ring> rings_within(const std::vector<Ring>& rings, Rect area) {
    const BoundingBox frame = box_of(area);
    std::vector<Ring> kept;
    for (const Ring& ring : rings) {
        const BoundingBox box = box_of(ring);
        if (!box.meets(frame)) continue;
        Ring& part = kept.emplace_back(ring);
        if (box.low.x < frame.low.x) part = cut_along(part, frame.low, {1, 0});
        if (box.low.y < frame.low.y) part = cut_along(part, frame.low, {0, 1});
        if (box.high.x > frame.high.x) part = cut_along(part, frame.high, {-1, 0});
        if (box.high.y > frame.high.y) part = cut_along(part, frame.high, {0, -1});
    }
    return kept;
}

void add_paths(ClipperLib::Clipper& clipper, const std::vector<Ring>& rings, ClipperLib::PolyType type) {
    ClipperLib::Path path;
    for (const Ring& ring : rings) {
        path.clear();
        for (const Vec corner : ring)
            path.emplace_back(std::llround(corner.x * clipper_units), std::llround(corner.y * clipper_units));
        clipper.AddPath(path, type, true);
    }
}

void add_overlap(Polygons& overlap, const std::vector<Ring>& first, const std::vector<Ring>& second, Rect area) {
    const std::vector<Ring> subject = rings_within(first, area);
    if (subject.empty()) return;
    const std::vector<Ring> clip = rings_within(second, area);
    if (std::max(area.w, area.h) > widest_clipped) {
        const Point half = area.w > area.h ? Point{area.w / 2, 0} : Point{0, area.h / 2};
        add_overlap(overlap, subject, clip, intersection(area, area.moved(half)));
        add_overlap(overlap, subject, clip,
                    {area.x, area.y, half.x > 0 ? half.x : area.w, half.y > 0 ? half.y : area.h});
        return;
    }
    ClipperLib::Clipper clipper;
    add_paths(clipper, subject, ClipperLib::ptSubject);
    add_paths(clipper, clip, ClipperLib::ptClip);
    ClipperLib::Paths paths;
    clipper.Execute(ClipperLib::ctIntersection, paths, ClipperLib::pftPositive, ClipperLib::pftPositive);
    for (const ClipperLib::Path& path : paths) {
        for (const ClipperLib::IntPoint& corner : path)
            overlap.corners.push_back(Vec{static_cast<double>(corner.X), static_cast<double>(corner.Y)} *
                                      (1 / clipper_units));
        overlap.ends.push_back(static_cast<int>(overlap.corners.size()));
    }
}

}  // namespace

Ring cut_along(const Ring& ring, Vec on_line, Vec inward) {
    Ring kept;
    for_each_side({&ring, 1}, [&](Segment side) {
        const double from = (side.from - on_line).dot(inward);
        const double to = (side.to - on_line).dot(inward);
        if (from * to < 0) kept.push_back(side.from + (side.to - side.from) * (from / (from - to)));
        if (to >= 0) kept.push_back(side.to);
    });
    return kept;
}

Polygons overlap_of(const std::vector<Ring>& first, const std::vector<Ring>& second, Rect area) {
    Polygons overlap;
    add_overlap(overlap, first, second, area);
    return overlap;
}

std::vector<Ring> rings_of(const Polygons& polygons) {
    std::vector<Ring> rings;
    polygons.for_each_polygon(
        [&](std::span<const Vec> corners) { rings.emplace_back(corners.begin(), corners.end()); });
    return rings;
}

}  // namespace undercroft
