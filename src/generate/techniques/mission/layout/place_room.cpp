#include "generate/techniques/mission/layout/place_room.hpp"

#include "generate/techniques/mission/layout/close_loop.hpp"

namespace undercroft::mission {
namespace {

constexpr int most_snugness = 40;
constexpr int walled_in_cost = 60;
constexpr int crooked_procession_cost = 300;
constexpr int no_place = 1'000'000'000;

int gap_between(Rect a, Rect b) {
    return std::max({0, a.x - b.right(), b.x - a.right()}) + std::max({0, a.y - b.bottom(), b.y - a.bottom()});
}

/// Whether a corridor leaves the opposite wall in line with this door.
bool continues_axis(const Site& site, Rect box, const Door& door) {
    return site.floor_within(cell_rect(door.outside(is_north_south(door.side) ? -box.h : -box.w))) > 0;
}

class Search {
public:
    Search(const Site& site, int from, const Wish& wish, const Taste& taste)
        : site_(site),
          parent_(site.chamber(from)),
          wish_(wish),
          outline_(wish.design.outline),
          taste_(taste),
          entrances_(entrances_of(outline_)),
          closes_ring_(wish.rejoins && wish.rooms_to_come == 0) {
        if (!wish.rejoins) return;
        ring_end_ = site.chamber(*wish.rejoins).box();
        for (const Door& door : site.chamber(*wish.rejoins).doors()) {
            if (site.has_space_outside(door, 1)) ring_doors_.add(door);
        }
    }

    [[gnu::flatten]] void run(Random& random) {
        const int longest = wish_.design.approach + 6 + wish_.slack;
        for (const Door& door : parent_.doors()) {
            const Rect porch = Site::with_walls(cell_rect(door.outside(1)), door.side);
            const int reach = site_.clear_run(porch, door.side, longest);
            if (reach == 0) continue;
            int cost = taste_.cost_of_door(door.awkwardness) + random.below(14);
            if (continues_axis(site_, parent_.box(), door)) cost -= taste_.axis_reward();
            const bool in_procession = taste_.processional && wish_.leads_the_way;
            if (in_procession && (door.side != Side::south || door.awkwardness > 0)) cost += crooked_procession_cost;
            for (const Door& entrance : entrances_) {
                if (entrance.awkwardness > 0 && (in_procession || wish_.design.stately)) continue;
                slide(door, entrance, false, reach, cost);
                if (outline_.is_lopsided()) slide(door, entrance, true, reach, cost);
            }
        }
    }

    bool build(Site& site) {
        if (best_cost_ == no_place) return false;
        site.add(Connector{parent_.node, wish_.node, {best_.door, best_.entrance}, best_.awkwardness});
        site.add(Chamber{wish_.node, outline_, best_.pose});
        if (closing_) site.add(closing_->connector(wish_.node, site.chamber(*wish_.rejoins).node));
        return true;
    }

private:
    struct Place {
        Pose pose;
        Point door;
        Point entrance;
        int awkwardness = 0;
    };

    /// Tries the room further and further from one door. Cheap costs come first, to spare the dear ones.
    void slide(const Door& door, const Door& entrance, bool mirrored, int reach, int door_cost) {
        Pose pose = Pose::facing({}, door.side, mirrored);
        pose.origin = door.outside(2) - pose.turn(entrance.cell);
        const Rect nearest = pose(outline_.box());
        door_cost += taste_.cost_of_door(entrance.awkwardness);
        // Many doors are ruled out by the first place, without a look at the ground.
        const int first_cost = door_cost + cost_of(nearest);
        if (wish_.design.approach == 1 && !wish_.rejoins && first_cost - most_snugness >= best_cost_) return;
        uint64_t spaces = site_.clear_steps(nearest.grown(1), door.side, reach);
        for (int length = 1; spaces != 0; ++length, spaces >>= 1) {
            // Only a ring gains by a longer corridor than it needs.
            const bool far_enough = length >= wish_.design.approach && !wish_.rejoins;
            const bool has_space = (spaces & 1U) != 0;
            if (!has_space && !far_enough) continue;
            const Point shift = step(door.side) * (length - 1);
            const Rect box = nearest.moved(shift);
            const int cost = (length == 1 ? first_cost : door_cost + cost_of(box)) +
                             Taste::corridor_cell * std::abs(length - wish_.design.approach);
            const bool hopeless = cost + least_closing_cost(box) - most_snugness >= best_cost_;
            if (has_space && !hopeless) {
                consider({{pose.origin + shift, pose.across, pose.ahead},
                          door.cell,
                          door.outside(length + 1),
                          door.awkwardness + entrance.awkwardness},
                         box, cost);
            }
            if (far_enough && (hopeless || (has_space && wish_.ways == 0))) return;
        }
    }

