#include "io/export/tabletop/tabletop.hpp"

#include <algorithm>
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

/// A tenth of a cell, less what rounding to whole pixels may add.
constexpr double wall_tolerance = 0.085;

bool is_straight(std::span<const Vec> stretch) {
    const Segment chord{stretch.front(), stretch.back()};
    return chord.from != chord.to &&
           std::ranges::all_of(stretch, [&](Vec corner) { return chord.distance_to(corner) <= wall_tolerance; });
}

/// The shortest path from end to end, along chords that keep near the line (Imai and Iri).
Polyline with_fewest_corners(const Polyline& line) {
    // Keeps the work in proportion to the line.
    constexpr size_t longest_chord = 48;
    std::vector<size_t> segments(line.size());
    std::vector<size_t> previous(line.size());
    for (size_t last = 1, fixed = 0; last < line.size(); ++last) {
        previous[last] = last - 1;
        for (size_t first = std::max(fixed + longest_chord, last) - longest_chord; first + 1 < last; ++first) {
            if (segments[first] < segments[previous[last]] &&
                is_straight(std::span(line).subspan(first, last + 1 - first)))
                previous[last] = first;
        }
        segments[last] = segments[previous[last]] + 1;
        if (line[last] == vec(cell_at(line[last]))) fixed = last;
    }
    Polyline kept(segments.back() + 1);
    for (size_t left = kept.size(), at = line.size() - 1; left > 0; at = previous[at]) kept[--left] = line[at];
    return kept;
}

}  // namespace

std::vector<Polyline> wall_lines_of(const LevelGeometry& geometry) {
    std::vector<Polyline> lines = geometry.wall_chains();
    for (Polyline& line : lines) line = with_fewest_corners(line);
    return lines;
}

bool is_door(const Opening& opening) {
    return opening.kind == OpeningKind::door || opening.kind == OpeningKind::barred ||
           opening.kind == OpeningKind::secret || opening.kind == OpeningKind::locked || opening.key;
}

bool is_gap(const Opening& opening) {
    return is_door(opening) || opening.is_passable();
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
    const auto needs_picture = [](const Recipe&) {
        return need_unless(false, "a picture, or a virtual tabletop's file");
    };
    return {.ending = std::move(ending),
            .name = std::move(name),
            .content = content,
            .plan = plan,
            .adapt_view = adapt_view,
            .settings = {"pixels_per_cell", "grid"},
            .needs = NeedsByParam{
                {"revealed", nullptr}, {"dpi", nullptr}, {"cells_per_inch", needs_dpi}, {"crop", needs_picture}}};
}

std::vector<int> levels_to_lay_out(const FormatRequest& request, FormatPlan& plan) {
    std::vector<int> levels;
    for (int index = request.levels.first; index <= request.levels.last; ++index) {
        const Level& level = request.shown.level(index);
        if (level.rooms.empty() && request.view.audience == Audience::player) continue;
        levels.push_back(index);
        if (const Rect exported = exported_cells(level); exported.corner() != Point() && !request.print.crop) {
            plan.remarks.push_back(fmt::format("Level {} lies far from (0,0), so its file starts at cell ({},{}).",
                                               index + 1, exported.x, exported.y));
        }
    }
    return levels;
}

}  // namespace tabletop
}  // namespace undercroft
