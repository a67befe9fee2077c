#include "render/scene/trace_shores.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "geometry/value_noise.hpp"
#include "render/scene/floor_clip.hpp"

namespace undercroft {
namespace {

enum class BorderKind : uint8_t { shore, thin_wall, rock };

/// One side of a cell of terrain, on a walk with the terrain on its right.
struct TerrainBorder {
    Edge edge;
    BorderKind kind = BorderKind::shore;
    /// Outwards from the side.
    double offset = 0;

    Vec out() const { return vec(step(edge.side)); }
    Vec middle() const { return centre_of(cell_rect(edge.cell)) + out() * 0.5; }
    Vec point() const { return middle() + out() * offset; }
    Vec start() const { return middle() - out().turned() * 0.5; }
    Vec end() const { return middle() + out().turned() * 0.5; }
};

class ShoreTracer {
public:
    ShoreTracer(const LevelGeometry& geometry, const TerrainPlan& terrain, const Grid<uint8_t>& inside,
                TerrainShape& shape)
        : geometry_(geometry),
          plan_(geometry.plan()),
          terrain_(terrain),
          inside_(inside),
          shape_(shape),
          traced_(inside.area()) {}

    std::vector<Ring> trace() {
        std::vector<Ring> rings;
        for (const Point cell : inside_.area()) {
            if (!inside_[cell] || traced_[cell] || goes_on({cell, Side::north})) continue;
            walk_from({cell, Side::north});
            rings.push_back(joined());
        }
        return rings;
    }

private:
    bool has_straight_edge(std::optional<TerrainKind> kind, Point cell) const {
        return kind == TerrainKind::steps ||
               (kind == TerrainKind::ledge && !geometry_.level().rooms[plan_.room_at(cell)].is_cave());
    }

    BorderKind kind_of(Edge edge) const {
        const RoomId beyond = plan_.room_at(edge.flipped().cell);
        if (beyond == FloorPlan::rock) return BorderKind::rock;
        const bool is_open = beyond == plan_.room_at(edge.cell) || plan_.has_opening(edge);
        // What is built stops the rest along a straight line, as a wall does.
        const Point next = edge.flipped().cell;
        const bool is_stopped = inside_.at(edge.cell) && !inside_.at(next) &&
                                !has_straight_edge(shape_.kind, edge.cell) &&
                                has_straight_edge(terrain_.at(next).kind, next);
        return is_open && !is_stopped ? BorderKind::shore : BorderKind::thin_wall;
    }

    bool goes_on(Edge edge) const { return inside_.at(edge.flipped().cell) && kind_of(edge) == BorderKind::shore; }

    void walk_from(Edge first) {
        border_.clear();
        Edge edge = first;
        do {
            if (edge.side == Side::north) traced_[edge.cell] = 1;
            border_.push_back({edge, kind_of(edge)});
            edge.side = turned(edge.side, 1);
            while (goes_on(edge)) edge = {edge.cell + step(edge.side), turned(edge.side, 3)};
        } while (edge != first);
    }

    /// Whether a wall between two floors ends at a grid corner. A shore must pass through it.
    bool is_pinned(Vec corner) const {
        Edge edge{cell_at(corner), Side::north};
        for (int i = 0; i < 4; ++i, edge = {edge.cell + step(edge.side), turned(edge.side, 3)}) {
            if (plan_.room_at(edge.cell) != FloorPlan::rock && kind_of(edge) == BorderKind::thin_wall) return true;
        }
        return false;
    }

    Vec into_rock(Vec corner) const {
        Point sum;
        for (const Point quarter : Rect{-1, -1, 2, 2}) {
            if (plan_.room_at(cell_at(corner) + quarter) == FloorPlan::rock) sum += quarter * 2 + Point{1, 1};
        }
        return corner + vec(step_towards({}, sum)) * 0.5;
    }

    bool starts_stretch(size_t index) const {
        const TerrainBorder& before = border_[(index == 0 ? border_.size() : index) - 1];
        return border_[index].kind != BorderKind::shore || before.kind != BorderKind::shore || is_pinned(before.end());
    }

    Ring joined() {
        size_t first = 0;
        while (first < border_.size() && !starts_stretch(first)) ++first;
        if (first == border_.size()) {
            Ring ring = shore_along(border_, true);
            ring.pop_back();
            return ring;
        }
        std::rotate(border_.begin(), border_.begin() + static_cast<std::ptrdiff_t>(first), border_.end());
        Ring ring;
        for (size_t i = 0, end = 1; i < border_.size(); i = end++) {
            const TerrainBorder& here = border_[i];
            if (here.kind == BorderKind::rock) {
                ring.insert(ring.end(),
                            {into_rock(here.start()), here.middle() + here.out() * 0.5, into_rock(here.end())});
            } else if (here.kind == BorderKind::thin_wall) {
                ring.insert(ring.end(), {here.start(), here.end()});
            } else {
                while (end < border_.size() && !starts_stretch(end)) ++end;
                const Polyline shore = shore_along(std::span(border_).subspan(i, end - i), false);
                ring.insert(ring.end(), shore.begin(), shore.end());
            }
        }
        return ring;
    }

