#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/dungeon.hpp"
#include "params/table.hpp"

// A map that another tool drew, in terms of no tool. Its cells are the source's own squares.
namespace undercroft {

/// Every coordinate lies from 0 to this.
inline constexpr int widest_import = 1024;
inline constexpr int most_imported_rooms = 10'000;
/// For each of the other lists.
inline constexpr int most_imported_items = 40'000;
inline constexpr int most_polygon_sides = 12;

struct ImportedNote {
    std::string heading;
    std::string text;

    bool operator==(const ImportedNote&) const = default;
};
using ImportedNotes = std::vector<ImportedNote>;

/// A round room and a polygon are cut from the rectangle that is given as their floor.
enum class ImportedShape : uint8_t { plain, round, polygon, cave };
constexpr auto names_of(ImportedShape) {
    return names("plain", "round", "polygon", "cave");
}

struct ImportedRoom {
    std::vector<Rect> rects;
    ImportedShape shape = ImportedShape::plain;
    int sides = 6;
    /// What the source calls it, unless that is its place in the list.
    std::string label;
    bool is_goal = false;
    /// For the note that stands beside the map.
    std::string summary;
    ImportedNotes notes;
};

enum class ImportedDoorKind : uint8_t { archway, door, barred, secret, portcullis };
constexpr auto names_of(ImportedDoorKind) {
    return names("archway", "door", "barred", "secret", "portcullis");
}

/// It has a cell of floor to itself, and stands in one side of that.
struct ImportedDoor {
    Point at;
    Side side = Side::north;
    ImportedDoorKind kind = ImportedDoorKind::door;
    DoorMaterial material = DoorMaterial::wood;
    bool locked = false;
    bool trapped = false;
    ImportedNotes notes;
};

struct ImportedStairs {
    Point at;
    StairsDirection direction = StairsDirection::down;
};

/// A letter on the map, and what it stands for.
struct ImportedMark {
    Point at;
    std::string letter;
    std::string text;
};

struct ImportedMap {
    std::string title;
    std::string story;
    ImportedNotes notes;
    std::vector<std::string> wanderers;
    /// In the order of their numbers.
    std::vector<ImportedRoom> rooms;
    /// Whatever of this no room has. Floor that touches is joined, unless a door stands between.
    std::vector<Rect> corridors;
    bool natural_corridors = false;
    std::vector<ImportedDoor> doors;
    /// They lead off the map.
    std::vector<ImportedStairs> stairs;
    /// Each is open to the outside.
    std::vector<Edge> entrances;
    /// A cell of steps, and the side to which they rise.
    std::vector<Edge> steps;
    /// In hundredths of a cell.
    std::vector<Point> columns;
    std::vector<Rect> water;
    std::vector<ImportedMark> marks;
    /// What was left out of the source or changed, to tell the user.
    std::vector<std::string> remarks;
};

/// The recipe's table `map`. Reading it refuses rooms that overlap, and more floor than can be built quickly.
const TypedTable<ImportedMap>& imported_map_table();

bool is_imported(const Recipe& recipe);

}  // namespace undercroft
