#include "render/styles/isometric/isometric.hpp"

#include "base/parallel.hpp"
#include "model/floor_plan.hpp"
#include "render/styles/isometric/standing_shapes.hpp"
#include "render/styles/top_down/floor.hpp"
#include "render/styles/top_down/hatching.hpp"
#include "render/styles/top_down/terrain_marks.hpp"
#include "render/symbols/labels.hpp"
#include "render/symbols/passing_signs.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::isometric {
namespace {

/// The plan is laid flat where nothing has a height to see, and where the walls are both small and too many for memory.
bool walls_stand(const Scene& scene) {
    constexpr int64_t most_standing_cells = 750'000;
    if (scene.pixels_per_cell >= 10) return true;
    return scene.pixels_per_cell >= 2 && floor_cells_in(scene.level, scene.level.extent()) <= most_standing_cells;
}

void fit_into(const Canvas& canvas, const StandingShape& shape) {
    const double left = corner_view.to_page(Vec{shape.low.x, shape.high.y}).x;
    const double right = corner_view.to_page(Vec{shape.high.x, shape.low.y}).x;
    const double top = raised(shape.low, shape.height).y;
    const double foot = raised(shape.high, 0).y;
    const double scale = std::min(2.6 / (right - left + 0.75), 2.5 / (foot - top + 0.3));
    canvas.at(Vec{left + right, top + foot} * (-scale / 2), {scale, 0}).copy(shape.picture);
}

template <auto standing_shape_of, class Thing>
void standing_symbol(const Canvas& canvas, const Scene& scene, const Thing& thing) {
    fit_into(canvas, standing_shape_of(scene, thing));
}

/// `walls` are those that are drawn, of `all_walls`.
void draw_ground(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry, std::vector<WallLine> all_walls,
                 const std::vector<WallLine>& walls) {
    Drawing ground{.paper = drawing.paper};
    // What lies behind a tall wall is hidden.
    if (scene.view.wall_height >= 70) std::erase_if(all_walls, stands_tall);
    top_down::draw_hatching(ground, scene, geometry, all_walls);
    top_down::draw_floor(ground, scene, geometry, walls);
    const Canvas canvas(ground);
    if (!walls_stand(scene)) {
        for (const WallLine& wall : walls) canvas.line(wall.from, wall.to, {scene.palette.ink, 0.5});
    } else {
        for (const WallGap& gap : geometry.gaps()) {
            if (gap.opening->kind == OpeningKind::doorway)
                canvas.dashed(gap.from, gap.to, {scene.palette.faint, 0.05}, 0.3);
        }
    }
    corner_view.lay(drawing, std::move(ground.marks));
}

std::vector<StandingShape> standing_shapes_of(const Scene& scene, const LevelGeometry& geometry,
                                              const std::vector<WallLine>& walls) {
    std::vector<StandingShape> shapes;
    if (!walls_stand(scene)) return shapes;
    add_walls(shapes, scene, geometry, walls);
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index)) {
        if (end.here.rect().overlaps(scene.area)) shapes.push_back(stairs_of(scene, end));
    }
    for (const Feature& feature : scene.level.features) {
        if (feature.rect().overlaps(scene.area)) shapes.push_back(feature_of(scene, feature));
    }
    return shapes;
}

}  // namespace

void draw(Drawing& drawing, const Scene& scene, Legend& legend, std::vector<Mark> overlay_marks) {
    symbols::add_symbols_to_legend(scene, legend,
                                   {standing_symbol<door_of>, standing_symbol<stairs_of>, standing_symbol<feature_of>});
    top_down::add_terrain_to_legend(scene, legend);
    symbols::add_locks_to_legend(scene, legend);
    std::vector<std::vector<Mark>> standing;
    Drawing signs{drawing.page, drawing.paper};
    if (!scene.area.empty()) {
        const LevelGeometry geometry(scene.level, scene.area);
        std::vector<WallLine> all_walls = geometry.walls();
        const std::vector<WallLine> walls =
            geometry.only_walls_of(all_walls, scene.view.room_walls, scene.view.corridor_walls);
        const auto draw_flat_parts = [&] {
            draw_ground(drawing, scene, geometry, std::move(all_walls), walls);
            if (walls_stand(scene)) symbols::draw_passing_signs(signs, scene);
            if (scene.view.labels) draw_labels(signs, scene);
        };
        run_together({[&] { standing = back_to_front(standing_shapes_of(scene, geometry, walls)); }, draw_flat_parts});
    }
    // Routes and arrows must not be lost behind a wall.
    std::vector<Mark> tints;
    std::vector<Mark> above;
    for (Mark& mark : overlay_marks) (role_of(mark) == MarkRole::tint ? tints : above).push_back(std::move(mark));
    corner_view.lay(drawing, std::move(tints));
    size_t marks = drawing.marks.size() + above.size() + signs.marks.size();
    for (const std::vector<Mark>& picture : standing) marks += picture.size();
    drawing.marks.reserve(marks + marks / 4);
    for (std::vector<Mark>& picture : standing) drawing.add_all(std::move(picture));
    corner_view.lay(drawing, std::move(above));
    drawing.add_all(std::move(signs.marks));
}

Level silhouette_of(const Level& level) {
    const Rect sheet = sheet_of(level, corner_view);
    Level seen{.width = sheet.right(), .height = sheet.bottom(), .shift = sheet.corner()};
    for (const Room& room : level.rooms) {
        std::vector<Point> cells{cell_at(corner_view.to_page(centre_of(room.largest_rect())))};
        for (const Rect rect : room.rects) {
            for (const Point cell : corner_view.to_page(rect)) {
                if (rect.contains(cell_at(corner_view.to_floor(centre_of(cell_rect(cell)))))) cells.push_back(cell);
            }
        }
        std::ranges::sort(cells);
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
        seen.rooms.push_back({.kind = room.kind, .rects = as_rects(std::move(cells))});
    }
    return seen;
}

}  // namespace undercroft::isometric
