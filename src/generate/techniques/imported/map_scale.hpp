#pragma once

#include "model/imported_map.hpp"

namespace undercroft::imported {

/// From the source's squares to the level's cells.
struct MapScale {
    /// Rock round the floor, for the hatching.
    static constexpr int margin = 3;

    int cells = 1;

    /// A corner of the grid, or the north-west cell of a square.
    Point of(Point square) const { return square * cells + Point{margin, margin}; }
    Rect of(Rect squares) const {
        const Point corner = of(squares.corner());
        return {corner.x, corner.y, squares.w * cells, squares.h * cells};
    }
};

inline Details details_of(const ImportedNotes& notes) {
    Details details;
    details.reserve(notes.size());
    for (const ImportedNote& note : notes) details.push_back({DetailKind::note, note.text, note.heading, true});
    return details;
}

}  // namespace undercroft::imported
