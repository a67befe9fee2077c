#include "generate/templates/interpret_plan.hpp"

#include <fmt/core.h>

#include <map>

#include "generate/common/openings.hpp"
#include "generate/templates/marks.hpp"
#include "generate/templates/plan_terrain.hpp"
#include "geometry/as_rects.hpp"
#include "geometry/breadth_first.hpp"
#include "geometry/flood_fill.hpp"
#include "model/room_cells.hpp"

namespace undercroft {
namespace {

constexpr RoomId no_room = -1;

template <class T>
std::map<char, T> by_mark(const NamedValues<T>& legend) {
    std::map<char, T> marks;
    for (const auto& [name, value] : legend) marks[name[0]] = value;
    return marks;
}

Grid<char> read_marks(const std::vector<std::string>& rows, const Field& entry, std::string_view name) {
    const auto is_too_long = [](const std::string& row) { return std::ssize(row) > longest_template_side; };
    if (std::ssize(rows) > longest_template_side || std::ranges::any_of(rows, is_too_long))
        entry[name].fail(fmt::format("must be at most {} cells a side", longest_template_side));
    return marks_of(rows);
}

/// Turns the marks of one plan into rooms, doors, objects and terrain.
class PlanInterpreter {
public:
    PlanInterpreter(const WrittenTemplate& written, const Field& entry)
        : written_(written),
          entry_(entry),
          rooms_(by_mark(written.rooms)),
          features_(by_mark(written.features)),
          terrain_(by_mark(written.terrain)),
          cells_(read_marks(written.plan, entry, "plan")),
          owner_(cells_.area(), no_room),
          blocked_(cells_.area()),
          door_ends_(cells_.area().grown(1)) {}

    /// Its places are still those of the marks.
    std::pair<Level, std::vector<TemplateDoor>> run() && {
        require_known_marks();
        find_rooms();
        find_features();
        for (RoomId id = 0; id < std::ssize(floors_); ++id) plan_.rooms[id].rects = as_rects(floors_[id]);
        find_halves();
        add_listed_halves();
        for (RoomId id = 0; id < std::ssize(floors_); ++id) round_off(id);
        find_terrain();
        add_listed_objects();
        plan_.captions = written_.notes;
        find_doors();
        join_rooms();
        return {std::move(plan_), std::move(doors_)};
    }

private:
    RoomId owner(Point at) const { return owner_.at(at, no_room); }
    char mark_at(Point at) const { return cells_.at(at, rock_mark); }
    bool is_floor_mark(Point at) const { return rooms_.contains(mark_at(at)) || terrain_.contains(mark_at(at)); }
    [[noreturn]] void fail_at(Point at, std::string_view what, std::string_view why) const {
        fail_at_mark(entry_["plan"], at, what, why);
    }

    void require_known_marks() const {
        for (const Point at : cells_.area()) {
            const char mark = cells_[at];
            if (mark == rock_mark || mark == door_mark || is_slant_mark(mark) || is_floor_mark(at) ||
                features_.contains(mark))
                continue;
            fail_at(at, "a mark",
                    terrain_.empty() ? "that is in neither 'rooms' nor 'features'; add it to one"
                                     : "that is in none of 'rooms', 'features' and 'terrain'; add it to one");
        }
    }

    /// Gives a room every cell of the same mark that can be reached from this one. Floor runs on under terrain.
    std::vector<Point> claim_patch(Point first, RoomId room) {
        const bool is_floor = is_floor_mark(first);
        return connected_cells(first, [&](Point at) {
            const bool belongs = mark_at(at) == cells_[first] || (is_floor && terrain_.contains(mark_at(at)));
            if (!belongs || owner_[at] != no_room) return false;
            owner_[at] = room;
            return true;
        });
    }

    void find_rooms() {
        for (const Point at : cells_.area()) {
            const auto mark = rooms_.find(cells_[at]);
            if (mark == rooms_.end() || owner_[at] != no_room) continue;
            floors_.push_back(claim_patch(at, static_cast<RoomId>(floors_.size())));
            plan_.rooms.push_back(mark->second.room);
            inner_doors_.push_back(mark->second.door);
        }
        if (floors_.empty()) entry_["plan"].fail("has no room in it; type its floor with a mark from 'rooms'");
        for (const Point at : cells_.area()) {
            if (is_floor_mark(at) && owner_[at] == no_room)
                fail_at(at, "terrain", "that touches no room; type floor there, and the terrain in 'ground'");
        }
    }

