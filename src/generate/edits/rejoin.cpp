#include "generate/edits/rejoin.hpp"

#include <utility>

namespace undercroft::edits {
namespace {

/// How far from its old place a door may end up.
constexpr int farthest_rejoin = 40;

class Rejoining {
public:
    Rejoining(const Works& works, RoomId room, const Tie& tie)
        : works_(works),
          room_(room),
          tie_(tie),
          out_(tie.edge.side),
          plot_(works.level, cell_rect(tie.edge.cell).grown(farthest_rejoin)) {}

    void run() const {
        if (!tie_.door.other) return keep_blind_door();
        if (in_line() || along_shared_wall()) return;
        if (works_.level.rooms[room_].kind == RoomKind::room && may_dig()) round_corners();
    }

private:
    Edge lane(int index, int depth = 0) const {
        return {tie_.edge.cell + along(out_) * index + step(out_) * depth, out_};
    }
    /// A room that is a slot has no corridors.
    bool may_dig() const {
        const std::optional<Lattice>& lattice = works_.level.lattice;
        const Rect bounds = works_.level.rooms[room_].bounds();
        return !lattice || lattice->cells_of(lattice->slots_of(bounds)) != bounds;
    }
    bool is_rock(Point at) const { return plot_.area().contains(at) && plot_.room_at(at) == rock; }
    bool leads_out(Edge edge) const {
        return plot_.room_along(edge) == room_ && plot_.room_beyond(edge) != rock && plot_.room_beyond(edge) != room_;
    }

    void hang(Edge first, int width) const {
        // A lock that was already there is not traded for a lesser door.
        const Opening* there = opening_on(works_.level, first);
        if (there && (there->key || tie_.door.kind == OpeningKind::open)) return;
        const bool from_without = tie_.door.kind == OpeningKind::barred && tie_.door.other && !tie_.barred_from_within;
        works_.hang(tie_.door, from_without ? first.flipped() : first, width);
    }

    void keep_blind_door() const {
        for (int i = 0; i < tie_.door.width(); ++i) {
            if (plot_.room_along(lane(i)) != room_ || plot_.room_beyond(lane(i)) != rock) return;
        }
        hang(lane(0), tie_.door.width());
    }

    /// How far the wall has moved outwards along one lane of the door, and the floor that the lane leads to.
    std::optional<std::pair<int, RoomId>> shift_of(int index) const {
        int depth = 0;
        while (plot_.room_beyond(lane(index, depth)) == room_) ++depth;
        const RoomId beyond = plot_.room_beyond(lane(index, depth));
        if (beyond == rock) return std::nullopt;
        while (depth <= 0 && is_rock(lane(index, depth).cell)) --depth;
        if (plot_.room_along(lane(index, depth)) != room_) return std::nullopt;
        return std::pair(depth, beyond);
    }

    bool in_line() const {
        const int lanes = tie_.door.width();
        int first = 0;
        while (first < lanes && !shift_of(first)) ++first;
        if (first == lanes) return false;
        int width = 1;
        while (first + width < lanes && shift_of(first + width) == shift_of(first)) ++width;
        const int depth = shift_of(first)->first;
        if (depth < 0) {
            if (!may_dig()) return false;
            dig({united(cell_rect(lane(first, depth + 1).cell), cell_rect(lane(first + width - 1).cell))}, first,
                width);
        }
        hang(lane(first, depth), width);
        return true;
    }

    /// The floor that the door led to. If the room now covers that, the nearest corridor that it has cut.
    bool along_shared_wall() const {
        const RoomId beyond = plot_.room_beyond(lane(0));
        const RoomId neighbour = beyond == room_ ? *tie_.door.other : beyond;
        std::optional<Edge> best;
        const auto distance = [&](Edge edge) { return manhattan(edge.cell, tie_.edge.cell); };
        for (const Point at : intersection(works_.level.rooms[room_].bounds(), plot_.area())) {
            for (const Side side : all_sides) {
                const Edge edge{at, side};
                if (!leads_out(edge) || plot_.room_beyond(edge) != neighbour) continue;
                if ((!best || distance(edge) < distance(*best)) && !opening_on(works_.level, edge)) best = edge;
            }
        }
        if (best) hang(*best, 1);
        return best.has_value();
    }

    /// The shortest way through the rock from the old threshold.
    void round_corners() const {
        const Point start = tie_.edge.cell;
        if (!is_rock(start) || plot_.room_beyond(lane(0)) == rock || plot_.room_beyond(lane(0)) == room_) return;
        // North and west of the level's corner there are no cells.
        const auto is_diggable = [&](Point at) { return at.x >= 0 && at.y >= 0 && is_rock(at); };
        Grid<std::optional<Side>> came_by(plot_.area());
        came_by[start] = opposite(out_);
        std::vector<Point> reached{start};
        for (size_t next = 0; next < reached.size(); ++next) {
            const Point at = reached[next];
            // Straight on first, so that it turns seldom.
            for (const int turn : {0, 1, 3}) {
                const Edge edge{at, turned(*came_by[at], turn)};
                if (plot_.room_beyond(edge) == room_) {
                    std::vector<Point> cells{at};
                    while (cells.back() != start) cells.push_back(cells.back() - step(*came_by[cells.back()]));
                    dig(as_rects(std::move(cells)), 0, 1);
                    return hang(edge.flipped(), 1);
                }
                const Point onward = edge.flipped().cell;
                if (!is_diggable(onward) || came_by[onward]) continue;
                came_by[onward] = edge.side;
                reached.push_back(onward);
            }
        }
    }

    /// A corridor that starts at these lanes of the old door. It lengthens the corridor there, if there is one.
    void dig(const std::vector<Rect>& rects, int first, int width) const {
        const RoomId beyond = plot_.room_beyond(lane(first));
        const bool lengthens = works_.level.rooms[beyond].kind == RoomKind::corridor;
        std::vector<Patch> patches;
        add_patches(patches, {.rects = rects}, lengthens ? beyond : works_.add_room(RoomKind::corridor));
        works_.relay(patches);
        if (!lengthens) works_.hang({.kind = OpeningKind::doorway}, lane(first), width);
    }

    const Works& works_;
    RoomId room_;
    const Tie& tie_;
    Side out_;
    Plot plot_;
};

}  // namespace

std::vector<Tie> untie(Level& level, RoomId room) {
    const auto is_tied = [&](const Opening& opening) { return opening.room == room || opening.other == room; };
    const Plot plot(level, level.rooms[room].bounds());
    std::vector<Tie> ties;
    for (const Opening& opening : level.openings) {
        if (!is_tied(opening)) continue;
        const Edge edge = opening.edge(0);
        Tie tie{opening, plot.room_along(edge) == room ? edge : edge.flipped(), opening.barred_side == room};
        if (opening.other == room) tie.door.other = std::exchange(tie.door.room, room);
        ties.push_back(std::move(tie));
    }
    std::erase_if(level.openings, is_tied);
    return ties;
}

void rejoin(const Works& works, RoomId room, const Tie& tie) {
    Rejoining(works, room, tie).run();
}

}  // namespace undercroft::edits
