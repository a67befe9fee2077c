#include "render/styles/battlemat/floor_edges.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace undercroft::battlemat {

int lattice_steps(double scale, bool curved) {
    const int fewest = curved ? std::clamp(static_cast<int>(scale / 2.5), 1, 4) : 1;
    return std::clamp(static_cast<int>(scale / 7), fewest, LightGrid::most_steps);
}

FloorEdges::FloorEdges(const GroundPlan& ground, Rect cells, int steps)
    : ground_(ground),
      lines_(ground.edges, cells, ground.walls.natural.empty() ? 0.01 : reach),
      even_(steps),
      moved_(steps) {}

bool FloorEdges::select(Point cell) {
    cell_ = cell;
    spot_ = ground_.cells[cell];
    const Vec anchor = Vec{0.5, 0.5} + (spot_.cut == CellCut::whole ? Vec{} : floor_side_of(spot_.cut) * 0.2);
    is_moved_ = false;
    is_near_ = lines_.select(cell, anchor, spot_.room + 1);
    return is_near_;
}

const CellLattice& FloorEdges::floor_lattice() {
    constexpr float clearance = 0.04F;
    if (!is_near_) return even_;
    if (std::exchange(is_moved_, true)) return moved_;
    for (int node = 0; node < even_.count; node += lanes) {
        const LineOffsets found = lines_.offsets(even_.x.four(node), even_.y.four(node));
        const Float4 depth = depth_of(found);
        const Float4 moved = depth > 0 ? 1 + clearance / found.distance : Float4{};
        // The sharp corners of a half cell would be overshot.
        const auto kept = [&](Float4 place) {
            return spot_.cut == CellCut::whole ? place : clamped(place, 0.002F, 0.998F);
        };
        moved_.x.set(node, kept(even_.x.four(node) - found.x * moved));
        moved_.y.set(node, kept(even_.y.four(node) - found.y * moved));
        depths_.set(node, depth);
    }
    const auto [west, east] = std::ranges::minmax(std::span(moved_.x.all).first(moved_.count));
    const auto [north, south] = std::ranges::minmax(std::span(moved_.y.all).first(moved_.count));
    moved_.bounds = {{west, north}, {east, south}};
    return moved_;
}

}  // namespace undercroft::battlemat