    /// Keeps a place that has space, if it is the best so far.
    void consider(const Place& place, Rect box, int cost) {
        const int still_to_pay = least_closing_cost(box);
        cost -= snugness(box);
        if (cost + still_to_pay >= best_cost_) return;
        cost += crowding(place.pose);
        if (cost + still_to_pay >= best_cost_ || (wish_.leads_the_way && !has_way_on(place.pose))) return;
        if (closes_ring_) {
            const int budget = std::min(best_cost_ - cost, Taste::corridor_cell * (20 + 2 * wish_.slack));
            if (still_to_pay >= budget) return;
            const Point ahead = place.pose.ahead;
            const std::array unbuilt{box, spanning(place.door + ahead, place.entrance - ahead)};
            const std::optional<Closing> closing =
                close_ring(site_, doors_of(outline_, place.pose), ring_doors_, unbuilt, taste_, budget);
            if (!closing) return;
            cost += closing->cost;
            closing_ = closing;
        }
        best_ = place;
        best_cost_ = cost;
    }

    /// No corridor that closes the ring is shorter than the gap.
    int least_closing_cost(Rect box) const {
        return closes_ring_ ? Taste::corridor_cell * (gap_between(box, ring_end_) + 1) : 0;
    }

    int cost_of(Rect box) const {
        int cost = taste_.cost_of_place(box, site_.plan().bounds);
        if (!wish_.spare.empty()) cost += 2 * static_cast<int>(intersection(box, wish_.spare).area());
        if (wish_.leads_the_way) cost -= taste_.furrow * (2 * box.x + box.w);
        if (wish_.rejoins) cost += 4 * std::max(0, gap_between(box, ring_end_) - 1 - 2 * wish_.rooms_to_come);
        return cost;
    }

    /// Rewards walls that run beside other rooms', with just the one cell of rock between.
    int snugness(Rect box) const {
        return std::min(most_snugness, site_.floor_within(box.grown(2)) * taste_.compactness / (5 * (box.w + box.h)));
    }

    /// The cost of having fewer walls with space beyond them than ways that must leave.
    int crowding(const Pose& pose) const {
        if (wish_.ways == 0) return 0;
        const Rect box = outline_.box();
        constexpr int depth = 8;
        const int middle = box.h / 2 - 2;
        int wanted = std::min(3, wish_.ways - (closes_ring_ ? 1 : 0));
        for (const Rect beyond :
             {Rect{-2, box.h, 5, depth}, Rect{box.x - depth, middle, depth, 5}, Rect{box.right(), middle, depth, 5}}) {
            if (wanted > 0 && site_.is_clear(pose(beyond))) --wanted;
        }
        return wanted * walled_in_cost;
    }

    bool has_way_on(const Pose& pose) const {
        return std::ranges::any_of(doors_of(outline_, pose), [&](const Door& door) {
            return door.side != pose(Side::north) && (!taste_.turning || door.side == Side::south) &&
                   site_.could_be_way_on(door);
        });
    }

    const Site& site_;
    const Chamber parent_;
    const Wish& wish_;
    const Outline& outline_;
    const Taste& taste_;
    const Doors entrances_;
    const bool closes_ring_;
    Rect ring_end_;
    Doors ring_doors_;
    Place best_;
    std::optional<Closing> closing_;
    int best_cost_ = no_place;
};

}  // namespace

bool place_room(Site& site, int from, const Wish& wish, const Taste& taste, Random& random) {
    Search search(site, from, wish, taste);
    search.run(random);
    return search.build(site);
}

}  // namespace undercroft::mission
