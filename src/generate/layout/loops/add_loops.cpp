#include "generate/layout/loops/add_loops.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "generate/layout/loops/link_order.hpp"
#include "generate/layout/place/attach_branch.hpp"

namespace undercroft::layout {
namespace {

/// An ear is built until it comes out well, or this often, and the best is kept.
constexpr int most_tries = 8;
constexpr int work_for_each_room = 40;
constexpr size_t most_ears_foreseen = 24;
/// In cells: how far from a new room the doors that it could block lie.
constexpr int neighbourhood = 16;

Point point_along(const ConnectorCorridor& corridor, int distance) {
    for (int leg = 0; leg < corridor.leg_count(); ++leg) {
        const int length = manhattan(corridor.points[leg], corridor.points[leg + 1]);
        if (distance <= length) return corridor.points[leg] + step(corridor.heading(leg)) * distance;
        distance -= length;
    }
    return corridor.points.back();
}

/// One try at an ear. It grows from both ends, which so meet in open rock.
class EarBuilder {
public:
    EarBuilder(const LoopSite& site, const Ear& ear, int attempt, int strain)
        : site_(site),
          space_(site.space),
          ear_(ear),
          attempt_(attempt),
          strain_(strain),
          back_(static_cast<int>(ear.nodes.size()) - 1),
          costs_(site.costs) {
        // The rooms gather round the middle of the ear, wherever the rest of the layout is heading.
        const Point middle = united(box_at(front_), box_at(back_)).centre();
        costs_.target = cell_rect(middle).grown(1'000'000);
        costs_.sweep = 0;
        costs_.turning = costs_.axial = false;
    }

    bool build() {
        if (!add_enclosed()) return false;
        for (int end = site_.random.chance(50) ? 1 : -1; back_ - front_ > 1; end = -end) {
            if (--site_.work_left < 0 || !(grow(end) || grow(-end))) return false;
            if (is_closed_) return true;
            if (!add_enclosed()) return false;
        }
        const DoorSpots from = doors_at(front_, 1);
        const std::vector<Rect> claims = claims_near(united(box_at(front_), box_at(back_)));
        std::optional<ConnectorCorridor> corridor =
            route_corridor({space_, from, costs_, claims}, doors_at(back_, -1), longest_way());
        if (!corridor) return false;
        corridor->from = ear_.nodes[front_];
        corridor->to = ear_.nodes[back_];
        space_.add(*std::move(corridor));
        return true;
    }

private:
    Rect box_at(int index) const { return space_.room_of(ear_.nodes[index]).box(); }
    DoorSpots doors_at(int index, int onward) const {
        return doors_in_order(space_, site_.plan, ear_.nodes[index], ear_.nodes[index + onward]);
    }

    /// A way between the ends that is longer than this has gone round something that it need not.
    int longest_way() const {
        const int rooms = back_ - front_ + static_cast<int>(ear_.enclosed.size());
        return manhattan(box_at(front_).centre(), box_at(back_).centre()) +
               (rooms + strain_ * strain_) * site_.designer.pitch() / 2;
    }

    std::vector<Rect> claims_near(Rect area) const {
        return claims_of(open_links(space_, site_.plan, area.grown(neighbourhood)), [&](const OpenLink& link) {
            return (link.from == ear_.nodes[front_] && link.to == ear_.nodes[front_ + 1]) ||
                   (link.from == ear_.nodes[back_] && link.to == ear_.nodes[back_ - 1]);
        });
    }

    /// Everything whose room has its place by now.
    bool add_enclosed() {
        is_added_.resize(ear_.enclosed.size());
        for (size_t i = 0; i < ear_.enclosed.size(); ++i) {
            const Enclosed& part = ear_.enclosed[i];
            if (is_added_[i] || !space_.pieces_of(part.from).room) continue;
            is_added_[i] = true;
            const DoorSpots doors =
                part.branch ? doors_in_order(space_, site_.plan, part.from, site_.plan.paths[*part.branch].first)
                            : DoorSpots();
            if (!site_.add_enclosed(part, doors, costs_, strain_)) return false;
        }
        return true;
    }

