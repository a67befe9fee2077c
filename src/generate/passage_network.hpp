#pragma once

#include <optional>
#include <vector>

#include "model/dungeon.hpp"

namespace undercroft {

/// Some levels' rooms and the ways between them, with as few corridors left as will keep what can be reached from
/// where.
class PassageNetwork {
public:
    /// A room, or corridors that run into each other.
    struct Space {
        std::vector<RoomRef> rooms;
        bool is_corridor = false;
        /// It is a room, or has the start, the goal or a key, and so stays however few ways lead to it.
        bool is_kept = false;
    };

    /// An opening or stairs, or several in a row.
    struct Passage {
        int from = 0;
        int to = 0;
        std::optional<OpeningKind> kind;
        std::optional<int> key;
        PassingRules passing;
        Barrier barrier = Barrier::door;

        Passage seen_from(int space) const {
            return space == from ? *this : Passage{to, from, kind, key, passing.reversed(), barrier};
        }
    };

    PassageNetwork(const Dungeon& dungeon, LevelRange levels);

    /// One for each room. A corridor that has joined an earlier one has no rooms.
    const std::vector<Space>& spaces() const { return spaces_; }
    int space_of(RoomRef room) const { return space_of_[number_of(room)]; }
    /// Two may lead to the same space, if neither makes the other needless.
    std::vector<Passage> passages_from(int space) const;

private:
    int number_of(RoomRef room) const { return first_room_[room.level - levels_.first] + room.room; }
    std::vector<Passage> passages_between_rooms(const Dungeon& dungeon) const;
    void gather_spaces(const Dungeon& dungeon, const std::vector<Passage>& passages);
    void add(const Passage& passage);
    void remove(int index);
    void bypass_corridors();

    LevelRange levels_;
    std::vector<int> first_room_{0};
    std::vector<int> space_of_;
    std::vector<Space> spaces_;
    std::vector<Passage> passages_;
    /// By space, indices of the passages that are left.
    std::vector<std::vector<int>> exits_;
};

}  // namespace undercroft
