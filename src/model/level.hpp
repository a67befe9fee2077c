#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/boxed.hpp"
#include "base/small_vector.hpp"
#include "geometry/rect.hpp"
#include "geometry/rings.hpp"
#include "model/detail.hpp"
#include "model/object_kind.hpp"
#include "model/room_ref.hpp"
#include "model/shared_stats.hpp"
#include "model/surfaces.hpp"
#include "model/terrain.hpp"

namespace undercroft {

inline constexpr int cell_feet = 5;

/// Bytes of the recipe's text. Within a level they count from where the level's own text starts.
struct TextRange {
    int begin = 0;
    int end = 0;

    bool operator==(const TextRange&) const = default;
    TextRange moved(int by) const { return {begin + by, end + by}; }
};

/// How much of a cell is floor: the half in one corner, or all of it.
enum class CellCut : uint8_t { nw, ne, sw, se, whole };
constexpr auto names_of(CellCut) {
    return names("nw", "ne", "sw", "se");
}

/// Whether the floor runs along this side of the cell.
constexpr bool touches(CellCut cut, Side side) {
    constexpr std::array<unsigned, 5> sides{0b1001, 0b0011, 0b1100, 0b0110, 0b1111};
    return (sides[static_cast<size_t>(cut)] >> static_cast<unsigned>(side) & 1U) != 0;
}

struct HalfCell {
    Point at;
    CellCut floor = CellCut::nw;

    bool operator==(const HalfCell&) const = default;
};

enum class RoomKind : uint8_t { room, corridor };
constexpr auto names_of(RoomKind) {
    return names("room", "corridor");
}

enum class RoomShape : uint8_t { round, cave };

constexpr auto names_of(RoomShape) {
    return names("round", "cave");
}

/// A novel has half a million rooms, and as many openings. So what few of them have is boxed, and the small members
/// stand together.
struct Room {
    RoomKind kind = RoomKind::room;
    RoomSurfaces surfaces;
    /// Whose territory it is, as an index into the adventure's factions.
    std::optional<uint8_t> faction;
    SmallVector<Rect> rects;
    BoxedList<HalfCell> halves;
    std::string label;
    BoxedList<std::string> keywords;
    /// The catalog entry chosen for it: `template` in the file.
    BoxedOptional<std::string> design;
    /// Given by hand. It is shown in place of the label, which in shorthand must stay the room's word.
    BoxedText name;
    /// What it is for, such as "guardroom", and what is read aloud of it. `read_aloud` adds its furniture.
    BoxedText purpose;
    BoxedText description;
    std::optional<TextRange> source;
    /// Put in by a repair rather than by the technique's own rules.
    bool added = false;
    /// Made by hand, so that nothing furnishes it unasked.
    bool drawn = false;
    std::optional<RoomShape> shape;
    /// The floor's true edge, the outer ring first. Empty where that is the edge of its cells, which stay the truth for
    /// play.
    BoxedList<Ring> outline;
    /// The curves that its walls were laid along, before openings were cut in them. The outline is traced from these.
    BoxedList<Ring> guides;
    /// The node that it stands for in a designer's graph, and what that is for, in capitals: START, GOAL, BOSS.
    BoxedText node;
    BoxedList<std::string> roles;
    BoxedList<Detail> details;

    bool operator==(const Room&) const = default;
    bool is_cave() const { return shape == RoomShape::cave; }

    Rect bounds() const;
    bool holds(Point cell) const;
    /// The largest rectangle of whole cells, where a label or a marker sits well. Its bounds if it has none.
    Rect largest_rect() const;
    /// The bounds without the passages and niches of one cell's width that lead off it.
    Rect main_bounds() const;
    double area_in_cells() const;
};

enum class OpeningKind : uint8_t { open, doorway, door, barred, secret, locked, stairs, grate };
constexpr auto names_of(OpeningKind) {
    return names("open", "doorway", "door", "barred", "secret", "locked", "stairs", "grate");
}

enum class DoorMaterial : uint8_t { wood, thick_wood, iron, thick_iron };
constexpr auto names_of(DoorMaterial) {
    return names("wood", "thick_wood", "iron", "thick_iron");
}

constexpr bool is_iron(DoorMaterial material) {
    return material == DoorMaterial::iron || material == DoorMaterial::thick_iron;
}

constexpr bool is_thick(DoorMaterial material) {
    return material == DoorMaterial::thick_wood || material == DoorMaterial::thick_iron;
}

/// What a lock is, for all to see.
enum class Barrier : uint8_t { door, portcullis, cave_in, chasm, flood, guardian, ward, webs, boss_door };

constexpr auto names_of(Barrier) {
    return names("door", "portcullis", "cave_in", "chasm", "flood", "guardian", "ward", "webs", "boss_door");
}

/// Forwards is from an opening's `room` to its `other`, or from the stairs' `from` to their `to`.
enum class Travel : uint8_t { forwards, backwards };

constexpr Travel opposite(Travel travel) {
    return travel == Travel::forwards ? Travel::backwards : Travel::forwards;
}

/// How an opening or stairs may be passed, apart from the key that they need.
struct PassingRules {
    /// The only way to pass. Whatever exchanges the two ends must reverse it.
    std::optional<Travel> one_way;
    /// It is a shortcut: once passed, it works both ways.
    bool stays_open = false;
    /// Opening its lock uses up one key of that number. It then stays unlocked.
    bool spends = false;

