#pragma once

#include <memory>

#include "model/level.hpp"
#include "params/recipe.hpp"

namespace undercroft::classic {

inline constexpr std::string_view special_table = "special_rooms";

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

struct SpecialRoom {
    std::string name;
    std::array<SpecialRoomLayout, 4> rotations;
};

using SpecialRooms = std::vector<SpecialRoom>;

const SharedJson& built_in_specials();

/// The recipe's table, or else the built-in one. An Error names the place of any mistake.
std::shared_ptr<const SpecialRooms> specials_of(const Recipe& recipe, std::vector<std::string>* warnings = nullptr);

}  // namespace undercroft::classic
