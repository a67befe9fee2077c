#pragma once

#include "generate/common/step_recorder.hpp"
#include "generate/techniques/cave/network/network.hpp"
#include "geometry/grid.hpp"

namespace undercroft::cave {

enum class CaveCell : uint8_t { rock, passage, chamber };

/// A level's floor, before it is parted into rooms. Stray hollows may lie apart from the rest.
struct CaveFloor {
    Grid<CaveCell> cells;
    /// For each passage, the cells along its middle, each beside the last, from centre to centre.
    std::vector<std::vector<Point>> tracks;

    bool has(Point cell) const { return cells[cell] != CaveCell::rock; }
};

CaveFloor hollow_out(const CaveNetwork& network, const CaveSettings& settings, Random random,
                     const StepRecorder& steps);

/// The cell at the map's edge through which the top level is entered.
Point mouth_cell(const CaveNetwork& network, const CaveSettings& settings);

}  // namespace undercroft::cave
