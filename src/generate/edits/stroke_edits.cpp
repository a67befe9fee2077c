// Painting corridors and caves. A stroke digs only rock, and opens the walls that it runs into.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "generate/edits/drawn_shapes.hpp"
#include "generate/edits/level_editor.hpp"
#include "generate/edits/stroke_openings.hpp"
#include "geometry/flood_fill.hpp"

namespace undercroft::edits {
namespace {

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

Refusal refusal_of_stroke(const Level& level, const Room& stroke) {
    const FloorPlan plan = floor_within(level, stroke.bounds());
    const RoomId first = plan.room_at(stroke.rects.front().corner());
    const auto is_in_first = [&](Rect rect) { return plan.room_under(rect) == first; };
    return first != rock && std::ranges::all_of(stroke.rects, is_in_first) ? "This is all floor already." : "";
}

/// The rock and the rooms under a stroke.
struct StrokeGround {
    StrokeGround(const Level& level, const Room& stroke) : before(floor_within(level, stroke.bounds().grown(2))) {
        for (const Rect rect : stroke.rects) {
            for (const Point at : rect) {
                const RoomId owner = before.room_at(at);
                if (owner == rock) {
                    fresh.insert(at);
                } else {
                    met.insert(owner);
                }
                // A slanting wall is squared off, since an opening needs a straight one.
                if (before.cut_at(at) != CellCut::whole) patches.push_back({cell_rect(at), owner});
            }
        }
    }

    /// Takes the next connected piece of the rock.
    std::vector<Point> next_stretch() {
        return connected_cells(*fresh.begin(), [&](Point at) { return fresh.erase(at) > 0; });
    }

    /// Whether a stroke only grazed this rock on its way through one room. It would make no floor worth the name.
    template <class Stroke>
    bool is_clipped_corner(const std::vector<Point>& stretch, const Stroke& stroke) const {
        const auto is_in_stretch = [&](Point bend) {
            return std::ranges::count(stretch, bend + Point{stroke.width / 2, stroke.width / 2}) > 0;
        };
        if (std::ssize(stretch) / 2 >= stroke.width || std::ranges::any_of(stroke.bends, is_in_stretch)) return false;
        std::set<RoomId> beside;
        for (const Point at : stretch) {
            for (const Side side : all_sides) beside.insert(before.room_beyond({at, side}));
        }
        beside.erase(rock);
        return beside.size() == 1;
    }

    void give(const std::vector<Point>& stretch, RoomId owner) {
        for (const Rect& rect : as_rects(stretch)) patches.push_back({rect, owner});
    }

