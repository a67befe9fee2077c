#pragma once

#include "model/dungeon.hpp"

namespace undercroft::transcript {

/// What shorthand can put in a way, from the least to the greatest hindrance.
enum class Door : uint8_t { none, wooden, thick_wooden, iron, thick_iron, barred, locked, secret };

Door door_of(OpeningKind kind, std::string_view style, bool has_key);

/// A room, and how it hangs on the one before it.
struct Twig {
    RoomRef room;
    /// Empty for the first room of a piece of the dungeon.
    std::optional<int> parent;
    /// The greatest on the way there.
    Door door = Door::none;
    std::vector<int> children;
};

struct Tree {
    /// Every room but the corridors, the start first, and each after its parent.
    std::vector<Twig> twigs;
    /// How many loops had to be opened.
    int loops = 0;
};

/// Two rooms count as joined if only corridors and stairs lie between them. The tree keeps the nearest such joins,
/// and takes stairs, secret doors and a detour's way back only where it must.
Tree spanning_tree(const Dungeon& dungeon);

}  // namespace undercroft::transcript
