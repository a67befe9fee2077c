#pragma once

#include <memory>

#include "model/level.hpp"
#include "params/recipe.hpp"

namespace undercroft::classic {

inline constexpr std::string_view special_table = "special_rooms";

/// A place where a corridor may enter a special room.
struct Gate {
    /// Seen from inside.
    Edge edge;
    RoomId room = 0;
};

/// A special room, turned one way: its rooms, the doors between them and its fixtures, starting at (0,0).
struct Suite {
    Level plan;
    std::vector<Gate> gates;
    double area = 0;
};

struct Special {
    std::string name;
    std::array<Suite, 4> turns;
};

using Specials = std::vector<Special>;

const SharedJson& built_in_specials();

/// The recipe's table, or else the built-in one. An Error names the place of any mistake.
std::shared_ptr<const Specials> specials_of(const Recipe& recipe, std::vector<std::string>* warnings = nullptr);

}  // namespace undercroft::classic
