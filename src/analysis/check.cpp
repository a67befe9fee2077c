#include "analysis/check.hpp"

#include <fmt/core.h>

#include <numeric>

#include "analysis/check_outline.hpp"
#include "analysis/check_quest.hpp"
#include "analysis/link_cells.hpp"
#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "geometry/disjoint_sets.hpp"
#include "model/floor_plan.hpp"

namespace undercroft {
namespace {

constexpr size_t few_rects = 32;

/// Whether each of a few rectangles leads to all the others, by sides that they share.
bool rects_adjoin(std::span<const Rect> rects) {
    if (rects.size() == 1) return true;
    if (std::ranges::any_of(rects, &Rect::empty)) return false;
    std::array<uint8_t, few_rects> order;
    std::iota(order.begin(), order.end(), 0);
    size_t reached = 1;
    for (size_t next = 0; next < reached; ++next) {
        const Rect from = rects[order[next]];
        for (size_t i = reached; i < rects.size(); ++i) {
            const Rect to = rects[order[i]];
            const int across = std::min(from.right(), to.right()) - std::max(from.x, to.x);
            const int down = std::min(from.bottom(), to.bottom()) - std::max(from.y, to.y);
            if (std::min(across, down) == 0 && std::max(across, down) > 0) std::swap(order[i], order[reached++]);
        }
    }
    return reached == rects.size();
}

class LevelCheck {
public:
    LevelCheck(const Dungeon& dungeon, int index)
        : dungeon_(dungeon), index_(index), level_(dungeon.level(index)), plan_(level_) {}

    Faults run() && {
        if (const auto cell = plan_.overlap()) {
            fault("overlap", plan_.room_at(*cell),
                  fmt::format("shares the cell {},{} with other floor", cell->x, cell->y));
            return faults_;
        }
        check_rooms();
        check_openings();
        check_outlines();
        check_terrain_lies_on_floor();
        for (const Feature& feature : level_.features) {
            if (plan_.room_at(feature.at) == feature.room) continue;
            fault("feature", feature.room,
                  fmt::format("has a {} that stands outside it", shortened(feature.kind->name)));
        }
        return faults_;
    }

private:
    void fault(std::string rule, RoomId room, std::string_view what) {
        faults_.push_back(fault_in(dungeon_, std::move(rule), {index_, room}, what));
    }

    template <class T>
    SparseGrid<T> blank_grid() const {
        return {plan_.area(), [&] { return floor_cells_in(level_, plan_.area()); }};
    }

    void check_rooms() {
        for (RoomId id = 0; id < std::ssize(level_.rooms); ++id) {
            const Rect bounds = level_.rooms[id].bounds();
            if (bounds.empty()) {
                fault("floor", id, "has no floor");
            } else if (!Rect{0, 0, level_.width, level_.height}.contains(bounds)) {
                fault("bounds", id, "leaves its level");
            } else if (!is_one_piece(id)) {
                fault("one piece", id, "is in several pieces");
            }
        }
    }

    /// Joins the room's rectangles and half cells wherever floor meets floor.
    bool is_one_piece(RoomId id) {
        const Room& room = level_.rooms[id];
        if (room.halves.empty() && room.rects.size() <= few_rects && rects_adjoin(room.rects)) return true;
        const std::vector<Rect> parts = cells_of(room);
        if (parts.size() == 1) return true;
        if (part_at_.area().empty()) part_at_ = blank_grid<int>();
        for (int part = 0; part < std::ssize(parts); ++part) part_at_.fill(parts[part], part);
        DisjointSets pieces(parts.size());
        size_t count = parts.size();
        for (const Rect& part : parts) {
            for (const Side side : {Side::north, Side::west}) {
                for (const Point cell :
                     side == Side::north ? Rect{part.x, part.y, part.w, 1} : Rect{part.x, part.y, 1, part.h}) {
                    const Edge edge{cell, side};
                    if (plan_.room_along(edge) != id || plan_.room_beyond(edge) != id) continue;
                    count -= pieces.join(part_at_[cell], part_at_[edge.flipped().cell]);
                }
            }
        }
        return count == 1;
    }

    void check_openings() {
        SparseGrid<uint8_t> used = blank_grid<uint8_t>();
        for (const Opening& opening : level_.openings) {
            const auto complain = [&](std::string_view what) {
                fault("opening", opening.room,
                      fmt::format("has an opening at {},{} that {}", opening.from.x, opening.from.y, what));
            };
            if (opening.kind != OpeningKind::stairs &&
                (opening.kind == OpeningKind::locked) != opening.key.has_value()) {
                complain(opening.key ? "names a key but is not locked" : "is locked but names no key");
            }
            if ((opening.from.x == opening.to.x) == (opening.from.y == opening.to.y)) {
                complain("is not a straight piece of wall");
            } else if (!lies_between_its_rooms(opening)) {
                complain("does not lie between the rooms it names");
            } else if (!mark_used(used, opening)) {
                complain("lies on another");
            }
        }
    }

