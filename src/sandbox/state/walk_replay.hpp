#pragma once

#include <utility>
#include <vector>

#include "analysis/playthrough.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft::sandbox {

/// A playthrough that can be entered at any moment. A moment is one step, or one move that takes none.
class WalkReplay {
public:
    struct WalkPosition {
        size_t move = 0;
        /// How many of that move's cells lie behind the player or underfoot.
        size_t cells_reached = 1;
        Vec place;
        int steps_walked = 0;
        int steps_retraced = 0;
        /// Those in hand.
        std::vector<int> keys;
    };

    explicit WalkReplay(Playthrough playthrough);

    const Playthrough& playthrough() const { return playthrough_; }
    int moment_count() const { return totals_.back().moment + 1; }
    /// The playthrough must have a move. Between two moments, the player is between two cells.
    WalkPosition at(double moment) const;
    /// The nearest moment before or after this one at which a move ends.
    int end_of_move(int moment, int direction) const;

private:
    struct RunningTotals {
        int moment = 0;
        int walked = 0;
        int retraced = 0;
        size_t keys = 0;
    };

    Playthrough playthrough_;
    /// Before each move, and after the last.
    std::vector<RunningTotals> totals_{{}};
    /// Each key in the order of finding, and the moment at which it is used up.
    std::vector<std::pair<int, int>> keys_;
};

}  // namespace undercroft::sandbox
