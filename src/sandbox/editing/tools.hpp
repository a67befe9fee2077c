#pragma once

#include "generate/edits/edit.hpp"
#include "render/marks/drawing.hpp"
#include "sandbox/state/grip.hpp"

// What the pointer means with each tool in hand. Cells here are those of the map as it is shown.
namespace undercroft::sandbox::edit_tools {

enum class Tool : uint8_t { select, room, corridor, door, stairs, object, label, note, erase, pin };
constexpr auto names_of(Tool) {
    return names("Select", "Room", "Corridor", "Door", "Stairs", "Object", "Label", "Note", "Erase", "Pin");
}

/// The tool in hand, and how each is set.
struct Kit {
    Tool tool = Tool::select;
    edits::Outline outline = edits::Outline::square;
    /// Where rooms are slots, they stay slots unless this is set, since only those can be drawn as scenery.
    bool by_cells = false;
    bool freehand = false;
    /// Of corridors, doors and stairs, and of objects without a size of their own.
    int width = 1;
    OpeningKind corridor_door = OpeningKind::doorway;
    OpeningKind door = OpeningKind::door;
    bool iron = false;
    int key = 1;
    Climb direction = Climb::down;
    bool trapdoor = false;
    std::string object = "chest";
    /// What has been typed to find an object.
    std::string sought;
    Side facing = Side::north;

    /// The lattice that rooms snap to on this level, if any.
    const Lattice* slots_on(const Level& level) const { return level.lattice && !by_cells ? &*level.lattice : nullptr; }

    /// Takes the width of most of the map's doors, and the first key number that is free.
    void suit(const Dungeon& dungeon);
};

/// Something on the map that can be selected.
struct Pick {
    enum class Sort : uint8_t { room, door, thing };

    Sort sort = Sort::room;
    Rect cells;
    /// One of its cells, and for a door the side of that cell.
    Edge edge;
    edits::Thing thing = edits::Thing::object;
};

/// The hand-written note whose words lie over a place.
const Caption* note_at(const Level& level, Vec place);
std::optional<Pick> pick_at(const Dungeon& dungeon, int level, Vec place);
edits::Change removal_of(const Pick& pick);
/// Nothing for a door, which stays in its wall.
std::optional<edits::Change> move_of(const Pick& pick, Point by);

/// The left button, from its press to its release.
struct Drag {
    Vec from;
    std::optional<Pick> held;
    Grip grip;
    /// Whether the pointer has gone far enough for this not to be a click.
    bool moved = false;
    /// Whether it is the second of a double click.
    bool again = false;
    /// Where a corridor's brush has been.
    std::vector<Point> bends;

    /// Follows the pointer. `slack` is how far it may stray in a click.
    void reach(Vec place, const Kit& kit, double slack);
};

/// The edit that letting go here would make, or without a drag, that a click would. `apart` keeps a room drawn from
/// within another separate from it.
std::optional<edits::Change> proposal(const Kit& kit, const Dungeon& dungeon, int level, Vec place,
                                      const std::optional<Drag>& drag, bool apart);

/// The recipe with one more edit. A further move of the room that was moved last replaces that edit, unless it is one
/// of the first `settled`, so that nudging a room leaves no trail of corridor.
Recipe with_edit(Recipe recipe, int level, const edits::Change& change, size_t settled);

}  // namespace undercroft::sandbox::edit_tools
