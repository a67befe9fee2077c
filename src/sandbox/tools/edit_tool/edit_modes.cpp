#include "sandbox/tools/edit_tool/edit_modes.hpp"

#include "generate/edits/apply.hpp"
#include "generate/edits/lookup.hpp"
#include "model/object_catalog.hpp"

namespace undercroft::sandbox::edit_tool {
namespace {

using namespace edits;

double distance_to(Side side, Vec place) {
    return 0.5 - (place - centre_of(cell_rect(cell_at(place)))).dot(vec(step(side)));
}

std::array<Side, 4> sides_nearest(Vec place) {
    std::array<Side, 4> sides = all_sides;
    std::ranges::stable_sort(sides, {}, [&](Side side) { return distance_to(side, place); });
    return sides;
}

/// The cells of this size that are centred on the pointer.
Rect centred(Vec place, Point size) {
    const Point corner = cell_at(place - vec(size - Point{1, 1}) * 0.5);
    return {corner.x, corner.y, size.x, size.y};
}

Rect between(Vec a, Vec b) {
    return united(cell_rect(cell_at(a)), cell_rect(cell_at(b)));
}

Rect slot_near(const Lattice& lattice, Point cell) {
    const Point slot = lattice.slot_at(cell);
    return lattice.cells_of(
        cell_rect({std::clamp(slot.x, 0, lattice.columns - 1), std::clamp(slot.y, 0, lattice.floors - 1)}));
}

/// The places for a door on one edge, best first: over the one that is there, as wide as wanted, or across a corridor.
std::vector<PutDoor> doors_on(const EditOptions& options, const Level& level, const FloorPlan& plan, Edge edge,
                              Vec place) {
    const Point run = along(edge.side);
    const auto door = [&](Point at, int width) {
        PutDoor put{at, edge.side, width, options.door};
        if (options.door == OpeningKind::locked) put.key = options.key;
        if (options.door == OpeningKind::door && options.iron) {
            put.style = "iron";
            put.material = DoorMaterial::iron;
        }
        return put;
    };
    if (const Opening* old = opening_on(level, edge))
        return {door(edge.cell + (old->edge(0).cell - edge.start()), old->width())};
    const RoomId room = plan.room_along(edge);
    if (room != rock && room == plan.room_beyond(edge)) {
        const auto is_passable = [&](int i) {
            const Edge beside{edge.cell + run * i, edge.side};
            return plan.room_along(beside) == room && plan.room_beyond(beside) == room;
        };
        int first = 0;
        int last = 0;
        while (is_passable(first - 1)) --first;
        while (is_passable(last + 1)) ++last;
        if (last - first >= widest_corridor) return {};
        return {door(edge.cell + run * first, last - first + 1)};
    }
    std::vector<PutDoor> doors;
    for (int width = options.width; width > 0; --width) {
        doors.push_back(door(centred(place, Point{1, 1} + run * (width - 1)).corner(), width));
        for (int back = 0; back < width && width > 1; ++back) doors.push_back(door(edge.cell - run * back, width));
    }
    return doors;
}

PutDoor door_near(const EditOptions& options, const Dungeon& dungeon, int index, Vec place) {
    const Level& level = dungeon.level(index);
    const FloorPlan plan(level, cell_rect(cell_at(place)).grown(widest_corridor + 1));
    std::optional<PutDoor> nearest;
    for (const Side side : sides_nearest(place)) {
        for (const PutDoor& door : doors_on(options, level, plan, {cell_at(place), side}, place)) {
            if (why_refused(dungeon, index, door).empty()) return door;
            if (!nearest) nearest = door;
        }
    }
    return nearest.value_or(PutDoor{cell_at(place), sides_nearest(place).front()});
}

PutObject object_at(const EditOptions& options, const Level& level, Vec place) {
    const bool from_the_side = level.view == Projection::side;
    Point size{options.width, options.width};
    if (const ObjectKind& piece = options.object; piece->role == ObjectRole::furniture)
        size = {piece->width, from_the_side ? piece->height : piece->depth};
    const Side facing = from_the_side ? Side::north : options.facing;
    if (!is_north_south(facing)) std::swap(size.x, size.y);
    return {options.object->name, centred(place, size), facing,
            options.object->role == ObjectRole::key ? std::optional(options.key) : std::nullopt};
}

std::optional<Change> dragged_selection(const EditDrag& drag, Vec place, const Lattice* slots) {
    Point by = cell_at(place - drag.from + Vec{0.5, 0.5});
    if (slots && drag.held && drag.held->kind == PickedItem::Kind::room)
        by = slot_near(*slots, cell_at(place)).corner() - slot_near(*slots, cell_at(drag.from)).corner();
    if (!drag.held || !drag.moved || by == Point{}) return std::nullopt;
    if (drag.drag_handle == Point{}) return move_of(*drag.held, by);
    const Rect rect = dragged(drag.held->cells, drag.drag_handle, by);
    if (rect == drag.held->cells) return std::nullopt;
    return ResizeRoom{drag.held->cells, rect};
}

}  // namespace

void EditOptions::adapt_to(const Dungeon& dungeon) {
    int wide = 0;
    int narrow = 0;
    key = 1;
    const auto pass_over = [&](std::optional<int> used) {
        if (used && *used >= key && *used < INT32_MAX) key = *used + 1;
    };
    for (const LevelEntry& entry : dungeon.levels) {
        for (const Opening& opening : entry.level->openings) {
            ++(opening.width() > 1 ? wide : narrow);
            pass_over(opening.key);
        }
    }
    for (const Stairs& stairs : dungeon.stairs) pass_over(stairs.key);
    width = wide > narrow ? 2 : 1;
}

const Caption* note_at(const Level& level, Vec place) {
    for (const Caption& caption : level.captions) {
        // About as far as its lettering reaches, which only the painter knows exactly.
        const double length = 0.35 * static_cast<double>(caption.text.size());
        const double lines = std::ceil(length / 13);
        const Vec apart = centre_of(cell_rect(caption.at)) - place;
        if (!caption.stocked && std::abs(apart.x) < 0.5 + length / lines / 2 && std::abs(apart.y) < 0.2 + 0.55 * lines)
            return &caption;
    }
    return nullptr;
}

std::optional<PickedItem> pick_at(const Dungeon& dungeon, int index, Vec place) {
    constexpr double door_depth = 0.35;
    const Level& level = dungeon.level(index);
    const Point cell = cell_at(place);
    if (const Caption* note = note_at(level, place))
        return PickedItem{PickedItem::Kind::thing, cell_rect(note->at), {note->at}, EditableItemKind::note};
    for (const Side side : sides_nearest(place)) {
        const Opening* opening = distance_to(side, place) < door_depth ? opening_on(level, {cell, side}) : nullptr;
        if (opening) return PickedItem{PickedItem::Kind::door, opening->cells(), {cell, side}};
    }
    for (const EditableItemKind thing : {EditableItemKind::object, EditableItemKind::stairs}) {
        if (const auto cells = thing_at(dungeon, index, thing, cell))
            return PickedItem{PickedItem::Kind::thing, *cells, {cell}, thing};
    }
    const auto room = room_at(level, cell);
    if (!room) return std::nullopt;
    return PickedItem{PickedItem::Kind::room, level.rooms[*room].bounds(), {cell}};
}

Change removal_of(const PickedItem& pick) {
    if (pick.kind == PickedItem::Kind::room) return RemoveRoom{pick.cells};
    if (pick.kind == PickedItem::Kind::door) return RemoveDoor{pick.edge.cell, pick.edge.side};
    return RemoveThing{pick.thing, pick.edge.cell};
}

std::optional<Change> move_of(const PickedItem& pick, Point by) {
    if (pick.kind == PickedItem::Kind::room) return MoveRoom{pick.cells, by};
    if (pick.kind == PickedItem::Kind::door) return std::nullopt;
    return MoveThing{pick.thing, pick.edge.cell, by};
}

void EditDrag::reach(Vec place, const EditOptions& options, double slack) {
    moved |= (place - from).length() > slack;
    if (options.mode != EditMode::corridor) return;
    const Point size{options.width, options.width};
    const Point start = centred(from, size).corner();
    const Point now = centred(place, size).corner();
    if (!options.freehand) {
        // It sets off the way that the pointer did, and chooses again only near the start.
        const Point heading = now - start;
        const bool is_chosen = bends.size() == 3 && manhattan(now, start) > 3 && bends[1] != start;
        const bool across_first = is_chosen ? bends[1].y == start.y : std::abs(heading.x) >= std::abs(heading.y);
        bends = {start, across_first ? Point{now.x, start.y} : Point{start.x, now.y}, now};
        return;
    }
    if (bends.empty()) bends = {start};
    while (bends.back() != now) {
        const Point heading = now - bends.back();
        const Point next =
            bends.back() + (std::abs(heading.x) >= std::abs(heading.y) ? Point{heading.x > 0 ? 1 : -1, 0}
                                                                       : Point{0, heading.y > 0 ? 1 : -1});
        // Going back over the last cell takes it away again.
        if (bends.size() > 1 && bends[bends.size() - 2] == next) {
            bends.pop_back();
        } else {
            bends.push_back(next);
        }
    }
}

std::optional<Change> proposal(const EditOptions& options, const Dungeon& dungeon, int index, Vec place,
                               const std::optional<EditDrag>& drag, bool apart) {
    const Level& level = dungeon.level(index);
    const Lattice* slots = options.slots_on(level);
    const auto snapped = [&](Rect cells) { return slots ? slots->cells_of(slots->slots_of(cells)) : cells; };
    switch (options.mode) {
    case EditMode::select: return drag ? dragged_selection(*drag, place, slots) : std::nullopt;
    case EditMode::room: {
        if (slots) {
            const Rect slot = slot_near(*slots, cell_at(place));
            return room_bounded_by(level, slot) ? std::nullopt : std::optional(DrawRoom{slot});
        }
        const Vec from = drag ? drag->from : place;
        const auto room = room_at(level, cell_at(from));
        const bool extends = !apart && room && level.rooms[*room].kind == RoomKind::room;
        return DrawRoom{between(from, place), options.outline, extends ? std::optional(cell_at(from)) : std::nullopt};
    }
    case EditMode::corridor: {
        PaintCorridor paint{{}, options.width, options.corridor_door};
        for (const Point at :
             drag ? drag->bends : std::vector{centred(place, {options.width, options.width}).corner()}) {
            const size_t count = paint.bends.size();
            if (count > 0 && paint.bends.back() == at) continue;
            const bool in_line = count > 1 && (paint.bends[count - 2].x == at.x || paint.bends[count - 2].y == at.y);
            if (in_line) paint.bends.pop_back();
            paint.bends.push_back(at);
        }
        return paint;
    }
    case EditMode::door: return door_near(options, dungeon, index, place);
    case EditMode::stairs:
        return PutStairs{centred(place, {options.width, options.width}).corner(), options.width, options.direction,
                         options.trapdoor};
    case EditMode::object: return object_at(options, level, place);
    case EditMode::label:
        return room_at(level, cell_at(place)) ? std::nullopt : std::optional(NameRoom{cell_at(place)});
    case EditMode::erase: {
        if (drag && drag->moved) return EraseFloor{snapped(between(drag->from, place))};
        const auto pick = pick_at(dungeon, index, place);
        if (pick && pick->kind != PickedItem::Kind::room) return removal_of(*pick);
        return EraseFloor{snapped(cell_rect(cell_at(place)))};
    }
    default: return std::nullopt;
    }
}

Recipe with_edit(Recipe recipe, int level, const Change& change, size_t settled) {
    Edit edit{level, moved(change, EditOriginOffsets(recipe.edits).of(level) * -1)};
    const auto last = recipe.edits.size() > settled ? read_edit_if_sound(recipe.edits.back()) : std::nullopt;
    const auto* earlier = last && last->level == level ? std::get_if<MoveRoom>(&last->change) : nullptr;
    auto* move = std::get_if<MoveRoom>(&edit.change);
    if (earlier && move && earlier->room.moved(earlier->by) == move->room) {
        *move = {earlier->room, earlier->by + move->by};
        recipe.edits.pop_back();
        if (move->by == Point{}) return recipe;
    }
    recipe.edits.push_back(write_edit(edit));
    return recipe;
}

}  // namespace undercroft::sandbox::edit_tool
