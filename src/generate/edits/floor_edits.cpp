#include <set>

#include "generate/edits/level_editor.hpp"
#include "geometry/flood_fill.hpp"

// Drawing rooms, painting corridors and erasing both.
namespace undercroft::edits {
namespace {

Rect brush_at(const PaintCorridor& paint, Point at) {
    return {at.x, at.y, paint.width, paint.width};
}

/// The edges that the front of the brush passes over. A corridor that ends in rock, facing a wall, goes through it.
std::vector<Edge> edges_crossed(const PaintCorridor& paint, std::vector<Point> track, const FloorPlan& before) {
    std::vector<Edge> edges;
    const auto cross = [&](Point at, Side side) {
        const Point front = at + Point{side == Side::east, side == Side::south} * (paint.width - 1);
        for (int i = 0; i < paint.width; ++i) edges.push_back({front + along(side) * i, side});
    };
    if (track.size() < 2) return edges;
    for (size_t i = 1; i < track.size(); ++i) cross(track[i - 1], side_of(track[i] - track[i - 1]));
    for (int end = 0; end < 2; ++end) {
        const Side out = side_of(track[0] - track[1]);
        const auto first = std::ssize(edges);
        cross(track[0], out);
        if (std::any_of(edges.begin() + first, edges.end(),
                        [&](Edge edge) { return before.room_at(edge.cell) != rock; }))
            edges.resize(first);
        std::ranges::reverse(track);
    }
    return edges;
}

/// The room that these cells are a pillar of, or rock if anything else lies beside them.
RoomId room_around(const std::vector<Point>& stretch, const FloorPlan& plan) {
    const std::set<Point> own(stretch.begin(), stretch.end());
    std::set<RoomId> beside;
    for (const Point at : stretch) {
        for (const Side side : all_sides) {
            if (!own.contains(at + step(side))) beside.insert(plan.room_beyond({at, side}));
        }
    }
    return beside.size() == 1 ? *beside.begin() : rock;
}

/// What was rolled for the rooms beneath a new one is not its own.
void remove_stocking(Level& level, RoomId id) {
    Room& room = level.rooms[id];
    room.drawn = true;
    std::erase_if(level.features, [&](const Feature& feature) { return feature.stocked && feature.room == id; });
    std::erase_if(level.captions, [&](const Caption& note) { return note.stocked && room.holds(note.at); });
}

}  // namespace

Refusal refusal_of(const DrawRoom& draw, const Dungeon& dungeon, int level) {
    if (!draw.extends) return {};
    const auto id = room_at(dungeon.level(level), *draw.extends);
    return id && dungeon.room({level, *id}).kind == RoomKind::room ? "" : "There is no room here to extend.";
}

void perform(const DrawRoom& draw, const LevelEditor& editor) {
    // A room drawn exactly over another is that room still, as when a pin has put it there already.
    const auto old = draw.extends ? room_at(editor.level, *draw.extends) : room_bounded_by(editor.level, draw.rect);
    const bool is_new = !old || editor.level.rooms[*old].kind != RoomKind::room;
    const RoomId id = is_new ? editor.add_room(RoomKind::room) : *old;
    const FloorPlan plan = floor_within(editor.level, draw.rect);
    const auto is = [&](RoomKind kind, Point at) {
        return plan.room_at(at) != rock && editor.level.rooms[plan.room_at(at)].kind == kind;
    };
    std::vector<FloorPatch> drawn;
    add_patches(drawn, shape_of(draw), id);
    std::set<RoomId> taken_in;
    for (FloorPatch& patch : drawn) {
        for (const Point at : patch.cells) {
            const bool joins = draw.extends && is(RoomKind::room, at);
            if (joins) taken_in.insert(plan.room_at(at));
            // A cut corner would wall off the floor that it lies on.
            if (joins || is(RoomKind::corridor, at)) patch.cut = CellCut::whole;
        }
    }
    std::vector<FloorPatch> patches;
    if (!draw.extends) add_patches(patches, editor.level.rooms[id], rock);
    for (const RoomId other : taken_in) add_patches(patches, editor.level.rooms[other], id);
    patches.insert(patches.end(), drawn.begin(), drawn.end());
    editor.open(editor.change_floor(patches), OpeningKind::doorway);
    if (is_new) remove_stocking(editor.level, id);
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

Refusal refusal_of(const PaintCorridor& paint, const Dungeon& dungeon, int level) {
    if (paint.door == OpeningKind::locked) return "A corridor has no key. Lock its door with a door edit.";
    const FloorPlan plan = floor_within(dungeon.level(level), cells_of(paint));
    const RoomId first = plan.room_at(paint.bends.front());
    for (const Point at : track_of(paint)) {
        if (first == rock || plan.room_under(brush_at(paint, at)) != first) return {};
    }
    return "This is all floor already.";
}

void perform(const PaintCorridor& paint, const LevelEditor& editor) {
    const Rect area = cells_of(paint).grown(1);
    const FloorPlan before = floor_within(editor.level, area);
    const auto is_corridor = [&](RoomId id) { return id != rock && editor.level.rooms[id].kind == RoomKind::corridor; };
    const std::vector<Point> track = track_of(paint);
    std::vector<FloorPatch> patches;
    std::set<Point> fresh;
    std::set<RoomId> met;
    for (const Point place : track) {
        for (const Point at : brush_at(paint, place)) {
            const RoomId owner = before.room_at(at);
            if (owner == rock) fresh.insert(at);
            if (is_corridor(owner)) met.insert(owner);
            // A slanting wall is squared off, since an opening needs a straight one.
            if (before.cut_at(at) != CellCut::whole) patches.push_back({cell_rect(at), owner});
        }
    }
    // Each new stretch is part of one corridor that the brush met, and lies open to the others. Those it only passes
    // keep their wall.
    std::vector<Edge> junctions;
    while (!fresh.empty()) {
        const std::vector<Point> stretch =
            connected_cells(*fresh.begin(), [&](Point at) { return fresh.erase(at) > 0; });
        RoomId owner = room_around(stretch, before);
        for (const Point at : stretch) {
            for (const Side side : all_sides) {
                const RoomId beside = before.room_beyond({at, side});
                if (!met.contains(beside)) continue;
                if (owner == rock) owner = beside;
                junctions.push_back({at, side});
            }
        }
        if (owner == rock) owner = editor.add_room(RoomKind::corridor);
        for (const Rect& rect : as_rects(stretch)) patches.push_back({rect, owner});
    }
    editor.change_floor(patches);

    const FloorPlan after = floor_within(editor.level, area);
    std::vector<Edge> doors;
    for (const Edge edge : edges_crossed(paint, track, before))
        (is_corridor(after.room_along(edge)) && is_corridor(after.room_beyond(edge)) ? junctions : doors)
            .push_back(edge);
    editor.open(std::move(junctions), OpeningKind::open);
    editor.open(std::move(doors), paint.door);
}

}  // namespace undercroft::edits
