#include "generate/templates/capture_room.hpp"

#include <span>
#include <utility>

#include "base/error.hpp"
#include "generate/templates/template_floor.hpp"
#include "model/room_cells.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft {
namespace {

/// What stocking rolled is left for it to roll again, but for the purpose, which the furniture suits.
Room designed_part_of(const Room& room) {
    return {.surfaces = room.surfaces.drawn ? room.surfaces : RoomSurfaces(),
            .rects = room.rects,
            .halves = room.halves,
            .name = room.name,
            .purpose = room.purpose.get() == room.design ? "" : room.purpose,
            .description = room.drawn ? room.description : "",
            .shape = room.shape,
            .guides = room.guides};
}

/// A template's whole cells must join up and have a wall for a door. Erasing can leave a room whose cells do not.
void fill_halves_if_needed(Level& plan) {
    Room& room = plan.rooms.front();
    if (!room.rects.empty() && !outermost_edges(plan).empty()) {
        const Grid<uint8_t> joined =
            cells_reached_from({.rooms = {{.rects = room.rects}}}, room.rects.front().corner());
        if (std::ranges::all_of(room.rects, [&](Rect rect) { return joined[rect.corner()] != 0; })) return;
    }
    room.rects = cells_of(room);
    room.halves.clear();
}

void copy_contents(const Level& level, RoomId id, Level& plan) {
    const FloorPlan floor(plan);
    TerrainPlan terrain(level, floor.area());
    for (const Point at : floor.area()) {
        if (floor.room_at(at) == FloorPlan::rock || terrain[at].is_lock) terrain[at] = {};
    }
    terrain.store_in(plan);
    const auto has_footing = [&](Rect cells) {
        for (const Point at : cells) {
            if (floor.room_at(at) == FloorPlan::rock || !terrain.at(at).is_passable()) return false;
        }
        return true;
    };
    for (const Feature& one : level.features) {
        const bool is_the_maps =
            one.is(ObjectRole::key) || one.is(ObjectRole::entrance) || (one.stocked && one.kind->is_marker());
        if (one.room == id && !is_the_maps && has_footing(one.rect()))
            plan.features.push_back(
                {.kind = one.kind, .at = one.at, .size = one.size, .facing = one.facing, .label = one.label});
    }
    for (const Caption& note : level.captions) {
        if (!note.stocked && floor.room_at(note.at) != FloorPlan::rock) plan.captions.push_back(note);
    }
}

/// The middle edge of each of its openings, seen from inside.
std::vector<Edge> doors_of(const Level& level, RoomId id) {
    std::vector<Edge> doors;
    const Opening* last = nullptr;
    for (const Opening& opening : level.openings) {
        if (opening.room != id && opening.other != id) continue;
        const Opening* before = std::exchange(last, &opening);
        if (before && are_one_mouth(level, *before, opening)) continue;
        const Edge middle = opening.edge(opening.width() / 2);
        doors.push_back(level.rooms[id].holds(middle.cell) ? middle : middle.flipped());
    }
    return doors;
}

/// The door places of that part of the floor which has most of the room's own doors, or else most places.
std::vector<Edge> best_door_places(const Level& plan, const std::vector<Edge>& doors) {
    const Grid<uint8_t> standable = standable_cells(plan);
    std::vector<Edge> seen;
    std::vector<Edge> best;
    std::pair<int64_t, size_t> best_score;
    for (const Edge edge : outermost_edges(plan)) {
        if (!standable[edge.cell] || std::ranges::count(seen, edge) > 0) continue;
        const Grid<uint8_t> reached = cells_reached_from(plan, edge.cell);
        std::vector<Edge> places = door_places(plan, edge.cell);
        seen.insert(seen.end(), places.begin(), places.end());
        const std::pair<int64_t, size_t> score{
            std::ranges::count_if(doors, [&](Edge door) { return reached.at(door.cell) != 0; }), places.size()};
        if (score <= best_score) continue;
        best_score = score;
        best = std::move(places);
    }
    return best;
}

/// The middle of the longest unbroken run of places on one side.
std::optional<Edge> middle_place(const std::vector<Edge>& places, Side side) {
    std::span<const Edge> longest;
    for (size_t first = 0, end = 0; first < places.size(); first = end) {
        const auto continues = [&](size_t i) { return places[i] == Edge{places[i - 1].cell + along(side), side}; };
        for (end = first + 1; end < places.size() && continues(end);) ++end;
        if (places[first].side == side && end - first > longest.size())
            longest = std::span(places).subspan(first, end - first);
    }
    return longest.empty() ? std::nullopt : std::optional(longest[longest.size() / 2]);
}

/// For a room whose every outer wall is lined with objects or hazards: clears and bridges a straight way in.
void clear_way_in(Level& plan) {
    const std::vector<Edge> edges = outermost_edges(plan);
    const Edge door = middle_place(edges, edges.front().side).value_or(edges.front());
    const Grid<uint8_t> standable = standable_cells(plan);
    TerrainPlan terrain(plan, standable.area());
    for (Point at = door.cell; plan.rooms.front().holds(at) && !standable[at]; at = at - step(door.side)) {
        std::erase_if(plan.features, [&](const Feature& one) { return one.is_obstacle() && one.rect().contains(at); });
        if (!terrain[at].is_passable()) terrain[at] = {.kind = terrain[at].kind, .bridged = true, .facing = door.side};
    }
    terrain.store_in(plan);
}

std::vector<TemplateDoor> choose_doors(const std::vector<Edge>& places, std::vector<Edge> wanted) {
    std::vector<TemplateDoor> doors;
    const auto add = [&](Edge edge) {
        if (std::ranges::none_of(doors, [&](const TemplateDoor& door) { return share_an_end(door.edge, edge); }))
            doors.push_back({edge});
    };
    // Those that can stay where they are have the first claim.
    std::stable_partition(wanted.begin(), wanted.end(),
                          [&](Edge door) { return std::ranges::count(places, door) > 0; });
    for (const Edge door : wanted)
        add(std::ranges::min(places, {}, [&](Edge place) {
            return std::pair(place.side != door.side, manhattan(place.cell, door.cell));
        }));
    for (const Side side : all_sides) {
        if (const std::optional<Edge> middle = middle_place(places, side); middle && wanted.empty()) add(*middle);
    }
    return doors;
}

std::string name_for(const Room& room) {
    if (!room.name.empty()) return room.name;
    if (!room.purpose.empty()) return room.purpose;
    if (!room.shape) return "room";
    return room.is_cave() ? "cave" : "round room";
}

}  // namespace

