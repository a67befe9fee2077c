#include "generate/techniques/mission/layout/lay_out.hpp"

#include <functional>
#include <map>
#include <mutex>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "generate/techniques/mission/layout/attach_branch.hpp"
#include "generate/techniques/mission/layout/place_room.hpp"

namespace undercroft::mission {
namespace {

/// A branch of up to this many rooms is grown in place, where it can nestle. A larger one becomes a wing.
constexpr int largest_grown_branch = 12;
/// Tries at one step of a path before it is built along the way on.
constexpr int tries_at_a_step = 6;
/// A plan with more rooms than this is ploughed in furrows.
constexpr int largest_free_plan = 150;
/// Closing rings is the dearest work, so a quest with more rooms than this on detours gives each ring fewer tries.
constexpr int most_rooms_in_patient_rings = 3000;
constexpr int longest_procession = 8;

/// A small plan is laid out many times, about this many rooms in all, and the handsomest is kept.
constexpr int rooms_laid_in_all = 180;
/// A formal plan shows every flaw, so it is worth more goes.
constexpr int least_formal_symmetry = 85;
constexpr int formal_rooms_laid_in_all = 320;
constexpr int largest_plan_laid_again = 1500;
constexpr int smallest_plan_worth_threads = 80;

int whole_root(int64_t square) {
    int root = 0;
    while (int64_t{root + 1} * (root + 1) <= square) ++root;
    return root;
}

int rooms_from(const Quest& quest, NodeId first, NodeId last) {
    int rooms = 0;
    for (NodeId node = first; node <= last; ++node) rooms += quest.weight_at(node);
    return rooms;
}

int most_tries_at_a_ring(const Quest& quest) {
    const auto in_ring = [&](const Node& node) { return quest.trails[node.trail].kind == PathKind::detour; };
    return std::ranges::count_if(quest.nodes, in_ring) > most_rooms_in_patient_rings ? 3 : 3 * tries_at_a_step;
}

/// A straight path needs plenty of side rooms, or the map is a mere line.
bool is_procession(const Quest& quest, NodeId first, NodeId last, const Architect& architect) {
    const int length = last - first + 1;
    return architect.likes_processions() && last <= quest.goal() && length <= longest_procession &&
           2 * rooms_from(quest, first, last) >= 5 * length;
}

/// One go at laying out a level.
class Builder {
public:
    Builder(const Quest& quest, const Settings& settings, const Architect& architect, Random random,
            const std::stop_token& stop)
        : quest_(quest), settings_(settings), architect_(architect), random_(random), stop_(stop) {}

    using GiveUp = std::function<bool(const Plan&)>;

    /// It is left unfinished if `give_up` says so of the plan so far.
    Wing lay_path(NodeId first, NodeId last, const GiveUp& give_up = {}) {
        Work work{Site({first, architect_.design(first, 0).outline}), taste_for(first, last)};
        int current = 0;
        for (NodeId node = first; node <= last; ++node) {
            throw_if_stopped(stop_);
            current = advance(work, current, node < last);
            work.taste.steer(work.site.chamber(current).box());
            // Asking costs a look at the whole plan, so a long path asks only now and then.
            if (give_up && (last - node) % (1 + (last - first) / 32) == 0 && give_up(work.site.plan())) break;
        }
        const std::optional<Door> way_on = work.site.way_on();
        return {std::move(work.site).finish(), last, way_on};
    }

private:
    struct Work {
        Site site;
        Taste taste;
        /// Which try at the present step this is.
        int attempt = 0;
        Rect spare;
    };

    Taste taste_for(NodeId first, NodeId last) {
        const int rooms = rooms_from(quest_, first, last);
        const int pitch = settings_.room_size / cell_feet + 2;
        const int64_t area = int64_t{rooms + 3} * pitch * pitch * (170 - settings_.compactness) / 100;
        Taste taste{.compactness = settings_.compactness, .symmetry = settings_.symmetry};
        const bool main = quest_.trail_of(first).kind == PathKind::critical;
        if (main && rooms > largest_free_plan) {
            const int side = whole_root(area * 5 / 4);
            taste.plot = {0, 0, side, side};
            taste.furrow = 1;
            return taste;
        }
        taste.processional = is_procession(quest_, first, last, architect_);
        const int length = taste.processional ? (last - first + 2) * (pitch + 1)
                                              : whole_root(area * (main ? architect_.proportion() : 100) / 100);
        const auto width = static_cast<int>(area / length);
        const int west = main && !taste.processional ? random_.between(width / 8, width / 2) : width / 2;
        taste.plot = {-west, 0, width, length};
        return taste;
    }

    /// A ring built along the lane needs a long corridor, so it is worth more tries, unless it is too large to hope
    /// for.
    int tries_at(NodeId node) const {
        const std::optional<TrailId> detour = quest_.nodes[node].detour;
        if (!detour) return tries_at_a_step;
        return std::clamp(250 / quest_.trails[*detour].weight, 1, most_tries_at_a_ring_);
    }

