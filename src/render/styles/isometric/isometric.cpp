#include "render/styles/isometric/isometric.hpp"

#include "render/overlays/overlays.hpp"
#include "render/symbols/labels.hpp"
#include "render/scene/looks.hpp"
#include "render/scene/shown_walls.hpp"
#include "render/styles/top_down/floor.hpp"
#include "render/styles/top_down/hatching.hpp"
#include "render/styles/isometric/solids.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::isometric {
namespace {

/// With fewer pixels to a cell nothing has a height to see, and the plan is laid flat instead.
constexpr double fewest_standing_pixels = 2;

void fit_into(const Canvas& canvas, const StandingShape& solid) {
    const double left = corner_view.to_page(Vec{solid.low.x, solid.high.y}).x;
    const double right = corner_view.to_page(Vec{solid.high.x, solid.low.y}).x;
    const double top = raised(solid.low, solid.height).y;
    const double foot = raised(solid.high, 0).y;
    const double scale = std::min(2.6 / (right - left + 0.75), 2.5 / (foot - top + 0.3));
    redraw(solid.picture, canvas.at(Vec{left + right, top + foot} * (-scale / 2), {scale, 0}));
}

/// The legend lists the same things as a plan's, but shows each as it stands.
void use_standing_symbols(Legend& legend, const Scene& scene) {
    if (!scene.view.legend) return;
    std::vector<bool> done(legend.entries.size());
    const auto replace = [&](const std::string& caption, auto solid) {
        const auto index = std::ranges::find(legend.entries, caption, &LegendEntry::caption) - legend.entries.begin();
        if (index == std::ssize(done) || done[index]) return;
        done[index] = true;
        legend.entries[index].draw = [standing = solid()](const Canvas& canvas) { fit_into(canvas, standing); };
    };
    for (const Opening& opening : scene.level.openings) {
        if (opening.kind > OpeningKind::doorway && opening.width() > 0)
            replace(ink::caption_of(opening), [&] { return door_of(scene, opening); });
    }
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index))
        replace(ink::caption_of(end), [&] { return stairs_of(scene, end); });
    for (const Feature& feature : scene.level.features) {
        if (!feature.stocked || !feature.label.empty())
            replace(ink::caption_of(feature), [&] { return thing_of(scene, feature); });
    }
}

/// Draws the ground, and returns what stands on it.
std::vector<StandingShape> draw_ground(Drawing& drawing, const Scene& scene) {
    const FloorPlan plan(scene.level);
    std::vector<Wall> walls = walls_of(plan, scene.area);
    Drawing ground{.paper = drawing.paper};
    // Other styles show on the walls' own faces, and what lies behind a tall wall is hidden.
    if (scene.view.wall_style == WallStyle::rock || scene.view.wall_style == WallStyle::earth) {
        std::vector<Wall> low = walls;
        if (scene.view.wall_height >= 70) std::erase_if(low, stands_tall);
        top_down::draw_hatching(ground, scene, plan, low);
    }
    walls = shown_walls(std::move(walls), scene.level, plan, scene.view);
    top_down::draw_floor(ground, scene, plan, walls);
    const Canvas canvas(ground);
    if (scene.pixels_per_cell < fewest_standing_pixels) {
        for (const Wall& wall : walls) canvas.line(vec(wall.from), vec(wall.to), {scene.palette.ink, 0.5});
        corner_view.lay(drawing, std::move(ground.marks));
        return {};
    }
    for (const Opening& opening : scene.level.openings) {
        if (opening.kind == OpeningKind::doorway && scene.area.contains(opening.from))
            canvas.dashed(vec(opening.from), vec(opening.to), {scene.palette.faint, 0.05}, 0.3);
    }
    corner_view.lay(drawing, std::move(ground.marks));

    std::vector<StandingShape> solids;
    add_walls(solids, scene, plan, walls);
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index)) {
        if (end.here.rect().overlaps(scene.area)) solids.push_back(stairs_of(scene, end));
    }
    for (const Feature& feature : scene.level.features) {
        if (feature.rect().overlaps(scene.area)) solids.push_back(thing_of(scene, feature));
    }
    return solids;
}

bool is_tint(const Mark& mark) {
    const auto* strokes = std::get_if<Strokes>(&mark);
    const auto* shape = std::get_if<Shape>(&mark);
    return (strokes && strokes->pen.colour.alpha < 255) || (shape && shape->colour.alpha < 255);
}

}  // namespace

void draw(Drawing& drawing, const Scene& scene, Legend& legend) {
    std::vector<StandingShape> solids = scene.area.empty() ? std::vector<StandingShape>() : draw_ground(drawing, scene);
    ink::draw_symbols(drawing, scene, legend);
    use_standing_symbols(legend, scene);

    // Tints and outlines lie on the floor. Routes and arrows must not be lost behind a wall.
    Drawing above;
    for (const Overlay& overlay : floor_overlays()) {
        Drawing flat;
        overlay.draw(flat, scene, legend);
        const bool outlines = &overlay == &floor_overlays().front();
        const auto rest =
            outlines ? flat.marks.end() : std::stable_partition(flat.marks.begin(), flat.marks.end(), is_tint);
        std::move(rest, flat.marks.end(), std::back_inserter(above.marks));
        flat.marks.erase(rest, flat.marks.end());
        corner_view.lay(drawing, std::move(flat.marks));
    }
    for (StandingShape& solid : solids) {
        if (solid.height == 0) std::ranges::move(solid.picture.marks, std::back_inserter(drawing.marks));
    }
    std::erase_if(solids, [](const StandingShape& solid) { return solid.height == 0; });
    add_back_to_front(drawing, std::move(solids));
    corner_view.lay(drawing, std::move(above.marks));
    if (scene.view.labels) draw_labels(drawing, scene);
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
