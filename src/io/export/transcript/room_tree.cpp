#include "io/export/transcript/room_tree.hpp"

#include <set>
#include <tuple>

#include "analysis/links.hpp"
#include "geometry/best_first.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::transcript {
namespace {

constexpr int sweep_cells = 32;
constexpr int rooms_each_way = 24;

DoorMark door_in(const Link& link) {
    if (link.opening) return door_of(link.opening->kind, link.opening->material, link.key().has_value());
    return door_of(link.stairs->door.value_or(OpeningKind::open), link.stairs->material, link.key().has_value());
}

/// What lies on a way through corridors.
struct RouteCost {
    int stairs = 0;
    DoorMark door = DoorMark::none;

    friend auto operator<=>(RouteCost, RouteCost) = default;
};

class RoomTreeBuilder {
public:
    explicit RoomTreeBuilder(const Dungeon& dungeon)
        : dungeon_(dungeon), links_(dungeon), places_(links_.count()), visited_(links_.count(), -1) {
        for (int number = 0; number < links_.count(); ++number) {
            const Room& room = dungeon.room(links_.room_of(number));
            const Rect bounds = room.bounds();
            places_[number].is_room = room.kind == RoomKind::room;
            places_[number].middle = {bounds.x + bounds.w / 2, bounds.y + bounds.h / 2};
        }
        for (const Path& path : dungeon.paths) {
            if (path.to && !path.rooms.empty())
                links_back_.insert(std::minmax({links_.number_of(path.rooms.back()), links_.number_of(*path.to)}));
        }
    }

    RoomTree run() && {
        if (dungeon_.start) grow_from(links_.number_of(*dungeon_.start));
        for (int number = 0; number < links_.count(); ++number) {
            if (places_[number].is_room) grow_from(number);
        }
        tree_.loops = count_loops();
        return std::move(tree_);
    }

private:
    /// Flights of stairs, a detour's way back, a secret or a lock, and then the distance.
    using JoinCost = std::tuple<int, bool, bool, int>;

    struct RoomState {
        bool is_room = false;
        bool taken = false;
        Point middle;
        /// The cheapest join to the tree so far.
        std::optional<JoinCost> cost;
        RoomNode node;
    };

    void grow_from(int root) {
        // A start in a corridor passes to the nearest room.
        if (!places_[root].is_room) {
            const auto near = rooms_beyond(root);
            if (near.empty()) return;
            root = near.front().first;
        }
        MinQueue<std::pair<JoinCost, int>> offers;
        for (offers.emplace(JoinCost(), root); !offers.empty();) {
            const int number = offers.top().second;
            offers.pop();
            RoomState& place = places_[number];
            if (std::exchange(place.taken, true)) continue;
            const int index = static_cast<int>(tree_.nodes.size());
            place.node.room = links_.room_of(number);
            if (place.node.parent) tree_.nodes[*place.node.parent].children.push_back(index);
            tree_.nodes.push_back(place.node);
            for (const auto& [other, passage] : rooms_beyond(number)) {
                RoomState& next = places_[other];
                const JoinCost cost{passage.stairs, links_back_.contains(std::minmax({number, other})),
                                    passage.door >= DoorMark::locked, manhattan(place.middle, next.middle)};
                if (next.taken || (next.cost && *next.cost <= cost)) continue;
                next.cost = cost;
                next.node = {.parent = index, .door = passage.door};
                offers.emplace(cost, other);
            }
        }
    }

    /// Each by its easiest passage.
    std::vector<std::pair<int, RouteCost>> rooms_beyond(int from) {
        std::vector<std::pair<int, RouteCost>> rooms;
        MinQueue<std::tuple<RouteCost, int, int>> open;
        for (open.emplace(RouteCost(), from, from); !open.empty();) {
            const auto [passage, number, before] = open.top();
            open.pop();
            if (std::exchange(visited_[number], from) == from) continue;
            if (number != from && places_[number].is_room) {
                rooms.emplace_back(number, passage);
                continue;
            }
            for (const Link& link : links_near(number, before)) {
                if (visited_[link.to] == from || places_[link.to].taken) continue;
                open.emplace(
                    RouteCost{passage.stairs + (link.stairs != nullptr), std::max(passage.door, door_in(link))},
                    link.to, number);
            }
        }
        return rooms;
    }

    /// Where a place lies along a line that sweeps the level to and fro.
    std::tuple<int, int, int> sweep_order(int number) const {
        const Point at = places_[number].middle;
        const int band = at.y / sweep_cells;
        return {band, band % 2 == 0 ? at.x : -at.x, number};
    }

    /// A corridor may serve thousands of rooms. Each of them then looks only at its neighbours in the sweep, which
    /// still chains them all.
    std::span<const Link> links_near(int number, int before) {
        const std::span<const Link> all = links_.links_from(number);
        if (places_[number].is_room || all.size() <= 4 * rooms_each_way) return all;
        const auto order = [&](const Link& link) { return sweep_order(link.to); };
        std::vector<Link>& links = swept_[number];
        if (links.empty()) {
            links.assign(all.begin(), all.end());
            std::ranges::stable_sort(links, {}, order);
        }
        auto first = std::ranges::lower_bound(links, sweep_order(before), {}, order);
        auto last = first + 1;
        for (int rooms = 0; rooms < rooms_each_way && first != links.begin(); --first)
            rooms += places_[first[-1].to].is_room && first[-1].to != first->to;
        for (int rooms = 0; rooms < rooms_each_way && last != links.end(); ++last)
            rooms += places_[last->to].is_room && last[-1].to != last->to;
        return {first, last};
    }

    int count_loops() const {
        DisjointSets joined(links_.count());
        int loops = 0;
        for (int number = 0; number < links_.count(); ++number) {
            std::set<int> met;
            for (const Link& link : links_.links_from(number)) {
                if (link.to > number && met.insert(link.to).second) loops += !joined.join(number, link.to);
            }
        }
        return loops;
    }

    const Dungeon& dungeon_;
    Links links_;
    std::vector<RoomState> places_;
    /// For each room, the one from which a search last reached it.
    std::vector<int> visited_;
    std::set<std::pair<int, int>> links_back_;
    std::map<int, std::vector<Link>> swept_;
    RoomTree tree_;
};

}  // namespace

DoorMark door_of(OpeningKind kind, DoorMaterial material, bool has_key) {
    if (kind == OpeningKind::secret) return DoorMark::secret;
    if (has_key) return DoorMark::locked;
    if (kind == OpeningKind::barred) return DoorMark::barred;
    if (kind != OpeningKind::door) return DoorMark::none;
    const bool thick = is_thick(material);
    if (is_iron(material)) return thick ? DoorMark::thick_iron : DoorMark::iron;
    return thick ? DoorMark::thick_wooden : DoorMark::wooden;
}

RoomTree spanning_tree(const Dungeon& dungeon) {
    return RoomTreeBuilder(dungeon).run();
}

}  // namespace undercroft::transcript