    bool operator==(const PassingRules&) const = default;
    bool allows(Travel travel) const { return !one_way || one_way == travel; }
    PassingRules reversed() const {
        return {one_way ? std::optional(opposite(*one_way)) : std::nullopt, stays_open, spends};
    }
};

/// What a key looks like and is called. A lever is thrown where it stands, and not carried off.
enum class KeyKind : uint8_t { plain, small, boss, lever };
constexpr auto names_of(KeyKind) {
    return names("plain", "small", "boss", "switch");
}

/// One side of one cell.
struct Edge {
    Point cell;
    Side side = Side::north;

    bool operator==(const Edge&) const = default;
    /// The same edge, seen from the neighbouring cell.
    Edge flipped() const { return {cell + step(side), opposite(side)}; }
    /// The grid corner at its north or west end.
    Point start() const { return cell + Point{side == Side::east, side == Side::south}; }
};

/// A gap in a straight wall, between two grid corners.
struct Opening {
    Point from;
    Point to;
    OpeningKind kind = OpeningKind::doorway;
    RoomId room = 0;
    /// Empty where it opens onto rock.
    std::optional<RoomId> other;
    std::optional<int> key;
    /// The user's words for it, such as "thick iron" or "portcullis". They are shown, and never interpreted.
    BoxedText style;
    DoorMaterial material = DoorMaterial::wood;
    bool added = false;
    Barrier barrier = Barrier::door;
    /// A door that is locked, though no key to it lies on the map. It is picked or forced, and so bars no route.
    bool keyless_lock = false;
    std::optional<RoomId> barred_side;
    PassingRules passing;
    BoxedList<Detail> details;

    bool operator==(const Opening&) const = default;
    int width() const { return manhattan(from, to); }
    /// Its unit edges from 0 to width() - 1, each seen from the cell to its south or east.
    Edge edge(int index) const {
        const Side side = from.y == to.y ? Side::north : Side::west;
        return {std::min(from, to) + along(side) * index, side};
    }

    /// The cells on both sides of it.
    Rect cells() const { return united(cell_rect(edge(0).flipped().cell), cell_rect(edge(width() - 1).cell)); }
    /// Whether it leads to another room, given any key.
    bool is_passable() const { return other && kind != OpeningKind::grate; }
};

/// Where a key or a reward really lies. One that is not `here` only stands in for it, so that a map can be read alone.
enum class FeatureLocation : uint8_t {
    here,
    /// In the place that is entered from this room.
    inside,
    /// On the map outside this place, or in an earlier place. The players bring it with them.
    outside
};
constexpr auto names_of(FeatureLocation) {
    return names("here", "inside", "outside");
}

/// An object that stands in a room.
struct Feature {
    ObjectKind kind;
    RoomId room = 0;
    /// Its north-west cell.
    Point at;
    Point size{1, 1};
    /// The wall it stands against, or the way it leads.
    std::optional<Side> facing;
    std::optional<int> key;
    BoxedText label;
    bool stocked = false;
    KeyKind key_kind = KeyKind::plain;
    FeatureLocation location = FeatureLocation::here;
    std::optional<StoryPart> part;
    /// For a key that a place shares with the map outside it, its number there.
    std::optional<int> outer_key;
    /// What is read aloud after its name, and suits one or several: "of black marble".
    BoxedText description;
    BoxedList<Detail> details;
    SharedStats stats;
    /// How far it stands from the middle of its cells, in hundredths of a cell: a column may be on a grid line.
    Point offset;

