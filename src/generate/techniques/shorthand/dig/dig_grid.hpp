#pragma once

#include <span>

#include "generate/techniques/shorthand/layout/level_plan.hpp"
#include "geometry/grid.hpp"

namespace undercroft::shorthand {

/// A stretch of wall that is open, or could be.
struct WallSpan {
    /// The north-west one of the cells just inside it.
    Point cell;
    Side side = Side::north;
    int width = letter_cells;

    /// The cells outside it, to this depth.
    Rect front(int depth) const;
    Edge edge(int index) const { return {cell + along(side) * index, side}; }
};

/// One side of a rectangle.
WallSpan wall_of(Rect rect, Side side);

struct DugDoorway {
    WallSpan span;
    const SymbolMeaning* door = nullptr;
    /// What it is if it has no door.
    OpeningKind kind = OpeningKind::doorway;
    bool added = false;
};

/// A level's rock while it is being dug. A cell's owner is a word's index or, after those, a piece of corridor.
class DigGrid {
public:
    static constexpr int rock = -1;
    /// The owner of everything off the grid.
    static constexpr int outside = -2;

    explicit DigGrid(const LevelPlan& plan);

    const LevelPlan& plan() const { return plan_; }
    Rect area() const { return owners_.area(); }
    int word_count() const { return words_; }
    int owner_count() const { return words_ + static_cast<int>(pieces_.size()); }
    int owner(Point at) const { return owners_.at(at, outside); }
    std::span<const int> owners_in_row(int y) const { return {&owners_[{0, y}], static_cast<size_t>(area().w)}; }
    bool is_word(int owner) const { return owner >= 0 && owner < words_; }
    bool is_corridor(int owner) const { return owner >= words_; }
    bool is_rock(Rect rect) const;
    /// Whether it is all rock and corridor.
    bool is_diggable(Rect rect) const;
    bool touches_edge(Edge edge) const { return owner(edge.cell) >= 0 && touches(cells_[edge.cell].cut, edge.side); }
    /// Whether a doorway has been made here, from either side.
    bool is_open(Edge edge) const { return has_doorway(edge) || has_doorway(edge.flipped()); }

    /// Rooms must be carved in the order of their words.
    void carve_room(int word);

    /// Where a room's outer wall crosses these lanes, if it could be opened there.
    std::optional<WallSpan> wall_at(int word, Side side, int lane, int width) const;
    /// Squares off any diagonal behind the span.
    void square_off(WallSpan span, int word);
    /// The span must lie along floor.
    void add_doorway(DugDoorway doorway);

    /// Digs the rock within the rectangle. The new piece is one corridor with `joined` and with any that it overlaps.
    int dig(Rect rect, std::optional<int> joined = {}, bool added = false);
    /// Makes two pieces that touch one corridor.
    void merge(int piece, int other);
    /// The piece that names the whole corridor, or a word itself.
    int root_of(int owner) const {
        while (is_corridor(owner) && piece(owner).parent != owner)
            owner = piece(owner).parent = piece(piece(owner).parent).parent;
        return owner;
    }
    /// Turns a piece back to rock, unless something has joined it since it was dug.
    bool fill_in(int piece);
    /// A feature's room is a piece of corridor here.
    void add_feature(Feature feature) { features_.push_back(std::move(feature)); }

    /// The doorways as they stand. Their rooms are owners, as `root_of` names them.
    std::vector<Opening> openings() const;
    /// The words' rooms, then the corridors.
    Level level() const;

private:
    struct DugCell {
        CellCut cut = CellCut::whole;
        /// A bit for each side.
        uint8_t doorways = 0;
    };

    struct CorridorPiece {
        Rect rect;
        mutable int parent = 0;
        bool added = false;
        bool needed = false;
    };

    static constexpr uint8_t bit_of(Side side) { return 1U << static_cast<unsigned>(side); }
    bool has_doorway(Edge edge) const { return (cells_.at(edge.cell).doorways & bit_of(edge.side)) != 0; }
    void bridge(int word, const RoomSection& section, const RoomSection& anchor);
    void fill_lane(Point from, Side inward, int word);
    Room room_of(int word) const;
    /// Leaves space for the words' rooms first, and fills in `room_id` for each corridor's root.
    void add_corridors(std::vector<Room>& rooms, std::vector<RoomId>& room_id) const;
    CorridorPiece& piece(int owner) { return pieces_[owner - words_]; }
    const CorridorPiece& piece(int owner) const { return pieces_[owner - words_]; }

    const LevelPlan& plan_;
    int words_;
    int carved_ = 0;
    /// Apart from the rest, since most scans read only these.
    Grid<int> owners_;
    Grid<DugCell> cells_;
    std::vector<CorridorPiece> pieces_;
    std::vector<DugDoorway> doorways_;
    std::vector<Feature> features_;
};

}  // namespace undercroft::shorthand