    void check_outlines() {
        if (std::ranges::none_of(level_.rooms, [](const Room& room) { return room.shape || !room.outline.empty(); }))
            return;
        const ListsByRoom<Point> ends(level_.rooms.size(), [&](const auto& add) {
            for (const Opening& opening : level_.openings) {
                for (const Point end : {opening.from, opening.to}) {
                    add(opening.room, end);
                    if (opening.other) add(*opening.other, end);
                }
            }
        });
        for (RoomId id = 0; id < std::ssize(level_.rooms); ++id) {
            const std::string complaint = outline_complaint(level_.rooms[id], id, plan_, ends[id]);
            if (!complaint.empty()) fault("outline", id, complaint);
        }
    }

    void check_terrain_lies_on_floor() {
        for (const TerrainPatch& patch : level_.terrain) {
            for (const Rect rect : patch.rects) {
                for (const Point at : rect) {
                    if (plan_.room_at(at) != FloorPlan::rock) continue;
                    faults_.push_back({"terrain", fmt::format("The {} at {},{} on level {} lies in rock.",
                                                              name_of(patch.kind), at.x, at.y, index_ + 1)});
                    return;
                }
            }
        }
    }

    bool lies_between_its_rooms(const Opening& opening) const {
        const auto sides = [&](int i) {
            return std::pair(plan_.room_along(opening.edge(i)), plan_.room_beyond(opening.edge(i)));
        };
        const RoomId other = opening.other.value_or(FloorPlan::rock);
        const auto first = sides(0);
        if (other == opening.room ||
            (first != std::pair(opening.room, other) && first != std::pair(other, opening.room)))
            return false;
        for (int i = 1; i < opening.width(); ++i) {
            if (sides(i) != first) return false;
        }
        return true;
    }

    static bool mark_used(SparseGrid<uint8_t>& used, const Opening& opening) {
        for (int i = 0; i < opening.width(); ++i) {
            const Edge edge = opening.edge(i);
            const uint8_t bit = edge.side == Side::north ? 1 : 2;
            if (used[edge.cell] & bit) return false;
            used[edge.cell] |= bit;
        }
        return true;
    }

    const Dungeon& dungeon_;
    int index_;
    const Level& level_;
    FloorPlan plan_;
    SparseGrid<int> part_at_;
    Faults faults_;
};

void check_stairs(const Dungeon& dungeon, const Stairs& stairs, Faults& faults) {
    const auto complain = [&](std::string_view what) {
        faults.push_back({"stairs", fmt::format("The stairs of {} {}.", place_of(dungeon, stairs.from.room), what),
                          stairs.from.room});
    };
    if (!dungeon.room(stairs.from.room).holds(stairs.from.at)) complain("stand outside their room");
    if (!stairs.to) return;
    if (!dungeon.room(stairs.to->room).holds(stairs.to->at)) complain("arrive outside their room");
    if (!lead_to_the_next_level(stairs)) complain("lead to the wrong level");
}

}  // namespace

Faults check_geometry(const Dungeon& dungeon) {
    std::vector<Faults> by_level(dungeon.levels.size());
    parallel_for(dungeon.level_count(), [&](int level) { by_level[level] = LevelCheck(dungeon, level).run(); });
    Faults faults;
    for (const Faults& some : by_level) faults.insert(faults.end(), some.begin(), some.end());
    for (const Stairs& stairs : dungeon.stairs) check_stairs(dungeon, stairs, faults);
    if (!dungeon.start && dungeon.room_count() > 0) faults.push_back({"start", "No room is the start."});
    return faults;
}

void check_reachable(const Dungeon& dungeon, const Links& links, ReachableScope wanted, Faults& faults) {
    if (!dungeon.start) return;
    if (links.has_passing_rules()) return check_quest(dungeon, links, faults);
    const std::vector<int> distance = links.explore(*dungeon.start);
    std::vector<RoomRef> rooms;
    std::vector<RoomRef> corridors;
    for (int number = 0; number < links.count(); ++number) {
        if (distance[number] != Links::unreached) continue;
        const RoomRef ref = links.room_of(number);
        (dungeon.room(ref).kind == RoomKind::room ? rooms : corridors).push_back(ref);
    }
    const std::vector<RoomRef>& lost = rooms.empty() && wanted != ReachableScope::rooms ? corridors : rooms;
    if (lost.empty()) return;
    faults.push_back(
        {"reachable",
         fmt::format("{} cannot be reached from the start, first {}.",
                     counted(std::ssize(lost), rooms.empty() ? "corridor" : "room"), place_of(dungeon, lost.front())),
         lost.front()});
}

std::string verdict_on(const Faults& faults) {
    if (faults.empty()) return "The check passes.";
    return (faults[0].rule == unproved_rule ? "Not proved: " : "The check fails: ") + faults[0].message;
}

std::string place_of(const Dungeon& dungeon, RoomRef ref) {
    const Room& room = dungeon.room(ref);
    const std::string_view quote = room.label.empty() ? "" : "'";
    std::string name = fmt::format("{0}{1}{0}", quote, room_name(dungeon, ref));
    if (!room.node.empty() && room.label.empty() && room.name.empty())
        name += fmt::format(" (node {})", shortened(room.node));
    return dungeon.level_count() == 1 ? name : fmt::format("{} on level {}", name, ref.level + 1);
}

Fault fault_in(const Dungeon& dungeon, std::string rule, RoomRef room, std::string_view what) {
    return {std::move(rule), fmt::format("{} {}.", capitalised(place_of(dungeon, room)), what), room};
}

}  // namespace undercroft
