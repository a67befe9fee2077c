#include "generate/layout/loops/link_order.hpp"

#include <algorithm>

namespace undercroft::layout {
namespace {

/// Further branches of one rank can be built on a lane, and so need no door.
constexpr int most_doors_for_a_rank = 3;
constexpr int shut_in_cost = 1000;
/// Work is counted in steps of a search for a corridor.
constexpr int work_of_a_link = 10;
constexpr int rooms_scanned_in_a_step = 32;
/// Along one wall, the least distance between two doors, and between two that each have a room outside.
constexpr int door_spacing = 2;
constexpr int room_spacing = 6;
constexpr int wall_span = 1 << 12;
constexpr int full_circuit = 4 * wall_span;

/// How far clockwise round its room a door is. Each wall counts for the same.
int circuit_place(Rect box, const DoorSpot& door) {
    const Point along_wall = step(turned(door.side, 1));
    const Point off = door.cell - box.centre();
    return static_cast<int>(door.side) * wall_span + wall_span / 2 + off.x * along_wall.x + off.y * along_wall.y;
}

Rect space_outside(const DoorSpot& door) {
    const Point aside = along(door.side) * 2;
    return spanning(door.outside(1) - aside, door.outside(7) + aside);
}

std::vector<PlacedLink> placed_links(const LayoutSpace& space, const LayoutPlan& plan, NodeId node) {
    std::vector<PlacedLink> placed;
    const LayoutSpace::NodePieces& pieces = space.pieces_of(node);
    placed.reserve(pieces.connectors.size() + 1);
    if (pieces.room == 0) placed.push_back({plan.nodes[node].around.front().to, {{0, 0}, Side::north}});
    for (const int index : pieces.connectors) {
        const ConnectorCorridor& connector = space.layout().connectors[index];
        placed.push_back({connector.from == node ? connector.to : connector.from, connector.door_of(node)});
    }
    return placed;
}

/// Calls `visit` with each link that has no door yet, up to a few of each rank.
template <class Visit>
void for_each_unplaced(const std::vector<OrderedLink>& around, std::span<const PlacedLink> placed, const Visit& visit) {
    int rank = -1;
    int of_rank = 0;
    for (const OrderedLink& link : around) {
        if (std::exchange(rank, link.rank) != link.rank) of_rank = 0;
        if (++of_rank <= most_doors_for_a_rank && std::ranges::count(placed, link.to, &PlacedLink::to) == 0)
            visit(link);
    }
}

/// The stretch of a room's walls between two of its doors, and the links that have to leave through it.
struct WallGap {
    /// Where it starts, and how far it runs.
    int start = 0;
    int length = full_circuit;
    /// Those before the link in question, and after it.
    int before = 0;
    int after = 0;
};

WallGap gap_for(const std::vector<OrderedLink>& around, Rect box, std::span<const PlacedLink> placed, NodeId to) {
    const int ranks = around.back().rank + 1;
    const auto rank_of = [&](NodeId other) { return std::ranges::find(around, other, &OrderedLink::to)->rank; };
    const int own = rank_of(to);
    const auto ahead = [&](int rank) { return (rank - own + ranks) % ranks; };
    // Places count from the first door, which has a rank to itself.
    const int origin = circuit_place(box, placed.front().door);
    const int origin_ahead = ahead(rank_of(placed.front().to));
    int first = 0;
    int last = full_circuit;
    int next_placed = origin_ahead;
    int last_placed = origin_ahead;
    for (const PlacedLink& link : placed.subspan(1)) {
        const int steps = ahead(rank_of(link.to));
        if (steps == 0) continue;
        const int place = (circuit_place(box, link.door) - origin + full_circuit) % full_circuit;
        if (steps < origin_ahead) {
            last = std::min(last, place);
            next_placed = std::min(next_placed, steps);
        } else {
            first = std::max(first, place);
            last_placed = std::max(last_placed, steps);
        }
    }
    WallGap gap{(origin + first) % full_circuit, last - first};
    for_each_unplaced(around, placed, [&](const OrderedLink& link) {
        const int steps = ahead(link.rank);
        gap.after += steps > 0 && steps < next_placed;
        gap.before += steps > last_placed;
    });
    return gap;
}

}  // namespace

DoorSpots doors_in_order(const LayoutSpace& space, const LayoutPlan& plan, const PlacedRoom& room,
                         std::span<const PlacedLink> placed, NodeId to) {
    const Rect box = room.box();
    const WallGap gap = gap_for(plan.nodes[room.node].around, box, placed, to);
    const DoorSpots all = room.doors();
    std::array<std::pair<int, int>, DoorSpots::capacity> free;
    int count = 0;
    for (int index = 0; index < all.size(); ++index) {
        const int place = (circuit_place(box, all[index]) - gap.start + full_circuit) % full_circuit;
        if (place > 1 && place < gap.length - 1 && space.has_space_outside(all[index], 1))
            free[count++] = {place, index};
    }
    std::sort(free.begin(), free.begin() + count);

    std::array<bool, DoorSpots::capacity> is_roomy{};
    for (int i = 0; i < count && gap.before + gap.after > 0; ++i)
        is_roomy[i] = space.is_clear(space_outside(all[free[i].second]));
    // How many of the links on one side of a door would find no door, or no space for a room of their own outside it.
    const auto lacking = [&](int from, int onward, int links, int spacing) {
        for (int i = from + onward, last = from; links > 0 && i >= 0 && i < count; i += onward) {
            if (std::abs(free[i].first - free[last].first) < spacing || (spacing == room_spacing && !is_roomy[i]))
                continue;
            last = i;
            --links;
        }
        return links;
    };
    DoorSpots allowed;
    for (int i = gap.before; i < count - gap.after; ++i) {
        DoorSpot door = all[free[i].second];
        if (lacking(i, -1, gap.before, door_spacing) + lacking(i, 1, gap.after, door_spacing) > 0) continue;
        door.penalty += 6 * (lacking(i, -1, gap.before, room_spacing) + lacking(i, 1, gap.after, room_spacing));
        allowed.add(door);
    }
    return allowed;
}

DoorSpots doors_in_order(const LayoutSpace& space, const LayoutPlan& plan, NodeId from, NodeId to) {
    return doors_in_order(space, plan, space.room_of(from), placed_links(space, plan, from), to);
}

std::vector<OpenLink> open_links(const LayoutSpace& space, const LayoutPlan& plan, Rect area, int64_t& work_left) {
    work_left -= std::ssize(space.unsettled_rooms()) / rooms_scanned_in_a_step;
    std::vector<OpenLink> links;
    const Rect near = area.grown(longest_template_side);
    for (const PlacedRoom& room : space.unsettled_rooms()) {
        if (!near.contains(room.pose.origin) || !area.overlaps(room.box())) continue;
        const std::vector<OrderedLink>& around = plan.nodes[room.node].around;
        const LayoutSpace::NodePieces& pieces = space.pieces_of(room.node);
        if (pieces.connectors.size() + (pieces.room == 0) >= around.size()) continue;
        const std::vector<PlacedLink> placed = placed_links(space, plan, room.node);
        const size_t first = links.size();
        for_each_unplaced(around, placed, [&](const OrderedLink& unplaced) {
            OpenLink link{
                room.node, unplaced.to, doors_in_order(space, plan, room, placed, unplaced.to), {}, shut_in_cost};
            for (const DoorSpot& door : link.doors) {
                const Rect claim = space_outside(door);
                int cost =
                    4 * door.penalty +
                    4 * (7 - space.clear_run(beyond(claim, opposite(door.side)).moved(step(door.side)), door.side, 7));
                for (size_t i = first; i < links.size(); ++i)
                    cost += static_cast<int>(intersection(claim, links[i].claim).area());
                if (cost < link.cost) std::tie(link.claim, link.cost) = std::pair(claim, cost);
            }
            work_left -= work_of_a_link + std::ssize(around) * std::ssize(placed) / rooms_scanned_in_a_step;
            links.push_back(link);
        });
    }
    return links;
}

}  // namespace undercroft::layout
