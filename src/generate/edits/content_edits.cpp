#include <fmt/core.h>

#include "base/wording.hpp"
#include "generate/edits/level_editor.hpp"
#include "model/describe.hpp"
#include "model/object_catalog.hpp"
#include "model/passing.hpp"

// Doors, stairs, objects and words.
namespace undercroft::edits {
namespace {

RoomId room_under(const Level& level, Rect cells) {
    return floor_within(level, cells).room_under(cells);
}

Refusal refusal_of_standing(const Level& level, Rect cells) {
    if (room_under(level, cells) == rock) return "It must stand on the floor of one room.";
    const std::optional<TerrainKind> hazard = hazard_within(level, cells);
    return hazard ? fmt::format("Nothing can stand in the {}.", undercroft::describe(*hazard)) : "";
}

/// The free floor of a level that is nearest to a place.
std::optional<Landing> landing_near(const Dungeon& dungeon, int index, Point wanted, int size) {
    const Level& level = dungeon.level(index);
    std::vector<Rect> taken;
    for (const Feature& feature : level.features) taken.push_back(feature.rect());
    for (const StairsEnd& end : stairs_on(dungeon, index)) taken.push_back(end.here.rect());
    std::optional<Landing> best;
    const auto is_nearer = [&](Point at) { return !best || manhattan(at, wanted) < manhattan(best->at, wanted); };
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        for (const Rect& rect : level.rooms[id].rects) {
            const Rect corners{rect.x, rect.y, rect.w - size + 1, rect.h - size + 1};
            if (corners.empty()) continue;
            for (const Point at : intersection(corners, cell_rect(nearest_in(corners, wanted)).grown(4))) {
                const Landing landing{{index, id}, at, size};
                if (is_nearer(at) && std::ranges::none_of(taken, [&](Rect r) { return r.overlaps(landing.rect()); }) &&
                    !hazard_within(level, landing.rect()))
                    best = landing;
            }
        }
    }
    return best || size == 1 ? best : landing_near(dungeon, index, wanted, 1);
}

bool stands_on(const Stairs& stairs, int level, Rect cells) {
    const auto is_there = [&](const Landing& end) { return end.room.level == level && end.rect().overlaps(cells); };
    return is_there(stairs.from) || (stairs.to && is_there(*stairs.to));
}

/// The last, which is drawn on top. There must be one.
template <class Item, class Test>
auto topmost(std::vector<Item>& items, const Test& test) {
    return std::prev(std::find_if(items.rbegin(), items.rend(), test).base());
}

auto object_on(Level& level, Point cell) {
    return topmost(level.features, [&](const Feature& feature) { return feature.rect().contains(cell); });
}

auto note_on(Level& level, Point cell) {
    return topmost(level.captions, [&](const Caption& caption) { return caption.at == cell; });
}

auto stairs_at(const LevelEditor& editor, Point cell) {
    return topmost(editor.dungeon.stairs,
                   [&](const Stairs& stairs) { return stands_on(stairs, editor.index, cell_rect(cell)); });
}

bool is_meant_by(const NameObject& name, const Feature& feature) {
    return feature.kind->name == name.kind && feature.rect().contains(name.at);
}

Refusal absence_of(EditableItemKind thing) {
    return fmt::format("There {} no {} here.", thing == EditableItemKind::stairs ? "are" : "is", name_of(thing));
}

}  // namespace

Refusal refusal_of(const PutDoor& put, const Dungeon& dungeon, int level) {
    if (put.door == OpeningKind::locked && !put.key) return "A locked door needs a key's number.";
    if (put.key && put.door != OpeningKind::locked && put.door != OpeningKind::stairs)
        return "Only a locked door has a key.";
    if (put.barrier != Barrier::door && put.door != OpeningKind::locked) return "Only a lock has a barrier.";
    if (put.spends && !put.key) return "Only a lock uses up a key. Make it a locked door.";
    const bool is_one_way = put.passing != DoorDirection::both;
    if (is_one_way && put.door == OpeningKind::grate) return "Nobody passes a grate, either way. Choose another kind.";
    const FloorPlan plan = floor_within(dungeon.level(level), cells_of(put).grown(1));
    const RoomId near = plan.room_along(put.edge(0));
    const RoomId far = plan.room_beyond(put.edge(0));
    if (near == rock && far == rock) return "There is no wall here.";
    if (near == rock || far == rock) {
        const Opening* blind = opening_on(dungeon.level(level), put.edge(0));
        if (!blind || near == rock || is_one_way) return "There is only rock behind this wall.";
    }
    for (int i = 1; i < put.width; ++i) {
        if (plan.room_along(put.edge(i)) != near || plan.room_beyond(put.edge(i)) != far)
            return "The wall is too short for it.";
    }
    if (near != far) return {};
    const auto can_pass = [&](Edge edge) { return plan.room_along(edge) == near && plan.room_beyond(edge) == near; };
    const bool spans_corridor = dungeon.room({level, near}).kind == RoomKind::corridor && !can_pass(put.edge(-1)) &&
                                !can_pass(put.edge(put.width));
    const Rect threshold = united(cell_rect(put.at), cell_rect(put.edge(put.width - 1).cell));
    return spans_corridor && plan.room_under(threshold) == near ? "" : "There is no wall here.";
}

