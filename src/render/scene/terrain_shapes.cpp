#include "render/scene/terrain_shapes.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "geometry/value_noise.hpp"
#include "render/marks/clipping.hpp"
#include "render/scene/floor_clip.hpp"

namespace undercroft {
namespace {

/// A shore is shaped by the cells within this many of it.
constexpr int shore_reach = 5;
constexpr double fewest_pixels_for_shores = 3;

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

/// Traces rings that are smooth across the floor and reach half a cell into the rock, as far as any outline does.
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
    bool is_built(std::optional<TerrainKind> kind, Point cell) const {
        return kind == TerrainKind::steps ||
               (kind == TerrainKind::ledge && !geometry_.level().rooms[plan_.room_at(cell)].is_cave());
    }

    BorderKind kind_of(Edge edge) const {
        const RoomId beyond = plan_.room_at(edge.flipped().cell);
        if (beyond == FloorPlan::rock) return BorderKind::rock;
        const bool is_open = beyond == plan_.room_at(edge.cell) || plan_.has_opening(edge);
        // What is built stops the rest along a straight line, as a wall does.
        const Point next = edge.flipped().cell;
        const bool is_stopped = inside_.at(edge.cell) && !inside_.at(next) && !is_built(shape_.kind, edge.cell) &&
                                is_built(terrain_.at(next).kind, next);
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
        const auto is_straight = [&](const TerrainBorder& side) { return is_built(shape_.kind, side.edge.cell); };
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
            // The end of an arm of one cell's width would shrink to a point.
            const bool is_tip = !inside_.at(side.edge.cell + along(side.edge.side)) &&
                                !inside_.at(side.edge.cell - along(side.edge.side));
            side.offset = std::clamp(side.offset + 0.1 + (0.24 * swayed + 0.08 * chipped) / ValueNoise::highest,
                                     is_tip ? 0.05 : -0.25, 0.42);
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

bool lies_under(TerrainKind shape, TerrainKind kind) {
    return kind == shape || (shape == TerrainKind::water && is_water(kind));
}

bool stands_in_water(const TerrainPlan& terrain, Rect cells) {
    int wet = 0;
    for (const Point cell : cells.grown(1)) wet += terrain.at(cell).kind && is_water(*terrain.at(cell).kind);
    return wet > cells.w + cells.h;
}

Grid<uint8_t> cells_under(TerrainKind kind, const TerrainShapes& terrain, const LevelGeometry& geometry) {
    Rect bounds;
    for (const TerrainPatch& patch : geometry.level().terrain) {
        if (!lies_under(kind, patch.kind)) continue;
        for (const Rect rect : patch.rects) bounds = united(bounds, intersection(rect, terrain.cells.area()));
    }
    Grid<uint8_t> inside(bounds);
    for (const Point cell : bounds) {
        const std::optional<TerrainKind> here = terrain.cells.at(cell).kind;
        inside[cell] = here && lies_under(kind, *here) && geometry.plan().room_at(cell) != FloorPlan::rock;
    }
    for (const BuiltTerrain& built : terrain.built) {
        if (kind != TerrainKind::water || built.kind != TerrainKind::dais ||
            !stands_in_water(terrain.cells, built.cells))
            continue;
        for (const Point cell : intersection(built.cells, bounds))
            inside[cell] = geometry.plan().room_at(cell) != FloorPlan::rock;
    }
    return inside;
}

/// The floors of the rooms that hold these cells, or lie through an opening from one.
std::vector<Ring> floors_at(const Grid<uint8_t>& inside, const LevelGeometry& geometry) {
    const FloorPlan& plan = geometry.plan();
    std::vector<bool> taken(geometry.level().rooms.size());
    std::vector<Ring> floors;
    const auto take = [&](RoomId id) {
        if (id == FloorPlan::rock || taken[id]) return;
        taken[id] = true;
        for (Ring& ring : rings_of(floor_polygons(geometry.level().rooms[id]))) floors.push_back(std::move(ring));
    };
    for (const Point cell : inside.area()) {
        if (!inside[cell]) continue;
        take(plan.room_at(cell));
        for (const Side side : all_sides) {
            if (plan.has_opening({cell, side})) take(plan.room_at(cell + step(side)));
        }
    }
    return floors;
}

Polygons rows_of(const Grid<uint8_t>& inside) {
    Polygons rows;
    for (const Point cell : inside.area()) {
        if (!inside[cell] || inside.at(cell + step(Side::west))) continue;
        int length = 1;
        while (inside.at(cell + Point{length, 0})) ++length;
        rows.add_rect({cell.x, cell.y, length, 1});
    }
    return rows;
}

std::vector<BuiltTerrain> built_terrain_in(const Level& level, Rect area) {
    std::vector<BuiltTerrain> built;
    for (const TerrainKind kind : {TerrainKind::steps, TerrainKind::dais, TerrainKind::bridge}) {
        for (const TerrainPatch& patch : level.terrain) {
            if (patch.kind != kind) continue;
            for (const Rect rect : patch.rects) {
                if (rect.overlaps(area))
                    built.push_back({kind, rect, patch.facing.value_or(rect.w > rect.h ? Side::east : Side::north)});
            }
        }
    }
    return built;
}

}  // namespace

TerrainShapes terrain_shapes_of(const LevelGeometry& geometry, Rect area, double pixels_per_cell) {
    const Level& level = geometry.level();
    TerrainShapes terrain{TerrainPlan(level, intersection(terrain_bounds(level), area.grown(shore_reach))),
                          {},
                          built_terrain_in(level, area)};
    for (const TerrainKind kind : {TerrainKind::ledge, TerrainKind::rubble, TerrainKind::steps, TerrainKind::water,
                                   TerrainKind::deep_water, TerrainKind::lava, TerrainKind::chasm}) {
        const Grid<uint8_t> inside = cells_under(kind, terrain, geometry);
        if (inside.area().empty()) continue;
        TerrainShape shape{kind};
        if (pixels_per_cell < fewest_pixels_for_shores) {
            shape.area = rows_of(inside);
        } else {
            shape.area = overlap_of(ShoreTracer(geometry, terrain.cells, inside, shape).trace(),
                                    floors_at(inside, geometry), intersection(inside.area().grown(1), area));
        }
        if (shape.area.count() > 0) terrain.shapes.push_back(std::move(shape));
    }
    return terrain;
}

std::set<TerrainKind> terrain_kinds_for_legend(const Level& level) {
    std::set<TerrainKind> kinds;
    for (const TerrainPatch& patch : level.terrain) {
        if (!patch.key) kinds.insert(patch.kind);
    }
    return kinds;
}

Ring dais_step(Rect cells, int step) {
    const double radius = std::min(cells.w, cells.h) / 2.0;
    const double inset = 0.04 + step * std::min(0.3, radius * 0.3);
    const Vec corner = Vec{1, 1} * (cells.w == cells.h ? radius : std::min(radius, 1.0));
    const Vec middle = centre_of(cells);
    Ring ring = rounded_box(cells, {corner, corner, corner, corner});
    for (Vec& place : ring)
        place = middle +
                Vec{(place.x - middle.x) * (1 - 2 * inset / cells.w), (place.y - middle.y) * (1 - 2 * inset / cells.h)};
    return ring;
}

}  // namespace undercroft
