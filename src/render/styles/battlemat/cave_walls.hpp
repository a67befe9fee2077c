#pragma once

#include <optional>
#include <vector>

#include "render/styles/battlemat/floor_edges.hpp"
#include "render/styles/battlemat/rock_face.hpp"

namespace undercroft::battlemat {

/// Paints the living rock round caves, one cell of a band at a time.
class CaveWallPainter {
public:
    /// With fewer pixels to a cell, they are drawn as lines.
    static constexpr double least_scale = 5;

    CaveWallPainter(const GroundPlan& ground, const PixelWindow& window, Rect cells);

    /// False if none shows in the cell, which the edges have selected too.
    bool select(Point cell, FloorEdges& edges);
    /// How much of the rock at a node is theirs, from 0 to 1.
    float share_at(int node) const;

    /// Paints over the cell's bedrock.
    void paint(const PixelWindow& rock, Point cell);
    /// After that: how much of these four pixels they cover, as they reach a little way over the floor.
    Float4 cover(const PixelWindow& part, int x, int y) const { return covers_[cover_index(part, x, y)]; }

private:
    struct WallMaterial {
        Colour colour;
        LineIndex lines;
        CellField field;
        bool is_near = false;
    };

    static size_t cover_index(const PixelWindow& part, int x, int y) {
        return static_cast<size_t>(y - part.clip.y) * (part.clip.w / lanes + 1) + (x - part.clip.x) / lanes;
    }

    float overhang_;
    /// The depths between which they fade into the bedrock.
    float solid_;
    float reach_;
    std::optional<RockFace> face_;
    std::vector<WallMaterial> materials_;
    std::vector<Float4> covers_;
};

}  // namespace undercroft::battlemat
