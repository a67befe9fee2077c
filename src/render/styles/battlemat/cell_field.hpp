#pragma once

#include <array>
#include <vector>

#include "render/styles/battlemat/light_grid.hpp"
#include "render/styles/battlemat/line_index.hpp"

namespace undercroft::battlemat {

/// A value for each node of a cell's lattice, row by row, with room to take them four at a time.
struct NodeValues {
    std::array<float, (LightGrid::most_steps + 1) * (LightGrid::most_steps + 1) + lanes> all{};

    float operator[](int node) const { return all[node]; }
    Float4 four(int first) const {
        Float4 values;
        std::memcpy(&values, &all[first], sizeof values);
        return values;
    }
    void set(int first, Float4 values) { std::memcpy(&all[first], &values, sizeof values); }
};

/// Where the nodes of a cell lie, counted from its corner.
struct CellLattice {
    int steps;
    int count = (steps + 1) * (steps + 1);
    NodeValues x, y;
    BoundingBox bounds{{0.002, 0.002}, {0.998, 0.998}};

    /// Evenly, but just inside the cell and off its diagonals, so that none lies on a wall.
    explicit CellLattice(int sides);
};

/// Four pixels near the edge of something.
struct FieldSample {
    /// How far within it they lie, in cells. Below 0 they are outside.
    Float4 depth;
    /// From 1 where ground that rises with depth faces the light, to -1 where it faces away.
    Float4 slope;
};

/// The signed distance to an edge over one cell. It is measured at the nodes and blended between them, which keeps a
/// straight edge exact and costs the same for each pixel however winding the edge is.
class CellField {
public:
    /// `inside(first)` tells of four nodes. No depth is further from 0 than `reach`.
    template <class Inside>
    void measure(const LineIndex& lines, const CellLattice& lattice, float reach, const Inside& inside) {
        steps_ = lattice.steps;
        for (int node = 0; node < lattice.count; node += lanes) {
            const LineOffsets found = lines.offsets(lattice.x.four(node), lattice.y.four(node));
            const Float4 sign = inside(node) != 0 ? splat(1) : splat(-1);
            depths_.set(node, sign * min4(found.distance, splat(reach)));
            slopes_.set(node,
                        found.distance < reach ? sign * (0.6F * found.x + 0.8F * found.y) / found.distance : Float4{});
        }
    }

    float depth_at(int node) const { return depths_[node]; }
    float deepest() const;

    /// Replaces each pixel of the cell, four at a time, by shade(pixels, x, y, sample).
    template <class Shade>
    void repaint(const PixelWindow& part, Point cell, const Shade& shade) {
        int spread = -1;
        for (int y = part.clip.y; y < part.clip.bottom(); ++y) {
            const LatticePosition down = lattice_position(part.place_of(0, y).y - cell.y, steps_);
            if (down.index != spread) spread_rows(part, cell, spread = down.index);
            uint32_t* row = part.at(part.clip.x, y);
            for (int i = 0; i < part.clip.w; i += lanes) {
                const FieldSample& upper = upper_[i / lanes];
                const FieldSample& lower = lower_[i / lanes];
                const FieldSample sample{upper.depth + (lower.depth - upper.depth) * down.share,
                                         upper.slope + (lower.slope - upper.slope) * down.share};
                undercroft::repaint(row + i, part.clip.w - i,
                                    [&](Uint4 under) { return shade(under, part.clip.x + i, y, sample); });
            }
        }
    }

private:
    /// Blends a row of nodes, and the next, out to a value for each column of pixels.
    void spread_rows(const PixelWindow& part, Point cell, int row);

    int steps_ = 1;
    NodeValues depths_;
    NodeValues slopes_;
    std::vector<FieldSample> upper_;
    std::vector<FieldSample> lower_;
};

}  // namespace undercroft::battlemat
