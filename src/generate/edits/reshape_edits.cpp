#include "generate/edits/reshape_edits.hpp"

#include "generate/common/terrain_crossings.hpp"
#include "generate/edits/guides.hpp"
#include "generate/edits/reattach_door.hpp"
#include "generate/edits/terrain_upkeep.hpp"

// Moving and resizing a room, with all that is in it.
namespace undercroft::edits {
namespace {

/// Stretches a row of cells by repeating one of them, or shrinks it by leaving out those round it. Corners, niches
/// and whatever stands against a wall keep their shape that way.
struct AxisStretch {
    int old_start = 0;
    int new_start = 0;
    int growth = 0;
    /// Counted from the start.
    int seam = 0;
    /// Set for a curve, which stretches evenly all along: its old length.
    int even_length = 0;

    int source_of(int place) const {
        const int along = place - new_start;
        if (even_length > 0) return old_start + (2 * along + 1) * even_length / (2 * (even_length + growth));
        return old_start + (along < seam ? along : growth > 0 ? std::max(seam, along - growth) : along - growth);
    }

    int place_of(int source) const {
        const int along = source - old_start;
        if (even_length > 0) return new_start + (2 * along + 1) * (even_length + growth) / (2 * even_length);
        return new_start + (along < seam ? along : std::max(seam, along + growth));
    }
    double evenly(double source) const {
        return new_start + (source - old_start) * (even_length + growth) / even_length;
    }
};

/// `floors` counts the whole cells of each column or row. The fullest, nearest the middle, is the one to repeat.
AxisStretch stretch_of(int old_start, int new_start, int new_length, const std::vector<int>& floors) {
    const int length = static_cast<int>(floors.size());
    AxisStretch stretch{old_start, new_start, new_length - length, new_length / 2};
    if (stretch.growth <= 0) return stretch;
    const auto merit = [&](int i) { return std::pair(floors[i], -std::abs(2 * i - length)); };
    stretch.seam = 0;
    for (int i = 1; i < length; ++i) {
        if (merit(i) > merit(stretch.seam)) stretch.seam = i;
    }
    return stretch;
}

/// A room's new floor, and where each of its old cells went.
struct ReshapedRoom {
    RoomId id = 0;
    Room floor;
    AxisStretch across;
    AxisStretch down;

