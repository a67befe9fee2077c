#include "render/styles/battlemat/ground.hpp"

#include <map>
#include <span>

#include "base/parallel.hpp"
#include "geometry/distance_map.hpp"
#include "render/scene/lights.hpp"

namespace undercroft::battlemat {
namespace {

bool lets_light_through(const Opening& opening) {
    if (opening.kind == OpeningKind::door || opening.kind == OpeningKind::locked)
        return opening.barrier != Barrier::door && opening.barrier != Barrier::boss_door &&
               opening.barrier != Barrier::cave_in;
    return opening.kind != OpeningKind::barred && opening.kind != OpeningKind::secret;
}

std::vector<Lamp> lamps_of(const Scene& scene) {
    const auto reach_of = [](const Light& light) {
        return cell_rect(cell_at(light.at)).grown(static_cast<int>(light.range) + 1);
    };
    std::vector<Light> lights = lights_of(scene.dungeon, scene.level_index, scene.area);
    std::erase_if(lights, [&](const Light& light) { return !reach_of(light).overlaps(scene.area); });
    if (lights.empty()) return {};
    // Neighbouring lights share one search for walls.
    constexpr int block = 32;
    const auto block_of = [](const Light& light) { return cell_at(light.at * (1.0 / block)); };
    Rect lit;
    std::map<Point, Rect> reaches;
    for (const Light& light : lights) {
        lit = united(lit, reach_of(light));
        Rect& reach = reaches[block_of(light)];
        reach = united(reach, reach_of(light));
    }
    const LevelGeometry geometry(scene.level, lit, lets_light_through);
    std::map<Point, std::vector<WallLine>> walls;
    for (const auto& [at, reach] : reaches) walls[at] = geometry.walls_in(reach);
    std::vector<Lamp> lamps;
    lamps.reserve(lights.size());
    for (const Light& light : lights) lamps.emplace_back(light, walls[block_of(light)]);
    return lamps;
}

void add_cells(GroundPlan& ground, const LevelGeometry& geometry) {
    const FloorPlan& plan = geometry.plan();
    for (const Point cell : intersection(ground.cells.area().grown(-1), plan.area())) {
        const FloorCell here = plan.cell(cell);
        GroundPlan::FloorSample& spot = ground.cells[cell];
        spot.crossed = geometry.outlines().is_crossed(cell);
        if (here.room == FloorPlan::rock) continue;
        spot.room = here.room;
        for (const Point corner : Rect{cell.x, cell.y, 2, 2}) ground.cells[corner].depth = 0;
        if (here.cut == CellCut::whole || !geometry.level().rooms[here.room].outline.empty()) continue;
        spot.cut = here.cut;
        spot.crossed = true;
        const Vec slant = floor_side_of(here.cut).turned() * 0.5;
        ground.edges.push_back(
            {{centre_of(cell_rect(cell)) - slant, centre_of(cell_rect(cell)) + slant}, here.room + 1});
    }
    spread_distances(ground.cells, &GroundPlan::FloorSample::depth, GroundPlan::FloorSample::steps_per_cell);
    for (const OutlineSide& side : geometry.outlines().curved_sides()) ground.edges.push_back({side, side.room + 1});
}

void add_openings(GroundPlan& ground, const Level& level) {
    const auto is_loose = [](FloorType type) {
        return type == FloorType::earth || type == FloorType::sand || type == FloorType::rock || type == FloorType::mud;
    };
    for (const Opening& opening : level.openings) {
        if (!opening.other || opening.width() == 0 || !opening.cells().overlaps(ground.cells.area())) continue;
        if (ground.rooms[opening.room].is_cave != ground.rooms[*opening.other].is_cave &&
            opening.kind != OpeningKind::secret)
            ground.cave_mouths.push_back({{vec(opening.from), vec(opening.to)}});
        if (!is_unframed(level, opening)) continue;
        const FloorType own = ground.rooms[opening.room].type;
        const FloorType other = ground.rooms[*opening.other].type;
        if (own == other || !is_loose(own) || !is_loose(other)) continue;
        ground.blends.push_back({{vec(opening.from), vec(opening.to)},
                                 own < other ? opening.room : *opening.other,
                                 own < other ? *opening.other : opening.room});
    }
}

void add_floor_and_walls(GroundPlan& ground, const Scene& scene, const LevelGeometry& geometry,
                         const TerrainShapes& terrain) {
    add_cells(ground, geometry);
    add_openings(ground, scene.level);
    const std::vector<WallLine> walls =
        geometry.only_walls_of(geometry.walls(), scene.view.room_walls, scene.view.corridor_walls);
    ground.walls = wall_plan_of(scene, geometry, walls);
    for (const WallLine& wall : scene.view.shadow > 0 ? std::span(walls) : std::span<const WallLine>()) {
        const Vec shift = setback_of(wall, scene.view) + Vec{0.5, 0.62} * (scene.view.shadow / 100.0);
        ground.shadows.push_back({{wall.from + shift, wall.to + shift}});
    }
    ground.terrain = terrain_layers_of(terrain.shapes);
    for (TerrainLayer& layer : ground.terrain) stop_at_walls(layer, geometry.plan());
}

}  // namespace

Rect ground_area_of(const Scene& scene) {
    Rect area = scene.area.grown(1);
    for (const Room& room : scene.level.rooms) {
        if (room.outline.empty() || (room.is_cave() && is_natural(scene.walls_of(room)))) continue;
        if (const Rect around = room.bounds().grown(1); around.overlaps(scene.area)) area = united(area, around);
    }
    return area;
}

GroundPlan ground_of(const Scene& scene, const LevelGeometry& geometry, const TerrainShapes& terrain) {
    const Rect area = intersection(scene.area, geometry.plan().area().grown(rock_reach)).grown(rock_reach + 1);
    GroundPlan ground{scene.view, scene.dungeon.recipe.seed, scene.palette.paper, Grid<GroundPlan::FloorSample>(area)};
    for (const Room& room : scene.level.rooms) {
        ground.rooms.push_back({scene.floor_of(room), room.is_cave(), room.added && scene.view.repairs});
        ground.has_outlines |= !room.outline.empty();
    }
    const auto add_lamps = [&] {
        if (scene.view.torchlight > 0) ground.lamps = lamps_of(scene);
    };
    run_together({[&] { add_floor_and_walls(ground, scene, geometry, terrain); }, add_lamps});
    return ground;
}

}  // namespace undercroft::battlemat