    /// Adds the branches of a chamber on the site's main path, and the next room if it goes on. Returns the chamber
    /// that the path has reached.
    int advance(Work& work, int current, bool goes_on) {
        Site& site = work.site;
        const Site::Mark before = site.mark();
        const int next = site.newest() + 1;
        const int tries = tries_at(site.chamber(current).node);
        for (work.attempt = 0; work.attempt < tries; ++work.attempt) {
            if (try_to_advance(work, current, goes_on)) return goes_on ? next : current;
            site.go_back(before);
        }
        advance_along_lane(work, current, goes_on);
        return goes_on ? site.newest() : current;
    }

    /// The next room goes first, and its ring, so that the branches cannot wall the path in.
    bool try_to_advance(Work& work, int current, bool goes_on) {
        Site& site = work.site;
        const NodeId node = site.chamber(current).node;
        work.spare = {};
        if (goes_on || quest_.trail_of(node).kind != PathKind::detour) site.set_way_on(std::nullopt);
        if (!goes_on) return add_branches(work, current);

        Wish wish = wish_for(work, node + 1);
        wish.leads_the_way = true;
        if (!place_room(site, current, wish, work.taste, random_)) return false;
        const int next = site.newest();
        // This room's branches should leave the next one its sides, and some ground along its way on.
        if (wish.ways > 1) work.spare = site.chamber(next).box().grown(3);
        std::vector<int> unbranched{current};
        if (!add_detour(work, current, next, unbranched) || !open_way_on(work, next)) return false;
        if (wish.ways > 0) work.spare = united(work.spare, cell_rect(site.way_on()->outside(7)).grown(6));
        return add_branches(work, unbranched);
    }

    void advance_along_lane(Work& work, int current, bool goes_on) {
        Site& site = work.site;
        const NodeId node = site.chamber(current).node;
        work.spare = {};
        work.attempt = 0;
        for (const TrailId branch : heaviest_first(node)) {
            if (!add_branch(work, current, branch)) dock_on_lane(site, node, wing_of(branch), work.taste);
        }
        if (!goes_on) return;
        const Outline next = architect_.design(node + 1, 0).outline;
        if (const std::optional<TrailId> detour = quest_.nodes[node].detour) {
            dock_detour_on_lane(site, node, wing_of(*detour), next);
        } else {
            place_on_lane(site, node, next);
        }
        if (quest_.weight_at(node + 1) > largest_grown_branch) steer_way_on(work);
    }

    /// Lane after lane would make a straight line, so the next one heads whichever way keeps the plan squarest.
    static void steer_way_on(Work& work) {
        Site& site = work.site;
        const Rect bounds = site.plan().bounds;
        const auto cost = [&](const Door& door) {
            const Rect grown = united(bounds, cell_rect(door.outside(std::min(bounds.w, bounds.h))));
            return std::pair(std::max(grown.w, grown.h), door.awkwardness);
        };
        Door best = *site.way_on();
        site.set_way_on(std::nullopt);
        for (const Door& door : site.chamber(site.newest()).doors()) {
            if (cost(door) < cost(best) && site.could_be_way_on(door)) best = door;
        }
        site.set_way_on(best);
    }

    static bool open_way_on(Work& work, int index) {
        const Chamber& chamber = work.site.chamber(index);
        std::optional<Door> best;
        const auto cost = [&](const Door& door) {
            return 2 * door.awkwardness + (door.side != (work.taste.furrow ? Side::south : chamber.pose(Side::south)));
        };
        for (const Door& door : chamber.doors()) {
            if ((!best || cost(door) < cost(*best)) && work.site.could_be_way_on(door)) best = door;
        }
        work.site.set_way_on(best);
        return best.has_value();
    }

    Wish wish_for(const Work& work, NodeId node) const {
        return {.node = node,
                .design = architect_.design(node, work.attempt / 2),
                .ways = quest_.further_ways(node),
                .spare = work.spare,
                .slack = std::min(12, 2 * work.attempt)};
    }

    /// Places a trail's own rooms and closes its rings. Its branches wait, so that they cannot wall a ring in.
    bool add_trail(Work& work, int from, TrailId id, std::optional<int> rejoins, std::vector<int>& unbranched) {
        const Trail& trail = quest_.trails[id];
        const size_t start = unbranched.size();
        for (NodeId node = trail.first; node <= trail.last; ++node) {
            Wish wish = wish_for(work, node);
            wish.rejoins = rejoins;
            wish.rooms_to_come = trail.last - node;
            if (!place_room(work.site, from, wish, work.taste, random_)) return false;
            from = work.site.newest();
            unbranched.push_back(from);
        }
        for (size_t i = start; i < start + (trail.last - trail.first); ++i) {
            if (!add_detour(work, unbranched[i], unbranched[i + 1], unbranched)) return false;
        }
        return true;
    }

