#include "generate/edits/terrain_upkeep.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "generate/common/barrier_terrain.hpp"

namespace undercroft::edits {
namespace {

bool has_terrain_in_rock(const Level& level, Rect area) {
    if (area.empty()) return false;
    const FloorPlan plan = floor_within(level, area);
    const TerrainPlan terrain(level, area);
    for (const Point at : area) {
        if (terrain.at(at) != TerrainCell{} && plan.room_at(at) == rock) return true;
    }
    return false;
}

std::optional<Point> free_floor_near(const LevelEditor& editor, const Feature& feature) {
    const Level& level = editor.level;
    const Room& room = level.rooms[feature.room];
    const TerrainPlan terrain(level, room.bounds());
    Grid<uint8_t> is_free(room.bounds());
    for (const Rect rect : room.rects) {
        for (const Point at : rect) is_free[at] = !terrain.at(at).is_hazard();
    }
    for (const Feature& other : level.features) is_free.fill(other.rect(), 0);
    for (const StairsEnd& end : stairs_on(editor.dungeon, editor.index)) is_free.fill(end.here.rect(), 0);
    const auto fits = [&](Point corner) {
        for (const Point at : feature.rect().moved(corner - feature.at)) {
            if (!is_free.at(at)) return false;
        }
        return true;
    };
    std::optional<Point> nearest;
    for (const Point at : is_free.area()) {
        if ((!nearest || manhattan(at, feature.at) < manhattan(*nearest, feature.at)) && fits(at)) nearest = at;
    }
    return nearest;
}

}  // namespace

void change_terrain(Level& level, Rect area, const std::function<void(TerrainPlan&)>& change) {
    TerrainPlan terrain(level, united(terrain_bounds(level), area));
    change(terrain);
    terrain.store_in(level);
}

void remove_daises(Level& level, const std::function<bool(Rect)>& is_lost) {
    for (TerrainPatch& patch : level.terrain) {
        if (patch.kind == TerrainKind::dais) std::erase_if(patch.rects, is_lost);
    }
    std::erase_if(level.terrain, [](const TerrainPatch& patch) { return patch.rects.empty(); });
}

void fit_terrain_to_floor(Level& level, Rect changed) {
    remove_daises(
        level, [&](Rect dais) { return dais.overlaps(changed) && floor_within(level, dais).room_under(dais) == rock; });
    const Rect bounds = terrain_bounds(level);
    if (has_terrain_in_rock(level, intersection(bounds, changed)))
        level.terrain = terrain_on(level, floor_within(level, bounds));
    lay_barrier_terrain(level);
}

void clear_hazards(const LevelEditor& editor, Rect area) {
    Level& level = editor.level;
    std::vector<Rect> to_dry;
    const auto is_in_hazard = [&](Rect cells) { return cells.overlaps(area) && hazard_within(level, cells); };
    for (Feature& feature : level.features) {
        if (!is_in_hazard(feature.rect())) continue;
        if (is_fixed(feature)) {
            to_dry.push_back(feature.rect());
        } else if (const auto place = feature.kind->is_marker() ? free_floor_near(editor, feature) : std::nullopt) {
            feature.at = *place;
        } else {
            feature.room = rock;
        }
    }
    std::erase_if(level.features, [](const Feature& feature) { return feature.room == rock; });
    for (const StairsEnd& end : stairs_on(editor.dungeon, editor.index)) {
        if (is_in_hazard(end.here.rect())) to_dry.push_back(end.here.rect());
    }
    for (const Rect cells : to_dry) {
        change_terrain(level, cells, [&](TerrainPlan& terrain) {
            for (const Point at : cells) terrain[at] = {};
        });
    }
}

}  // namespace undercroft::edits
