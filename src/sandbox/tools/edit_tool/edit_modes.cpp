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
        if (options.door == OpeningKind::locked) {
            put.key = options.key;
            put.barrier = options.barrier;
            put.spends = options.spends;
        }
        if (options.door != OpeningKind::grate) put.passing = options.passing;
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
        // A door needs rock at both ends to hang on.
        const auto is_jamb = [&](int i) {
            return plan.room_at(edge.cell + run * i) == rock || plan.room_at(edge.flipped().cell + run * i) == rock;
        };
        if (last - first >= widest_corridor ||
            (level.rooms[room].is_cave() && (!is_jamb(first - 1) || !is_jamb(last + 1))))
            return {};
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
    // A curved wall may bulge over the rock's cell.
    const Point cell = floor_cell_at(level, place).value_or(cell_at(place));
    place = {std::clamp<double>(place.x, cell.x, cell.x + 0.999), std::clamp<double>(place.y, cell.y, cell.y + 0.999)};
    const FloorPlan plan(level, cell_rect(cell).grown(widest_corridor + 1));
    std::array<Side, 4> sides = sides_nearest(place);
    // In a winding passage a door could lie either way. It takes the place of one that is there, or else the shorter
    // way.
    const RoomId room = plan.room_at(cell);
    if (room != rock && level.rooms[room].kind == RoomKind::corridor && is_outlined(level.rooms[room])) {
        std::ranges::stable_sort(sides, {}, [&](Side side) {
            const Opening* old = opening_on(level, {cell, side});
            const std::vector<PutDoor> doors = doors_on(options, level, plan, {cell, side}, place);
            return old && old->kind != OpeningKind::open ? 0 : doors.empty() ? INT32_MAX : doors.front().width;
        });
    }
    std::optional<PutDoor> nearest;
    for (const Side side : sides) {
        for (const PutDoor& door : doors_on(options, level, plan, {cell, side}, place)) {
            if (why_refused(dungeon, index, door).empty()) return door;
            if (!nearest) nearest = door;
        }
    }
    return nearest.value_or(PutDoor{cell_at(place), sides_nearest(place).front()});
}

/// A drag gives it its size, and a click leaves it its own.
PutObject object_at(const EditOptions& options, const Level& level, Vec place, const std::optional<EditDrag>& drag) {
    const bool from_the_side = level.view == Projection::side;
    Point size{options.width, options.width};
    if (const ObjectKind& piece = options.object; piece->role == ObjectRole::furniture)
        size = {piece->width, from_the_side ? piece->height : piece->depth};
    const Side facing = from_the_side ? Side::north : options.facing;
    if (!is_north_south(facing)) std::swap(size.x, size.y);
    const bool is_sized = drag && drag->moved && cell_at(drag->from) != cell_at(place);
    PutObject put{options.object->name, is_sized ? between(drag->from, place) : centred(place, size), facing};
    if (options.object->role == ObjectRole::key) {
        put.key = options.key;
        put.key_kind = options.key_kind;
    }
    return put;
}

PutStairs stairs_at(const EditOptions& options, Vec place) {
    PutStairs put{centred(place, {options.width, options.width}).corner(), options.width, options.direction,
                  options.trapdoor};
    put.passing = options.stairs_passing;
    put.unlocked = options.stairs_lock == StairsLock::none;
    if (options.stairs_lock == StairsLock::locked) {
        put.key = options.key;
        put.barrier = options.barrier;
        put.spends = options.spends;
    }
    return put;
}

/// The ends and turns of a stroke.
std::vector<Point> bends_of(const EditOptions& options, Vec place, const std::optional<EditDrag>& drag) {
    const int width = options.brush_width();
    if (!drag || drag->bends.empty()) return {centred(place, {width, width}).corner()};
    std::vector<Point> bends;
    for (const Point at : drag->bends) {
        if (!bends.empty() && bends.back() == at) continue;
        if (bends.size() > 1) {
            const Vec came = vec(bends.back() - bends.end()[-2]);
            const Vec goes = vec(at - bends.back());
            if (came.turned().dot(goes) == 0 && came.dot(goes) > 0) bends.pop_back();
        }
        bends.push_back(at);
    }
    return bends;
}

