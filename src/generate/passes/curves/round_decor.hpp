#pragma once

#include "base/random.hpp"
#include "generate/passes/curves/room_reshaper.hpp"

namespace undercroft::curves {

/// A box with half circles at its ends, which in a square is a circle.
struct RoundForm {
    Rect box;
    /// Set if only this end is rounded.
    std::optional<Side> apse;
};

/// Gives some of the rooms that have space a dais, or a ring of columns. A room that shows words gets neither.
void decorate(const RoomReshaper& reshaper, RoomId id, const RoundForm& form, Random random);

}  // namespace undercroft::curves
