#include "render/styles/battlemat/terrain_layer.hpp"

#include <utility>

#include "render/marks/clipping.hpp"

namespace undercroft::battlemat {
namespace {

/// A shore may pass exactly through the middle of a cell, but not through here.
constexpr Vec off_middle{0.00131, 0.00293};

}  // namespace

std::vector<TerrainLayer> terrain_layers_of(std::span<const TerrainShape> shapes) {
    std::vector<TerrainLayer> layers;
    for (const TerrainShape& shape : shapes) {
        if (shape.kind == TerrainKind::steps) continue;
        TerrainLayer& layer = layers.emplace_back(TerrainLayer{shape.kind});
        for (const Polyline& edge : shape.edges) {
            for (size_t i = 1; i < edge.size(); ++i) layer.shores.push_back({{edge[i - 1], edge[i]}});
        }
        std::vector<Ring> rings = rings_of(shape.area);
        for_each_side(rings, [&](Segment side) { layer.bounds.push_back({side, 1}); });
        for (Ring& ring : rings) {
            for (Vec& corner : ring) corner = corner - off_middle;
        }
        layer.holds = cells_inside(rings, box_of(shape.area.corners).cells());
    }
    return layers;
}

void stop_at_walls(TerrainLayer& layer, const FloorPlan& plan) {
    constexpr int most_steps = 3;
    Grid<uint8_t>& reaches = layer.reaches.emplace(layer.holds.area().grown(most_steps));
    std::vector<Point> front;
    for (const Point cell : layer.holds.area()) {
        reaches[cell] = layer.holds[cell];
        if (reaches[cell]) front.push_back(cell);
    }
    for (int steps = 0; steps < most_steps; ++steps) {
        for (const Point cell : std::exchange(front, {})) {
            for (const Side side : all_sides) {
                const Point next = cell + step(side);
                const RoomId room = plan.room_at(next);
                if (reaches[next] ||
                    (room != FloorPlan::rock && room != plan.room_at(cell) && !plan.has_opening({cell, side})))
                    continue;
                reaches[next] = 1;
                front.push_back(next);
            }
        }
    }
}

TerrainField::TerrainField(const TerrainLayer& layer, Rect cells)
    : layer_(layer), shores_(layer.shores, cells, reach), bounds_(layer.bounds, cells, 0.4) {}

CellField* TerrainField::measure(Point cell, const CellLattice& lattice) {
    if (layer_.reaches && !layer_.reaches->at(cell)) return nullptr;
    const int held = layer_.holds.at(cell);
    const bool by_shore = shores_.select(cell);
    const bool by_bounds = bounds_.select(cell, Vec{0.5, 0.5} + off_middle);
    if (held == 0 && !by_shore && !by_bounds) return nullptr;
    field_.measure(shores_, lattice, reach, [&](int node) {
        return bounds_.offsets(lattice.x.four(node), lattice.y.four(node)).crossed ^ held;
    });
    return &field_;
}

}  // namespace undercroft::battlemat
