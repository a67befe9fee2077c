#pragma once

#include "generate/techniques/shorthand/read/paragraph.hpp"

namespace undercroft::shorthand {

/// A run of letters of one case: a square, perhaps cut on the diagonal.
struct RoomSection {
    Rect rect;
    /// The halves of the square that slashes keep.
    std::array<CellCut, 2> halves{CellCut::whole, CellCut::whole};
    /// The square stands on its corner, and fills `rect` only to the middle of each side.
    bool turned = false;
    bool alcove = false;
    /// The earlier section that it lies against, and on which side of that one.
    int anchor = -1;
    Side side = Side::east;

    bool is_square() const { return !turned && halves[0] == CellCut::whole && halves[1] == CellCut::whole; }
    /// How much of one of its cells is floor, if any.
    std::optional<CellCut> floor_at(Point cell) const;
};

struct RoomExit {
    Side side = Side::east;
    /// Its first column, or in an east or west wall its first row.
    int lane = 0;
    int width = letter_cells;
    const SymbolMeaning* door = nullptr;
    bool grate = false;
    /// It may sit anywhere along its wall.
    bool floating = false;
    /// A join leaves or arrives by it, so it sends out no corridor of its own.
    bool taken = false;
};

/// An up or down letter that asks for stairs.
struct WrittenStairs {
    StairsDirection climb = StairsDirection::down;
    Point at;
    bool is_way_in = false;
    bool is_way_out = false;
    const SymbolMeaning* door = nullptr;
    TextRange source;
};

/// One word's room, before it has a place on the level. Its box has its north-west corner at (0,0) until then.
struct RoomShape {
    Rect box;
    std::vector<RoomSection> sections;
    std::vector<RoomExit> exits;
    /// The exits that its first and last letters make, and later the default ones.
    std::optional<int> way_in;
    std::optional<int> way_out;
    std::vector<WrittenStairs> flights;
    /// Each in its preferred place.
    std::vector<Feature> features;

    void move(Point by);
    int add_exit(RoomExit exit) {
        exits.push_back(exit);
        return static_cast<int>(exits.size()) - 1;
    }
};

/// The coordinate that runs along a wall on this side.
constexpr int lane_of(Point point, Side side) {
    return is_north_south(side) ? point.x : point.y;
}

constexpr int lanes_in(Rect rect, Side side) {
    return is_north_south(side) ? rect.w : rect.h;
}

RoomShape shape_room(const ParsedWord& word, const ShorthandSettings& settings);

/// A shape for each word. Stairs beyond the level's limit become a few steps, with a note in the paragraph.
std::vector<RoomShape> shape_rooms(ParsedParagraph& paragraph, const ShorthandSettings& settings);

}  // namespace undercroft::shorthand
