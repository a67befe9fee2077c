#include "lab/metrics.hpp"

#include <map>
#include <set>

#include "analysis/key_search.hpp"
#include "analysis/playthrough.hpp"
#include "analysis/proof.hpp"
#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/regions/explain.hpp"
#include "generate/regions/rules.hpp"
#include "generate/techniques.hpp"
#include "model/room_cells.hpp"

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
            for_each_part(room, [&](Rect cells, CellCut) { floor += cells.area(); });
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
        const auto exits = links.links_from(room);
        ends += static_cast<int>(exits.size());
        measures[Metric::dead_ends] += exits.size() == 1;
        for (const Link& link : exits) {
            if (link.key()) keys.insert(*link.key());
        }
    }
    measures[Metric::loops] = links.count() == 0 ? 0 : ends / 2 - links.count() + 1;
    measures[Metric::locks] = static_cast<int>(keys.size());
}

/// The routes from the start that enter the fewest rooms. Corridors cost nothing.
class ShortestRoutes {
public:
    enum class LockRule : uint8_t { ignored, need_keys };

    ShortestRoutes(const Dungeon& dungeon, const Links& links, LockRule locks) : search_(links.count()) {
        is_room_.reserve(links.count());
        for (const LevelEntry& entry : dungeon.levels) {
            for (const Room& room : entry.level->rooms) is_room_.push_back(room.kind == RoomKind::room);
        }
        const auto enter = [&](int from, const Link& link) {
            return is_room_[link.to] ? search_.reach_from(from, link.to, &link)
                                     : search_.reach_free_from(from, link.to, &link);
        };
        search_.add_source(links.number_of(*dungeon.start));
        if (locks == LockRule::need_keys) found_in_ = search_with_keys(links, search_, enter);
        while (const auto room = search_.next()) {
            for (const Link& link : links.links_from(*room)) {
                if (link.is_allowed()) enter(*room, link);
            }
        }
    }

    /// The first of the farthest places. Past the last room, corridors add nothing.
    int farthest() const {
        const auto rank = [&](int place) { return std::pair(depth_of(place), is_room_[place]); };
        int best = 0;
        for (int place = 1; place < std::ssize(is_room_); ++place) best = rank(place) > rank(best) ? place : best;
        return best;
    }
    int depth_of(int place) const { return search_.distance(place); }

    /// The rooms on the route to the goal, and on the route to each key that those routes need.
    int rooms_needed_for(int goal) const {
        int rooms = 0;
        std::vector<bool> needed(is_room_.size());
        for (std::vector<int> targets{goal}; !targets.empty();) {
            int here = targets.back();
            targets.pop_back();
            for (; here != BreadthFirstSearch<>::none && !needed[here]; here = search_.parent(here)) {
                needed[here] = true;
                rooms += is_room_[here];
                const Link* link = search_.via(here);
                if (const auto key = link && link->key() ? found_in_.find(*link->key()) : found_in_.end();
                    key != found_in_.end())
                    targets.push_back(key->second);
            }
        }
        return rooms;
    }

private:
    std::vector<uint8_t> is_room_;
    BreadthFirstSearch<const Link*> search_;
    /// For each key, where it was picked up.
    std::map<int, int> found_in_;
};

int winning_route_length(const Dungeon& dungeon, const Links& links, int goal) {
    int rooms = 0;
    for (const Link& link : shortest_win(dungeon, links, goal).value_or(std::vector<Link>()))
        rooms += dungeon.room(links.room_of(link.to)).kind == RoomKind::room;
    return rooms;
}

void measure_routes(const Dungeon& dungeon, const Links& links, MetricScope scope, MetricValues& measures) {
    const ShortestRoutes direct(dungeon, links, ShortestRoutes::LockRule::ignored);
    const int farthest = direct.farthest();
    measures[Metric::depth] = direct.depth_of(farthest);
    const int goal = dungeon.goal ? links.number_of(*dungeon.goal) : farthest;
    const int needed = measures[Metric::locks] == 0
                           ? direct.rooms_needed_for(goal)
                           : ShortestRoutes(dungeon, links, ShortestRoutes::LockRule::need_keys).rooms_needed_for(goal);
    measures[Metric::optional_share] = percent_of(measures[Metric::rooms] - needed, measures[Metric::rooms]);
    if (!scope.route) return;
    measures[Metric::route_length] =
        measures[Metric::locks] == 0 ? std::max(0, direct.depth_of(goal)) : winning_route_length(dungeon, links, goal);
}

}  // namespace

std::string_view help_of(Metric metric) {
    switch (metric) {
    case Metric::rooms: return "Rooms, not counting corridors.";
    case Metric::floor_cells: return "Cells that hold floor, in rooms and corridors. A half cell counts as a cell.";
    case Metric::fill: return "The share of the map's cells that hold floor.";
    case Metric::loops: return "Links (passable openings and stairs), less rooms and corridors, plus one.";
    case Metric::dead_ends: return "Rooms and corridors with only one link.";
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
    case Metric::route_length:
        return "Rooms entered on the shortest winning route, with its trips for keys. 0 if there is none.";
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
    // Last, so that a sweep's other columns keep their places.
    metrics.push_back(Metric::route_length);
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
    measure_routes(dungeon, links, scope, measures);
    if (scope.walk) {
        const Playthrough walk = playthrough_totals(dungeon, links);
        measures[Metric::walk_length] = walk.steps_walked;
        measures[Metric::retraced_share] = percent_of(walk.steps_retraced, walk.steps_walked);
    }
    return measures;
}

}  // namespace undercroft::lab
