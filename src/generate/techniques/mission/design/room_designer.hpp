#pragma once

#include "generate/techniques/mission/design/outline.hpp"
#include "generate/techniques/mission/quest/quest.hpp"

namespace undercroft::mission {

/// How a room is meant to look, and how far it is meant to stand from the one before it.
struct Design {
    Outline outline;
    int approach = 1;
    /// It is entered in the middle of its wall, whatever that costs.
    bool stately = false;
};

/// Chooses the rooms' shapes. Each architect has favourites, which gives each dungeon a manner of its own.
class Architect {
public:
    Architect(const Quest& quest, const Settings& settings, Random random);

    /// Each draft is another idea for the same room. Later ones are plainer, and so easier to place.
    Design design(NodeId node, int draft) const;

    /// Whether it likes the critical path to run straight, as in a temple.
    bool likes_processions() const { return likes_processions_; }
    /// The length of its ideal plan, as a percentage of the width.
    int proportion() const { return proportion_; }

private:
    enum class Form : uint8_t { octagon, apse, cross, tee, ell, pillared, niched, plain };

    /// A length meant for a dungeon of the usual room size, as an odd number of cells in this one.
    int cells(int usual) const;
    Outline outline(Form form, int rank, Random& random) const;
    Outline long_room(int ways, Random& random) const;
    Outline last_room(Random& random) const;
    NodeId twin_of(NodeId node) const;

    const Quest& quest_;
    const Settings& settings_;
    Random random_;
    std::array<int, 7> liking_{};
    /// Of the long rooms, the share that are one cell wide.
    int passage_share_ = 0;
    /// The share of rooms that stand back at the end of a corridor.
    int setback_share_ = 0;
    bool likes_processions_ = false;
    int proportion_ = 100;
};

}  // namespace undercroft::mission
