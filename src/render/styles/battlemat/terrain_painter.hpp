#pragma once

#include <span>
#include <vector>

#include "render/styles/battlemat/rock_face.hpp"
#include "render/styles/battlemat/terrain_layer.hpp"

namespace undercroft::battlemat {

/// How terrain looks from afar.
Colour colour_of(TerrainKind kind);

/// Shades the floor for the terrain on it and beside it, by how far each pixel is from the shore.
class TerrainPainter {
public:
    /// The layers must outlive it.
    TerrainPainter(std::span<const TerrainLayer> layers, const PixelWindow& window, uint32_t seed);

    /// `part` holds pixels of this one cell. A ledge is a cliff where the ground is `natural`, and else a step.
    void paint(const PixelWindow& part, Point cell, const CellLattice& lattice, bool natural);

private:
    Float4 covered(Float4 depth) const { return clamped(depth * scale_ + 0.5F); }
    /// 1 along a depth, and fainter where it is thinner than a pixel.
    Float4 line_at(Float4 depth, float middle, float half_width) const;

    Colour4 shallows(Colour4 floor, int x, int y, FieldSample at) const;
    Colour4 deeps(Colour4 floor, int x, int y, FieldSample at) const;
    Colour4 ice(Colour4 floor, int x, int y, FieldSample at) const;
    Colour4 lava(Colour4 floor, int x, int y, FieldSample at) const;
    Colour4 chasm(Colour4 floor, int x, int y, FieldSample at) const;
    Colour4 ledge(Colour4 floor, int x, int y, FieldSample at, bool natural) const;
    Colour4 dust(Colour4 floor, int x, int y, FieldSample at) const;

    float scale_;
    std::vector<TerrainField> fields_;
    RockFace face_;
    Noise swell_;
    Noise ripples_;
    Noise waves_;
    Noise crust_;
    Noise grit_;
    Noise floes_;
};

/// Terrain over ground that has no walls: open country, an obstacle or a sample in the legend. The shapes are in the
/// canvas's frame, which must be upright.
void draw_terrain_shapes(const Canvas& canvas, std::span<const TerrainShape> shapes, uint32_t seed);

}  // namespace undercroft::battlemat
