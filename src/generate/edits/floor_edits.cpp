#include <algorithm>
#include <set>
#include <span>

#include "generate/edits/drawn_shapes.hpp"
#include "generate/edits/level_editor.hpp"
#include "generate/edits/terrain_upkeep.hpp"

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

/// Keys, stairs and the like, and the sills of openings.
Grid<uint8_t> cells_in_use(const LevelEditor& editor, Rect area) {
    Grid<uint8_t> used(area);
    for (const Feature& feature : editor.level.features) {
        if (is_fixed(feature)) used.fill(feature.rect(), 1);
    }
    for (const StairsEnd& end : stairs_on(editor.dungeon, editor.index)) used.fill(end.here.rect(), 1);
    for (const Opening& opening : editor.level.openings) used.fill(opening.cells(), 1);
    return used;
}

/// A wall that two floors share follows their cells, so a curve that cuts into a room needs rock behind it.
void add_rock_behind(std::vector<FloorPatch>& patches, const LevelEditor& editor, const Room& shape,
                     const std::set<RoomId>& cut) {
    const FloorPlan own(shape);
    const FloorPlan plan = floor_within(editor.level, own.area());
    const Grid<uint8_t> used = cells_in_use(editor, own.area());
    for (const Point at : own.area()) {
        if (own.room_at(at) != rock || used[at] || !cut.contains(plan.room_at(at))) continue;
        if (std::ranges::any_of(all_sides, [&](Side side) { return own.room_at(at + step(side)) != rock; }))
            patches.push_back({cell_rect(at)});
    }
}

/// Gives back to the rock those of the rooms from `first` on that are a few unused cells.
void remove_scraps(const LevelEditor& editor, RoomId first) {
    constexpr int largest_scrap = 3;
    std::vector<FloorPatch> patches;
    for (const Room& room : std::span(editor.level.rooms).subspan(first)) {
        if (room.kind != RoomKind::room || room.area_in_cells() > largest_scrap) continue;
        if (std::ranges::count(cells_in_use(editor, room.bounds()).cells(), 1) == 0) add_patches(patches, room, rock);
    }
    editor.change_floor(patches);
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
    std::set<RoomId> cut_into;
    for (FloorPatch& patch : drawn) {
        for (const Point at : patch.cells) {
            // Masonry breaks into a cave, and does not swallow it.
            const bool joins =
                extends && is(RoomKind::room, at) && (rooms[id].is_cave() || !rooms[plan.room_at(at)].is_cave());
            if (joins) taken_in.insert(plan.room_at(at));
            if (!joins && is(RoomKind::room, at) && plan.room_at(at) != id) cut_into.insert(plan.room_at(at));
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
    const bool is_curved = !shape.guides.empty();
    if (is_curved) add_rock_behind(patches, editor, shape, cut_into);
    const auto first_piece = static_cast<RoomId>(rooms.size());
    editor.open(editor.change_floor(patches), OpeningKind::doorway);
    if (is_curved) remove_scraps(editor, first_piece);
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