Change terrain_stroke(const EditOptions& options, std::vector<Point> bends) {
    if (!options.terrain) return EraseTerrain{std::move(bends), options.brush_width()};
    PaintTerrain paint{std::move(bends), options.brush_width(), *options.terrain};
    if (paint.terrain == TerrainKind::steps) paint.facing = options.facing;
    return paint;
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

int EditOptions::brush_width() const {
    if (mode == EditMode::corridor) return corridor_width;
    if (mode == EditMode::cave) return tunnel ? tunnel_width : chamber_width;
    if (mode != EditMode::terrain) return 0;
    return terrain && is_built(*terrain) ? 1 : terrain_width;
}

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
    corridor_width = width = wide > narrow ? 2 : 1;
}

const Caption* note_at(const Level& level, Vec place) {
    for (const Caption& caption : level.captions) {
        // About as far as its lettering reaches, which only the painter knows exactly.
        const double length = 0.35 * static_cast<double>(caption.text.size());
        const double lines = std::ceil(length / std::clamp(1.7 * std::sqrt(length), 13.0, 30.0));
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
        // Where caves meet there is nothing to see, and so nothing to take hold of.
        const bool is_unseen = opening && opening->kind == OpeningKind::open && opening->other &&
                               !opening->passing.one_way && level.rooms[opening->room].is_cave() &&
                               level.rooms[*opening->other].is_cave();
        if (opening && !is_unseen) return PickedItem{PickedItem::Kind::door, opening->cells(), {cell, side}};
    }
    for (const EditableItemKind thing : {EditableItemKind::object, EditableItemKind::stairs}) {
        if (const auto cells = thing_at(dungeon, index, thing, cell))
            return PickedItem{PickedItem::Kind::thing, *cells, {cell}, thing};
    }
    const std::optional<Point> floor = floor_cell_at(level, place);
    if (!floor) return std::nullopt;
    return PickedItem{PickedItem::Kind::room, level.rooms[room_at(level, *floor).value()].bounds(), {*floor}};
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
    const Point size{options.brush_width(), options.brush_width()};
    if (size == Point{}) return;
    const Point start = centred(from, size).corner();
    const Point now = centred(place, size).corner();
    const bool is_corridor = options.mode == EditMode::corridor;
    const bool is_rectangle = options.mode == EditMode::terrain && options.terrain && is_built(*options.terrain);
    if (is_rectangle || (is_corridor && options.line == CorridorLine::diagonal)) {
        bends = {start, now};
        return;
    }
    if (is_corridor && options.line == CorridorLine::one_bend) {
        // It sets off the way that the pointer did, and chooses again only near the start.
        const Point heading = now - start;
        const bool is_chosen = bends.size() == 3 && manhattan(now, start) > 3 && bends[1] != start;
        const bool across_first = is_chosen ? bends[1].y == start.y : std::abs(heading.x) >= std::abs(heading.y);
        bends = {start, across_first ? Point{now.x, start.y} : Point{start.x, now.y}, now};
        return;
    }
    if (bends.empty()) bends = {start};
    // A round brush goes straight to the pointer.
    if (!is_corridor && bends.back() != now) bends.push_back(now);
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
        const bool extends =
            !apart && room && level.rooms[*room].kind == RoomKind::room && !level.rooms[*room].is_cave();
        return DrawRoom{between(from, place), options.outline, extends ? std::optional(cell_at(from)) : std::nullopt};
    }
    case EditMode::corridor:
        return PaintCorridor{bends_of(options, place, drag), options.brush_width(), options.corridor_door,
                             options.line == CorridorLine::diagonal};
    case EditMode::cave: return PaintCave{bends_of(options, place, drag), options.brush_width(), options.tunnel, apart};
    case EditMode::terrain: return terrain_stroke(options, bends_of(options, place, drag));
    case EditMode::surface:
        return SetSurfaces{floor_cell_at(level, place).value_or(cell_at(place)), options.floor, options.walls};
    case EditMode::door: return door_near(options, dungeon, index, place);
    case EditMode::stairs: return stairs_at(options, place);
    case EditMode::goal: return MarkGoal{floor_cell_at(level, place).value_or(cell_at(place))};
    case EditMode::object: return object_at(options, level, place, drag);
    case EditMode::label: return floor_cell_at(level, place) ? std::nullopt : std::optional(NameRoom{cell_at(place)});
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