    Point place_of(Point old) const { return {across.place_of(old.x), down.place_of(old.y)}; }
    Point source_of(Point place) const { return {across.source_of(place.x), down.source_of(place.y)}; }
};

/// Where the room filled its guides it fills the stretched ones. Elsewhere its cells stretch.
ReshapedRoom reshaped_curves(const Room& room, RoomId id, Rect to) {
    const Rect from = room.bounds();
    ReshapedRoom result{id, {}, {from.x, to.x, to.w - from.w, 0, from.w}, {from.y, to.y, to.h - from.h, 0, from.h}};
    for (const Ring& guide : room.guides) {
        Ring stretched;
        for (const Vec corner : guide) {
            const Vec place = snapped({result.across.evenly(corner.x), result.down.evenly(corner.y)});
            if (stretched.empty() || (place != stretched.back() && place != stretched.front()))
                stretched.push_back(place);
        }
        if (stretched.size() >= 3) result.floor.guides.push_back(std::move(stretched));
    }
    const FloorPlan plan(room);
    const Grid<uint8_t> was_within = cells_within(room.guides, from);
    const Grid<uint8_t> is_within = cells_within(result.floor.guides, to);
    Grid<uint8_t> floor(to);
    for (const Point at : to) {
        const Point source = result.source_of(at);
        const bool was_floor = plan.room_at(source) != rock;
        floor[at] = was_floor == (was_within[source] != 0) ? is_within[at] : was_floor;
    }
    if (const auto pieces = connected_pieces(std::move(floor)); !pieces.empty())
        result.floor.rects = as_rects(pieces.front());
    return result;
}

ReshapedRoom reshaped(const Level& level, RoomId id, Rect to) {
    if (is_outlined(level.rooms[id])) return reshaped_curves(level.rooms[id], id, to);
    const Rect from = level.rooms[id].bounds();
    const FloorPlan plan = floor_within(level, from);
    std::vector<int> columns(from.w);
    std::vector<int> rows(from.h);
    for (const Rect& rect : level.rooms[id].rects) {
        for (const Point at : rect) {
            ++columns[at.x - from.x];
            ++rows[at.y - from.y];
        }
    }
    ReshapedRoom result{id, {}, stretch_of(from.x, to.x, to.w, columns), stretch_of(from.y, to.y, to.h, rows)};
    set_floor(result.floor, to, [&](Point at) {
        const FloorCell source = plan.cell(result.source_of(at));
        return source.room == id ? std::optional(source.cut) : std::nullopt;
    });
    return result;
}

Refusal refusal_of_reshaping(const Dungeon& dungeon, int index, Rect from, Rect to) {
    const Level& level = dungeon.level(index);
    const auto id = room_bounded_by(level, from);
    if (!id) return Refusal(room_is_gone);
    const Room floor = reshaped(level, *id, to).floor;
    if (floor.rects.empty()) return "The room's shape does not shrink that far.";
    const FloorPlan plan = floor_within(level, to);
    for (const Rect part : undercroft::cells_of(floor)) {
        for (const Point at : part) {
            const RoomId other = plan.room_at(at);
            if (other != rock && other != *id && level.rooms[other].kind == RoomKind::room)
                return "It would lie on " + room_name(dungeon, {index, other}) + ".";
        }
    }
    return {};
}

/// Keys, stairs and the like are fitted in somewhere. Furniture that has no place left is dropped.
void move_contents(const LevelEditor& editor, const ReshapedRoom& shape, Rect from) {
    const FloorPlan plan(shape.floor);
    const Point growth{shape.across.growth, shape.down.growth};
    const bool may_lose_floor = growth.x < 0 || growth.y < 0 || (shape.across.even_length > 0 && growth != Point{});
    std::vector<Rect> taken;
    const auto is_free = [&](Rect cells) {
        return plan.room_under(cells) != rock &&
               std::ranges::none_of(taken, [&](Rect other) { return other.overlaps(cells); });
    };
    const auto placed = [&](Rect old, bool needed) -> Rect {
        const Rect cells = old.moved(shape.place_of(old.corner()) - old.corner());
        if (!may_lose_floor) return cells;
        if (is_free(cells)) return taken.emplace_back(cells);
        if (!needed) return {};
        for (const Point at : plan.area()) {
            if (is_free({at.x, at.y, old.w, old.h})) return taken.emplace_back(Rect{at.x, at.y, old.w, old.h});
        }
        return cell_rect(shape.floor.rects.front().corner());
    };
    each_landing(editor.dungeon, editor.index, [&](Landing& end) {
        if (end.room.room != shape.id) return;
        const Rect cells = placed(end.rect(), true);
        end.at = cells.corner();
        end.size = cells.w;
    });
    for (Feature& feature : editor.level.features) {
        if (feature.room != shape.id) continue;
        const Rect cells =
            placed(feature.rect(), feature.key || feature.is(ObjectRole::entrance) || feature.is(ObjectRole::reward));
        feature.at = cells.corner();
        feature.size = {cells.w, cells.h};
    }
    std::erase_if(editor.level.features, [](const Feature& feature) { return feature.rect().empty(); });
    for (Caption& caption : editor.level.captions) {
        if (from.contains(caption.at) && editor.level.rooms[shape.id].holds(caption.at))
            caption.at = shape.place_of(caption.at);
    }
}

void move_terrain(Level& level, const ReshapedRoom& shape, Rect from, Rect to) {
    if (level.terrain.empty()) return;
    const TerrainPlan old(level, from);
    const FloorPlan plan(level.rooms[shape.id]);
    change_terrain(level, united(from, to), [&](TerrainPlan& terrain) {
        for (const Point at : from) {
            if (plan.room_at(at) != rock) terrain[at] = {};
        }
        for (const Rect part : undercroft::cells_of(shape.floor)) {
            for (const Point at : part) {
                const Point source = shape.source_of(at);
                terrain[at] = plan.room_at(source) == rock || old.at(source).is_lock ? TerrainCell{} : old.at(source);
            }
        }
    });
}

/// A door that was hung again may face the room's chasm, or that of the room beyond.
void bridge_to_doors(const LevelEditor& editor, RoomId room) {
    Level& level = editor.level;
    if (std::ranges::none_of(level.terrain, is_impassable, &TerrainPatch::kind)) return;
    std::vector<RoomId> rooms{room};
    for (const Opening& opening : level.openings) {
        if (opening.other && (opening.room == room || opening.other == room))
            rooms.push_back(opening.room == room ? *opening.other : opening.room);
    }
    std::ranges::sort(rooms);
    rooms.erase(std::unique(rooms.begin(), rooms.end()), rooms.end());
    TerrainSite site(level, landings_of(editor.dungeon)[editor.index]);
    make_rooms_crossable(site, rooms);
    site.terrain.store_in(level);
}

void reshape_room(const LevelEditor& editor, Rect from, Rect to) {
    const ReshapedRoom shape = reshaped(editor.level, *room_bounded_by(editor.level, from), to);
    std::vector<DetachedDoor> doors = detach_doors(editor.level, shape.id);
    for (DetachedDoor& detached : doors) {
        if (!detached.door.other) detached.edge.cell = shape.place_of(detached.edge.cell);
    }
    move_contents(editor, shape, from);
    move_terrain(editor.level, shape, from, to);
    editor.level.rooms[shape.id].guides = shape.floor.guides;
    std::vector<FloorPatch> patches;
    add_patches(patches, editor.level.rooms[shape.id], rock);
    add_patches(patches, shape.floor, shape.id);
    const std::vector<Edge> new_walls = editor.change_floor(patches);
    for (const DetachedDoor& detached : doors) reattach_door(editor, shape.id, detached);
    editor.open(new_walls, OpeningKind::doorway);
    clear_hazards(editor, to);
    bridge_to_doors(editor, shape.id);
}

}  // namespace

Room resized(const Room& room, Rect to) {
    Room floor = reshaped_curves(room, 0, to).floor;
    floor.shape = room.shape;
    return floor;
}

Refusal refusal_of(const MoveRoom& move, const Dungeon& dungeon, int level) {
    return refusal_of_reshaping(dungeon, level, move.room, move.room.moved(move.by));
}

void perform(const MoveRoom& move, const LevelEditor& editor) {
    reshape_room(editor, move.room, move.room.moved(move.by));
}

Refusal refusal_of(const ResizeRoom& resize, const Dungeon& dungeon, int level) {
    return refusal_of_reshaping(dungeon, level, resize.room, resize.rect);
}

void perform(const ResizeRoom& resize, const LevelEditor& editor) {
    reshape_room(editor, resize.room, resize.rect);
}

}  // namespace undercroft::edits
