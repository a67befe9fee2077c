// Painting terrain, and erasing it.

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "base/wording.hpp"
#include "generate/edits/drawn_shapes.hpp"
#include "generate/edits/terrain_upkeep.hpp"
#include "model/describe.hpp"

namespace undercroft::edits {
namespace {

bool can_be_bridged(std::optional<TerrainKind> kind) {
    return kind && (is_water(*kind) || kind == TerrainKind::ice || is_impassable(*kind));
}

Side facing_of(const PaintTerrain& paint) {
    if (paint.facing) return *paint.facing;
    const Point run = paint.bends.back() - paint.bends.front();
    return side_of(std::abs(run.x) > std::abs(run.y) ? Point{run.x, 0} : Point{0, run.y});
}

TerrainCell painted(TerrainCell cell, const PaintTerrain& paint) {
    if (paint.terrain == TerrainKind::bridge)
        return can_be_bridged(cell.kind) ? TerrainCell{.kind = cell.kind, .bridged = true, .facing = facing_of(paint)}
                                         : cell;
    if (paint.terrain == TerrainKind::steps) return {.kind = paint.terrain, .facing = facing_of(paint)};
    // What is poured runs round a dais, and under a bridge.
    if (cell.kind == TerrainKind::dais) return cell;
    if (!cell.bridged || !can_be_bridged(paint.terrain)) return {.kind = paint.terrain};
    cell.kind = paint.terrain;
    return cell;
}

/// The floor under a stroke, less that of locks, which have terrain of their own.
std::vector<Point> floor_under(const Level& level, const Room& stroke, const TerrainPlan& terrain) {
    const FloorPlan plan = floor_within(level, stroke.bounds());
    std::vector<Point> cells;
    for (const Rect rect : stroke.rects) {
        for (const Point at : rect) {
            if (plan.room_at(at) != rock && !terrain.at(at).is_lock) cells.push_back(at);
        }
    }
    return cells;
}

void remove_daises_under(Level& level, const Room& stroke) {
    remove_daises(level, [&](Rect dais) {
        return std::ranges::any_of(stroke.rects, [&](Rect rect) { return rect.overlaps(dais); });
    });
}

}  // namespace

Refusal refusal_of(const PaintTerrain& paint, const Dungeon& dungeon, int index) {
    const Level& level = dungeon.level(index);
    const Rect area = cells_of(paint);
    const TerrainPlan terrain(level, area);
    const std::vector<Point> cells = floor_under(level, shape_of(paint), terrain);
    if (cells.empty()) return "Terrain lies on floor, and there is none here.";
    if (paint.terrain == TerrainKind::dais && floor_within(level, area).room_under(area) == rock)
        return "A dais must lie on the floor of one room.";
    if (paint.terrain == TerrainKind::bridge &&
        std::ranges::none_of(cells, [&](Point at) { return can_be_bridged(terrain.at(at).kind); }))
        return "A bridge needs water, lava or a chasm under it.";
    if (!is_impassable(paint.terrain)) return {};

    Grid<uint8_t> hazard(area);
    for (const Point at : cells) hazard[at] = !painted(terrain.at(at), paint).is_passable();
    const auto is_covered = [&](Rect thing) {
        for (const Point at : intersection(thing, area)) {
            if (hazard[at]) return true;
        }
        return false;
    };
    const auto refusal = [&](std::string_view thing) {
        return fmt::format("The {} would stand in the {}.", thing, undercroft::describe(paint.terrain));
    };
    for (const Feature& feature : level.features) {
        if (is_fixed(feature) && is_covered(feature.rect()))
            return refusal(ascii_lower(as_title(shortened(feature.kind->name))));
    }
    for (const StairsEnd& end : stairs_on(dungeon, index)) {
        if (is_covered(end.here.rect())) return refusal("stairs");
    }
    return {};
}

void perform(const PaintTerrain& paint, const LevelEditor& editor) {
    const Room stroke = shape_of(paint);
    if (paint.terrain == TerrainKind::dais || paint.terrain == TerrainKind::steps)
        remove_daises_under(editor.level, stroke);
    change_terrain(editor.level, stroke.bounds(), [&](TerrainPlan& terrain) {
        for (const Point at : floor_under(editor.level, stroke, terrain)) terrain[at] = painted(terrain[at], paint);
    });
    clear_hazards(editor, stroke.bounds());
}

Refusal refusal_of(const EraseTerrain& erase, const Dungeon& dungeon, int index) {
    const Level& level = dungeon.level(index);
    const TerrainPlan terrain(level, cells_of(erase));
    const auto has_terrain = [&](Point at) { return terrain.at(at) != TerrainCell{}; };
    return std::ranges::any_of(floor_under(level, shape_of(erase), terrain), has_terrain)
               ? ""
               : "There is no terrain here to erase.";
}

void perform(const EraseTerrain& erase, const LevelEditor& editor) {
    const Room stroke = shape_of(erase);
    remove_daises_under(editor.level, stroke);
    change_terrain(editor.level, stroke.bounds(), [&](TerrainPlan& terrain) {
        for (const Point at : floor_under(editor.level, stroke, terrain)) terrain[at] = {};
    });
}

}  // namespace undercroft::edits
