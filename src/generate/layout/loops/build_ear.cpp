#include "generate/layout/loops/build_ear.hpp"

#include <algorithm>

#include "generate/layout/loops/link_order.hpp"
#include "generate/layout/place/attach_branch.hpp"

namespace undercroft::layout {
namespace {

/// In cells: how far from a new room the doors that it could block lie.
constexpr int neighbourhood = 14;
constexpr size_t longest_step_of_path = 9;
constexpr size_t most_ears_foreseen = 60;
constexpr size_t shortest_chain_kept_open = 8;
constexpr int cell_cost = PlacementCosts::corridor_cell_cost;
/// A room that obstructs the links to come more than this is placed again. The limit rises with each failure.
constexpr int usual_obstruction = 50;
constexpr int no_lane_cost = 200;

Point point_along(const ConnectorCorridor& corridor, int distance) {
    for (int leg = 0; leg < corridor.leg_count(); ++leg) {
        const int length = manhattan(corridor.points[leg], corridor.points[leg + 1]);
        if (distance <= length) return corridor.points[leg] + step(corridor.heading(leg)) * distance;
        distance -= length;
    }
    return corridor.points.back();
}

/// It grows from both ends, which so meet in open rock. A room that leads nowhere is taken back.
class EarBuilder {
public:
    EarBuilder(const LoopSite& site, const EarRequest& request)
        : site_(site),
          space_(site.space),
          request_(request),
          nodes_(request.ears.front().nodes),
          parts_(request.ears.front().parts),
          costs_(site.costs),
          now_{space_.checkpoint(), 0, static_cast<int>(nodes_.size()) - 1} {
        costs_.axial = false;
        // A short loop on the path is one step of it. Any other gathers round its own middle.
        if (site.exit != no_node && !is_sketched() && nodes_.size() <= longest_step_of_path) return;
        costs_.target = cell_rect(is_sketched() ? sketched(ear().middle) : ends().centre()).grown(1'000'000);
        costs_.sweep = 0;
        costs_.turning = false;
    }

    std::optional<int> build() {
        const LayoutSpace::Checkpoint start = now_.checkpoint;
        if (!add_parts(std::nullopt) || !find_way()) return std::nullopt;
        std::vector<Stage> stages;
        std::vector<int> failures(nodes_.size());
        for (int steps = 4 * static_cast<int>(nodes_.size() - 2); now_.front < now_.back; --steps) {
            site_.work_left -= work_of_a_room;
            if (steps < 0 || site_.work_left < 0) return std::nullopt;
            now_.checkpoint = space_.checkpoint();
            stages.push_back(now_);
            setbacks_ = failures[stages.size() - 1];
            if (advance()) continue;
            const size_t back = stages.size() - std::min<size_t>(stages.size(), 1 + failures[stages.size() - 1]++ / 2);
            now_ = stages[back];
            space_.roll_back(now_.checkpoint);
            stages.resize(back);
        }
        std::optional<int> cost = obstruction_since(start);
        for (size_t i = start.connectors; cost && i < space_.layout().connectors.size(); ++i) {
            const ConnectorCorridor& connector = space_.layout().connectors[i];
            *cost += cell_cost * (connector.length() - 1) + costs_.cost_of_door(connector.penalty) / 2;
        }
        if (cost && site_.exit != no_node && space_.pieces_of(site_.exit).room) {
            const auto leads_on = [&](const DoorSpot& door) { return space_.could_lead_onward(door); };
            *cost += std::ranges::any_of(space_.room_of(site_.exit).doors(), leads_on) ? 0 : no_lane_cost;
        }
        return cost;
    }

private:
    struct Stage {
        LayoutSpace::Checkpoint checkpoint;
        /// The last nodes from each end that have their places. They meet when the ear is closed.
        int front = 0;
        int back = 0;
        /// A rough way from the front to the back, unless they are one room.
        std::optional<ConnectorCorridor> way;
        /// Of the parts that the ear has to go round.
        int enclosed_perimeter = 0;
    };

