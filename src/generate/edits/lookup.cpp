#include "generate/edits/lookup.hpp"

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
