#include <set>

#include "generate/edits/drawn_shapes.hpp"
#include "generate/edits/level_editor.hpp"

// Drawing rooms, and erasing floor.
namespace undercroft::edits {
namespace {

/// What was rolled for the rooms beneath a new one is not its own.
void remove_stocking(Level& level, RoomId id) {
    Room& room = level.rooms[id];
    room.drawn = true;
    std::erase_if(level.features, [&](const Feature& feature) { return feature.stocked && feature.room == id; });
    std::erase_if(level.captions, [&](const Caption& note) { return note.stocked && room.holds(note.at); });
}

void draw_room(const LevelEditor& editor, const Room& shape, Rect bounds, std::optional<Point> extends) {
    std::vector<Room>& rooms = editor.level.rooms;
    // A room drawn exactly over another is that room still, as when a pin has put it there already.
    const auto old = extends ? room_at(editor.level, *extends) : room_bounded_by(editor.level, bounds);
    const bool is_new = !old || rooms[*old].kind != RoomKind::room;
    const RoomId id = is_new ? editor.add_room(RoomKind::room) : *old;
    const FloorPlan plan = floor_within(editor.level, bounds);
    const auto is = [&](RoomKind kind, Point at) {
        return plan.room_at(at) != rock && rooms[plan.room_at(at)].kind == kind;
    };

    std::vector<FloorPatch> drawn;
    add_patches(drawn, shape, id);
    std::set<RoomId> taken_in;
    for (FloorPatch& patch : drawn) {
        for (const Point at : patch.cells) {
            // Masonry breaks into a cave, and does not swallow it.
            const bool joins =
                extends && is(RoomKind::room, at) && (rooms[id].is_cave() || !rooms[plan.room_at(at)].is_cave());
            if (joins) taken_in.insert(plan.room_at(at));
            // A cut corner would wall off the floor that it lies on.
            if (joins || is(RoomKind::corridor, at)) patch.cut = CellCut::whole;
        }
    }
    std::vector<FloorPatch> patches;
    if (!extends) {
        add_patches(patches, rooms[id], rock);
        rooms[id].shape.reset();
        rooms[id].guides.clear();
    }
    for (const RoomId other : taken_in) {
        add_patches(patches, rooms[other], id);
        if (other != id) add_curves(rooms[id], rooms[other]);
    }
    add_curves(rooms[id], shape);
    patches.insert(patches.end(), drawn.begin(), drawn.end());
    editor.open(editor.change_floor(patches), OpeningKind::doorway);
    if (is_new) remove_stocking(editor.level, id);
}

}  // namespace

Refusal refusal_of(const DrawRoom& draw, const Dungeon& dungeon, int level) {
    if (draw.outline == DrawnOutline::ellipse && std::min(draw.rect.w, draw.rect.h) < 2)
        return "The shape is too thin: a round room is at least 2 cells across.";
    if (!draw.extends) return {};
    const auto id = room_at(dungeon.level(level), *draw.extends);
    return id && dungeon.room({level, *id}).kind == RoomKind::room ? "" : "There is no room here to extend.";
}

void perform(const DrawRoom& draw, const LevelEditor& editor) {
    draw_room(editor, shape_of(draw), draw.rect, draw.extends);
}

Refusal refusal_of(const DrawPolygon& draw, const Dungeon&, int) {
    return fault_of(draw);
}

void perform(const DrawPolygon& draw, const LevelEditor& editor) {
    const Room shape = shape_of(draw);
    draw_room(editor, shape, shape.bounds(), std::nullopt);
}

Refusal refusal_of(const EraseFloor& erase, const Dungeon& dungeon, int level) {
    const FloorPlan plan = floor_within(dungeon.level(level), erase.rect);
    for (const Point at : erase.rect) {
        if (plan.room_at(at) != rock) return {};
    }
    return "There is no floor here to erase.";
}

void perform(const EraseFloor& erase, const LevelEditor& editor) {
    editor.change_floor({{erase.rect}});
}

Refusal refusal_of(const RemoveRoom& remove, const Dungeon& dungeon, int level) {
    return room_bounded_by(dungeon.level(level), remove.room) ? "" : Refusal(room_is_gone);
}

void perform(const RemoveRoom& remove, const LevelEditor& editor) {
    std::vector<FloorPatch> patches;
    add_patches(patches, editor.level.rooms[*room_bounded_by(editor.level, remove.room)], rock);
    editor.change_floor(patches);
}

}  // namespace undercroft::edits
