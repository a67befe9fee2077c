#pragma once

#include <variant>

#include "model/dungeon.hpp"
#include "model/room_graph.hpp"

// Hand edits name cells, never ids, so that they mean the same on the next map that the recipe makes.
// A whole room is named by its bounds: two rooms that each touched all four sides of one rectangle would cross.
namespace undercroft::edits {

inline constexpr int longest_side = 2048;
/// How far north or west of the generated map an edit may lie.
inline constexpr int farthest_back = 500;
inline constexpr int widest_corridor = 8;
inline constexpr int largest_stairs = 4;
inline constexpr int widest_brush = 12;
inline constexpr int most_corners = 200;

/// `round` is built of whole and half cells. `ellipse` is the true curve.
enum class DrawnOutline : uint8_t { square, bevelled, round, ellipse };
constexpr auto names_of(DrawnOutline) {
    return names("square", "bevelled", "round", "ellipse");
}

enum class EditableItemKind : uint8_t { object, stairs, note };
constexpr auto names_of(EditableItemKind) {
    return names("object", "stairs", "note");
}

struct DrawRoom {
    Rect rect;
    DrawnOutline outline = DrawnOutline::square;
    /// A cell of the room that grows, and takes in every room it overlaps. Empty for a new room.
    std::optional<Point> extends;
};

struct DrawPolygon {
    /// Grid corners, or places halfway between them. It may run either way round.
    std::vector<Vec> corners;
};

struct EraseFloor {
    Rect rect;
};

struct PaintCorridor {
    /// The north-west cell of the brush at each end and turn. Between two it goes across first, then up or down.
    std::vector<Point> bends;
    int width = 1;
    /// What it leaves where it meets a room.
    OpeningKind door = OpeningKind::doorway;
    /// It goes straight from bend to bend instead, at any angle.
    bool diagonal = false;
};

/// A stroke of a round brush, which goes straight from bend to bend.
struct PaintCave {
    /// The north-west cell of the square round the brush.
    std::vector<Point> bends;
    int width = 1;
    /// It makes a corridor, which has no number, in place of a chamber.
    bool tunnel = false;
    /// It makes a cave of its own, and joins none.
    bool apart = false;
};

/// A stroke like a cave's. What is built, rather than poured, fills the rectangle round the stroke.
struct PaintTerrain {
    std::vector<Point> bends;
    int width = 1;
    TerrainKind terrain = TerrainKind::water;
    /// The way that steps rise or a bridge runs. Unset, it is the way that the stroke goes.
    std::optional<Side> facing;
};

constexpr bool is_built(TerrainKind kind) {
    return kind == TerrainKind::dais || kind == TerrainKind::steps || kind == TerrainKind::bridge;
}

struct EraseTerrain {
    std::vector<Point> bends;
    int width = 1;
};

/// What is unset stays as it is. With neither, the view decides both again.
struct SetSurfaces {
    Point at;
    std::optional<FloorType> floor;
    std::optional<WallStyle> walls;
};

struct MoveRoom {
    Rect room;
    Point by;
};

struct ResizeRoom {
    Rect room;
    Rect rect;
};

struct RemoveRoom {
    Rect room;
};

/// With `forwards` as the way out of the edit's own cell.
inline PassingRules passing_rules(DoorDirection direction, bool spends) {
    if (direction == DoorDirection::both) return {.spends = spends};
    return {Travel::forwards, direction == DoorDirection::shortcut, spends};
}

/// It runs east or south from that side of the cell. It is barred, or passed one way, from the cell's side.
struct PutDoor {
    Point at;
    Side side = Side::north;
    int width = 1;
    OpeningKind door = OpeningKind::door;
    std::optional<int> key;
    std::optional<std::string> style;
    std::optional<DoorMaterial> material;
    Barrier barrier = Barrier::door;
    bool spends = false;
    DoorDirection passing = DoorDirection::both;

    Edge edge(int index) const { return {at + along(side) * index, side}; }
    /// The opening that it makes, without a place.
    Opening opening() const {
        return {.kind = door,
                .key = key,
                .style = style.value_or(""),
                .material = material.value_or(DoorMaterial::wood),
                .barrier = barrier,
                .passing = passing_rules(passing, spends)};
    }
};

struct RemoveDoor {
    Point at;
    Side side = Side::north;
};

/// Put on others that lead the same way, they keep the far end, and the lock and the passing unless it gives its own.
struct PutStairs {
    Point at;
    int size = 1;
    StairsDirection direction = StairsDirection::down;
    bool trapdoor = false;
    std::optional<int> key;
    Barrier barrier = Barrier::door;
    bool spends = false;
    /// Takes the old lock away.
    bool unlocked = false;
    /// One way is from here.
    std::optional<DoorDirection> passing;

    Rect cells() const { return {at.x, at.y, size, size}; }
    /// The stairs that it makes, without a place.
    Stairs stairs() const {
        return {.direction = direction,
                .door = trapdoor ? std::optional(OpeningKind::door) : std::nullopt,
                .key = key,
                .barrier = barrier,
                .passing = passing_rules(passing.value_or(DoorDirection::both), spends)};
    }
};

struct PutObject {
    std::string kind;
    Rect rect;
    Side facing = Side::north;
    std::optional<int> key;
    KeyKind key_kind = KeyKind::plain;
};

struct MoveThing {
    EditableItemKind thing = EditableItemKind::object;
    Point at;
    Point by;
};

struct RemoveThing {
    EditableItemKind thing = EditableItemKind::object;
    Point at;
};

struct NameRoom {
    Point at;
    std::string text;
};

/// The kind keeps the name off whatever else another seed puts there.
struct NameObject {
    std::string kind;
    Point at;
    std::string text;
};

struct WriteNote {
    Point at;
    std::string text;
};

struct MarkGoal {
    Point at;
};

using Change = std::variant<DrawRoom, EraseFloor, PaintCorridor, MoveRoom, ResizeRoom, RemoveRoom, PutDoor, RemoveDoor,
                            PutStairs, PutObject, MoveThing, RemoveThing, NameRoom, WriteNote, NameObject, DrawPolygon,
                            PaintCave, PaintTerrain, EraseTerrain, SetSurfaces, MarkGoal>;

struct Edit {
    int level = 0;
    Change change;
};

SharedJson write_edit(const Edit& edit);
/// An Error names the place, as `edits[3].rect`.
Edit read_edit(const SharedJson& json, size_t index);
std::optional<Edit> read_edit_if_sound(const SharedJson& json);

/// "Secret door", "Draw a room"
std::string describe(const Change& change);
/// The cells it is about, once it is done.
Rect cells_of(const Change& change);
Change moved(Change change, Point by);
/// Whether it can alter which rooms there are, or which lead to which.
bool alters_links(const Change& change);

}  // namespace undercroft::edits
