#pragma once

#include <memory>
#include <vector>

#include "analysis/level_geometry.hpp"
#include "geometry/grid.hpp"
#include "render/scene/scene.hpp"
#include "render/styles/battlemat/lamp.hpp"
#include "render/styles/battlemat/line_index.hpp"
#include "render/styles/battlemat/terrain_layer.hpp"
#include "render/styles/battlemat/wall_plan.hpp"

namespace undercroft::battlemat {

/// How many cells of rock show beyond the floor before the dark takes them.
inline constexpr int rock_reach = 4;

/// All that the floor, the rock and the light are painted from. It holds only what can be seen.
struct GroundPlan {
    struct FloorSample {
        static constexpr int steps_per_cell = 16;

        RoomId room = FloorPlan::rock;
        CellCut cut = CellCut::whole;
        /// By one of the edges.
        bool crossed = false;
        /// From its north-west corner to the nearest floor, in steps.
        uint8_t depth = 255;

        bool has_floor() const { return room != FloorPlan::rock || crossed; }
    };

    struct RoomFloor {
        FloorType type = FloorType::flagstone;
        bool is_cave = false;
        bool repaired = false;
    };

    /// An opening at which one natural floor gives way to another.
    struct FloorBlend : Segment {
        RoomId first = 0;
        RoomId second = 0;
    };

    ViewSettings view;
    uint32_t seed = 0;
    Colour paper;
    Grid<FloorSample> cells;
    std::vector<RoomFloor> rooms;
    /// Where the floor ends other than along a cell's side. A line's polygon is its room, counted from 1.
    std::vector<BorderLine> edges;
    bool has_outlines = false;
    std::vector<FloorBlend> blends;
    /// The openings between a cave and a built room.
    std::vector<BorderLine> cave_mouths;
    WallPlan walls;
    /// The middle lines of the walls' shadows.
    std::vector<BorderLine> shadows;
    std::vector<Lamp> lamps;
    std::vector<TerrainLayer> terrain;

    /// Whether any of the rock in this cell shows.
    bool shows_rock(Point cell) const { return cells.at(cell).depth < (rock_reach + 1) * FloorSample::steps_per_cell; }
};

/// The cells that `ground_of` needs the geometry of.
Rect ground_area_of(const Scene& scene);
GroundPlan ground_of(const Scene& scene, const LevelGeometry& geometry, const TerrainShapes& terrain);

/// The parts of a battlemat, from the bottom. What lies or stands on the floor goes between the first two.
void draw_floors(Drawing& drawing, const std::shared_ptr<const GroundPlan>& ground);
/// Also paints the rock and the walls of caves, over whatever has spilt beyond the floor.
void draw_light_and_rock(Drawing& drawing, const std::shared_ptr<const GroundPlan>& ground);
void draw_walls(Drawing& drawing, const std::shared_ptr<const GroundPlan>& ground);

/// Loose stones, cracks and stains, on bare floor.
void draw_debris(Drawing& drawing, const GroundPlan& ground, const TerrainPlan& terrain, Rect area);

}  // namespace undercroft::battlemat