    /// A fixture stands in the room that it touches most.
    void find_features() {
        for (const Point at : cells_.area()) {
            const auto mark = features_.find(cells_[at]);
            if (mark == features_.end() || owner_[at] != no_room) continue;
            const std::vector<Point> patch = claim_patch(at, 0);
            std::vector<int> contact(floors_.size());
            Rect box;
            for (const Point cell : patch) {
                box = united(box, cell_rect(cell));
                for (const Side side : all_sides) {
                    if (is_floor_mark(cell + step(side))) ++contact[owner(cell + step(side))];
                }
            }
            const auto room = static_cast<RoomId>(std::ranges::max_element(contact) - contact.begin());
            if (contact[room] == 0 || box.area() != std::ssize(patch))
                fail_at(at, fmt::format("a '{}'", cells_[at]),
                        "that is not a rectangle touching a room; give each fixture that touches another a mark of its "
                        "own");
            owner_.fill(box, room);
            floors_[room].insert(floors_[room].end(), patch.begin(), patch.end());
            plan_.features.push_back({.kind = mark->second, .room = room, .at = at, .size = {box.w, box.h}});
        }
        for (Feature& feature : plan_.features) feature.facing = wall_behind(feature);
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
            if (!is_slant_mark(cells_[at])) continue;
            const std::optional<CellCut> cut = cut_of_slant(owner_, at);
            if (!cut)
                fail_at(at, "a slanted wall",
                        "that does not lie in a corner between two cells of one room; move it, or list it in 'halves'");
            plan_.rooms[owner(at + step(touches(*cut, Side::west) ? Side::west : Side::east))].halves.push_back(
                {at, *cut});
        }
    }

    /// Each joins the room that its floor runs along, or else the first.
    void add_listed_halves() {
        for (size_t i = 0; i < written_.halves.size(); ++i) {
            const HalfCell half = written_.halves[i];
            if (cells_.at(half.at, door_mark) != rock_mark)
                entry_["halves"].items()[i].fail("must lie on a space of the plan, counting columns and rows from 0");
            RoomId room = 0;
            for (const Side side : all_sides)
                room = std::max(room, touches(half.floor, side) ? owner(half.at + step(side)) : 0);
            plan_.rooms[room].halves.push_back(half);
        }
    }

    /// A round room without guides is the ellipse within its marks.
    void round_off(RoomId id) {
        Room& room = plan_.rooms[id];
        if (room.shape != RoomShape::round || !room.guides.empty()) return;
        const Room typed = room;
        room.guides = {ellipse_in(typed.bounds())};
        const Grid<uint8_t> inside = cells_inside(room.guides, typed.bounds());
        set_floor(room, typed.bounds(), [&](Point at) {
            return inside[at] && typed.holds(at) ? std::optional(CellCut::whole) : std::nullopt;
        });
        fill_room(owner_, typed, no_room);
        fill_room(owner_, room, id);
    }

    void find_terrain() {
        if (terrain_.empty() && written_.ground.empty()) return;
        const TerrainPlan terrain =
            terrain_of_marks(entry_, plan_, terrain_, cells_, read_marks(written_.ground, entry_, "ground"));
        for (const Point at : cells_.area()) blocked_[at] = !terrain.at(at).is_passable();
        terrain.store_in(plan_);
    }

    void add_listed_objects() {
        if (written_.objects.empty()) return;
        const FloorPlan floor(plan_);
        for (size_t i = 0; i < written_.objects.size(); ++i) {
            Feature object = written_.objects[i];
            object.room = floor.room_at(object.at);
            if (object.room == no_room)
                entry_["objects"].items()[i]["at"].fail("must be a cell of floor, counting columns and rows from 0");
            blocked_.fill(object.rect(), 1);
            plan_.features.push_back(std::move(object));
        }
    }

