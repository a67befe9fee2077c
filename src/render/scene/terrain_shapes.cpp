#include "render/scene/terrain_shapes.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "render/marks/clipping.hpp"
#include "render/scene/trace_shores.hpp"

namespace undercroft {
namespace {

/// A shore is shaped by the cells within this many of it.
constexpr int shore_reach = 5;
constexpr double fewest_pixels_for_shores = 3;

bool lies_under(TerrainKind shape, TerrainKind kind) {
    return kind == shape || (shape == TerrainKind::water && is_water(kind));
}

bool stands_in(TerrainKind shape, const TerrainPlan& terrain, Rect cells) {
    int wet = 0;
    for (const Point cell : cells.grown(1)) wet += terrain.at(cell).kind && lies_under(shape, *terrain.at(cell).kind);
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
        if ((kind != TerrainKind::water && kind != TerrainKind::ice) || built.kind != TerrainKind::dais ||
            !stands_in(kind, terrain.cells, built.cells))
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
    for (const TerrainKind kind :
         {TerrainKind::ledge, TerrainKind::rubble, TerrainKind::steps, TerrainKind::ice, TerrainKind::water,
          TerrainKind::deep_water, TerrainKind::lava, TerrainKind::chasm}) {
        const Grid<uint8_t> inside = cells_under(kind, terrain, geometry);
        if (inside.area().empty()) continue;
        TerrainShape shape{kind};
        if (pixels_per_cell < fewest_pixels_for_shores) {
            shape.area = rows_of(inside);
        } else {
            shape.area = overlap_of(trace_shores(geometry, terrain.cells, inside, shape), floors_at(inside, geometry),
                                    intersection(inside.area().grown(1), area));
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