void perform(const PutDoor& put, const LevelEditor& editor) {
    const FloorPlan plan = floor_within(editor.level, cells_of(put));
    std::vector<Edge> new_walls;
    // An opening lies between two rooms, so the threshold of a door across a corridor becomes one of its own.
    if (plan.room_along(put.edge(0)) == plan.room_beyond(put.edge(0))) {
        const Rect threshold = united(cell_rect(put.at), cell_rect(put.edge(put.width - 1).cell));
        const RoomId id = editor.add_room(RoomKind::corridor);
        const Room& corridor = editor.level.rooms[plan.room_at(put.at)];
        add_curves(editor.level.rooms[id], corridor);
        editor.level.rooms[id].surfaces = corridor.surfaces;
        new_walls = editor.change_floor({{threshold, id}});
    }
    if (refusal_of(put, editor.dungeon, editor.index).empty())
        editor.put_opening(put.opening(), put.edge(0), put.width);
    editor.open(std::move(new_walls), OpeningKind::open);
}

Refusal refusal_of(const RemoveDoor& remove, const Dungeon& dungeon, int level) {
    return opening_on(dungeon.level(level), {remove.at, remove.side}) ? "" : "There is no door here.";
}

void perform(const RemoveDoor& remove, const LevelEditor& editor) {
    std::vector<Opening>& openings = editor.level.openings;
    openings.erase(openings.begin() + (opening_on(editor.level, {remove.at, remove.side}) - openings.data()));
}

Refusal refusal_of(const PutStairs& put, const Dungeon& dungeon, int level) {
    if (!put.key && (put.spends || put.barrier != Barrier::door)) return "A lock on stairs needs a key's number.";
    if (put.key && put.unlocked) return "Stairs cannot have a key and be unlocked. Leave one out.";
    return refusal_of_standing(dungeon.level(level), put.cells());
}

void perform(const PutStairs& put, const LevelEditor& editor) {
    Dungeon& dungeon = editor.dungeon;
    Stairs stairs = put.stairs();
    stairs.from = {{editor.index, room_under(editor.level, put.cells())}, put.at, put.size};
    for (const StairsEnd& end : stairs_on(dungeon, editor.index)) {
        if (!end.here.rect().overlaps(put.cells()) || end.direction != put.direction) continue;
        stairs.to = end.there;
        stairs.place = end.stairs->place;
        const PassingRules old = passing_from(end);
        if (!put.passing) stairs.passing = {old.one_way, old.stays_open, stairs.passing.spends};
        if (put.key || put.unlocked) continue;
        stairs.key = end.stairs->key;
        stairs.barrier = end.stairs->barrier;
        stairs.passing.spends = old.spends;
    }
    std::erase_if(dungeon.stairs, [&](const Stairs& old) { return stands_on(old, editor.index, put.cells()); });
    const int other = editor.index + (put.direction == StairsDirection::down ? 1 : -1);
    if (!stairs.to && stairs.place.empty() && other >= 0 && other < dungeon.level_count())
        stairs.to = landing_near(dungeon, other, put.at, put.size);
    dungeon.stairs.push_back(std::move(stairs));
}

Refusal refusal_of(const PutObject& put, const Dungeon& dungeon, int level) {
    if (put.kind.empty()) return "An object needs a kind.";
    if (ObjectKind(put.kind)->role == ObjectRole::key && !put.key) return "A key needs a number.";
    if (put.key_kind != KeyKind::plain && ObjectKind(put.kind)->role != ObjectRole::key)
        return "Only a key has a key_kind. Make its kind 'key'.";
    return refusal_of_standing(dungeon.level(level), put.rect);
}

void perform(const PutObject& put, const LevelEditor& editor) {
    const RoomId room = room_under(editor.level, put.rect);
    const ObjectKind kind = ObjectCatalog(editor.dungeon.recipe)[put.kind];
    const bool is_entrance = kind->role == ObjectRole::entrance;
    std::erase_if(editor.level.features, [&](const Feature& old) {
        return (old.rect().overlaps(put.rect) && !old.key) || (is_entrance && old.kind == kind);
    });
    editor.level.features.push_back({kind, room, put.rect.corner(), {put.rect.w, put.rect.h}, put.facing, put.key});
    editor.level.features.back().key_kind = put.key_kind;
    if (is_entrance) editor.dungeon.start = {editor.index, room};
}

