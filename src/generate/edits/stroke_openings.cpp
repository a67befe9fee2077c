#include "generate/edits/stroke_openings.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include "generate/edits/drawn_shapes.hpp"

namespace undercroft::edits {
namespace {

/// For a square corridor, the edges that the front of its brush passes over.
std::vector<Edge> edges_along_track(const PaintCorridor& paint, const FloorPlan& before) {
    std::vector<Point> track = track_of(paint);
    std::vector<Edge> edges;
    const auto cross = [&](Point at, Side side) {
        const Point front = at + Point{side == Side::east, side == Side::south} * (paint.width - 1);
        for (int i = 0; i < paint.width; ++i) edges.push_back({front + along(side) * i, side});
    };
    if (track.size() < 2) return edges;
    for (size_t i = 1; i < track.size(); ++i) cross(track[i - 1], side_of(track[i] - track[i - 1]));
    for (int end = 0; end < 2; ++end) {
        const Side out = side_of(track[0] - track[1]);
        const auto first = std::ssize(edges);
        cross(track[0], out);
        if (std::any_of(edges.begin() + first, edges.end(),
                        [&](Edge edge) { return before.room_at(edge.cell) != rock; }))
            edges.resize(first);
        std::ranges::reverse(track);
    }
    return edges;
}

/// The corridor, a cell longer at each end that lies in rock.
Room lengthened(PaintCorridor paint, const FloorPlan& before) {
    for (int end = 0; end < 2 && paint.bends.size() > 1; ++end) {
        const Point last = paint.bends.back();
        const Point run = last - paint.bends.end()[-2];
        const Point onward = step_towards({}, {std::abs(run.x) * 2 >= std::abs(run.y) ? run.x : 0,
                                               std::abs(run.y) * 2 >= std::abs(run.x) ? run.y : 0});
        if (before.room_at(last + Point{paint.width / 2, paint.width / 2}) == rock)
            paint.bends.push_back(last + onward);
        std::ranges::reverse(paint.bends);
    }
    return shape_of(paint);
}

Edge from_south_or_east(Edge edge) {
    return edge.side == Side::south || edge.side == Side::east ? edge.flipped() : edge;
}

/// Whether two edges touch, and lie between the same two rooms.
bool continues(Edge a, Edge b, const FloorPlan& plan) {
    const auto rooms_of = [&](Edge edge) -> std::pair<RoomId, RoomId> {
        const RoomId near = plan.room_along(edge);
        const RoomId far = plan.room_beyond(edge);
        return {std::min(near, far), std::max(near, far)};
    };
    const Point a_end = a.start() + along(a.side);
    const Point b_end = b.start() + along(b.side);
    return (a.start() == b.start() || a.start() == b_end || a_end == b.start() || a_end == b_end) &&
           rooms_of(a) == rooms_of(b);
}

std::array<Edge, 4> edges_meeting_at(Point corner) {
    return {{{corner, Side::north},
             {corner, Side::west},
             {corner - Point{1, 0}, Side::north},
             {corner - Point{0, 1}, Side::west}}};
}

struct EdgeOrder {
    bool operator()(Edge a, Edge b) const { return std::pair(a.cell, a.side) < std::pair(b.cell, b.side); }
};

/// The sets of edges that continue each other, from that of the last edge back.
std::vector<std::vector<Edge>> mouths_of(const std::vector<Edge>& edges, const FloorPlan& plan) {
    // Those in no mouth yet, with their places in the list.
    std::map<Edge, size_t, EdgeOrder> left;
    for (size_t i = 0; i < edges.size(); ++i) left.emplace(from_south_or_east(edges[i]), i);
    std::vector<std::vector<Edge>> mouths;
    for (size_t i = edges.size(); i-- > 0;) {
        const auto first = left.find(from_south_or_east(edges[i]));
        if (first == left.end() || first->second != i) continue;
        std::vector<Edge>& mouth = mouths.emplace_back(1, first->first);
        left.erase(first);
        for (size_t next = 0; next < mouth.size(); ++next) {
            const Edge edge = mouth[next];
            std::map<size_t, Edge> joined;
            for (const Point corner : {edge.cell, edge.cell + along(edge.side)}) {
                for (const Edge other : edges_meeting_at(corner)) {
                    if (left.contains(other) && continues(edge, other, plan))
                        joined.emplace(left.extract(other).mapped(), other);
                }
            }
            for (const auto& [place, other] : joined) mouth.push_back(other);
        }
    }
    return mouths;
}

std::vector<Edge> longest_run(const std::vector<Edge>& mouth) {
    const std::set<Edge, EdgeOrder> all(mouth.begin(), mouth.end());
    std::vector<Edge> longest;
    for (Edge edge : mouth) {
        if (all.contains({edge.cell - along(edge.side), edge.side})) continue;
        std::vector<Edge> run;
        for (; all.contains(edge); edge.cell += along(edge.side)) run.push_back(edge);
        if (run.size() > longest.size()) longest = std::move(run);
    }
    return longest;
}

}  // namespace

std::vector<Edge> edges_covered(const Room& stroke, const FloorPlan& before, const FloorPlan& after) {
    const FloorPlan under(stroke);
    std::vector<Edge> edges;
    const auto is_dug = [&](Point at) { return before.room_at(at) == rock; };
    for (const Rect rect : stroke.rects) {
        for (const Point at : rect) {
            for (const Side side : {Side::north, Side::west}) {
                const Edge edge{at, side};
                const RoomId near = after.room_along(edge);
                const RoomId far = after.room_beyond(edge);
                if (under.room_beyond(edge) == rock || near == far || near == rock || far == rock) continue;
                edges.push_back(edge);
                // A stroke that comes in aslant is wider at the wall than the cells that face each other there.
                for (const Point corner : {at, at + along(side)}) {
                    for (const Edge next : edges_meeting_at(corner)) {
                        if (continues(edge, next, after) && (is_dug(next.cell) || is_dug(next.flipped().cell)))
                            edges.push_back(next);
                    }
                }
            }
        }
    }
    return edges;
}

std::vector<Edge> edges_crossed(const PaintCorridor& paint, const Room& stroke, const FloorPlan& before,
                                const FloorPlan& after) {
    if (!paint.diagonal) return edges_along_track(paint, before);
    std::vector<Edge> edges = edges_covered(stroke, before, after);
    for (const Edge edge : edges_covered(lengthened(paint, before), before, after)) {
        if (before.room_at(edge.cell) == rock || before.room_at(edge.flipped().cell) == rock) edges.push_back(edge);
    }
    return edges;
}

void open_mouths(const LevelEditor& editor, const std::vector<Edge>& edges, const FloorPlan& after, OpeningKind kind) {
    for (std::vector<Edge>& mouth : mouths_of(edges, after)) {
        std::vector<Edge> run = longest_run(mouth);
        if (run.size() < mouth.size() && (kind == OpeningKind::open || kind == OpeningKind::doorway)) {
            editor.open(std::move(mouth), OpeningKind::open);
        } else {
            editor.open(std::move(run), kind);
        }
    }
}

}  // namespace undercroft::edits
