#include "generate/techniques/classic/special_rooms/special_rooms.hpp"

#include "base/error.hpp"
#include "generate/common/openings.hpp"
#include "geometry/as_rects.hpp"
#include "geometry/breadth_first.hpp"
#include "geometry/flood_fill.hpp"
#include "geometry/grid.hpp"

namespace undercroft::classic {
namespace {

constexpr int longest_plan = 64;
constexpr char rock = ' ';
constexpr char entrance_mark = '+';
constexpr RoomId no_room = -1;

struct PlanLegend {
    std::map<char, LegendRoom> rooms;
    std::map<char, std::string> features;
};

bool is_slant(char mark) {
    return mark == '/' || mark == '\\';
}

Grid<char> cells_of_plan(const std::vector<std::string>& rows, const PlanLegend& legend, const Field& plan) {
    size_t width = 0;
    for (const std::string& row : rows) width = std::max(width, row.size());
    if (width > longest_plan || rows.size() > longest_plan)
        plan.fail(fmt::format("must be at most {} cells a side", longest_plan));
    Grid<char> cells({0, 0, static_cast<int>(width), static_cast<int>(rows.size())}, rock);
    for (int y = 0; y < std::ssize(rows); ++y) {
        int x = 0;
        for (const char mark : rows[y]) {
            if (mark != rock && mark != entrance_mark && !is_slant(mark) && !legend.rooms.contains(mark) &&
                !legend.features.contains(mark))
                plan.items()[y].fail(
                    fmt::format("has a mark in column {} that is in neither 'rooms' nor 'features'", x + 1));
            cells[{x++, y}] = mark;
        }
    }
    return cells;
}

Grid<char> turned_clockwise(const Grid<char>& cells) {
    const Rect area = cells.area();
    Grid<char> result({0, 0, area.h, area.w});
    for (const Point at : area) result[{area.h - 1 - at.y, at.x}] = cells[at];
    return result;
}

/// Turns the marks of one plan into rooms, doors and fixtures.
class PlanInterpreter {
public:
    PlanInterpreter(const Grid<char>& cells, const PlanLegend& legend, const Field& field)
        : cells_(cells),
          legend_(legend),
          field_(field),
          owner_(cells.area(), no_room),
          door_ends_(cells.area().grown(1)) {}

    SpecialRoomLayout run() && {
        find_rooms();
        find_features();
        for (RoomId id = 0; id < std::ssize(floors_); ++id) layout_.plan.rooms[id].rects = as_rects(floors_[id]);
        find_halves();
        const Rect bounds = layout_.plan.floor_bounds();
        find_entrances(bounds);
        join_rooms();
        const Point to_origin = Point{} - bounds.corner();
        layout_.plan.move_content(to_origin);
        for (SpecialRoomEntrance& entrance : layout_.entrances) entrance.edge.cell += to_origin;
        layout_.plan.width = bounds.w;
        layout_.plan.height = bounds.h;
        for (const Room& room : layout_.plan.rooms) layout_.area += room.area_in_cells();
        return std::move(layout_);
    }

private:
    RoomId owner(Point at) const { return owner_.at(at, no_room); }

    /// Gives a room every cell of the same mark that can be reached from this one.
    std::vector<Point> claim_patch(Point first, RoomId room) {
        return connected_cells(first, [&](Point at) {
            if (cells_.at(at, rock) != cells_[first] || owner_[at] != no_room) return false;
            owner_[at] = room;
            return true;
        });
    }

    void find_rooms() {
        for (const Point at : cells_.area()) {
            const auto mark = legend_.rooms.find(cells_[at]);
            if (mark == legend_.rooms.end() || owner_[at] != no_room) continue;
            floors_.push_back(claim_patch(at, static_cast<RoomId>(floors_.size())));
            layout_.plan.rooms.push_back({.purpose = mark->second.purpose});
            doors_.push_back(mark->second.door);
        }
        if (floors_.empty()) field_.fail("has no room in it");
    }

    /// A fixture stands in the room that it touches most.
    void find_features() {
        for (const Point at : cells_.area()) {
            const auto mark = legend_.features.find(cells_[at]);
            if (mark == legend_.features.end() || owner_[at] != no_room) continue;
            const std::vector<Point> patch = claim_patch(at, 0);
            std::vector<int> contact(floors_.size());
            Rect box;
            for (const Point cell : patch) {
                box = united(box, cell_rect(cell));
                for (const Side side : all_sides) {
                    if (legend_.rooms.contains(cells_.at(cell + step(side), rock))) ++contact[owner(cell + step(side))];
                }
            }
            const auto room = static_cast<RoomId>(std::ranges::max_element(contact) - contact.begin());
            if (contact[room] == 0 || box.area() != std::ssize(patch))
                field_.fail(fmt::format("has a '{}' that is not a rectangle touching a room", cells_[at]));
            owner_.fill(box, room);
            floors_[room].insert(floors_[room].end(), patch.begin(), patch.end());
            layout_.plan.features.push_back({.kind = mark->second, .room = room, .at = at, .size = {box.w, box.h}});
        }
        for (Feature& feature : layout_.plan.features) feature.facing = wall_behind(feature);
    }

