#pragma once

#include "geometry/rings.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::indoors {

/// The slots that a building stands on. It goes by the rooms alone, so the players' map shows none that they have not.
class Footprint {
public:
    explicit Footprint(const Level& level);

    const Lattice& lattice() const { return lattice_; }
    Rect slots() const { return built_.area(); }
    bool is_built(Point slot) const { return built_.at(slot) != 0; }
    Rect cells(Point slot) const { return lattice_.cells_of(cell_rect(slot)); }
    bool meets(Rect some_cells) const;

    /// Clockwise, and the other way round a courtyard. Corners are cut by up to `slant`, but never into a floor.
    std::vector<Ring> outline(double slant, const FloorPlan& plan) const;

private:
    Lattice lattice_;
    Grid<uint8_t> built_;
};

/// How far a corner moves when the lines that meet at it both move 1 to their right.
Vec mitre(Vec arriving, Vec leaving);
/// The same ring, this far to its right.
Ring offset_ring(const Ring& ring, double distance);

}  // namespace undercroft::indoors