    /// Adds a room at the front (1) or the back (-1).
    bool grow(int onward) {
        int& tip = onward > 0 ? front_ : back_;
        const int other = onward > 0 ? back_ : front_;
        const NodeId from = ear_.nodes[tip];
        const NodeId node = ear_.nodes[tip + onward];
        const DoorSpots doors = doors_at(tip, onward);
        const DoorSpots far_doors = doors_at(other, -onward);
        const std::vector<Rect> claims = claims_near(box_at(tip));
        PlacementRequest request{.node = node,
                                 .design = site_.designer.design(node, attempt_ % 3 + strain_),
                                 .links = site_.plan.further_links(node),
                                 .slack = std::min(12, 2 * strain_),
                                 .noise = 14 + 10 * (attempt_ + strain_),
                                 .doors = &doors,
                                 .claims = claims};
        const int parent = *space_.pieces_of(from).room;
        const int rooms_left = back_ - front_ - 1;
        is_closed_ =
            rooms_left == 1 && !encloses_at(node) && add_last_room(request, parent, ear_.nodes[other], far_doors);
        if (is_closed_) return true;

        const RouteRequest route{space_, doors, costs_, claims};
        if (from != ear_.nodes[other] && !aim(request, route, far_doors, rooms_left)) return false;
        if (!place_room(space_, parent, request, costs_, site_.random) &&
            !attach_by_route(space_, from, route, ways_into(node, request.design.outline), 10 + 4 * strain_))
            return false;
        tip += onward;
        return true;
    }

    bool encloses_at(NodeId node) const { return std::ranges::count(ear_.enclosed, node, &Enclosed::from) > 0; }

    bool add_last_room(PlacementRequest request, int parent, NodeId other, const DoorSpots& far_doors) {
        request.rejoins = space_.pieces_of(other).room;
        request.loop_doors = &far_doors;
        request.exits = [&, from = space_.room(parent).node](const PlacedRoom& room, const DoorSpot& entrance) {
            return doors_in_order(space_, site_.plan, room, std::array{PlacedLink{from, entrance}}, other);
        };
        return place_room(space_, parent, request, costs_, site_.random);
    }

    /// Sends the room along the way to the other end, as far as it must go for the rest to get there.
    bool aim(PlacementRequest& request, const RouteRequest& route, const DoorSpots& far_doors, int rooms_left) const {
        const std::optional<ConnectorCorridor> way = route_corridor(route, far_doors, longest_way());
        if (!way) return false;
        const int pitch = site_.designer.pitch();
        const int ahead = std::min(way->length(), 3 * pitch);
        const int needed = way->length() - (rooms_left - 1) * pitch * 2 / 3;
        request.aim = cell_rect(point_along(*way, ahead));
        request.reach = std::max(0, ahead - std::min(needed, pitch + way->length() / rooms_left / 2));
        return true;
    }

