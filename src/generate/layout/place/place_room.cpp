#include "generate/layout/place/place_room.hpp"

#include "generate/layout/place/close_loop.hpp"

namespace undercroft::layout {
namespace {

constexpr int most_adjacency_bonus = 40;
constexpr int walled_in_cost = 60;
constexpr int off_axis_cost = 300;
constexpr int no_place = 1'000'000'000;

/// Whether a corridor leaves the opposite wall in line with this door.
bool continues_axis(const LayoutSpace& space, Rect box, const DoorSpot& door) {
    return space.has_floor_at(door.outside(is_north_south(door.side) ? -box.h : -box.w));
}

class PlacementSearch {
public:
    PlacementSearch(const LayoutSpace& space, int from, const PlacementRequest& request, const RoomOutline& outline,
                    const PlacementCosts& costs)
        : space_(space),
          parent_(space.room(from)),
          request_(request),
          outline_(outline),
          costs_(costs),
          entrances_(entrances_of(outline_)),
          closes_loop_(request.rejoins && request.rooms_to_come == 0) {
        if (!request.rejoins) return;
        loop_end_ = space.room(*request.rejoins).box();
        for (const DoorSpot& door : request.loop_doors ? *request.loop_doors : space.room(*request.rejoins).doors()) {
            if (space.has_space_outside(door, 1)) loop_doors_.add(door);
        }
    }

    [[gnu::flatten]] void run(Random& random) {
        const int longest = request_.design.approach + 6 + request_.slack;
        for (const DoorSpot& door : request_.doors ? *request_.doors : parent_.doors()) {
            const Rect first_cell = LayoutSpace::with_walls(cell_rect(door.outside(1)), door.side);
            const int reach = space_.clear_run(first_cell, door.side, longest);
            if (reach == 0) continue;
            int cost = costs_.cost_of_door(door.penalty) + random.below(request_.noise);
            if (continues_axis(space_, parent_.box(), door)) cost -= costs_.axis_reward();
            const bool on_axis = costs_.axial && request_.on_main_path;
            if (on_axis && (door.side != Side::south || door.penalty > 0)) cost += off_axis_cost;
            for (const DoorSpot& entrance : entrances_) {
                if (entrance.penalty > 0 && (on_axis || request_.design.centred_entrance)) continue;
                slide(door, entrance, false, reach, cost);
                if (outline_.is_lopsided()) slide(door, entrance, true, reach, cost);
            }
        }
    }

    int best_cost() const { return best_cost_; }

    bool build(LayoutSpace& space) const {
        if (best_cost_ == no_place) return false;
        space.add(ConnectorCorridor{parent_.node, request_.node, {best_.door, best_.entrance}, best_.penalty});
        space.add(PlacedRoom{request_.node, outline_, best_.pose});
        if (loop_corridor_) space.add(loop_corridor_->connector(request_.node, space.room(*request_.rejoins).node));
        return true;
    }

private:
    struct RoomCandidate {
        GridPose pose;
        Point door;
        Point entrance;
        int penalty = 0;
    };

    bool may_gain_by_distance() const { return request_.rejoins || request_.aim || !request_.claims.empty(); }

    /// Tries the room further and further from one door. Cheap costs come first, to spare the slow ones.
    void slide(const DoorSpot& door, const DoorSpot& entrance, bool mirrored, int reach, int door_cost) {
        GridPose pose = GridPose::facing({}, door.side, mirrored);
        pose.origin = door.outside(2) - pose.turn(entrance.cell);
        if (outline_.design && !space_.layout().accepts(PlacedRoom{0, outline_, pose}.upright())) return;
        const Rect nearest = pose(outline_.box());
        door_cost += costs_.cost_of_door(entrance.penalty);
        if (costs_.sweep == 0 && door_cost - most_adjacency_bonus >= best_cost_) return;
        uint64_t spaces = space_.clear_steps(nearest.grown(1), door.side, reach);
        for (int length = 1; spaces != 0; ++length, spaces >>= 1) {
            const bool far_enough = length >= request_.design.approach && !may_gain_by_distance();
            if (length > request_.design.approach && costs_.sweep == 0 &&
                door_cost + PlacementCosts::corridor_cell_cost * (length - request_.design.approach) -
                        most_adjacency_bonus >=
                    best_cost_)
                return;
            const bool has_space = (spaces & 1U) != 0;
            if (!has_space && !far_enough) continue;
            const Point shift = step(door.side) * (length - 1);
            const Rect box = nearest.moved(shift);
            const int still_to_pay = least_closing_cost(box);
            if (still_to_pay >= most_closing_cost()) continue;
            const int cost = door_cost + cost_of(box) +
                             PlacementCosts::corridor_cell_cost * std::abs(length - request_.design.approach);
            const bool hopeless = cost + still_to_pay - most_adjacency_bonus >= best_cost_;
            if (has_space && !hopeless) {
                consider({{pose.origin + shift, pose.across, pose.ahead},
                          door.cell,
                          door.outside(length + 1),
                          door.penalty + entrance.penalty},
                         box, cost, still_to_pay);
            }
            if (far_enough && (hopeless || (has_space && request_.links == 0))) return;
        }
    }

