#include "analysis/playthrough.hpp"

#include <fmt/core.h>

#include <map>
#include <set>
#include <utility>

#include "analysis/footpath.hpp"
#include "analysis/itinerary.hpp"
#include "analysis/quest_words.hpp"
#include "base/wording.hpp"
#include "model/describe.hpp"
#include "model/places.hpp"

namespace undercroft {
namespace {

std::string obstacle_of(const Link& link) {
    if (link.opening) return describe(*link.opening);
    return link.stairs->style.empty() ? "locked stairs" : shortened(link.stairs->style);
}

/// For what only stands in for a key or a reward. `place` is the one that is entered from its room, if any.
std::string describe_stand_in(const Feature& pickup, const Place* place) {
    std::string prize = "the reward";
    if (pickup.is_key()) {
        const std::string noun = key_noun(pickup);
        prize = noun == "key" ? fmt::format("key {}", *pickup.key) : fmt::format("the {} (key {})", noun, *pickup.key);
    }
    if (pickup.location == FeatureLocation::outside) return fmt::format("Brings {} from outside", prize);
    return place ? fmt::format("Goes down into {} and wins {}", place_name(*place), prize) : "Wins " + prize;
}

std::string describe_pickup(const Feature& pickup, const Place* place) {
    if (pickup.location != FeatureLocation::here) return describe_stand_in(pickup, place);
    if (pickup.is(ObjectRole::reward)) return "Takes the reward";
    if (pickup.key_kind != KeyKind::plain) {
        const std::string noun = key_noun(pickup);
        if (pickup.key_kind == KeyKind::small) return "Picks up " + with_article(noun);
        return fmt::format("{} the {} (key {})", pickup.key_kind == KeyKind::lever ? "Throws" : "Finds", noun,
                           *pickup.key);
    }
    return pickup.label.empty() ? fmt::format("Picks up key {}", *pickup.key)
                                : fmt::format("Finds the {} (key {})", shortened(pickup.label), *pickup.key);
}

/// Turns legs into moves, cell by cell.
class PlaythroughBuilder {
public:
    enum class PlaythroughDetail : uint8_t { moves, totals };

    PlaythroughBuilder(const Dungeon& dungeon, const Links& links, PlaythroughDetail detail)
        : dungeon_(dungeon), links_(links), detail_(detail), room_(*dungeon.start), seen_(links.count()) {
        for (int level = 0; level < dungeon.level_count(); ++level) {
            for (const Feature& feature : dungeon.level(level).features) {
                const RoomRef room{level, feature.room};
                if (feature.is_key() || feature.is(ObjectRole::reward)) pickups_.emplace(room, &feature);
                if (feature.is(ObjectRole::entrance) && room == room_) cells_ = {feature.at};
            }
        }
        if (cells_.empty()) cells_ = {middle_of(dungeon.room(room_))};
    }

    Playthrough walk() && {
        for (const ItineraryLeg& leg : itinerary_of(dungeon_, links_)) run(leg);
        return std::move(walk_);
    }

private:
    /// What is worth telling of a link.
    enum class Crossing : uint8_t { plain, secret, one_way, shortcut, unlocked, spent_key };

    struct NotableLink {
        Crossing crossing = Crossing::plain;
        const Link* link = nullptr;
    };

    Crossing note_crossing(const Link& link) {
        const PassingRules& rules = link.passing();
        const bool is_first = (rules.one_way || rules.spends) && passed_.insert(link.passage).second;
        if (link.key() && rules.spends && is_first) {
            spent_keys_.push_back(*link.key());
            return Crossing::spent_key;
        }
        if (link.key() && !rules.spends && opened_.insert(*link.key()).second) return Crossing::unlocked;
        if (rules.one_way && is_first) return rules.stays_open ? Crossing::shortcut : Crossing::one_way;
        return link.secret() && !seen_[link.to] ? Crossing::secret : Crossing::plain;
    }

    void run(const ItineraryLeg& leg) {
        NotableLink notable;
        for (size_t i = 0; i < leg.route.size(); ++i) {
            const Link& link = leg.route[i];
            if (const Crossing crossing = note_crossing(link); crossing != Crossing::plain) notable = {crossing, &link};
            cross(link);
            if (i + 1 == leg.route.size() && !leg.lock) break;
            if (dungeon_.room(room_).kind == RoomKind::room) {
                const NotableLink told = std::exchange(notable, {});
                finish({.retraced = true},
                       [&] { return told.link ? arrival(told) : "Goes back through " + room_name(dungeon_, room_); });
            }
            seen_[link.to] = true;
        }
        if (leg.lock) return inspect_lock(*leg.lock);
        visit_room(notable);
    }

    const KeyNames& key_names() { return key_names_ ? *key_names_ : key_names_.emplace(dungeon_); }

    /// "key 3", or for one of a kind, "the boss key".
    std::string key_for(const Link& lock) {
        const int key = *lock.key();
        if (lock.passing().spends) return with_article(key_names().noun_for(key));
        return key_names().kind_of(key) == KeyKind::plain ? fmt::format("key {}", key) : key_names().name_for(key);
    }

