#include "generate/edits/lookup.hpp"

#include "analysis/outline_index.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft::edits {
namespace {

template <class Test>
std::optional<RoomId> first_room(const Level& level, const Test& test) {
    const auto found = std::ranges::find_if(level.rooms, test);
    if (found == level.rooms.end()) return std::nullopt;
    return static_cast<RoomId>(found - level.rooms.begin());
}

}  // namespace

std::optional<RoomId> room_at(const Level& level, Point cell) {
    return first_room(level, [&](const Room& room) { return room.holds(cell); });
}

std::optional<Point> floor_cell_at(const Level& level, Vec place) {
    const Rect near = cell_rect(cell_at(place)).grown(1);
    const FloorPlan plan = floor_within(level, near.grown(1));
    const RoomId room = OutlineIndex(level, plan, near).room_at(place);
    const auto distance = [&](Point at) { return (centre_of(cell_rect(at)) - place).length(); };
    std::optional<Point> nearest;
    for (const Point at : near) {
        if (room != rock && plan.room_at(at) == room && (!nearest || distance(at) < distance(*nearest))) nearest = at;
    }
    return nearest;
}

std::optional<RoomId> room_shown_at(const Level& level, Vec place) {
    const std::optional<Point> cell = floor_cell_at(level, place);
    return cell ? room_at(level, *cell) : std::nullopt;
}

std::optional<TerrainKind> hazard_within(const Level& level, Rect cells) {
    if (level.terrain.empty()) return std::nullopt;
    const TerrainPlan terrain(level, cells);
    for (const Point at : cells) {
        if (terrain.at(at).is_hazard() && !terrain.at(at).bridged) return terrain.at(at).kind;
    }
    return std::nullopt;
}

std::optional<RoomId> room_bounded_by(const Level& level, Rect bounds) {
    return first_room(level, [&](const Room& room) { return room.bounds() == bounds; });
}

const Opening* opening_on(const Level& level, Edge edge) {
    const Rect both = united(cell_rect(edge.cell), cell_rect(edge.flipped().cell));
    for (const Opening& opening : level.openings) {
        if (is_north_south(opening.edge(0).side) == is_north_south(edge.side) && opening.cells().contains(both))
            return &opening;
    }
    return nullptr;
}

const Feature* topmost_object(const Level& level, Point cell) {
    const auto found = std::find_if(level.features.rbegin(), level.features.rend(),
                                    [&](const Feature& one) { return one.rect().contains(cell); });
    return found == level.features.rend() ? nullptr : &*found;
}

std::optional<Rect> thing_at(const Dungeon& dungeon, int level, EditableItemKind thing, Point cell) {
    std::optional<Rect> top;
    const auto consider = [&](Rect cells) {
        if (cells.contains(cell)) top = cells;
    };
    if (thing == EditableItemKind::object) {
        if (const Feature* object = topmost_object(dungeon.level(level), cell)) top = object->rect();
    } else if (thing == EditableItemKind::stairs) {
        for (const StairsEnd& end : stairs_on(dungeon, level)) consider(end.here.rect());
    } else {
        for (const Caption& caption : dungeon.level(level).captions) consider(cell_rect(caption.at));
    }
    return top;
}

}  // namespace undercroft::edits