    FloorPlan before;
    std::set<Point> fresh;
    std::set<RoomId> met;
    std::vector<FloorPatch> patches;
};

}  // namespace

Refusal refusal_of(const PaintCorridor& paint, const Dungeon& dungeon, int level) {
    if (paint.door == OpeningKind::locked) return "A corridor has no key. Lock its door with a door edit.";
    return refusal_of_stroke(dungeon.level(level), shape_of(paint));
}

void perform(const PaintCorridor& paint, const LevelEditor& editor) {
    std::vector<Room>& rooms = editor.level.rooms;
    const Room stroke = shape_of(paint);
    StrokeGround ground(editor.level, stroke);
    const auto is_corridor = [&](RoomId id) { return id != rock && rooms[id].kind == RoomKind::corridor; };
    const auto is_alike = [&](RoomId id) { return !rooms[id].is_cave() && rooms[id].guides.empty() != paint.diagonal; };

    // Each new stretch is part of one corridor of its own make that the brush met, and lies open to the others. Those
    // it only passes keep their wall.
    std::vector<Edge> junctions;
    std::set<RoomId> owners;
    while (!ground.fresh.empty()) {
        const std::vector<Point> stretch = ground.next_stretch();
        RoomId owner = room_around(stretch, ground.before);
        const bool is_pillar = owner != rock;
        if (paint.diagonal && !is_pillar && ground.is_clipped_corner(stretch, paint)) continue;
        for (const Point at : stretch) {
            for (const Side side : all_sides) {
                const RoomId beside = ground.before.room_beyond({at, side});
                if (!is_corridor(beside) || !ground.met.contains(beside)) continue;
                if (owner == rock && is_alike(beside)) owner = beside;
                junctions.push_back({at, side});
            }
        }
        if (owner == rock) owner = editor.add_room(RoomKind::corridor);
        if (!is_pillar && owners.insert(owner).second) add_curves(rooms[owner], stroke);
        ground.give(stretch, owner);
    }
    editor.change_floor(ground.patches);

    const FloorPlan after = floor_within(editor.level, ground.before.area());
    std::vector<Edge> doors;
    std::vector<Edge> mouths;
    for (const Edge edge : edges_crossed(paint, stroke, ground.before, after)) {
        const RoomId near = after.room_along(edge);
        const RoomId far = after.room_beyond(edge);
        if (near == rock || far == rock || near == far) continue;
        if (is_corridor(near) && is_corridor(far)) {
            junctions.push_back(edge);
        } else if (paint.diagonal || is_outlined(rooms[near]) || is_outlined(rooms[far])) {
            mouths.push_back(edge);
        } else {
            doors.push_back(edge);
        }
    }
    editor.open(std::move(junctions), OpeningKind::open);
    editor.open(std::move(doors), paint.door);
    open_mouths(editor, mouths, after, paint.door);
}

Refusal refusal_of(const PaintCave& paint, const Dungeon& dungeon, int level) {
    if (dungeon.level(level).view == Projection::side) return "A cave can only be painted on a map seen from above.";
    return refusal_of_stroke(dungeon.level(level), shape_of(paint));
}

void perform(const PaintCave& paint, const LevelEditor& editor) {
    std::vector<Room>& rooms = editor.level.rooms;
    const Room stroke = shape_of(paint);
    StrokeGround ground(editor.level, stroke);
    const RoomKind kind = paint.tunnel ? RoomKind::corridor : RoomKind::room;
    const auto is_alike = [&](RoomId id) {
        return !paint.apart && ground.met.contains(id) && rooms[id].is_cave() && rooms[id].kind == kind;
    };
    const RoomId first = ground.before.room_at(paint.bends.front() + Point{paint.width / 2, paint.width / 2});

    std::map<RoomId, RoomId> merged_into;
    const auto successor = [&](RoomId id) {
        while (merged_into.contains(id)) id = merged_into.at(id);
        return id;
    };
    while (!ground.fresh.empty()) {
        const std::vector<Point> stretch = ground.next_stretch();
        std::set<RoomId> alike;

        for (const Point at : stretch) {
            for (const Side side : all_sides) {
                const RoomId beside = ground.before.room_beyond({at, side});
                if (is_alike(beside)) alike.insert(successor(beside));
            }
        }
        RoomId owner = alike.contains(first) ? first
                       : alike.empty()       ? room_around(stretch, ground.before)
                                             : *alike.begin();
        if (owner == rock && ground.is_clipped_corner(stretch, paint)) continue;
        if (owner == rock) {
            // A sliver between other floors is not worth a number.
            constexpr size_t smallest_chamber = 6;
            owner =
                editor.add_room(stretch.size() < smallest_chamber && !ground.met.empty() ? RoomKind::corridor : kind);
            rooms[owner].shape = RoomShape::cave;
            rooms[owner].drawn = true;
        }
        ground.give(stretch, owner);
        // A generated chamber keeps its number and its stock, and is only opened into.
        for (const RoomId other : alike) {
            if (other != owner && rooms[other].drawn) merged_into[other] = owner;
        }
    }
    for (const auto& merged : merged_into) add_patches(ground.patches, rooms[merged.first], merged.first);
    for (FloorPatch& patch : ground.patches) patch.room = successor(patch.room);
    editor.change_floor(ground.patches);
    editor.open(edges_covered(stroke, ground.before, floor_within(editor.level, ground.before.area())),
                OpeningKind::open);
}

}  // namespace undercroft::edits
