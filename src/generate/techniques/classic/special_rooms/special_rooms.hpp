#pragma once

#include <memory>

#include "model/level.hpp"
#include "params/table.hpp"

namespace undercroft::classic {

/// A place where a corridor may enter a special room.
struct SpecialRoomEntrance {
    /// Seen from inside.
    Edge edge;
    RoomId room = 0;
};

/// A special room, turned one way: its rooms, the doors between them and its fixtures, starting at (0,0).
struct SpecialRoomLayout {
    Level plan;
    std::vector<SpecialRoomEntrance> entrances;
    double area = 0;
};

/// What a mark in a plan stands for, if it is floor.
struct LegendRoom {
    std::string purpose;
    OpeningKind door = OpeningKind::door;
};

struct SpecialRoom {
    std::string name;
    /// Rows of marks, and what the marks stand for.
    std::vector<std::string> plan;
    NamedValues<LegendRoom> rooms;
    NamedValues<std::string> features;
    /// Worked out from those.
    std::array<SpecialRoomLayout, 4> rotations;
};

using SpecialRooms = std::vector<SpecialRoom>;

/// Fails unless the name is one character that has no fixed meaning in a plan.
void check_mark(const std::string& name, const Field& field);
/// Works out the rotations. `entry` is where the special room was read from, to name the place of a mistake.
void interpret_plan(const Field& entry, SpecialRoom& special);

const TypedTable<SpecialRooms>& special_room_table();
const SharedJson& built_in_specials();

/// The recipe's table, or else the built-in one. An Error names the place of any mistake.
std::shared_ptr<const SpecialRooms> specials_of(const Recipe& recipe);

}  // namespace undercroft::classic
