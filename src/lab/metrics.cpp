#include "lab/metrics.hpp"

#include <deque>
#include <map>
#include <set>

#include "analysis/links.hpp"
#include "analysis/playthrough.hpp"
#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/regions/explain.hpp"
#include "generate/regions/world.hpp"
#include "generate/techniques.hpp"

namespace undercroft::lab {
namespace {

int percent_of(int64_t part, int64_t whole) {
    return whole > 0 ? static_cast<int>((200 * part + whole) / (2 * whole)) : 0;
}

void count_door(OpeningKind kind, MetricValues& measures) {
    measures[Metric::doors] += kind == OpeningKind::door || kind == OpeningKind::barred ||
                               kind == OpeningKind::secret || kind == OpeningKind::locked;
    measures[Metric::secrets] += kind == OpeningKind::secret;
}

void count_contents(const Dungeon& dungeon, MetricValues& measures) {
    int64_t floor = 0;
    int64_t sheets = 0;
    for (const LevelEntry& entry : dungeon.levels) {
        const Level& level = *entry.level;
        sheets += level.extent().area();
        for (const Room& room : level.rooms) {
            floor += std::ssize(room.halves);
            for (const Rect& rect : room.rects) floor += rect.area();
            measures[Metric::holes] += regions::is_hole(room);
        }
        for (const Opening& opening : level.openings) count_door(opening.kind, measures);
        measures[Metric::repairs] += static_cast<int>(std::ranges::count_if(level.notes, &Note::is_repair));
    }
    for (const Stairs& stairs : dungeon.stairs) {
        if (stairs.door) count_door(*stairs.door, measures);
    }
    for (const Path& path : dungeon.paths) measures[Metric::subpaths] += path.kind != PathKind::critical;
    measures[Metric::rooms] = dungeon.room_count();
    measures[Metric::floor_cells] = static_cast<int>(std::min<int64_t>(floor, INT32_MAX));
    measures[Metric::fill] = percent_of(floor, sheets);
}

void count_links(const Links& links, MetricValues& measures) {
    int ends = 0;
    std::set<int> keys;
    for (int room = 0; room < links.count(); ++room) {
        const auto route = links.links_from(room);
        ends += static_cast<int>(route.size());
        measures[Metric::dead_ends] += route.size() == 1;
        for (const Link& link : route) {
            if (link.key()) keys.insert(*link.key());
        }
    }
    measures[Metric::loops] = links.count() == 0 ? 0 : ends / 2 - links.count() + 1;
    measures[Metric::locks] = static_cast<int>(keys.size());
}

/// The routes from the start that enter the fewest rooms. Corridors cost nothing.
class ShortestRoutes {
public:
    enum class Locks : uint8_t { ignored, need_keys };

    ShortestRoutes(const Dungeon& dungeon, const Links& links, Locks locks) : places_(links.count()) {
        std::multimap<int, int> keys_in;
        for (int level = 0, number = 0; level < dungeon.level_count(); ++level) {
            for (const Room& room : dungeon.level(level).rooms) places_[number++].is_room = room.kind == RoomKind::room;
            for (const Feature& feature : dungeon.level(level).features) {
                if (feature.is_key()) keys_in.emplace(links.number_of({level, feature.room}), *feature.key);
            }
        }
        // A lock met before its key is tried again once the key is found.
        std::multimap<int, std::pair<int, const Link*>> stopped_by;
        queue_.push_back(links.number_of(*dungeon.start));
        places_[queue_.front()].depth = 0;
        while (!queue_.empty()) {
            const int here = queue_.front();
            queue_.pop_front();
            for (auto [key, last_key] = keys_in.equal_range(here); key != last_key; ++key) {
                if (!found_in_.emplace(key->second, here).second) continue;
                for (auto [lock, last_lock] = stopped_by.equal_range(key->second); lock != last_lock; ++lock)
                    enter(lock->second.first, *lock->second.second);
            }
            for (const Link& link : links.links_from(here)) {
                if (locks == Locks::need_keys && link.key() && !found_in_.contains(*link.key())) {
                    stopped_by.emplace(*link.key(), std::pair(here, &link));
                } else {
                    enter(here, link);
                }
            }
        }
    }

    /// The first of the farthest places. Past the last room, corridors add nothing.
    int farthest() const {
        const auto rank = [](const Place& place) { return std::pair(place.depth, place.is_room); };
        return static_cast<int>(std::ranges::max_element(places_, {}, rank) - places_.begin());
    }
    int depth_of(int place) const { return places_[place].depth; }

    /// The rooms on the way to the goal, and on the way to each key that those routes need.
    int rooms_needed_for(int goal) const {
        int rooms = 0;
        std::vector<bool> needed(places_.size());
        for (std::vector<int> targets{goal}; !targets.empty();) {
            int here = targets.back();
            targets.pop_back();
            for (; here != nowhere && !needed[here]; here = places_[here].came_from) {
                needed[here] = true;
                rooms += places_[here].is_room;
                const auto key = places_[here].lock ? found_in_.find(*places_[here].lock) : found_in_.end();
                if (key != found_in_.end()) targets.push_back(key->second);
            }
        }
        return rooms;
    }

private:
    static constexpr int nowhere = -1;