    const LoopSite& site_;
    LayoutSpace& space_;
    const Ear& ear_;
    int attempt_;
    /// The more there is, the longer its corridors may be.
    int strain_;
    /// The last nodes from each end that have their places.
    int front_ = 0;
    int back_;
    bool is_closed_ = false;
    std::vector<bool> is_added_;
    PlacementCosts costs_;
};

int cost_of_corridors(const RoomLayout& added, const PlacementCosts& costs) {
    int cost = 0;
    for (const ConnectorCorridor& connector : added.connectors)
        cost +=
            PlacementCosts::corridor_cell_cost * (connector.length() - 1) + costs.cost_of_door(connector.penalty) / 2;
    return cost;
}

/// What the ears to come will pay for corridors, where the rooms just added are among their ends. Without it, the two
/// sides of a ladder would drift apart.
int cost_to_come(const LoopSite& site, std::span<const Ear> later, int first_added) {
    constexpr int no_way_cost = 500;
    int cost = 0;
    for (const Ear& ear : later.first(std::min(later.size(), most_ears_foreseen))) {
        const std::optional<int> front = site.space.pieces_of(ear.nodes.front()).room;
        const std::optional<int> back = site.space.pieces_of(ear.nodes.back()).room;
        if (!front || !back || front == back || std::max(*front, *back) < first_added) continue;
        const int apart = manhattan(site.space.room(*front).box().centre(), site.space.room(*back).box().centre());
        const int spanned = (static_cast<int>(ear.nodes.size()) - 2) * site.designer.pitch();
        const DoorSpots from = doors_in_order(site.space, site.plan, ear.nodes.front(), ear.nodes[1]);
        const DoorSpots to = doors_in_order(site.space, site.plan, ear.nodes.back(), ear.nodes[ear.nodes.size() - 2]);
        const std::optional<ConnectorCorridor> way =
            route_corridor({site.space, from, site.costs}, to, apart + spanned / 2 + 8);
        cost +=
            way ? 2 * PlacementCosts::corridor_cell_cost * std::max(0, way->length() - spanned * 3 / 4) : no_way_cost;
    }
    return cost;
}

/// `strain` counts the failures that led back to this ear. `is_own` tells the cluster's rooms from those round it.
bool add_ear(const LoopSite& site, std::span<const Ear> ears, int strain, const std::function<bool(NodeId)>& is_own) {
    LayoutSpace& space = site.space;
    const Ear& ear = ears.front();
    const LayoutSpace::Checkpoint before = space.checkpoint();
    const Rect ends = united(space.room_of(ear.nodes.front()).box(), space.room_of(ear.nodes.back()).box());
    const int tries = ear.nodes.size() == 2 && ear.enclosed.empty() ? 1 : most_tries;
    std::optional<RoomLayout> best;
    int least = INT32_MAX;
    for (int attempt = 0, failures = 0; attempt < tries && site.work_left > 0; ++attempt) {
        if (EarBuilder(site, ear, attempt, failures / 2 + strain).build()) {
            RoomLayout added = space.added_since(before);
            const std::vector<OpenLink> links =
                open_links(space, site.plan, united(ends, added.bounds).grown(neighbourhood));
            int cost = cost_of_corridors(added, site.costs);
            for (const OpenLink& link : links)
                cost += link.cost *
                        (united(ends, added.bounds).grown(2).overlaps(link.claim) || link.doors.empty() ? 2 : 0);
            if (cost < least) cost += cost_to_come(site, ears.subspan(1), static_cast<int>(before.rooms));
            const auto is_free = [&](const OpenLink& link) {
                return !is_own(link.from) || leads_outside(space, link.doors);
            };
            if (cost < least && std::ranges::all_of(links, is_free)) {
                least = cost;
                best = std::move(added);
            }
        }
        failures += !best;
        space.roll_back(before);
        // The longer it takes, the less it asks for.
        if (best && least < (attempt + 1) * (20 + 6 * std::ssize(best->rooms))) break;
    }
    if (best) space.add(*best, GridPose());
    return best.has_value();
}

}  // namespace
bool add_loops(const LoopSite& site, const Cluster& cluster) {
    const int64_t last_work = std::max<int64_t>(0, site.work_left - int64_t{work_for_each_room} * (cluster.weight + 2));
    std::vector<LayoutSpace::Checkpoint> built;
    std::vector<int> failures(cluster.ears.size());
    const auto is_own = [&, older = site.space.newest()](NodeId node) {
        return node == cluster.ears.front().nodes.front() || site.space.pieces_of(node).room > older;
    };
    int hardest = 0;
    while (built.size() < cluster.ears.size()) {
        throw_if_stopped(site.stop);
        if (--site.work_left < last_work) return false;
        const auto index = static_cast<int>(built.size());
        built.push_back(site.space.checkpoint());
        if (add_ear(site, std::span(cluster.ears).subspan(index), index <= hardest ? std::min(4, failures[hardest]) : 0,
                    is_own))
            continue;
        // Only the caller can give the first room another place.
        if (index == 0 && failures[0] > 0) return false;
        // What shut it in may lie far back, so each failure takes back more.
        hardest = index;
        const int back = std::max(0, index - (1 << std::min(12, failures[index]++)));
        site.space.roll_back(built[back]);
        built.resize(back);
    }
    return !cluster.ears.empty();
}

}  // namespace undercroft::layout
