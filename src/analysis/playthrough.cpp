#include "analysis/playthrough.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "analysis/footpath.hpp"
#include "analysis/itinerary.hpp"
#include "base/wording.hpp"
#include "model/describe.hpp"

namespace undercroft {
namespace {

std::string obstacle_of(const Link& link) {
    if (link.opening) return describe(*link.opening);
    return link.stairs->style.empty() ? "locked stairs" : shortened(link.stairs->style);
}

std::string describe_pickup(const Feature& pickup) {
    if (pickup.is(ObjectRole::reward)) return "Takes the reward";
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
    void run(const ItineraryLeg& leg) {
        const Link* passed = nullptr;
        bool unlocked = false;
        for (size_t i = 0; i < leg.route.size(); ++i) {
            const Link& link = leg.route[i];
            const bool unlocks = link.key() && opened_.insert(*link.key()).second;
            if (unlocks || (link.secret() && !seen_[link.to])) std::tie(passed, unlocked) = std::pair(&link, unlocks);
            cross(link);
            const bool passing = i + 1 < leg.route.size() || leg.lock;
            if (passing && dungeon_.room(room_).kind == RoomKind::room)
                finish({.retraced = true}, [&] { return "Goes back through " + room_name(dungeon_, room_); });
            if (passing) seen_[link.to] = true;
        }
        if (leg.lock) return inspect_lock(*leg.lock);
        visit_room(passed, unlocked);
    }

    /// `passed` is the last lock opened or secret door found on the way here.
    std::string arrival(const Link* passed, bool unlocked) const {
        const std::string how =
            unlocked ? fmt::format("Gets past the {} with key {}, into", obstacle_of(*passed), *passed->key())
            : passed ? "Finds a secret door into"
            : walk_.moves.empty() ? "Starts in"
                                  : "Enters";
        return fmt::format("{} {}{}", how, room_name(dungeon_, room_), room_ == dungeon_.goal ? ", the goal" : "");
    }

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
               [&] { return fmt::format("Is stopped by the {}, and needs key {}", obstacle_of(lock), *lock.key()); });
    }

    void visit_room(const Link* passed, bool unlocked) {
        seen_[links_.number_of(room_)] = true;
        walk_.reached_goal |= room_ == dungeon_.goal;
        walk_to(middle_of(dungeon_.room(room_)));
        finish({}, [&] { return arrival(passed, unlocked); });
        const auto [first, last] = pickups_.equal_range(room_);
        for (auto pickup = first; pickup != last; ++pickup) {
            const Feature& feature = *pickup->second;
            walk_to(feature.at);
            finish({.key = feature.is(ObjectRole::reward) ? std::nullopt : feature.key},
                   [&] { return describe_pickup(feature); });
        }
    }

    template <class Wording>
    void finish(PlaythroughMove move, const Wording& caption) {
        const int steps = static_cast<int>(cells_.size()) - 1;
        walk_.steps_walked += steps;
        if (move.retraced) walk_.steps_retraced += steps;
        if (detail_ == PlaythroughDetail::moves) {
            move.room = room_;
            move.cells = cells_;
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
    std::set<int> opened_;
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
