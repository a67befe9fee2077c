#pragma once

#include <functional>
#include <span>

#include "model/dungeon.hpp"

namespace undercroft {

/// A passable opening or stairs, seen from one room. It points into the dungeon, which must outlive it.
struct Link {
    /// The room it leads to, by its number in Links.
    int to = 0;
    /// Numbers the openings and stairs from 0, so the link back has the same.
    int passage = 0;
    const Opening* opening = nullptr;
    const Stairs* stairs = nullptr;
    Travel travel = Travel::forwards;

    const PassingRules& passing() const { return opening ? opening->passing : stairs->passing; }
    /// False from the wrong side of a one-way passage, or of a shortcut that has yet to be opened.
    bool is_allowed() const { return passing().allows(travel); }

    std::optional<int> key() const { return opening ? opening->key : stairs->key; }
    bool secret() const { return opening ? opening->kind == OpeningKind::secret : stairs->door == OpeningKind::secret; }
};

/// Which rooms lead to which. Rooms are numbered from 0 through the whole dungeon, as they are in its file. Every
/// passage has a link from each end, so a search that stands for a player must ask whether it `is_allowed`.
class Links {
public:
    explicit Links(const Dungeon& dungeon);

    int count() const { return first_room_.back(); }
    int passage_count() const { return static_cast<int>(links_.size() / 2); }
    /// Whether any passage is one-way or uses up a key. If none is, no move can hurt a player.
    bool has_passing_rules() const { return has_passing_rules_; }
    int number_of(RoomRef ref) const { return first_room_[ref.level] + ref.room; }
    RoomRef room_of(int number) const;
    std::span<const Link> links_from(int number) const {
        return {links_.data() + first_link_[number], links_.data() + first_link_[number + 1]};
    }

    std::span<const Link> all() const { return links_; }

    /// Each key's room and number, sorted.
    std::span<const std::pair<int, int>> keys() const { return keys_; }
    /// The keys that lie in a room, lowest first, each after the room's number.
    std::span<const std::pair<int, int>> keys_in(int number) const;

    static constexpr int unreached = -1;
    using LinkFilter = std::function<bool(const Link&)>;

    /// For each room, the fewest links from the start by which a player who collects keys first enters it. It
    /// takes no key to be used up or left behind, so with passing rules only the proof says what can really be reached.
    std::vector<int> explore(RoomRef start, const LinkFilter& blocked = {}) const;

private:
    std::vector<int> first_room_;
    std::vector<int> first_link_;
    std::vector<Link> links_;
    std::vector<std::pair<int, int>> keys_;
    bool has_passing_rules_ = false;
};

}  // namespace undercroft
