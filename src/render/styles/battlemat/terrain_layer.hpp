#pragma once

#include <optional>
#include <span>
#include <vector>

#include "render/scene/terrain_shapes.hpp"
#include "render/styles/battlemat/cell_field.hpp"

namespace undercroft::battlemat {

/// One kind of terrain, as lines to measure to.
struct TerrainLayer {
    TerrainKind kind = TerrainKind::water;
    /// Where it meets other floor.
    std::vector<BorderLine> shores;
    /// All round it, walls included.
    std::vector<BorderLine> bounds;
    /// Whether it holds a point next to each cell's middle.
    Grid<uint8_t> holds;
    /// The cells near it with no wall between, if there are walls. It marks the floor of no others.
    std::optional<Grid<uint8_t>> reaches;
};

std::vector<TerrainLayer> terrain_layers_of(std::span<const TerrainShape> shapes);
void stop_at_walls(TerrainLayer& layer, const FloorPlan& plan);

/// How far from its shore a layer is, over one cell at a time.
class TerrainField {
public:
    static constexpr float reach = 1;

    TerrainField(const TerrainLayer& layer, Rect cells);

    TerrainKind kind() const { return layer_.kind; }
    /// Null if the cell is far from it.
    CellField* measure(Point cell, const CellLattice& lattice);

private:
    const TerrainLayer& layer_;
    LineIndex shores_;
    LineIndex bounds_;
    CellField field_;
};

}  // namespace undercroft::battlemat