    void find_doors() {
        const Rect bounds = plan_.floor_bounds();
        for (const Point at : cells_.area()) {
            if (cells_[at] != door_mark) continue;
            const auto side =
                std::ranges::find_if(all_sides, [&](Side one) { return owner(at + step(one)) != no_room; });
            if (bounds.contains(at) || side == all_sides.end())
                fail_at(at, "a +", "that is not just outside one of its outermost walls; move it to one");
            const Edge edge = Edge{at, *side}.flipped();
            if (crowded(edge)) fail_at(at, "two + side by side", "or round a corner; leave a cell between them");
            doors_.push_back({edge, owner(edge.cell)});
            mark_door_ends(edge);
        }
        if (doors_.empty()) entry_["plan"].fail("has no way in; put a + just outside one of its outermost walls");
    }

    bool crowded(Edge edge) const { return door_ends_[edge.start()] || door_ends_[edge.start() + along(edge.side)]; }
    void mark_door_ends(Edge edge) { door_ends_[edge.start()] = door_ends_[edge.start() + along(edge.side)] = 1; }
    bool can_be_sill(Point at) const { return is_floor_mark(at) && owner(at) != no_room && !blocked_[at]; }

    /// Each room opens off the one nearest the way in, as near the middle of their wall as there is space.
    void join_rooms() {
        BreadthFirstSearch search(floors_.size());
        search.add_source(doors_.front().room);
        while (const auto next = search.next()) {
            const RoomId from = *next;
            std::map<RoomId, std::vector<Edge>> walls;
            for (const Point cell : plan_.rooms[from].bounds()) {
                for (const Side side : all_sides) {
                    const Point beyond = cell + step(side);
                    if (owner(cell) == from && owner(beyond) != from && can_be_sill(cell) && can_be_sill(beyond))
                        walls[owner(beyond)].push_back({cell, side});
                }
            }
            for (auto& [to, wall] : walls) {
                std::erase_if(wall, [&](Edge edge) { return crowded(edge); });
                if (wall.empty() || !search.reach(to)) continue;
                const Edge edge = wall[wall.size() / 2];
                mark_door_ends(edge);
                Opening door = opening_at(edge, inner_doors_[to], from, to);
                if (door.kind == OpeningKind::barred) door.barred_side = from;
                plan_.openings.push_back(std::move(door));
            }
        }
        if (search.order().size() < floors_.size())
            entry_["plan"].fail(
                "has a room with no free wall for a door to the others; let it share more wall with one");
    }

    const WrittenTemplate& written_;
    const Field& entry_;
    std::map<char, LegendRoom> rooms_;
    std::map<char, std::string> features_;
    std::map<char, LegendTerrain> terrain_;
    Grid<char> cells_;
    /// Of the whole cells.
    Grid<RoomId> owner_;
    Grid<uint8_t> blocked_;
    /// The grid corners at the ends of doors.
    Grid<uint8_t> door_ends_;
    std::vector<std::vector<Point>> floors_;
    std::vector<OpeningKind> inner_doors_;
    Level plan_;
    std::vector<TemplateDoor> doors_;
};

void require_distinct_marks(const Field& entry, const WrittenTemplate& written) {
    std::map<std::string, std::string_view> meanings;
    const auto add = [&](const auto& legend, std::string_view field, std::string_view meaning) {
        for (const auto& member : legend) {
            const auto [earlier, is_new] = meanings.emplace(member.first, meaning);
            if (!is_new)
                entry[field][member.first].fail(fmt::format("is the mark of {} too; choose another", earlier->second));
        }
    };
    add(written.rooms, "rooms", "a room");
    add(written.features, "features", "a fixture");
    add(written.terrain, "terrain", "terrain");
}

}  // namespace

void interpret_plan(const Field& entry, WrittenTemplate& written) {
    require_distinct_marks(entry, written);
    auto [plan, doors] = PlanInterpreter(written, entry).run();
    const Rect bounds = plan.floor_bounds();
    plan.move_content(Point{} - bounds.corner());
    plan.width = bounds.w;
    plan.height = bounds.h;
    for (TemplateDoor& door : doors) door.edge.cell = door.edge.cell - bounds.corner();
    written.corner = bounds.corner();
    written.built.plan = std::move(plan);
    written.built.doors = std::move(doors);
}

}  // namespace undercroft
