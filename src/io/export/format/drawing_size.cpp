#include "io/export/format/drawing_size.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <string>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "model/floor_plan.hpp"
#include "render/page/draw.hpp"
#include "render/styles/make_scene.hpp"

namespace undercroft {
namespace {

/// Making a drawing takes nearly twice its size, and the dungeon needs room too, all within 2 GB.
constexpr double most_drawing_bytes = 800e6;
/// No look makes that of so few cells.
constexpr double floor_that_always_fits = 50'000;
constexpr double textured_bytes_per_cell = 450;
constexpr int drawing_samples = 4;
constexpr int sample_reach = 100;

/// Cells of floor, spread evenly over all of it.
std::vector<Point> sample_cells(const Level& level, int64_t floor) {
    std::vector<Point> cells;
    int64_t passed = 0;
    for (const Room& room : level.rooms) {
        for (const Rect rect : room.rects) {
            passed += rect.area();
            while ((2 * std::ssize(cells) + 1) * floor < passed * 2 * drawing_samples)
                cells.push_back(cell_at(centre_of(rect)));
        }
    }
    return cells;
}

}  // namespace

double bytes_in(const Drawing& drawing) {
    constexpr size_t allocation = 24;
    size_t bytes = drawing.marks.size() * sizeof(Mark);
    for (const Mark& mark : drawing.marks) {
        if (const auto* shape = std::get_if<Shape>(&mark))
            bytes += shape->corners.size() * sizeof(Vec) + 2 * allocation;
        if (const auto* strokes = std::get_if<Strokes>(&mark))
            bytes += strokes->segments.size() * sizeof(Segment) + allocation;
    }
    return static_cast<double>(bytes);
}

double estimated_drawing_bytes(const FormatRequest& request, int level, double pixels_per_cell) {
    const Dungeon& shown = request.shown;
    const Level& drawn = shown.level(level);
    const int64_t floor = floor_cells_in(drawn, drawn.extent());
    // Every part would have all the notes, which are few and slow to place.
    Values view = request.dungeon.recipe.view;
    view["notes"] = false;
    const std::vector<Point> cells = sample_cells(drawn, floor);
    std::array<double, drawing_samples> bytes_per_cell{};
    parallel_for(static_cast<int>(cells.size()), [&](int index) {
        const Viewpoint viewpoint = viewpoint_of(drawn, view);
        // An isometric part takes in four times the floor.
        const Rect part = cell_rect(cell_at(viewpoint.to_page(vec(cells[index]))))
                              .grown(viewpoint.isometric ? sample_reach / 2 : sample_reach);
        const int64_t held = floor_cells_in(drawn, make_scene(shown, level, view, {part}).area);
        bytes_per_cell[index] = bytes_in(draw_level(request.dungeon, level, view, {part, pixels_per_cell})) /
                                static_cast<double>(std::max<int64_t>(1, held));
    });
    return std::accumulate(bytes_per_cell.begin(), bytes_per_cell.end(), 0.0) / drawing_samples *
           static_cast<double>(floor);
}

void check_drawing_size(const FormatRequest& request, int level, double pixels_per_cell) {
    const Level& drawn = request.shown.level(level);
    const auto floor = static_cast<double>(floor_cells_in(drawn, drawn.extent()));
    if (floor <= floor_that_always_fits) return;
    // Furniture, torches and debris lie within raster layers, where they cannot be counted.
    const double unseen = request.style().textured && pixels_per_cell >= 10 ? floor * textured_bytes_per_cell : 0;
    if (estimated_drawing_bytes(request, level, pixels_per_cell) + unseen <= most_drawing_bytes) return;
    std::vector<std::string> fixes;
    if (viewpoint_of(drawn, request.dungeon.recipe.view).isometric) fixes.emplace_back("view.isometric=false");
    if (request.style().textured) fixes.emplace_back("view.style=plain");
    if (request.view.hatching > 0) fixes.emplace_back("view.hatching=0");
    if (request.view.room_floor) fixes.emplace_back("view.room_floor=auto");
    if (request.view.corridor_floor) fixes.emplace_back("view.corridor_floor=auto");
    throw UsageError(
        "Level {} has too many lines for {}: drawing them could take more than 2 GB of memory. Export a .png or a "
        "smaller map{}.",
        level + 1, request.path.filename().string(),
        fixes.empty() ? "" : ", or draw fewer lines with " + listed(fixes, "and"));
}

}  // namespace undercroft
