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

std::string obstacle_of(const Link& way) {
    if (way.opening) return describe(*way.opening);
    return way.stairs->style.empty() ? "locked stairs" : shortened(way.stairs->style);
}

std::string taking_of(const Feature& prize) {
    if (prize.kind == "reward") return "Takes the reward";
    return prize.label.empty() ? fmt::format("Picks up key {}", *prize.key)
                               : fmt::format("Finds the {} (key {})", shortened(prize.label), *prize.key);
}

/// Turns errands into moves, cell by cell.
class Walker {
public:
    enum class Kept : uint8_t { moves, totals };

    Walker(const Dungeon& dungeon, const Links& links, Kept kept)
        : dungeon_(dungeon), links_(links), kept_(kept), room_(*dungeon.start), seen_(links.count()) {
        for (int level = 0; level < dungeon.level_count(); ++level) {
            for (const Feature& feature : dungeon.level(level).features) {
                const RoomRef room{level, feature.room};
                if (feature.is_key() || feature.kind == "reward") prizes_.emplace(room, &feature);
                if (feature.kind == "entrance" && room == room_) cells_ = {feature.at};
            }
        }
        if (cells_.empty()) cells_ = {middle_of(dungeon.room(room_))};
    }

    Playthrough walk() && {
        for (const Errand& errand : itinerary_of(dungeon_, links_)) run(errand);
        return std::move(walk_);
    }

private:
    void run(const Errand& errand) {
        const Link* feat = nullptr;
        bool unlocked = false;
        for (size_t i = 0; i < errand.ways.size(); ++i) {
            const Link& way = errand.ways[i];
            const bool unlocks = way.key() && opened_.insert(*way.key()).second;
            if (unlocks || (way.secret() && !seen_[way.to])) std::tie(feat, unlocked) = std::pair(&way, unlocks);
            cross(way);
            const bool passing = i + 1 < errand.ways.size() || errand.lock;
            if (passing && dungeon_.room(room_).kind == RoomKind::room)
                finish({.retraced = true}, [&] { return "Goes back through " + room_name(dungeon_, room_); });
            if (passing) seen_[way.to] = true;
        }
        if (errand.lock) return meet(*errand.lock);
        look_round(feat, unlocked);
    }

    /// `feat` is the last lock opened or secret door found on the way here.
    std::string arrival(const Link* feat, bool unlocked) const {
        const std::string how =
            unlocked              ? fmt::format("Gets past the {} with key {}, into", obstacle_of(*feat), *feat->key())
            : feat                ? "Finds a secret door into"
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

    void cross(const Link& way) {
        const CrossingCells threshold = crossing_cells_of(dungeon_, room_, way);
        const RoomRef next = links_.room_of(way.to);
        walk_to(threshold.near);
        if (way.stairs) {
            const Climb climb = next.level > room_.level ? Climb::down : Climb::up;
            finish({.retraced = seen_[way.to]}, [&] { return "Takes the " + describe(*way.stairs, climb); });
            cells_.clear();
        }
        cells_.push_back(threshold.far);
        room_ = next;
    }

    void meet(const Link& lock) {
        walk_to(crossing_cells_of(dungeon_, room_, lock).near);
        finish({.lock = lock.key()},
               [&] { return fmt::format("Is stopped by the {}, and needs key {}", obstacle_of(lock), *lock.key()); });
    }

    void look_round(const Link* feat, bool unlocked) {
        seen_[links_.number_of(room_)] = true;
        walk_.reached_goal |= room_ == dungeon_.goal;
        walk_to(middle_of(dungeon_.room(room_)));
        finish({}, [&] { return arrival(feat, unlocked); });
        const auto [first, last] = prizes_.equal_range(room_);
        for (auto prize = first; prize != last; ++prize) {
            const Feature& feature = *prize->second;
            walk_to(feature.at);
            finish({.key = feature.kind == "reward" ? std::nullopt : feature.key}, [&] { return taking_of(feature); });
        }
    }

    template <class Wording>
    void finish(Move move, const Wording& caption) {
        const int steps = static_cast<int>(cells_.size()) - 1;
        walk_.steps_walked += steps;
        if (move.retraced) walk_.steps_retraced += steps;
        if (kept_ == Kept::moves) {
            move.room = room_;
            move.cells = cells_;
            move.caption = caption();
            walk_.moves.push_back(std::move(move));
        }
        cells_.erase(cells_.begin(), cells_.end() - 1);
    }

    const Dungeon& dungeon_;
    const Links& links_;
    Kept kept_;
    RoomRef room_;
    /// The move under way.
    std::vector<Point> cells_;
    std::vector<bool> seen_;
    std::set<int> opened_;
    std::multimap<RoomRef, const Feature*> prizes_;
    std::optional<Footpaths> footpaths_;
    int footpaths_level_ = 0;
    Playthrough walk_;
};

}  // namespace

Playthrough play_through(const Dungeon& dungeon) {
    return dungeon.start ? Walker(dungeon, Links(dungeon), Walker::Kept::moves).walk() : Playthrough();
}

Playthrough playthrough_totals(const Dungeon& dungeon, const Links& links) {
    return dungeon.start ? Walker(dungeon, links, Walker::Kept::totals).walk() : Playthrough();
}

}  // namespace undercroft
