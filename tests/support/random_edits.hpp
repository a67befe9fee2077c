#pragma once

#include "base/random.hpp"
#include "generate/edits/apply.hpp"
#include "generate/edits/lookup.hpp"

namespace undercroft::test {

/// Any kind of edit, aimed near a room, a door or a thing of the map so that most of them fit.
inline edits::Edit random_edit(const Dungeon& dungeon, Random& random) {
    using namespace edits;
    const int index = random.below(dungeon.level_count());
    const Level& level = dungeon.level(index);
    const Rect room = level.rooms.empty() ? level.extent() : random.pick(level.rooms).bounds();
    const auto within = [&](Rect area) { return area.corner() + Point{random.below(area.w), random.below(area.h)}; };
    const Point at = within(room.grown(random.below(3)));
    const Point by = within({-4, -4, 9, 9});
    const Point size = within({1, 1, 9, 9});
    const Rect rect{at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
    const Side side = random.pick(all_sides);
    const Edge door = level.openings.empty() ? Edge{at, side} : random.pick(level.openings).edge(0);
    const auto kind = static_cast<OpeningKind>(random.below(8));
    const std::optional<int> key = kind == OpeningKind::locked ? std::optional(random.between(1, 3)) : std::nullopt;
    const int width = random.between(1, 2);
    const auto thing = static_cast<EditableItemKind>(random.below(3));
    const bool coin = random.chance(50);
    std::vector<Point> things{at};
    if (thing == EditableItemKind::object && !level.features.empty()) things = {random.pick(level.features).at};
    if (thing == EditableItemKind::note && !level.captions.empty()) things = {random.pick(level.captions).at};
    for (const StairsEnd& end : stairs_on(dungeon, index)) {
        if (thing == EditableItemKind::stairs) things.push_back(end.here.at);
    }
    const Point thing_at = random.pick(things);
    Ring corners;
    for (const Side corner : all_sides) {
        const Point stray = within({-3, -3, 7, 7});
        corners.push_back(vec(at) + vec(step(corner) * random.between(4, 10) + stray) * 0.5);
    }
    const auto terrain = static_cast<TerrainKind>(random.below(9));
    const Barrier barrier = key ? static_cast<Barrier>(random.below(8)) : Barrier::door;
    const int brush = random.between(1, 5);
    const std::vector<Change> changes{
        DrawRoom{rect, static_cast<DrawnOutline>(random.below(4))},
        DrawRoom{rect, static_cast<DrawnOutline>(random.below(4)), at},
        EraseFloor{rect},
        PaintCorridor{{at, at + by * 3, within(level.extent())}, width, kind},
        PaintCorridor{{at, at + by * 2}, width},
        MoveRoom{room, by},
        ResizeRoom{room, {room.x - coin, room.y, std::max(1, room.w + by.x), std::max(1, room.h + by.y)}},
        RemoveRoom{room},
        PutDoor{at, side, width, kind, key},
        PutDoor{door.cell, door.side, 1, kind, key, {}, {}, barrier},
        RemoveDoor{door.cell, door.side},
        PutStairs{at, width, coin ? StairsDirection::up : StairsDirection::down, width == 1},
        PutObject{key    ? "key"
                  : coin ? "entrance"
                         : "bed",
                  {at.x, at.y, width, 1},
                  side,
                  key},
        MoveThing{thing, thing_at, within({-1, -1, 3, 3})},
        RemoveThing{thing, thing_at},
        NameRoom{at, "100% \"ours\" <&> ##é"},
        NameObject{"bed", thing_at, "Old Nan's"},
        WriteNote{at + by, "Mind the step"},
        DrawPolygon{corners},
        PaintCorridor{{at, at + by * 3, at + size}, brush, kind, true},
        PaintCave{{at, at + by, at + by + size}, brush, coin, width == 2},
        PaintTerrain{{at, at + by}, width, terrain},
        PaintTerrain{{at, at + by * 2}, brush, coin ? TerrainKind::chasm : TerrainKind::water},
        EraseTerrain{{at, at + by}, brush},
        SetSurfaces{at, FloorType::mud, coin ? std::optional(WallStyle::timber) : std::nullopt}};
    return {index, moved(random.pick(changes), EditOriginOffsets(dungeon.recipe.edits).of(index) * -1)};
}

}  // namespace undercroft::test
