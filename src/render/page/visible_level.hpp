#pragma once

#include "analysis/players/knowledge.hpp"
#include "render/page/discovery_params.hpp"

namespace undercroft {

/// A link that a click can reveal or open.
struct ClickableLink {
    enum class Kind : uint8_t { secret, found, unexplored, stairs };

    Kind kind = Kind::secret;
    players::LinkPosition spot;
    /// The same link's other end, if it is stairs.
    std::optional<players::LinkPosition> far_end;
    /// Half its size, in cells.
    Vec half;
    /// Whether the players can see where it is.
    bool in_sight = false;
    /// The rooms that it joins.
    std::vector<RoomRef> rooms;
    /// For stairs, the level that they lead to.
    std::optional<int> leads_to;
    /// It leads only the other way, so the players cannot take it from where they are.
    bool is_against_one_way = false;
};

/// One level as the players see it.
struct VisibleLevel {
    static constexpr RoomId unseen = -1;

    std::shared_ptr<const Level> level;
    /// What each of the game master's rooms is in that level.
    std::vector<RoomId> ids;
    std::vector<ClickableLink> clickable_links;
};

/// A `cropped` level's sheet shrinks to the floor that is left, so that no blank corner hints at more.
VisibleLevel visible_level_of(const Dungeon& dungeon, int level, const players::PlayerKnowledge& knowledge,
                              bool keep_stubs, bool cropped);

}  // namespace undercroft