    const Ear& ear() const { return request_.ears.front(); }
    bool is_sketched() const { return request_.sketch_pitch > 0 && !ear().sketch.empty(); }

    Point sketched(Point point) const {
        const LayoutSpace::NodePieces& entry = space_.pieces_of(ear().entry);
        const Side way_in = entry.room == 0
                                ? Side::north
                                : space_.layout().connectors[entry.connectors.front()].door_of(ear().entry).side;
        const Point away = GridPose::facing({}, opposite(way_in), false).turn(point) * request_.sketch_pitch;
        return space_.room(*entry.room).box().centre() + Point{away.x / sketch_unit, away.y / sketch_unit};
    }

    /// While they are far apart, it is enough that both ends have a way out.
    bool needs_way() const { return !is_sketched() || rooms_left() < 3; }
    Rect box_at(int index) const { return space_.room_of(nodes_[index]).box(); }
    Rect ends() const { return united(box_at(now_.front), box_at(now_.back)); }
    int rooms_left() const { return now_.back - now_.front - 1; }
    int relaxation() const { return request_.relaxation + setbacks_ / 3; }
    DoorSpots doors_at(int index, int onward) const {
        return doors_in_order(space_, site_.plan, nodes_[index], nodes_[index + onward]);
    }

    bool is_at_an_end(NodeId from, NodeId to) const {
        return rooms_left() >= 0 && ((from == nodes_[now_.front] && to == nodes_[now_.front + 1]) ||
                                     (from == nodes_[now_.back] && to == nodes_[now_.back - 1]));
    }

    WaysOut::PolicyForLink policy_for_link() const {
        return [this](NodeId from, NodeId to) {
            return (!is_at_an_end(from, to) || !needs_way()) && request_.is_own(space_, from) ? WaysOut::Policy::keep
                                                                                              : WaysOut::Policy::ignore;
        };
    }

    std::vector<Rect> claims_near(Rect area) const {
        area = area.grown(neighbourhood);
        std::vector<Rect> claims = claims_of(open_links(space_, site_.plan, area, site_.work_left),
                                             [&](const OpenLink& link) { return is_at_an_end(link.from, link.to); });
        site_.ways_out.add_claims(
            space_, area,
            [&](NodeId from, NodeId to) {
                return is_at_an_end(from, to) ? WaysOut::Policy::ignore : policy_for_link()(from, to);
            },
            claims);
        return claims;
    }

    /// A way between the ends that is longer than this has gone round something that it need not.
    int longest_way() const {
        return manhattan(box_at(now_.front).centre(), box_at(now_.back).centre()) + now_.enclosed_perimeter +
               (rooms_left() + 1 + relaxation() * relaxation()) * site_.designer.pitch() * (is_sketched() ? 3 : 1) / 2;
    }

    bool find_way() {
        if (nodes_[now_.front] == nodes_[now_.back] || rooms_left() == 0 || !needs_way()) return true;
        const DoorSpots from = doors_at(now_.front, 1);
        now_.way = route_corridor({space_, from, costs_, {}, &site_.work_left, true}, doors_at(now_.back, -1),
                                  longest_way() + (now_.way ? now_.way->length() / 2 : 0));
        return now_.way.has_value();
    }

    /// What hangs from one node or, with none given, from every room that has its place.
    bool add_parts(std::optional<NodeId> node) {
        const int placed = space_.newest();
        for (const EarPart& part : parts_) {
            if (node ? part.from != *node : space_.pieces_of(part.from).room.value_or(INT32_MAX) > placed) continue;
            const DoorSpots doors =
                part.branch ? doors_in_order(space_, site_.plan, part.from, site_.plan.paths[*part.branch].first)
                            : DoorSpots();
            const LayoutSpace::Checkpoint before = space_.checkpoint();
            if (!site_.add_part(part, doors, costs_, relaxation())) return false;
            const Rect added = space_.added_since(before).bounds;
            now_.enclosed_perimeter += (added.w + added.h) * (2 + relaxation()) / 2;
        }
        return true;
    }

