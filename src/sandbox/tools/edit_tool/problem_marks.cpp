#include "sandbox/tools/edit_tool/problem_marks.hpp"

#include <fmt/core.h>

#include <map>

#include "analysis/check_terrain.hpp"
#include "analysis/footpath.hpp"
#include "generate/passes/editing/editing.hpp"
#include "sandbox/tools/edit_tool/marks.hpp"

namespace undercroft::sandbox::edit_tool {

ProblemReport report_on(const std::shared_ptr<const Dungeon>& dungeon, const std::stop_token& stop) {
    constexpr size_t most_paths = 20;
    ProblemReport report{dungeon, Links(*dungeon)};
    if (editing::is_edited(*dungeon)) report.problems = editing::problems_of(*dungeon, report.links, stop);
    Faults faults;
    const auto has_terrain = [](const LevelEntry& entry) { return !entry.level->terrain.empty(); };
    if (std::ranges::any_of(dungeon->levels, has_terrain) && check_geometry(*dungeon).empty())
        check_terrain(*dungeon, CrossingScope::links_and_prizes, faults);
    for (const Fault& fault : faults) {
        if (fault.room && std::ranges::count(report.unbridged, *fault.room) == 0)
            report.unbridged.push_back(*fault.room);
    }

    std::map<int, FloorPathfinder> footpaths;
    const auto walk_to = [&](Point cell) {
        BypassPath& path = report.paths.back();
        footpaths.try_emplace(path.level, dungeon->level(path.level)).first->second.extend(path.cells, cell);
    };
    for (const editing::LockBypass& bypass : report.problems.bypasses) {
        if (report.paths.size() >= most_paths) break;
        const CrossingCells lock = crossing_cells_of(*dungeon, bypass.room, bypass.lock);
        RoomRef room = bypass.room;
        report.paths.push_back({room.level, {lock.near}});
        for (const Link& link : bypass.route_round) {
            const CrossingCells crossing = crossing_cells_of(*dungeon, room, link);
            walk_to(crossing.near);
            room = report.links.room_of(link.to);
            if (link.stairs) report.paths.push_back({room.level});
            report.paths.back().cells.push_back(crossing.far);
        }
        walk_to(lock.far);
    }
    return report;
}

void draw_problems(const PageView& page_view, const ProblemReport& report, int level, RoomHighlight& light) {
    const Dungeon& dungeon = *report.dungeon;
    std::vector<RoomRef> rooms = report.unbridged;
    for (const auto& lost : report.problems.stranded) rooms.push_back(lost.room);
    light.draw(page_view, dungeon, level, rooms, alarm);

    // Where tags would crowd each other, the tint alone says it.
    std::vector<Rect> tags;
    const auto tag = [&](Vec centre, const std::string& words) {
        const Rect pane = page_view.area();
        const double half = width_of(words) / 2 + px(9);
        if (pane.contains(cell_at(centre))) centre.x = std::max(pane.x + half, std::min(centre.x, pane.right() - half));
        const Rect area = tag_area(centre, words);
        if (!area.overlaps(page_view.area()) ||
            std::ranges::any_of(tags, [&](Rect other) { return other.overlaps(area.grown(static_cast<int>(px(24)))); }))
            return;
        tags.push_back(area);
        draw_tag(centre, words, alarm);
    };
    for (const BypassPath& path : report.paths) {
        for (size_t i = 1; path.level == level && i < path.cells.size(); ++i) {
            draw_line(page_view.to_screen(centre_of(cell_rect(path.cells[i - 1]))),
                      page_view.to_screen(centre_of(cell_rect(path.cells[i]))), alarm, px(2.5));
        }
    }
    for (const auto& bypass : report.problems.bypasses) {
        const CrossingCells lock = crossing_cells_of(dungeon, bypass.room, bypass.lock);
        const bool near = bypass.room.level == level;
        if (!near && report.links.room_of(bypass.lock.to).level != level) continue;
        const Vec middle = bypass.lock.opening ? vec(bypass.lock.opening->from + bypass.lock.opening->to) * 0.5
                                               : centre_of(cell_rect(near ? lock.near : lock.far));
        const float radius = std::max(px(10), static_cast<float>(page_view.pixels_per_cell()));
        outline_circle(page_view.to_screen(middle), radius, alarm, px(2.5));
        tag(page_view.to_screen(middle) - Vec{0, radius + px(14)},
            fmt::format("Lock {} can be walked around", *bypass.lock.key()));
    }
    for (const RoomRef room : report.unbridged) {
        if (room.level == level)
            tag(page_view.to_screen(centre_of(dungeon.room(room).largest_rect())), "Needs a bridge or a ford");
    }
    for (const auto& lost : report.problems.stranded) {
        if (lost.room.level != level) continue;
        tag(page_view.to_screen(centre_of(dungeon.room(lost.room).largest_rect())),
            lost.key ? fmt::format("No way to key {}", *lost.key) : "Cut off");
    }
}

}  // namespace undercroft::sandbox::edit_tool