    /// Keeps a place that has space, if it is the best so far.
    void consider(const RoomCandidate& place, Rect box, int cost, int still_to_pay) {
        cost -= adjacency_bonus(box);
        if (cost + still_to_pay >= best_cost_) return;
        cost += enclosure_cost(place.pose);
        if (cost + still_to_pay >= best_cost_ || (request_.needs_onward_door() && !has_onward_door(place.pose))) return;
        if (closes_loop_) {
            const int budget = std::min(best_cost_ - cost, most_closing_cost());
            const Point ahead = place.pose.ahead;
            const std::array unbuilt{box, spanning(place.door + ahead, place.entrance - ahead)};
            const PlacedRoom room{request_.node, outline_, place.pose};
            const DoorSpots exits =
                request_.exits ? request_.exits(room, {place.entrance, place.pose(Side::north)}) : room.doors();
            const std::optional<LoopCorridor> closing = close_loop(space_, exits, loop_doors_, unbuilt, costs_, budget);
            if (!closing) return;
            cost += closing->cost;
            loop_corridor_ = closing;
        }
        best_ = place;
        best_cost_ = cost;
    }

    int most_closing_cost() const { return PlacementCosts::corridor_cell_cost * (20 + 2 * request_.slack); }

    /// No corridor that closes the loop is shorter than the gap.
    int least_closing_cost(Rect box) const {
        return closes_loop_ ? PlacementCosts::corridor_cell_cost * (gap_between(box, loop_end_) + 1) : 0;
    }

    int cost_of(Rect box) const {
        int cost = costs_.cost_of_place(box, space_.layout().bounds);
        if (!request_.reserved.empty()) cost += 2 * static_cast<int>(intersection(box, request_.reserved).area());
        for (const Rect claim : request_.claims) cost += 3 * static_cast<int>(intersection(box.grown(1), claim).area());
        if (request_.aim) cost += 6 * std::max(0, gap_between(box, *request_.aim) - request_.reach);
        if (request_.on_main_path) cost -= costs_.sweep * (2 * box.x + box.w);
        if (request_.rejoins) cost += 4 * std::max(0, gap_between(box, loop_end_) - 1 - 2 * request_.rooms_to_come);
        return cost;
    }

    /// Rewards walls that run beside other rooms', with just the one cell of rock between.
    int adjacency_bonus(Rect box) const {
        return std::min(most_adjacency_bonus,
                        space_.floor_on_rim(box.grown(2)) * costs_.compactness / (5 * (box.w + box.h)));
    }

    /// The cost of having fewer walls with space beyond them than links that must leave.
    int enclosure_cost(const GridPose& pose) const {
        if (request_.links == 0) return 0;
        const Rect box = outline_.box();
        constexpr int depth = 8;
        const int middle = box.h / 2 - 2;
        int wanted = std::min(3, request_.links - (closes_loop_ ? 1 : 0));
        for (const Rect beyond :
             {Rect{-2, box.h, 5, depth}, Rect{box.x - depth, middle, depth, 5}, Rect{box.right(), middle, depth, 5}}) {
            if (wanted > 0 && space_.is_clear(pose(beyond))) --wanted;
        }
        return wanted * walled_in_cost;
    }

    bool has_onward_door(const GridPose& pose) const {
        return std::ranges::any_of(doors_of(outline_, pose), [&](const DoorSpot& door) {
            return door.side != pose(Side::north) && (!costs_.turning || door.side == Side::south) &&
                   space_.could_lead_onward(door);
        });
    }

    const LayoutSpace& space_;
    const PlacedRoom parent_;
    const PlacementRequest& request_;
    const RoomOutline& outline_;
    const PlacementCosts& costs_;
    const DoorSpots entrances_;
    const bool closes_loop_;
    Rect loop_end_;
    DoorSpots loop_doors_;
    RoomCandidate best_;
    std::optional<LoopCorridor> loop_corridor_;
    int best_cost_ = no_place;
};

}  // namespace

bool place_room(LayoutSpace& space, int from, const PlacementRequest& request, const PlacementCosts& costs,
                Random& random) {
    if (!request.design.outline.design) {
        PlacementSearch search(space, from, request, request.design.outline, costs);
        search.run(random);
        return search.build(space);
    }
    // A template can be entered through any of its walls.
    const std::vector<RoomOutline> outlines = outlines_of(*request.design.outline.design);
    std::vector<PlacementSearch> searches;
    searches.reserve(outlines.size());
    for (const RoomOutline& outline : outlines) searches.emplace_back(space, from, request, outline, costs).run(random);
    return std::ranges::min_element(searches, {}, &PlacementSearch::best_cost)->build(space);
}

}  // namespace undercroft::layout