    Polyline shore_along(std::span<TerrainBorder> stretch, bool closed) {
        const auto is_straight = [&](const TerrainBorder& side) {
            return has_straight_edge(shape_.kind, side.edge.cell);
        };
        const auto end_at = [&](Vec corner) { return closed || is_pinned(corner) ? corner : into_rock(corner); };
        Polyline line{end_at(stretch.front().start())};
        const Vec last = end_at(stretch.back().end());
        if (std::ranges::all_of(stretch, is_straight)) {
            for (const TerrainBorder& side : stretch) line.push_back(side.start());
            line.insert(line.end(), {stretch.back().end(), last});
        } else {
            line = curve_through(eased(stretch, line.front(), last, closed), closed);
        }
        line.erase(std::unique(line.begin(), line.end()), line.end());
        add_edges(line);
        return line;
    }

    /// A point for each side, with the staircase taken out and bays put in, and one more at each end.
    Polyline eased(std::span<TerrainBorder> stretch, Vec first, Vec last, bool closed) const {
        constexpr std::array<ValueNoise, 2> sway{{{0x51de, 2}, {0x7a3c'0000'0000, 2}}};
        Polyline points;
        const auto gather = [&] {
            points.assign(1, closed ? stretch.back().point() : first);
            for (const TerrainBorder& side : stretch) points.push_back(side.point());
            points.push_back(closed ? stretch.front().point() : last);
        };
        for (int round = 0; round < 2; ++round) {
            gather();
            for (size_t i = 0; i < stretch.size(); ++i) {
                TerrainBorder& side = stretch[i];
                side.offset =
                    0.35 * side.offset + 0.65 * ((points[i] + points[i + 2]) * 0.5 - side.middle()).dot(side.out());
            }
        }
        for (TerrainBorder& side : stretch) {
            const Point out = step(side.edge.side);
            const int swayed = sway[out.y != 0].at(side.edge.cell) * (out.x + out.y);
            const int chipped = sway[0].height(side.edge.cell * 2 + out);
            // The end of an arm of one cell's width would shrink to a point. A chasm's sides take room too.
            const double least_at_tip = shape_.kind == TerrainKind::chasm ? 0.28 : 0.05;
            const bool is_tip = !inside_.at(side.edge.cell + along(side.edge.side)) &&
                                !inside_.at(side.edge.cell - along(side.edge.side));
            side.offset = std::clamp(side.offset + 0.1 + (0.24 * swayed + 0.08 * chipped) / ValueNoise::highest,
                                     is_tip ? least_at_tip : -0.25, 0.42);
            // Deep water shelves, even where no cell of shallows lies before it.
            if (shape_.kind == TerrainKind::deep_water &&
                terrain_.at(side.edge.flipped().cell).kind != TerrainKind::water)
                side.offset -= 0.22;
            // It runs on under the edge of a chasm, and so leaves no strip of floor.
            if (shape_.kind != TerrainKind::chasm && terrain_.at(side.edge.flipped().cell).kind == TerrainKind::chasm)
                side.offset = 0.48;
        }
        gather();
        return points;
    }

    /// A quadratic spline, which rock breaks into facets.
    Polyline curve_through(const Polyline& points, bool closed) const {
        constexpr ValueNoise chips(0xc41f, 1);
        const bool is_rock = shape_.kind == TerrainKind::chasm || shape_.kind == TerrainKind::ledge;
        const int pieces = is_rock ? 3 : 4;
        Polyline line{closed ? (points[0] + points[1]) * 0.5 : points.front()};
        for (size_t i = 1; i + 1 < points.size(); ++i) {
            const Vec from = i == 1 ? line.front() : (points[i - 1] + points[i]) * 0.5;
            const Vec to = i + 2 == points.size() && !closed ? points.back() : (points[i] + points[i + 1]) * 0.5;
            for (int piece = 1; piece < pieces; ++piece) {
                const double share = 1.0 * piece / pieces;
                const Vec place =
                    from * ((1 - share) * (1 - share)) + points[i] * (2 * share * (1 - share)) + to * (share * share);
                const double chip = is_rock ? 0.11 * chips.height(cell_at(place * 8)) / ValueNoise::highest : 0;
                line.push_back(place + (to - from).turned() * chip);
            }
            line.push_back(to);
        }
        return line;
    }

    void add_edges(const Polyline& line) {
        std::vector<Polyline>& edges = shape_.edges;
        const size_t first = edges.size();
        const auto add = [&](Segment part, RoomId) {
            if (edges.size() == first || (edges.back().back() - part.from).length() > 1e-9)
                edges.push_back({part.from});
            edges.back().push_back(part.to);
        };
        const FloorClip floor(geometry_);
        for (size_t i = 1; i < line.size(); ++i) floor.for_each_part({line[i - 1], line[i]}, add);
    }
    const LevelGeometry& geometry_;
    const FloorPlan& plan_;
    const TerrainPlan& terrain_;
    const Grid<uint8_t>& inside_;
    TerrainShape& shape_;
    /// The cells whose north side is in a ring already.
    Grid<uint8_t> traced_;
    std::vector<TerrainBorder> border_;
};

}  // namespace

std::vector<Ring> trace_shores(const LevelGeometry& geometry, const TerrainPlan& terrain, const Grid<uint8_t>& inside,
                               TerrainShape& shape) {
    return ShoreTracer(geometry, terrain, inside, shape).trace();
}

}  // namespace undercroft
