#pragma once

#include "generate/edits/edit.hpp"
#include "render/marks/drawing.hpp"
#include "sandbox/state/drag_handle.hpp"

// What the pointer means in each mode. Cells here are those of the map as it is shown.
namespace undercroft::sandbox::edit_tool {

enum class EditMode : uint8_t {
    select,
    erase,
    room,
    polygon,
    corridor,
    cave,
    terrain,
    surface,
    door,
    stairs,
    object,
    label,
    note,
    goal,
    pin
};

constexpr auto names_of(EditMode) {
    return names("Select", "Erase", "Room", "Polygon", "Corridor", "Cave", "Terrain", "Surface", "Door", "Stairs",
                 "Object", "Label", "Note", "Goal", "Pin");
}

enum class CorridorLine : uint8_t { one_bend, diagonal, freehand };

/// `as_it_was` keeps the lock of the stairs that new ones are put on.
enum class StairsLock : uint8_t { as_it_was, none, locked };

/// The current mode, and the options of each.
struct EditOptions {
    EditMode mode = EditMode::select;
    edits::DrawnOutline outline = edits::DrawnOutline::square;
    /// Where rooms are slots, they stay slots unless this is set, since only those can be drawn as scenery.
    bool by_cells = false;
    /// Whether a polygon's corners may lie halfway between the grid's.
    bool half_cells = false;
    CorridorLine line = CorridorLine::one_bend;
    int corridor_width = 1;
    bool tunnel = false;
    int chamber_width = 4;
    int tunnel_width = 2;
    /// Unset, the brush erases.
    std::optional<TerrainKind> terrain = TerrainKind::water;
    int terrain_width = 2;
    std::optional<FloorType> floor = FloorType::marble;
    std::optional<WallStyle> walls;
    /// Of doors and stairs, and of objects without a size of their own.
    int width = 1;
    OpeningKind corridor_door = OpeningKind::doorway;
    OpeningKind door = OpeningKind::door;
    bool iron = false;
    int key = 1;
    Barrier barrier = Barrier::door;
    bool spends = false;
    KeyKind key_kind = KeyKind::plain;
    DoorDirection passing = DoorDirection::both;
    StairsDirection direction = StairsDirection::down;
    bool trapdoor = false;
    StairsLock stairs_lock = StairsLock::as_it_was;
    std::optional<DoorDirection> stairs_passing;
    ObjectKind object = "chest";
    Side facing = Side::north;

    /// Of the current mode's stroke. 0 if it makes none.
    int brush_width() const;
    /// The lattice that rooms snap to on this level, if any.
    const Lattice* slots_on(const Level& level) const { return level.lattice && !by_cells ? &*level.lattice : nullptr; }

    /// Takes the width of most of the map's doors, and the first key number that is free.
    void adapt_to(const Dungeon& dungeon);
};

/// Something on the map that can be selected.
struct PickedItem {
    enum class Kind : uint8_t { room, door, thing };

    Kind kind = Kind::room;
    Rect cells;
    /// One of its cells, and for a door the side of that cell.
    Edge edge;
    edits::EditableItemKind thing = edits::EditableItemKind::object;
};

/// The hand-written note whose words lie over a place.
const Caption* note_at(const Level& level, Vec place);
std::optional<PickedItem> pick_at(const Dungeon& dungeon, int level, Vec place);
edits::Change removal_of(const PickedItem& pick);
/// Nothing for a door, which stays in its wall.
std::optional<edits::Change> move_of(const PickedItem& pick, Point by);

/// The left button, from its press to its release.
struct EditDrag {
    Vec from;
    std::optional<PickedItem> held;
    DragHandle drag_handle;
    /// Whether the pointer has gone far enough for this not to be a click.
    bool moved = false;
    /// Whether it is the second of a double click.
    bool again = false;
    /// Where the brush has been.
    std::vector<Point> bends;

    /// Follows the pointer. `slack` is how far it may stray in a click.
    void reach(Vec place, const EditOptions& options, double slack);
};

/// The edit that letting go here would make, or without a drag, that a click would. `apart` keeps a new room or
/// cave separate from the one that it starts in.
std::optional<edits::Change> proposal(const EditOptions& options, const Dungeon& dungeon, int level, Vec place,
                                      const std::optional<EditDrag>& drag, bool apart);

/// The recipe with one more edit. A further move of the room that was moved last replaces that edit, unless it is one
/// of the first `settled`, so that nudging a room leaves no trail of corridor.
Recipe with_edit(Recipe recipe, int level, const edits::Change& change, size_t settled);

}  // namespace undercroft::sandbox::edit_tool
