#pragma once

#include "analysis/level_geometry.hpp"
#include "geometry/grid.hpp"
#include "render/scene/lights.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::battlemat {

/// How many cells of rock show beyond the floor before the dark takes them.
inline constexpr int rock_reach = 4;

/// All that the floor, the rock and the light are painted from. It holds only what can be seen, and no room's id.
struct GroundPlan {
    enum class CellSurface : uint8_t { rock, room, corridor };

    struct FloorSample {
        static constexpr int steps_per_cell = 16;

        CellSurface surface = CellSurface::rock;
        CellCut cut = CellCut::whole;
        bool repaired = false;
        /// From its north-west corner to the nearest floor, in steps.
        uint8_t depth = 255;
    };

    struct ShadowedLight {
        Light light;
        /// The walls and shut doors within its range.
        std::vector<WallLine> blockers;
    };

    ViewSettings view;
    uint32_t seed = 0;
    Colour paper;
    Grid<FloorSample> cells;
    /// Those that are drawn.
    std::vector<WallLine> walls;
    std::vector<ShadowedLight> lamps;

    /// Whether any of the rock in this cell shows.
    bool shows_rock(Point cell) const { return cells.at(cell).depth < (rock_reach + 1) * FloorSample::steps_per_cell; }
};

GroundPlan ground_of(const Scene& scene, const LevelGeometry& geometry);

/// Walls are drawn heavier than in ink, so that their stones show.
inline double wall_thickness(const ViewSettings& view) {
    return view.wall_weight * 0.014;
}

inline constexpr double setback_share = 0.22;

/// A wall with rock behind it stands back from the floor, to leave room for figures and furniture.
inline Vec setback_of(const WallLine& wall, const ViewSettings& view) {
    if (wall.floor_before == wall.floor_after) return {};
    const Vec run = wall.to - wall.from;
    const Vec before = run.y == 0 ? Vec{0, -1} : run.turned() * (1 / run.length());
    return before * (wall_thickness(view) * (wall.floor_before ? -setback_share : setback_share));
}

/// The parts of a battlemat, from the bottom. What stands on the floor goes between the first two.
void draw_floors(Drawing& drawing, const std::shared_ptr<const GroundPlan>& ground, const Scene& scene,
                 const LevelGeometry& geometry);
/// Also paints the rock, over whatever has spilt beyond the floor.
void draw_light_and_rock(Drawing& drawing, const std::shared_ptr<const GroundPlan>& ground);
void draw_walls(Drawing& drawing, const std::shared_ptr<const GroundPlan>& ground);

}  // namespace undercroft::battlemat
