#include "generate/edits/reattach_door.hpp"

#include <algorithm>
#include <utility>

#include "model/passing.hpp"

namespace undercroft::edits {
namespace {

/// How far from its old place a door may end up.
constexpr int farthest_door_move = 40;

class DoorReattachment {
public:
    DoorReattachment(const LevelEditor& editor, RoomId room, const DetachedDoor& detached)
        : editor_(editor),
          room_(room),
          detached_(detached),
          out_(detached.edge.side),
          plan_(floor_within(editor.level, cell_rect(detached.edge.cell).grown(farthest_door_move))) {}

    void run() const {
        if (!detached_.door.other) return keep_door_to_rock();
        if (in_line() || along_shared_wall()) return;
        if (editor_.level.rooms[room_].kind == RoomKind::room && may_dig()) round_corners();
    }

private:
    Edge lane(int index, int depth = 0) const {
        return {detached_.edge.cell + along(out_) * index + step(out_) * depth, out_};
    }

    /// A room that is a slot has no corridors.
    bool may_dig() const {
        const std::optional<Lattice>& lattice = editor_.level.lattice;
        const Rect bounds = editor_.level.rooms[room_].bounds();
        return !lattice || lattice->cells_of(lattice->slots_of(bounds)) != bounds;
    }
    bool is_rock(Point at) const { return plan_.area().contains(at) && plan_.room_at(at) == rock; }
    bool leads_out(Edge edge) const {
        return plan_.room_along(edge) == room_ && plan_.room_beyond(edge) != rock && plan_.room_beyond(edge) != room_;
    }

    void put_opening(Edge first, int width) const {
        // A lock or a one-way door that was already there is not traded for a lesser door.
        Opening door = detached_.door;
        const Opening* there = opening_on(editor_.level, first);
        const bool is_bare = door.kind == OpeningKind::open && !door.passing.one_way;
        if (there && (there->key || (there->passing.one_way && !door.key) || is_bare)) return;
        const bool from_without =
            detached_.door.kind == OpeningKind::barred && detached_.door.other && !detached_.barred_from_within;
        if (from_without) door.passing = door.passing.reversed();
        editor_.put_opening(std::move(door), from_without ? first.flipped() : first, width);
    }

    void keep_door_to_rock() const {
        for (int i = 0; i < detached_.door.width(); ++i) {
            if (plan_.room_along(lane(i)) != room_ || plan_.room_beyond(lane(i)) != rock) return;
        }
        put_opening(lane(0), detached_.door.width());
    }

    /// How far the wall has moved outwards along one lane of the door, and the floor that the lane leads to.
    std::optional<std::pair<int, RoomId>> shift_of(int index) const {
        int depth = 0;
        while (plan_.room_beyond(lane(index, depth)) == room_) ++depth;
        const RoomId beyond = plan_.room_beyond(lane(index, depth));
        if (beyond == rock) return std::nullopt;
        while (depth <= 0 && is_rock(lane(index, depth).cell)) --depth;
        if (plan_.room_along(lane(index, depth)) != room_) return std::nullopt;
        return std::pair(depth, beyond);
    }

    bool in_line() const {
        const int lanes = detached_.door.width();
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
        put_opening(lane(first, depth), width);
        return true;
    }

    /// The floor that the door led to. If the room now covers that, the nearest corridor that it has cut.
    bool along_shared_wall() const {
        const RoomId beyond = plan_.room_beyond(lane(0));
        const RoomId neighbour = beyond == room_ ? *detached_.door.other : beyond;
        std::optional<Edge> best;
        const auto distance = [&](Edge edge) { return manhattan(edge.cell, detached_.edge.cell); };
        for (const Point at : intersection(editor_.level.rooms[room_].bounds(), plan_.area())) {
            for (const Side side : all_sides) {
                const Edge edge{at, side};
                if (!leads_out(edge) || plan_.room_beyond(edge) != neighbour) continue;
                if ((!best || distance(edge) < distance(*best)) && !opening_on(editor_.level, edge)) best = edge;
            }
        }
        if (best) put_opening(*best, 1);
        return best.has_value();
    }

    /// The shortest route through the rock from the old threshold.
    void round_corners() const {
        const Point start = detached_.edge.cell;
        if (!is_rock(start) || plan_.room_beyond(lane(0)) == rock || plan_.room_beyond(lane(0)) == room_) return;
        // North and west of the level's corner there are no cells.
        const auto is_diggable = [&](Point at) { return at.x >= 0 && at.y >= 0 && is_rock(at); };
        Grid<std::optional<Side>> came_by(plan_.area());
        came_by[start] = opposite(out_);
        std::vector<Point> reached{start};
        for (size_t next = 0; next < reached.size(); ++next) {
            const Point at = reached[next];
            // Straight on first, so that it turns seldom.
            for (const int turn : {0, 1, 3}) {
                const Edge edge{at, turned(*came_by[at], turn)};
                if (plan_.room_beyond(edge) == room_) {
                    std::vector<Point> cells{at};
                    while (cells.back() != start) cells.push_back(cells.back() - step(*came_by[cells.back()]));
                    dig(as_rects(std::move(cells)), 0, 1);
                    return put_opening(edge.flipped(), 1);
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
        const RoomId beyond = plan_.room_beyond(lane(first));
        const bool lengthens = editor_.level.rooms[beyond].kind == RoomKind::corridor;
        std::vector<FloorPatch> patches;
        add_patches(patches, {.rects = rects}, lengthens ? beyond : editor_.add_room(RoomKind::corridor));
        editor_.change_floor(patches);
        if (!lengthens) editor_.put_opening({.kind = OpeningKind::doorway}, lane(first), width);
    }

    const LevelEditor& editor_;
    RoomId room_;
    const DetachedDoor& detached_;
    Side out_;
    FloorPlan plan_;
};

}  // namespace

std::vector<DetachedDoor> detach_doors(Level& level, RoomId room) {
    const auto is_attached = [&](const Opening& opening) { return opening.room == room || opening.other == room; };
    const FloorPlan plan = floor_within(level, level.rooms[room].bounds());
    std::vector<DetachedDoor> doors;
    for (const Opening& opening : level.openings) {
        if (!is_attached(opening)) continue;
        const Edge edge = opening.edge(0);
        DetachedDoor detached{opening, plan.room_along(edge) == room ? edge : edge.flipped(),
                              opening.barred_side == room};
        detached.door.passing = passing_from(opening, room);
        if (opening.other == room) detached.door.other = std::exchange(detached.door.room, room);
        // A stepped mouth is several openings, and needs only one new corridor.
        const auto is_same_mouth = [&](const DetachedDoor& earlier) {
            return are_one_mouth(level, earlier.door, detached.door) && earlier.door.passing == detached.door.passing;
        };
        if (std::ranges::none_of(doors, is_same_mouth)) doors.push_back(std::move(detached));
    }
    std::erase_if(level.openings, is_attached);
    return doors;
}

void reattach_door(const LevelEditor& editor, RoomId room, const DetachedDoor& detached) {
    DoorReattachment(editor, room, detached).run();
}

}  // namespace undercroft::edits
