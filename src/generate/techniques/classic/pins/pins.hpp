#pragma once

#include "model/dungeon.hpp"
#include "params/table.hpp"

namespace undercroft::classic {

inline constexpr std::string_view pin_table = "pins";

/// Where the template stands that a pinned room was built to.
struct PinnedTemplate {
    std::string name;
    /// An index into its `turns_of`.
    int turn = 0;
    /// The north-west cell of its bounds.
    Point corner;

    bool operator==(const PinnedTemplate&) const = default;
};

/// A room that stays where it is while the rest of its level is rolled again. One with no room only reserves cells.
struct RoomPin {
    int level = 0;
    /// Its cells and, if it came from a special room, its purpose and fixtures.
    Room room;
    std::vector<Feature> features;
    /// Where hand edits go on to move or stretch it. No other room is put there.
    std::vector<Rect> reserved;
    /// For a room drawn by hand, the seed that it was drawn on. That map has no need to make way for it.
    std::optional<uint32_t> drawn_on;
    /// For a room that was rounded or roughened, its bounds before that. A map that has that room will shape it again.
    std::optional<Rect> shaped_from;
    /// The whole template is built there again, if it still has this room and there is rock round it.
    std::optional<PinnedTemplate> built_to;

    bool has_room() const { return !room.rects.empty(); }
};

const TypedTable<std::vector<RoomPin>>& described_pins();

/// In the order they were pinned. An Error names the place of any mistake in the table.
std::vector<RoomPin> pins_of(const Recipe& recipe);
Recipe with_pins(Recipe recipe, const std::vector<RoomPin>& pins);

/// Any room of a classic map can be pinned, whether generated or drawn by hand. A corridor cannot.
bool can_pin(const Dungeon& dungeon, RoomRef ref);
bool is_pinned(const Dungeon& dungeon, RoomRef ref);

/// The recipe with this room of the dungeon pinned, in place of any pins that it overlaps. Pinning a room that the
/// technique made changes nothing on the map until something else changes.
Recipe with_pin(Recipe recipe, const Dungeon& dungeon, RoomRef ref);
Recipe without_pin(Recipe recipe, const Dungeon& dungeon, RoomRef ref);
Recipe without_pins(Recipe recipe);

/// Whether two rooms have the same floor, however it is cut into rectangles.
bool same_floor(const Room& a, const Room& b);

/// Those that stand on the map just as they were pinned.
std::vector<RoomRef> rooms_as_pinned(const Dungeon& dungeon);
bool is_of(const RoomPin& pin, const Dungeon& dungeon, RoomRef ref);

}  // namespace undercroft::classic