    bool operator==(const Feature&) const = default;
    Vec centre() const { return centre_of(rect()) + vec(offset) * 0.01; }
    Rect rect() const { return {at.x, at.y, size.x, size.y}; }
    bool is(ObjectRole role) const { return kind->role == role; }
    /// Whether it opens the locks that have its `key`.
    bool is_key() const { return key && is(ObjectRole::key); }
    /// Whether it has to be walked round on a plan. Stocking leaves a way round all that it places.
    bool is_obstacle() const { return !kind->is_marker() && (stocked || kind->blocks); }
};

enum class NoteKind : uint8_t {
    general,
    too_many_stairs_up,
    too_many_stairs_down,
    room_limit,
    places,
    opened_wall,
    dug_corridor,
    added_stairs
};

constexpr auto names_of(NoteKind) {
    return names("general", "too_many_stairs_up", "too_many_stairs_down", "room_limit", "places", "opened_wall",
                 "dug_corridor", "added_stairs");
}

/// Something that a generator tells the user about a map.
struct Note {
    std::string message;
    std::optional<TextRange> source;
    NoteKind kind = NoteKind::general;
    /// The stairs that were left out, or the feet that were dug.
    int amount = 0;

    bool operator==(const Note&) const = default;
    bool is_repair() const { return kind >= NoteKind::opened_wall; }
};

/// Words written on the map itself.
struct Caption {
    std::string text;
    /// The cell it is about, or is written at.
    Point at;
    bool stocked = false;
    /// What the key says of it, where the map has only a letter.
    std::string note;

    bool operator==(const Caption&) const = default;
};

struct RegionPart {
    Rect rect;
    std::vector<std::string> keywords;

    bool operator==(const RegionPart&) const = default;
};

struct Region {
    std::string kind;
    std::string name;
    std::vector<RegionPart> parts;
    /// What an edit calls it by. It stays the same when the region is moved or renamed.
    std::string handle;
    /// 0xRRGGBB, where it differs from its keyword's.
    std::optional<uint32_t> colour;

    bool operator==(const Region&) const = default;
};

/// Equal slots in rows and columns, each of which can hold one room.
struct Lattice {
    /// The north-west cell of the first slot.
    Point origin;
    /// A slot's size in cells.
    Point slot{1, 1};
    int columns = 0;
    int floors = 0;
    /// In a side view, the row of slots that stands on the ground.
    int ground = 0;

    bool operator==(const Lattice&) const = default;
    Rect slots() const { return {0, 0, columns, floors}; }
    Rect cells_of(Rect some) const {
        return {origin.x + some.x * slot.x, origin.y + some.y * slot.y, some.w * slot.x, some.h * slot.y};
    }

    /// The slot that a cell lies in, which may be beyond the lattice.
    Point slot_at(Point cell) const {
        const auto floored = [](int a, int b) { return a / b - (a % b < 0); };
        return {floored(cell.x - origin.x, slot.x), floored(cell.y - origin.y, slot.y)};
    }

    /// Every slot that these cells touch.
    Rect slots_of(Rect cells) const {
        if (cells.empty()) return {};
        return united(cell_rect(slot_at(cells.corner())), cell_rect(slot_at({cells.right() - 1, cells.bottom() - 1})));
    }
};

/// A building whose rooms each stand inside one slot, with walls and corridors between. They are ordinary rooms.
struct IndoorPlan {
    Lattice lattice;
    /// The catalog's designs that are room templates.
    std::vector<std::string> template_designs;

    bool operator==(const IndoorPlan&) const = default;
};

enum class Projection : uint8_t { plan, side };
constexpr auto names_of(Projection) {
    return names("plan", "side");
}

struct Level {
    int width = 0;
    int height = 0;
    /// Where its content starts, if it was shifted to line up with another level. Pictures start here.
    Point shift;
    Projection view = Projection::plan;
    std::vector<Room> rooms;
    std::vector<Opening> openings;
    std::vector<Feature> features;
    std::vector<Region> regions;
    std::vector<Note> notes;
    std::vector<Caption> captions;
    /// Set where the rooms are slots: in open country and in a side view. A world indoors has `indoors` instead.
    std::optional<Lattice> lattice;
    std::vector<TerrainPatch> terrain;
    /// Its extent follows what is drawn on it, and even a tabletop's picture starts at `shift`.
    bool cropped = false;
    std::optional<IndoorPlan> indoors;

    bool operator==(const Level&) const = default;
    Rect extent() const { return {shift.x, shift.y, width - shift.x, height - shift.y}; }
    /// The slots that a world's regions lie on, indoors or not. Null on any other map.
    const Lattice* region_lattice() const { return lattice ? &*lattice : indoors ? &indoors->lattice : nullptr; }
    Rect floor_bounds() const;
    /// Moves everything on the level, but not its edges.
    void move_content(Point by);
};

/// Whether two openings are steps of one gap in a curved or slanting wall.
bool are_one_mouth(const Level& level, const Opening& a, const Opening& b);

}  // namespace undercroft