    bool add_detour(Work& work, int from, int to, std::vector<int>& unbranched) {
        const std::optional<TrailId> detour = quest_.nodes[work.site.chamber(from).node].detour;
        return !detour || add_trail(work, from, *detour, to, unbranched);
    }

    bool add_branches(Work& work, const std::vector<int>& chambers) {
        return std::ranges::all_of(chambers, [&](int chamber) { return add_branches(work, chamber); });
    }

    bool add_branches(Work& work, int from) {
        return std::ranges::all_of(heaviest_first(work.site.chamber(from).node),
                                   [&](TrailId branch) { return add_branch(work, from, branch); });
    }

    /// Adds nothing unless it adds the whole branch.
    bool add_branch(Work& work, int from, TrailId branch) {
        const int weight = quest_.trails[branch].weight;
        if (weight <= largest_grown_branch) {
            const Site::Mark before = work.site.mark();
            std::vector<int> unbranched;
            if (add_trail(work, from, branch, std::nullopt, unbranched) && add_branches(work, unbranched)) return true;
            work.site.go_back(before);
        }
        return weight > 2 && dock_at_door(work.site, from, wing_of(branch), work.taste);
    }

    std::vector<TrailId> heaviest_first(NodeId node) const {
        std::vector<TrailId> branches = quest_.nodes[node].branches;
        std::ranges::sort(branches, {}, [&](TrailId id) { return std::pair(-quest_.trails[id].weight, id); });
        return branches;
    }

    const Wing& wing_of(TrailId id) {
        const auto found = wings_.find(id);
        if (found != wings_.end()) return found->second;
        Wing wing = lay_path(quest_.trails[id].first, quest_.trails[id].last);
        return wings_.emplace(id, std::move(wing)).first->second;
    }

    const Quest& quest_;
    const Settings& settings_;
    const Architect& architect_;
    Random random_;
    const std::stop_token& stop_;
    int most_tries_at_a_ring_ = most_tries_at_a_ring(quest_);
    std::map<TrailId, Wing> wings_;
};

/// The part of a plan's ugliness that can only grow as rooms are added.
int64_t bulk_of(const Plan& plan, const Settings& settings) {
    int64_t total = plan.bounds.area() * settings.compactness / 70;
    for (const Arm& arm : plan.arms) total += 40 + 10 * arm.strip.area();
    for (const Connector& connector : plan.connectors) {
        total += connector.awkwardness * settings.symmetry / 5 + 6 * connector.length();
    }
    return total;
}

/// Lower for a plan that is small, well proportioned and orderly, with its two ends far apart.
int64_t ugliness(const Plan& plan, NodeId last, const Settings& settings, std::optional<int> proportion) {
    const Rect bounds = plan.bounds;
    const int longer = std::max(bounds.w, bounds.h);
    int64_t total = bulk_of(plan, settings);
    if (proportion) {
        const int ideal = std::min(bounds.w, bounds.h) * (*proportion + 15) / 100;
        total += int64_t{longer} * std::max(0, longer - ideal) / 2;
    }
    const Point end = std::ranges::find(plan.chambers, last, &Chamber::node)->box().centre();
    return total + int64_t{longer} * std::max(0, longer * 4 / 5 - manhattan({}, end));
}

}  // namespace

Plan lay_out(const Quest& quest, NodeId first, NodeId last, const Settings& settings, Random random,
             const std::stop_token& stop) {
    const Architect architect(quest, settings, random.fork(0));
    const auto rooms = static_cast<int>(quest.nodes.size());
    const int rooms_to_lay = settings.symmetry >= least_formal_symmetry ? formal_rooms_laid_in_all : rooms_laid_in_all;
    const int goes = std::clamp(rooms_to_lay / rooms, rooms > largest_plan_laid_again ? 1 : 4, 16);
    std::optional<int> proportion;
    if (!is_procession(quest, first, last, architect)) proportion = architect.proportion();
    // A go is given up only once it is sure to lose, so the winner does not depend on which finish first.
    std::mutex mutex;
    Plan best;
    std::pair<int64_t, int> least{INT64_MAX, 0};
    const auto has_lost = [&](const Plan& so_far) {
        const int64_t bulk = bulk_of(so_far, settings);
        const std::scoped_lock lock(mutex);
        return bulk > least.first;
    };
    const auto have_a_go = [&](int go) {
        Builder builder(quest, settings, architect, random.fork(first + 1, go), stop);
        Plan plan = builder.lay_path(first, last, goes > 1 ? Builder::GiveUp(has_lost) : nullptr).plan;
        if (has_lost(plan)) return;
        const std::pair score{ugliness(plan, last, settings, proportion), go};
        const std::scoped_lock lock(mutex);
        if (score >= least) return;
        best = std::move(plan);
        least = score;
    };
    if (rooms_from(quest, first, last) >= smallest_plan_worth_threads) {
        parallel_for(goes, have_a_go);
    } else {
        for (int go = 0; go < goes; ++go) have_a_go(go);
    }
    return best;
}

}  // namespace undercroft::mission