    std::optional<Side> wall_behind(const Feature& feature) const {
        const auto floor_on = [&](Side side) {
            const Point inner = feature.at + Point{side == Side::east ? feature.size.x - 1 : 0,
                                                   side == Side::south ? feature.size.y - 1 : 0};
            return owner(inner + step(side)) == feature.room;
        };
        for (const Side side : all_sides) {
            const bool long_side =
                is_north_south(side) ? feature.size.x >= feature.size.y : feature.size.y >= feature.size.x;
            if (long_side && !floor_on(side) && floor_on(opposite(side))) return side;
        }
        return std::nullopt;
    }

    void find_halves() {
        for (const Point at : cells_.area()) {
            if (!is_slant(cells_[at])) continue;
            const auto room_in = [&](CellCut cut) {
                const RoomId across = owner(at + step(touches(cut, Side::west) ? Side::west : Side::east));
                return across == owner(at + step(touches(cut, Side::north) ? Side::north : Side::south)) ? across
                                                                                                         : no_room;
            };
            constexpr std::array cuts{CellCut::nw, CellCut::ne, CellCut::sw, CellCut::se};
            const auto* cut = std::ranges::find_if(cuts, [&](CellCut one) { return room_in(one) != no_room; });
            if (cut == cuts.end())
                field_.fail("has a slanted wall that does not lie in a corner between two cells of one room");
            layout_.plan.rooms[room_in(*cut)].halves.push_back({at, *cut});
        }
    }

    void find_entrances(Rect bounds) {
        for (const Point at : cells_.area()) {
            if (cells_[at] != entrance_mark) continue;
            const auto* side =
                std::ranges::find_if(all_sides, [&](Side one) { return owner(at + step(one)) != no_room; });
            if (bounds.contains(at) || side == all_sides.end())
                field_.fail("has a + that is not just outside one of its outermost walls");
            const Edge edge = Edge{at, *side}.flipped();
            if (crowded(edge)) field_.fail("has two + side by side; leave a cell between them");
            layout_.entrances.push_back({edge, owner(edge.cell)});
            mark_door_ends(edge);
        }
        if (layout_.entrances.empty()) field_.fail("has no way in; put a + just outside one of its outermost walls");
    }

    bool crowded(Edge edge) const { return door_ends_[edge.start()] || door_ends_[edge.start() + along(edge.side)]; }
    void mark_door_ends(Edge edge) { door_ends_[edge.start()] = door_ends_[edge.start() + along(edge.side)] = 1; }

    /// Each room opens off the one nearest the way in, as near the middle of their wall as there is space.
    void join_rooms() {
        BreadthFirstSearch search(floors_.size());
        search.add_source(layout_.entrances.front().room);
        while (const auto next = search.next()) {
            const RoomId from = *next;
            std::map<RoomId, std::vector<Edge>> walls;
            for (const Point cell : layout_.plan.rooms[from].bounds()) {
                for (const Side side : all_sides) {
                    const Point beyond = cell + step(side);
                    if (owner(cell) == from && legend_.rooms.contains(cells_[cell]) &&
                        legend_.rooms.contains(cells_.at(beyond, rock)))
                        walls[owner(beyond)].push_back({cell, side});
                }
            }
            for (auto& [to, wall] : walls) {
                std::erase_if(wall, [&](Edge edge) { return crowded(edge); });
                if (wall.empty() || !search.reach(to)) continue;
                const Edge edge = wall[wall.size() / 2];
                mark_door_ends(edge);
                Opening door = opening_at(edge, doors_[to], from, to);
                if (door.kind == OpeningKind::barred) door.barred_side = from;
                layout_.plan.openings.push_back(std::move(door));
            }
        }
        if (search.order().size() < floors_.size())
            field_.fail("has a room with no free wall for a door to the others");
    }

    const Grid<char>& cells_;
    const PlanLegend& legend_;
    const Field& field_;
    Grid<RoomId> owner_;
    /// The grid corners at the ends of doors.
    Grid<uint8_t> door_ends_;
    std::vector<std::vector<Point>> floors_;
    std::vector<OpeningKind> doors_;
    SpecialRoomLayout layout_;
};

}  // namespace

void check_mark(const std::string& name, const Field& field) {
    if (name.size() != 1 || name[0] <= rock || name[0] == entrance_mark || is_slant(name[0]))
        field.fail("must be named by one letter, digit or sign other than + / and \\");
}

void interpret_plan(const Field& entry, SpecialRoom& special) {
    PlanLegend legend;
    for (const auto& [name, room] : special.rooms) legend.rooms[name[0]] = room;
    for (const auto& [name, kind] : special.features) {
        if (legend.rooms.contains(name[0])) entry["features"][name].fail("is the mark of a room too; choose another");
        legend.features[name[0]] = kind;
    }
    const Field plan = entry["plan"];
    Grid<char> cells = cells_of_plan(special.plan, legend, plan);
    for (SpecialRoomLayout& layout : special.rotations) {
        layout = PlanInterpreter(cells, legend, plan).run();
        cells = turned_clockwise(cells);
    }
}

}  // namespace undercroft::classic
