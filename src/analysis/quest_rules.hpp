#pragma once

#include <optional>
#include <vector>

#include "analysis/links.hpp"
#include "analysis/play_state.hpp"

namespace undercroft {

/// What a player may do. Entering a room picks up its keys. A lock needs a key of its number in hand, uses that up if
/// it `spends`, and then stays unlocked.
class QuestRules {
public:
    /// The dungeon must have a start.
    QuestRules(const Dungeon& dungeon, const Links& links);

    const Links& links() const { return links_; }
    const PlayState& start() const { return start_; }
    bool is_corridor(int room) const { return is_corridor_[room]; }

    bool can_pass(const PackedFlags& progress, const Link& link) const;
    /// Whether passing would open it for the first time, where that has to be remembered.
    bool opens(const PackedFlags& progress, const Link& link) const {
        return is_remembered(link) && !progress.has(passages_[link.passage].opened_flag);
    }

    bool spends_key(const PackedFlags& progress, const Link& link) const {
        return passages_[link.passage].spends && opens(progress, link);
    }
    bool has_new_keys(const PackedFlags& progress, int room) const;

    void open(PackedFlags& progress, const Link& link) const;
    void pick_up(PackedFlags& progress, int room) const;
    /// The link must be one that it `can_pass`.
    void pass(PlayState& state, const Link& link) const {
        open(state.progress, link);
        pick_up(state.progress, state.room = link.to);
    }

    /// Whether it is a shortcut, or a lock whose keys can be used up.
    bool is_remembered(const Link& link) const { return passages_[link.passage].opened_flag != none; }
    bool has_keys(int room) const { return first_pickup_[room] != first_pickup_[room + 1]; }
    /// Whether a lock that leaves its key in hand shares that with one that uses it up.
    bool has_mixed_locks() const { return has_mixed_locks_; }

private:
    static constexpr int none = -1;

    /// A key is counted if it can be spent. Otherwise it is a flag.
    struct PassageRule {
        int key_flag = none;
        int key_counter = none;
        int opened_flag = none;
        bool spends = false;
    };

    struct Pickup {
        int flag = none;
        int key_counter = none;
    };

    const Links& links_;
    std::vector<bool> is_corridor_;
    bool has_mixed_locks_ = false;
    std::vector<PassageRule> passages_;
    /// By room. A key that fits no lock is left out.
    std::vector<Pickup> pickups_;
    std::vector<int> first_pickup_;
    PlayState start_;
};

}  // namespace undercroft
