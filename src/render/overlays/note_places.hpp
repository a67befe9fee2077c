#pragma once

#include "geometry/summed_area.hpp"
#include "geometry/tiles.hpp"
#include "model/level.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft {

struct NotePlace {
    Vec middle;
    /// The whole cells around the note.
    Rect cells;
    /// From the note's edge to just within its room.
    Segment leader;
};

/// Finds empty space for notes near their rooms. No note covers floor, another note or a leader, and no leader
/// crosses a note, a leader or other floor.
class NotePlaces {
public:
    /// `unit` is about the height of a line. Notes leave the level's sheet only if the page may grow.
    NotePlaces(const Level& level, const std::vector<Rect>& covered, double unit, bool may_grow);

    /// Whether there is any open space near it, which is quicker to ask than to measure a note.
    bool has_space_near(RoomId room) const;
    std::optional<NotePlace> take(RoomId room, Vec extent);

private:
    /// The search runs on tiles, of one cell or several, so that its cost does not grow with the map.
    Rect tiles_of(Rect cells) const { return tiles_under(cells, {tile_, tile_}); }
    Rect cells_of(Rect tiles) const { return {tiles.x * tile_, tiles.y * tile_, tiles.w * tile_, tiles.h * tile_}; }

    bool is_clear(const NotePlace& place, Vec extent, const std::vector<Rect>& other_floor) const;

    const Level& level_;
    double unit_;
    int tile_;
    int reach_;
    /// The tiles that notes may use, and the cells that the page has so far.
    Rect allowed_;
    Rect page_;
    std::vector<Rect> bounds_;
    /// The tiles that the map takes.
    SummedAreaTable taken_;
    std::vector<NotePlace> placed_;
};

}  // namespace undercroft