    std::string way_in(NotableLink notable) {
        switch (notable.crossing) {
        case Crossing::plain: break;
        case Crossing::secret: return "Finds a secret door into";
        case Crossing::one_way: return "Goes one way into";
        case Crossing::shortcut: return "Opens a shortcut into";
        case Crossing::unlocked:
            return fmt::format("Gets past the {} with {}, into", obstacle_of(*notable.link), key_for(*notable.link));
        case Crossing::spent_key: return fmt::format("Spends {} on the door into", key_for(*notable.link));
        }
        return walk_.moves.empty() ? "Starts in" : "Enters";
    }

    std::string arrival(NotableLink notable) {
        return fmt::format("{} {}{}", way_in(notable), room_name(dungeon_, room_),
                           room_ == dungeon_.goal && !place_here() ? ", the goal" : "");
    }

    const Place* place_here() const { return dungeon_.places.empty() ? nullptr : place_entered_from(dungeon_, room_); }

    void walk_to(Point cell) {
        // Only the level underfoot is kept, since a novel has thousands.
        if (!footpaths_ || footpaths_level_ != room_.level) footpaths_.emplace(dungeon_.level(room_.level));
        footpaths_level_ = room_.level;
        footpaths_->extend(cells_, cell);
    }

    void cross(const Link& link) {
        const CrossingCells threshold = crossing_cells_of(dungeon_, room_, link);
        const RoomRef next = links_.room_of(link.to);
        walk_to(threshold.near);
        if (link.stairs) {
            const StairsDirection climb = next.level > room_.level ? StairsDirection::down : StairsDirection::up;
            finish({.retraced = seen_[link.to]}, [&] { return "Takes the " + describe(*link.stairs, climb); });
            cells_.clear();
        }
        cells_.push_back(threshold.far);
        room_ = next;
    }

    void inspect_lock(const Link& lock) {
        walk_to(crossing_cells_of(dungeon_, room_, lock).near);
        finish({.lock = lock.key()},
               [&] { return fmt::format("Is stopped by the {}, and needs {}", obstacle_of(lock), key_for(lock)); });
    }

    void visit_room(NotableLink notable) {
        seen_[links_.number_of(room_)] = true;
        walk_.reached_goal |= room_ == dungeon_.goal;
        walk_to(middle_of(dungeon_.room(room_)));
        finish({}, [&] { return arrival(notable); });
        const Place* place = place_here();
        bool has_won = false;
        const auto [first, last] = pickups_.equal_range(room_);
        for (auto pickup = first; pickup != last; ++pickup) {
            const Feature& feature = *pickup->second;
            walk_to(feature.at);
            finish({.key = feature.is(ObjectRole::reward) ? std::nullopt : feature.key,
                    .throws_switch = feature.key_kind == KeyKind::lever},
                   [&] { return describe_pickup(feature, place); });
            has_won |= feature.location == FeatureLocation::inside;
        }
        const bool is_goal = room_ == dungeon_.goal;
        if (!place || (has_won && !is_goal)) return;
        walk_to(stairs_into(dungeon_, *place)->from.at);
        finish({}, [&] {
            if (has_won) return "Reaches the goal in " + place_name(*place);
            return fmt::format("Goes down into {} and {}", place_name(*place),
                               is_goal ? "reaches the goal" : "explores it");
        });
    }

    template <class Wording>
    void finish(PlaythroughMove move, const Wording& caption) {
        const int steps = static_cast<int>(cells_.size()) - 1;
        walk_.steps_walked += steps;
        if (move.retraced) walk_.steps_retraced += steps;
        if (detail_ == PlaythroughDetail::moves) {
            move.room = room_;
            move.cells = cells_;
            move.spent_keys = std::exchange(spent_keys_, {});
            move.caption = caption();
            walk_.moves.push_back(std::move(move));
        }
        cells_.erase(cells_.begin(), cells_.end() - 1);
    }

    const Dungeon& dungeon_;
    const Links& links_;
    PlaythroughDetail detail_;
    RoomRef room_;
    /// The move under way.
    std::vector<Point> cells_;
    std::vector<bool> seen_;
    /// The keys that have opened a lock, and the passages with rules that have been passed.
    std::set<int> opened_;
    std::set<int> passed_;
    std::vector<int> spent_keys_;
    std::optional<KeyNames> key_names_;
    std::multimap<RoomRef, const Feature*> pickups_;
    std::optional<FloorPathfinder> footpaths_;
    int footpaths_level_ = 0;
    Playthrough walk_;
};

}  // namespace

Playthrough play_through(const Dungeon& dungeon) {
    return dungeon.start
               ? PlaythroughBuilder(dungeon, Links(dungeon), PlaythroughBuilder::PlaythroughDetail::moves).walk()
               : Playthrough();
}

Playthrough playthrough_totals(const Dungeon& dungeon, const Links& links) {
    return dungeon.start ? PlaythroughBuilder(dungeon, links, PlaythroughBuilder::PlaythroughDetail::totals).walk()
                         : Playthrough();
}

}  // namespace undercroft
