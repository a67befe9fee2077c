#include "geometry/polygons.hpp"

#include <map>
#include <tuple>

namespace undercroft {
namespace {

struct WestFirst {
    bool operator()(Vec a, Vec b) const { return std::tie(a.x, a.y) < std::tie(b.x, b.y); }
};

/// For each corner, the far ends of the segments there that are in no line yet.
using UnchainedSegments = std::map<Vec, std::vector<Vec>, WestFirst>;

Polyline take_line(UnchainedSegments& ends, Vec at) {
    Polyline line{at};
    for (Vec course; !ends[at].empty();) {
        std::vector<Vec>& others = ends[at];
        const auto ahead = std::ranges::find_if(
            others, [&](Vec to) { return course.turned().dot(to - at) == 0 && course.dot(to - at) > 0; });
        const Vec to = ahead != others.end() ? *ahead : others.front();
        if (ahead != others.end()) line.pop_back();
        line.push_back(to);
        std::erase(others, to);
        std::erase(ends[to], at);
        course = to - at;
        at = to;
    }
    return line;
}

}  // namespace

std::vector<Polyline> chain_segments(std::span<const Segment> segments) {
    UnchainedSegments ends;
    for (const Segment& segment : segments) {
        ends[segment.from].push_back(segment.to);
        ends[segment.to].push_back(segment.from);
    }
    std::vector<Polyline> lines;
    // A line that starts at a loose end is longest. What is left after those is loops.
    for (const bool loose : {true, false}) {
        for (const auto& [corner, others] : ends) {
            while (loose ? others.size() % 2 == 1 : !others.empty()) lines.push_back(take_line(ends, corner));
        }
    }
    return lines;
}

}  // namespace undercroft
