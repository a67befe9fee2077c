#include "dungeon/playthrough.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "base/wording.hpp"
#include "dungeon/describe.hpp"
#include "dungeon/footpath.hpp"
#include "dungeon/itinerary.hpp"

namespace undercroft {
namespace {

std::string obstacle_of(const Way& way) {
    if (way.opening) return describe(*way.opening);
    return way.stairs->style.empty() ? "locked stairs" : shortened(way.stairs->style);
}

/// Turns errands into moves, cell by cell.
class Walker {
public:
    Walker(const Dungeon& dungeon, const Links& links)
        : dungeon_(dungeon), links_(links), room_(*dungeon.start), seen_(links.count()) {
        for (int level = 0; level < dungeon.level_count(); ++level) {
            for (const Feature& feature : dungeon.level(level).features) {
                const RoomRef room{level, feature.room};
                if ((feature.kind == "key" && feature.key) || feature.kind == "reward") prizes_.emplace(room, &feature);
                if (feature.kind == "entrance" && room == room_) cells_ = {feature.at};
            }
        }
        if (cells_.empty()) cells_ = {middle_of(dungeon.room(room_))};
    }

    void run(const Errand& errand) {
        std::string how = walk_.moves.empty() ? "Starts in" : "Enters";
        for (size_t i = 0; i < errand.ways.size(); ++i) {
            const Way& way = errand.ways[i];
            if (way.key() && opened_.insert(*way.key()).second) {
                how = fmt::format("Gets past the {} with key {}, into", obstacle_of(way), *way.key());
            } else if (way.secret() && !seen_[way.to]) {
                how = "Finds a secret door into";
            }
            cross(way);
            const bool passing = i + 1 < errand.ways.size() || errand.lock;
            if (passing && dungeon_.room(room_).kind == RoomKind::room)
                finish({.retraced = true, .caption = fmt::format("Goes back through {}", room_name(dungeon_, room_))});
            if (passing) seen_[way.to] = true;
        }
        if (errand.lock) return meet(*errand.lock);
        look_round(how);
    }

    Playthrough result() && { return std::move(walk_); }

private:
    void walk_to(Point cell) {
        // Only the level underfoot is kept, since a novel has thousands.
        if (!footpaths_ || footpaths_level_ != room_.level) footpaths_.emplace(dungeon_.level(room_.level));
        footpaths_level_ = room_.level;
        footpaths_->extend(cells_, cell);
    }

    void cross(const Way& way) {
        const Threshold threshold = threshold_of(dungeon_, room_, way);
        const RoomRef next = links_.room_of(way.to);
        walk_to(threshold.near);
        if (way.stairs) {
            const Climb climb = next.level > room_.level ? Climb::down : Climb::up;
            finish({.retraced = seen_[way.to], .caption = "Takes the " + describe(*way.stairs, climb)});
            cells_.clear();
        }
        cells_.push_back(threshold.far);
        room_ = next;
    }

    void meet(const Way& lock) {
        walk_to(threshold_of(dungeon_, room_, lock).near);
        finish({.lock = lock.key(),
                .caption = fmt::format("Is stopped by the {}, and needs key {}", obstacle_of(lock), *lock.key())});
    }

    void look_round(std::string_view how) {
        seen_[links_.number_of(room_)] = true;
        walk_.reached_goal |= room_ == dungeon_.goal;
        walk_to(middle_of(dungeon_.room(room_)));
        finish({.caption = fmt::format("{} {}{}", how, room_name(dungeon_, room_),
                                       room_ == dungeon_.goal ? ", the goal" : "")});
        const auto [first, last] = prizes_.equal_range(room_);
        for (auto prize = first; prize != last; ++prize) {
            const Feature& feature = *prize->second;
            walk_to(feature.at);
            if (feature.kind == "reward") {
                finish({.caption = "Takes the reward"});
            } else if (feature.label.empty()) {
                finish({.key = feature.key, .caption = fmt::format("Picks up key {}", *feature.key)});
            } else {
                finish({.key = feature.key,
                        .caption = fmt::format("Finds the {} (key {})", shortened(feature.label), *feature.key)});
            }
        }
    }

    void finish(Move move) {
        move.room = room_;
        move.cells = std::exchange(cells_, {cells_.back()});
        walk_.steps_walked += move.steps();
        if (move.retraced) walk_.steps_retraced += move.steps();
        walk_.moves.push_back(std::move(move));
    }

    const Dungeon& dungeon_;
    const Links& links_;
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
    if (!dungeon.start) return {};
    const Links links(dungeon);
    Walker walker(dungeon, links);
    for (const Errand& errand : itinerary_of(dungeon, links)) walker.run(errand);
    return std::move(walker).result();
}

}  // namespace undercroft
