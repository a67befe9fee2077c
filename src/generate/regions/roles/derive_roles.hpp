#pragma once

#include <optional>
#include <vector>

#include "model/dungeon.hpp"
#include "model/room_roles.hpp"

namespace undercroft::regions {

/// What the map says of one room. A corridor has none.
struct DerivedRoles {
    /// A bit for each DerivedRole.
    uint16_t bits = 0;
    /// The key of the last lock between the start and the room.
    std::optional<int> behind_key;

    void add(DerivedRole role) { bits |= static_cast<uint16_t>(1U << static_cast<unsigned>(role)); }
    void remove(DerivedRole role) { bits &= static_cast<uint16_t>(~(1U << static_cast<unsigned>(role))); }
    bool has(DerivedRole role) const { return (bits >> static_cast<unsigned>(role) & 1U) != 0; }
};

/// By level, and then by room.
using DungeonRoles = std::vector<std::vector<DerivedRoles>>;

/// Where the critical path comes from. A technique's plan holds only until its links are changed by hand.
enum class CriticalRoute : uint8_t { as_planned, shortest };

/// In time proportional to the rooms and links.
DungeonRoles derive_roles(const Dungeon& dungeon, CriticalRoute route);

}  // namespace undercroft::regions