    bool advance() {
        if (rooms_left() == 0) return close();
        const LayoutSpace::Checkpoint before = now_.checkpoint;
        const int end = (rooms_left() + setbacks_ + request_.attempt) % 2 == 0 ? 1 : -1;
        const int lacked = shortfall();
        if (!grow(end)) return false;
        if (now_.front == now_.back) return nodes_.size() < 6 || obstruction_since(before);
        if (!add_parts(nodes_[end > 0 ? now_.front : now_.back]) || !find_way()) return false;
        // A short ear is judged whole.
        if (nodes_.size() < 6) return true;
        const std::optional<int> obstruction = obstruction_since(before);
        return obstruction && *obstruction + (is_sketched() ? 0 : cell_cost * std::max(0, shortfall() - lacked)) <
                                  usual_obstruction << std::min(10, setbacks_ + request_.relaxation);
    }

    /// The cells of the way between the ends that the rooms left cannot span.
    int shortfall() const {
        return now_.way ? std::max(0, now_.way->length() - rooms_left() * site_.designer.pitch() * 3 / 4) : 0;
    }

    bool close() {
        const DoorSpots from = doors_at(now_.front, 1);
        const std::vector<Rect> claims = claims_near(ends());
        const LayoutSpace::Checkpoint before = space_.checkpoint();
        std::optional<ConnectorCorridor> corridor =
            route_corridor({space_, from, costs_, claims, &site_.work_left}, doors_at(now_.back, -1),
                           longest_way() + (now_.way ? now_.way->length() / 2 : 0));
        if (!corridor) return false;
        corridor->from = nodes_[now_.front];
        corridor->to = nodes_[now_.back];
        space_.add(*std::move(corridor));
        now_.front = now_.back;
        return nodes_.size() < 6 || obstruction_since(before);
    }

    /// Adds a room at the front (1) or the back (-1).
    bool grow(int onward) {
        int& tip = onward > 0 ? now_.front : now_.back;
        const int other = onward > 0 ? now_.back : now_.front;
        const NodeId from = nodes_[tip];
        const NodeId node = nodes_[tip + onward];
        const DoorSpots doors = doors_at(tip, onward);
        const std::vector<Rect> claims = claims_near(box_at(tip));
        PlacementRequest room{.node = node,
                              .design = site_.designer.design(node, (request_.attempt + setbacks_) % 3 + relaxation()),
                              .links = site_.plan.further_links(node),
                              .on_main_path = node == site_.exit && setbacks_ < 2 && !costs_.turning,
                              .slack = std::min(12, 2 * relaxation()),
                              .noise = 14 + 10 * (request_.attempt + request_.relaxation + 2 * setbacks_),
                              .doors = &doors,
                              .claims = claims};
        const int parent = *space_.pieces_of(from).room;
        if (rooms_left() == 1 && std::ranges::count(parts_, node, &EarPart::from) == 0 &&
            add_last_room(room, parent, nodes_[other], doors_at(other, -onward))) {
            tip = other;
            return true;
        }
        aim(room, onward);
        PlacementCosts costs = costs_;
        if (is_sketched()) costs.compactness = 0;
        if (!place_room(space_, parent, room, costs, site_.random) &&
            !attach_by_route(space_, from, {space_, doors, costs_, claims, &site_.work_left},
                             ways_into(node, room.design.outline), 10 + 6 * relaxation()))
            return false;
        tip += onward;
        return true;
    }

    bool add_last_room(PlacementRequest last, int parent, NodeId other, const DoorSpots& far_doors) {
        last.rejoins = space_.pieces_of(other).room;
        last.loop_doors = &far_doors;
        last.exits = [&, from = space_.room(parent).node](const PlacedRoom& room, const DoorSpot& entrance) {
            return doors_in_order(space_, site_.plan, room, std::array{PlacedLink{from, entrance}}, other);
        };
        return place_room(space_, parent, last, costs_, site_.random);
    }