RoomTemplate capture_room(const Level& level, RoomId id) {
    // Its rows have a margin for the doors.
    constexpr int longest = longest_template_side - 2;
    const Rect bounds = level.rooms[id].bounds();
    if (std::max(bounds.w, bounds.h) > longest)
        throw Error("This room is {} × {} cells, and a template is at most {} each way. Make it smaller.", bounds.w,
                    bounds.h, longest);
    Level plan{.width = bounds.w, .height = bounds.h, .rooms = {designed_part_of(level.rooms[id])}};
    fill_halves_if_needed(plan);
    copy_contents(level, id, plan);
    std::vector<Edge> wanted = doors_of(level, id);
    plan.move_content(Point{} - bounds.corner());
    for (Edge& door : wanted) door.cell = door.cell - bounds.corner();

    if (best_door_places(plan, wanted).empty()) clear_way_in(plan);
    std::vector<TemplateDoor> doors = choose_doors(best_door_places(plan, wanted), wanted);
    const Grid<uint8_t> reached = cells_reached_from(plan, doors.front().edge.cell);
    std::erase_if(plan.features, [&](const Feature& one) { return one.is(ObjectRole::reward) && !reached[one.at]; });
    std::string name = name_for(plan.rooms.front());
    return {.name = std::move(name), .plan = std::move(plan), .doors = std::move(doors)};
}

}  // namespace undercroft
