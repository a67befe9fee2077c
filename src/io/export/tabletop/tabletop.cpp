#include "io/export/tabletop/tabletop.hpp"

#include <span>
#include <utility>

#include "base/error.hpp"
#include "render/page/audience.hpp"

namespace undercroft {

Dungeon as_pictured(const Format& format, const Dungeon& dungeon, int level) {
    return format.has_walls() ? without_marks(dungeon, {level, level}, dungeon.recipe.view) : dungeon;
}

namespace tabletop {
namespace {

/// Douglas and Peucker's way. Adds what is kept of a stretch, after its first corner.
void add_simplified(Polyline& kept, std::span<const Vec> stretch) {
    constexpr double tolerance = 0.05;
    const Segment chord{stretch.front(), stretch.back()};
    size_t farthest = 0;
    double distance = tolerance;
    for (size_t i = 1; i + 1 < stretch.size(); ++i) {
        const double away = chord.from == chord.to ? (stretch[i] - chord.from).length() : chord.distance_to(stretch[i]);
        if (away <= distance) continue;
        distance = away;
        farthest = i;
    }
    if (farthest == 0) return kept.push_back(chord.to);
    add_simplified(kept, stretch.first(farthest + 1));
    add_simplified(kept, stretch.subspan(farthest));
}

}  // namespace

std::vector<Polyline> wall_lines_of(const LevelGeometry& geometry) {
    // On a saw-toothed outline the work grows with the square of a stretch, and the recursion as deep as it is long.
    constexpr size_t longest_stretch = 2000;
    std::vector<Polyline> lines = geometry.wall_chains();
    for (Polyline& line : lines) {
        Polyline kept{line.front()};
        for (size_t first = 0, last = 1; last < line.size(); ++last) {
            const bool is_grid_corner = line[last] == vec(cell_at(line[last]));
            if (last + 1 < line.size() && !is_grid_corner && last - first < longest_stretch) continue;
            add_simplified(kept, std::span(line).subspan(first, last + 1 - first));
            first = last;
        }
        line = std::move(kept);
    }
    return lines;
}

bool is_door(const Opening& opening) {
    return opening.kind == OpeningKind::door || opening.kind == OpeningKind::barred ||
           opening.kind == OpeningKind::secret || opening.kind == OpeningKind::locked || opening.key;
}

bool is_gap(const Opening& opening) {
    return is_door(opening) || opening.is_passable();
}

Rect exported_cells(const Level& level) {
    constexpr int most_blank_cells = 200;
    if (level.cropped || std::max(level.shift.x, level.shift.y) > most_blank_cells) return level.extent();
    return {0, 0, level.width, level.height};
}

Format format_with_walls(std::string ending, std::string name, FormatContent content,
                         FormatPlan (*plan)(const FormatRequest&)) {
    const auto adapt_view = [](Values& view) {
        fit_for_tabletop(view);
        view["room_walls"] = true;
        view["corridor_walls"] = true;
    };
    const auto needs_dpi = [](const Recipe& recipe) {
        return need_unless(print_schema().read(recipe.view).dpi > 0, "view.dpi");
    };
    return {.ending = std::move(ending),
            .name = std::move(name),
            .content = content,
            .plan = plan,
            .adapt_view = adapt_view,
            .settings = {"pixels_per_cell", "grid"},
            .needs = NeedsByParam{{"revealed", nullptr}, {"dpi", nullptr}, {"cells_per_inch", needs_dpi}}};
}

std::vector<int> levels_to_lay_out(const FormatRequest& request, FormatPlan& plan) {
    std::vector<int> levels;
    for (int index = request.levels.first; index <= request.levels.last; ++index) {
        const Level& level = request.shown.level(index);
        if (level.rooms.empty() && request.view.audience == Audience::player) continue;
        levels.push_back(index);
        if (const Rect exported = exported_cells(level); exported.corner() != Point()) {
            plan.remarks.push_back(fmt::format("Level {} lies far from (0,0), so its file starts at cell ({},{}).",
                                               index + 1, exported.x, exported.y));
        }
    }
    return levels;
}

}  // namespace tabletop
}  // namespace undercroft