    /// Sends the room along the way to the other end, as far as it must go for the rest to get there.
    void aim(PlacementRequest& room, int onward) const {
        if (is_sketched() && (setbacks_ % 3 < 2 || !now_.way)) {
            room.aim = cell_rect(sketched(ear().sketch[onward > 0 ? now_.front + 1 : now_.back - 1]));
            room.slack = 14;
            return;
        }
        if (!now_.way) return;
        const int pitch = site_.designer.pitch();
        const int length = now_.way->length();
        const int ahead = std::min(length, 3 * pitch);
        const int needed = length - (rooms_left() - 1) * pitch * 2 / 3;
        room.aim = cell_rect(point_along(*now_.way, onward > 0 ? ahead : length + 1 - ahead));
        room.reach = std::max(0, ahead - std::min(needed, pitch + length / rooms_left() / 2));
    }

    /// How much what was added since hinders the links still to come. Nothing if it shuts in one of the cluster's.
    std::optional<int> obstruction_since(const LayoutSpace::Checkpoint& before) const {
        Rect added;
        for (const Rect cells : std::span(space_.layout().footprint).subspan(before.footprint))
            added = united(added, cells);
        const std::vector<OpenLink> links = open_links(space_, site_.plan, added.grown(neighbourhood), site_.work_left);
        if (!site_.ways_out.keep_open(space_, site_.plan, added, links, policy_for_link(), site_.work_left))
            return std::nullopt;
        int cost = 0;
        for (const OpenLink& link : links) {
            if (!is_at_an_end(link.from, link.to) && (link.doors.empty() || added.grown(2).overlaps(link.claim)))
                cost += 2 * link.cost;
        }
        return cost + cost_to_come(static_cast<int>(before.rooms));
    }

    /// What the ears to come will pay for corridors, where the rooms just added are among their ends. Without it, the
    /// two sides of a ladder would drift apart.
    int cost_to_come(int first_added) const {
        const std::span<const Ear> later = request_.ears.subspan(1);
        constexpr int no_way_cost = 500;
        int cost = 0;
        for (const Ear& later_ear : later.first(std::min(later.size(), most_ears_foreseen))) {
            const std::optional<int> front = space_.pieces_of(later_ear.nodes.front()).room;
            const std::optional<int> back = space_.pieces_of(later_ear.nodes.back()).room;
            // A long chain of loops that curled in on itself could not go on.
            if (front >= first_added && front == back && later.size() >= shortest_chain_kept_open) {
                const DoorSpots doors = doors_in_order(space_, site_.plan, later_ear.nodes.front(), later_ear.nodes[1]);
                if (std::ranges::none_of(doors, [&](const DoorSpot& door) { return space_.has_lane(door); }))
                    cost += no_lane_cost;
            }
            if (!front || !back || front == back || (is_sketched() && later_ear.nodes.size() > 4) ||
                std::max(*front, *back) < first_added)
                continue;
            const int apart = manhattan(space_.room(*front).box().centre(), space_.room(*back).box().centre());
            const int spanned = (static_cast<int>(later_ear.nodes.size()) - 2) * site_.designer.pitch();
            const DoorSpots from = doors_in_order(space_, site_.plan, later_ear.nodes.front(), later_ear.nodes[1]);
            const DoorSpots to =
                doors_in_order(space_, site_.plan, later_ear.nodes.back(), later_ear.nodes[later_ear.nodes.size() - 2]);
            const std::optional<ConnectorCorridor> way =
                route_corridor({space_, from, site_.costs, {}, &site_.work_left, true}, to, apart + spanned / 2 + 8);
            cost += way ? 2 * cell_cost * std::max(0, way->length() - spanned * 3 / 4) : no_way_cost;
        }
        return cost;
    }

    const LoopSite& site_;
    LayoutSpace& space_;
    const EarRequest& request_;
    const std::vector<NodeId>& nodes_;
    const std::vector<EarPart>& parts_;
    PlacementCosts costs_;
    Stage now_;
    /// How often the present step has failed.
    int setbacks_ = 0;
};

}  // namespace

std::optional<int> build_ear(const LoopSite& site, const EarRequest& request) {
    return EarBuilder(site, request).build();
}

}  // namespace undercroft::layout