Refusal refusal_of(const MoveThing& move, const Dungeon& dungeon, int level) {
    const auto cells = thing_at(dungeon, level, move.thing, move.at);
    if (!cells) return absence_of(move.thing);
    return move.thing == EditableItemKind::note ? "" : refusal_of_standing(dungeon.level(level), cells->moved(move.by));
}

void perform(const MoveThing& move, const LevelEditor& editor) {
    if (move.thing == EditableItemKind::note) {
        Caption& caption = *note_on(editor.level, move.at);
        caption.at += move.by;
        caption.stocked = false;
    } else if (move.thing == EditableItemKind::object) {
        Feature& feature = *object_on(editor.level, move.at);
        feature.at += move.by;
        // Furniture is the user's own from now on, and stays even before a door.
        if (!feature.kind->is_marker()) feature.stocked = false;
        feature.room = room_under(editor.level, feature.rect());
        if (feature.is(ObjectRole::entrance)) editor.dungeon.start = {editor.index, feature.room};
    } else {
        Stairs& stairs = *stairs_at(editor, move.at);
        Landing& end = stairs.from.room.level == editor.index ? stairs.from : *stairs.to;
        end.at += move.by;
        end.room.room = room_under(editor.level, end.rect());
    }
}

Refusal refusal_of(const RemoveThing& remove, const Dungeon& dungeon, int level) {
    return thing_at(dungeon, level, remove.thing, remove.at) ? "" : absence_of(remove.thing);
}

void perform(const RemoveThing& remove, const LevelEditor& editor) {
    if (remove.thing == EditableItemKind::note) editor.level.captions.erase(note_on(editor.level, remove.at));
    if (remove.thing == EditableItemKind::object) editor.level.features.erase(object_on(editor.level, remove.at));
    if (remove.thing == EditableItemKind::stairs) editor.dungeon.stairs.erase(stairs_at(editor, remove.at));
}

Refusal refusal_of(const NameRoom& name, const Dungeon& dungeon, int level) {
    return room_at(dungeon.level(level), name.at) ? "" : "There is no room here.";
}

void perform(const NameRoom& name, const LevelEditor& editor) {
    editor.level.rooms[*room_at(editor.level, name.at)].name = name.text;
}

Refusal refusal_of(const SetSurfaces& set, const Dungeon& dungeon, int level) {
    return refusal_of(NameRoom{set.at}, dungeon, level);
}

void perform(const SetSurfaces& set, const LevelEditor& editor) {
    RoomSurfaces& surfaces = editor.level.rooms[*room_at(editor.level, set.at)].surfaces;
    surfaces.drawn = set.floor || set.walls;
    if (set.floor || !surfaces.drawn) surfaces.floor = set.floor;
    if (set.walls || !surfaces.drawn) surfaces.walls = set.walls;
}

Refusal refusal_of(const MarkGoal& mark, const Dungeon& dungeon, int level) {
    const std::optional<RoomId> id = room_at(dungeon.level(level), mark.at);
    if (!id) return "There is no room here.";
    return dungeon.room({level, *id}).kind == RoomKind::room ? "" : "The goal must be a room, and this is a corridor.";
}

void perform(const MarkGoal& mark, const LevelEditor& editor) {
    editor.dungeon.goal = {editor.index, *room_at(editor.level, mark.at)};
}

Refusal refusal_of(const NameObject& name, const Dungeon& dungeon, int level) {
    const auto is_it = [&](const Feature& feature) { return is_meant_by(name, feature); };
    if (std::ranges::any_of(dungeon.level(level).features, is_it)) return {};
    return fmt::format("There is no {} here.", shortened(name.kind));
}

void perform(const NameObject& name, const LevelEditor& editor) {
    Feature& object = *topmost(editor.level.features, [&](const Feature& one) { return is_meant_by(name, one); });
    for (Caption& note : editor.level.captions) {
        if (!name.text.empty() && is_note_on(note, object, editor.level)) note.text = note_text_for(name.text);
    }
    object.label = name.text;
}

Refusal refusal_of(const WriteNote& note, const Dungeon&, int) {
    return note.text.empty() ? "A note needs some words." : "";
}

void perform(const WriteNote& note, const LevelEditor& editor) {
    std::erase_if(editor.level.captions,
                  [&](const Caption& caption) { return !caption.stocked && caption.at == note.at; });
    editor.level.captions.push_back({note.text, note.at});
}

}  // namespace undercroft::edits