    struct Place {
        bool is_room = false;
        int depth = Links::unreached;
        int came_from = nowhere;
        std::optional<int> lock;
    };

    void enter(int from, const Link& link) {
        Place& place = places_[link.to];
        if (place.depth != Links::unreached) return;
        place = {place.is_room, places_[from].depth + place.is_room, from, link.key()};
        if (place.is_room) return queue_.push_back(link.to);
        queue_.push_front(link.to);
    }

    std::vector<Place> places_;
    std::deque<int> queue_;
    /// For each key, where it was picked up.
    std::map<int, int> found_in_;
};

void measure_routes(const Dungeon& dungeon, const Links& links, MetricValues& measures) {
    const ShortestRoutes direct(dungeon, links, ShortestRoutes::Locks::ignored);
    const int farthest = direct.farthest();
    measures[Metric::depth] = direct.depth_of(farthest);
    const int goal = dungeon.goal ? links.number_of(*dungeon.goal) : farthest;
    const int needed = measures[Metric::locks] == 0
                           ? direct.rooms_needed_for(goal)
                           : ShortestRoutes(dungeon, links, ShortestRoutes::Locks::need_keys).rooms_needed_for(goal);
    measures[Metric::optional_share] = percent_of(measures[Metric::rooms] - needed, measures[Metric::rooms]);
}

}  // namespace

std::string_view help_of(Metric metric) {
    switch (metric) {
    case Metric::rooms: return "Rooms, not counting corridors.";
    case Metric::floor_cells: return "Cells that hold floor, in rooms and corridors. A half cell counts as a cell.";
    case Metric::fill: return "The share of the map's cells that hold floor.";
    case Metric::loops: return "Passable ways, less rooms and corridors, plus one.";
    case Metric::dead_ends: return "Rooms and corridors with only one passable way.";
    case Metric::doors: return "Plain, barred, secret and locked doors, and trapdoors.";
    case Metric::locks: return "The distinct keys needed to open every lock.";
    case Metric::secrets: return "Secret doors and secret trapdoors.";
    case Metric::depth: return "Rooms entered on the shortest way from the start to the farthest room.";
    case Metric::walk_length: return "Cells walked in the playthrough.";
    case Metric::retraced_share: return "The share of the playthrough spent going back to rooms already seen.";
    case Metric::optional_share:
        return "The share of rooms that lie neither on the way to the goal nor on the way to a key it needs.";
    case Metric::subpaths: return "Paths that branch from the critical path, or from one another.";
    case Metric::repairs: return "Joins and stairs added to reach rooms that the text left cut off.";
    case Metric::holes: return "Rooms that no design in the catalog fits.";
    }
    return {};
}

std::string_view unit_of(Metric metric) {
    if (metric == Metric::fill || metric == Metric::retraced_share || metric == Metric::optional_share) return "%";
    return metric == Metric::walk_length ? "cells" : "";
}

std::vector<Metric> metrics_of(const Recipe& recipe) {
    std::vector<Metric> metrics;
    for (int i = 0; i <= static_cast<int>(Metric::optional_share); ++i) metrics.push_back(static_cast<Metric>(i));
    if (offers(recipe, Capability::paths)) metrics.push_back(Metric::subpaths);
    if (offers(recipe, Capability::repairs)) metrics.push_back(Metric::repairs);
    if (regions::has_regions(recipe)) metrics.push_back(Metric::holes);
    return metrics;
}

Metric metric_named(std::string_view name, const std::vector<Metric>& known) {
    std::vector<std::string> spellings;
    for (const Metric metric : known) {
        if (name_of(metric) == name) return metric;
        spellings.emplace_back(name_of(metric));
    }
    const auto nearest = named<Metric>(name) ? std::nullopt : nearest_name(name, spellings);
    throw UsageError("'{}' is not a metric{}. {}The metrics are {}.", shortened(name),
                     named<Metric>(name) ? " of this technique" : "",
                     nearest ? fmt::format("Did you mean '{}'? ", *nearest) : "", listed(spellings, "and"));
}

MetricValues measure(const Dungeon& dungeon, MetricScope scope) {
    MetricValues measures;
    const Links links(dungeon);
    count_contents(dungeon, measures);
    count_links(links, measures);
    if (!dungeon.start) return measures;
    measure_routes(dungeon, links, measures);
    if (scope == MetricScope::with_walk) {
        const Playthrough walk = playthrough_totals(dungeon, links);
        measures[Metric::walk_length] = walk.steps_walked;
        measures[Metric::retraced_share] = percent_of(walk.steps_retraced, walk.steps_walked);
    }
    return measures;
}

}  // namespace undercroft::lab
