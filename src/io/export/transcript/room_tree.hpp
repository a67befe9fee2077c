#pragma once

#include "model/dungeon.hpp"

namespace undercroft::transcript {

/// What shorthand can put in a link, from the least to the greatest hindrance.
enum class DoorMark : uint8_t { none, wooden, thick_wooden, iron, thick_iron, barred, locked, secret };

DoorMark door_of(OpeningKind kind, DoorMaterial material, bool has_key);

/// A room, and how it hangs on the one before it.
struct RoomNode {
    RoomRef room;
    /// Empty for the first room of a piece of the dungeon.
    std::optional<int> parent;
    /// The greatest on the way there.
    DoorMark door = DoorMark::none;
    std::vector<int> children;
};

struct RoomTree {
    /// Every room but the corridors, the start first, and each after its parent.
    std::vector<RoomNode> nodes;
    /// How many loops had to be opened.
    int loops = 0;
};

/// Two rooms count as joined if only corridors and stairs lie between them. The tree keeps the nearest such joins,
/// and takes stairs, secret doors and a detour's way back only where it must.
RoomTree spanning_tree(const Dungeon& dungeon);

}  // namespace undercroft::transcript
