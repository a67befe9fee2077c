#include "io/export/transcript/spanning.hpp"

#include <queue>
#include <set>
#include <tuple>

#include "analysis/links.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::transcript {
namespace {

constexpr int sweep_cells = 32;
constexpr int rooms_each_way = 24;

template <class Entry>
using LeastFirst = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

Door door_in(const Link& way) {
    if (way.opening) return door_of(way.opening->kind, way.opening->style, way.key().has_value());
    return door_of(way.stairs->door.value_or(OpeningKind::open), way.stairs->style, way.key().has_value());
}

/// What lies on a way through corridors.
struct Passage {
    int flights = 0;
    Door door = Door::none;

    friend auto operator<=>(Passage, Passage) = default;
};

class Grower {
public:
    explicit Grower(const Dungeon& dungeon)
        : dungeon_(dungeon), links_(dungeon), places_(links_.count()), visited_(links_.count(), -1) {
        for (int number = 0; number < links_.count(); ++number) {
            const Room& room = dungeon.room(links_.room_of(number));
            const Rect bounds = room.bounds();
            places_[number].is_room = room.kind == RoomKind::room;
            places_[number].middle = {bounds.x + bounds.w / 2, bounds.y + bounds.h / 2};
        }
        for (const Path& path : dungeon.paths) {
            if (path.to && !path.rooms.empty())
                ways_back_.insert(std::minmax({links_.number_of(path.rooms.back()), links_.number_of(*path.to)}));
        }
    }

    Tree run() && {
        if (dungeon_.start) grow_from(links_.number_of(*dungeon_.start));
        for (int number = 0; number < links_.count(); ++number) {
            if (places_[number].is_room) grow_from(number);
        }
        tree_.loops = count_loops();
        return std::move(tree_);
    }

private:
    /// Flights of stairs, a detour's way back, a secret or a lock, and then the distance.
    using Cost = std::tuple<int, bool, bool, int>;

    struct Place {
        bool is_room = false;
        bool taken = false;
        Point middle;
        /// The cheapest join to the tree so far.
        std::optional<Cost> cost;
        Twig twig;
    };

    void grow_from(int root) {
        // A start in a corridor passes to the nearest room.
        if (!places_[root].is_room) {
            const auto near = rooms_beyond(root);
            if (near.empty()) return;
            root = near.front().first;
        }
        LeastFirst<std::pair<Cost, int>> offers;
        for (offers.emplace(Cost(), root); !offers.empty();) {
            const int number = offers.top().second;
            offers.pop();
            Place& place = places_[number];
            if (std::exchange(place.taken, true)) continue;
            const int index = static_cast<int>(tree_.twigs.size());
            place.twig.room = links_.room_of(number);
            if (place.twig.parent) tree_.twigs[*place.twig.parent].children.push_back(index);
            tree_.twigs.push_back(place.twig);
            for (const auto& [other, passage] : rooms_beyond(number)) {
                Place& next = places_[other];
                const Cost cost{passage.flights, ways_back_.contains(std::minmax({number, other})),
                                passage.door >= Door::locked, manhattan(place.middle, next.middle)};
                if (next.taken || (next.cost && *next.cost <= cost)) continue;
                next.cost = cost;
                next.twig = {.parent = index, .door = passage.door};
                offers.emplace(cost, other);
            }
        }
    }

    /// Each by its easiest passage.
    std::vector<std::pair<int, Passage>> rooms_beyond(int from) {
        std::vector<std::pair<int, Passage>> rooms;
        LeastFirst<std::tuple<Passage, int, int>> open;
        for (open.emplace(Passage(), from, from); !open.empty();) {
            const auto [passage, number, before] = open.top();
            open.pop();
            if (std::exchange(visited_[number], from) == from) continue;
            if (number != from && places_[number].is_room) {
                rooms.emplace_back(number, passage);
                continue;
            }
            for (const Link& way : ways_near(number, before)) {
                if (visited_[way.to] == from || places_[way.to].taken) continue;
                open.emplace(Passage{passage.flights + (way.stairs != nullptr), std::max(passage.door, door_in(way))},
                             way.to, number);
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
    std::span<const Link> ways_near(int number, int before) {
        const std::span<const Link> all = links_.links_from(number);
        if (places_[number].is_room || all.size() <= 4 * rooms_each_way) return all;
        const auto order = [&](const Link& way) { return sweep_order(way.to); };
        std::vector<Link>& ways = swept_[number];
        if (ways.empty()) {
            ways.assign(all.begin(), all.end());
            std::ranges::stable_sort(ways, {}, order);
        }
        auto first = std::ranges::lower_bound(ways, sweep_order(before), {}, order);
        auto last = first + 1;
        for (int rooms = 0; rooms < rooms_each_way && first != ways.begin(); --first)
            rooms += places_[first[-1].to].is_room && first[-1].to != first->to;
        for (int rooms = 0; rooms < rooms_each_way && last != ways.end(); ++last)
            rooms += places_[last->to].is_room && last[-1].to != last->to;
        return {first, last};
    }

    int count_loops() const {
        DisjointSets joined(links_.count());
        int loops = 0;
        for (int number = 0; number < links_.count(); ++number) {
            std::set<int> met;
            for (const Link& way : links_.links_from(number)) {
                if (way.to > number && met.insert(way.to).second) loops += !joined.join(number, way.to);
            }
        }
        return loops;
    }

    const Dungeon& dungeon_;
    Links links_;
    std::vector<Place> places_;
    /// For each room, the one from which a search last reached it.
    std::vector<int> visited_;
    std::set<std::pair<int, int>> ways_back_;
    std::map<int, std::vector<Link>> swept_;
    Tree tree_;
};

}  // namespace

Door door_of(OpeningKind kind, std::string_view style, bool has_key) {
    if (kind == OpeningKind::secret) return Door::secret;
    if (has_key) return Door::locked;
    if (kind == OpeningKind::barred) return Door::barred;
    if (kind != OpeningKind::door) return Door::none;
    const bool thick = style.find("thick") != std::string_view::npos;
    if (style.find("iron") != std::string_view::npos) return thick ? Door::thick_iron : Door::iron;
    return thick ? Door::thick_wooden : Door::wooden;
}

Tree spanning_tree(const Dungeon& dungeon) {
    return Grower(dungeon).run();
}

}  // namespace undercroft::transcript
