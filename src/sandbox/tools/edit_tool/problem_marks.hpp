#pragma once

#include "generate/passes/editing/problems.hpp"
#include "sandbox/widgets/room_highlight.hpp"

namespace undercroft::sandbox::edit_tool {

/// The part of a way round a lock that lies on one level.
struct BypassPath {
    int level = 0;
    std::vector<Point> cells;
};

/// What edits have broken, with what they point into.
struct ProblemReport {
    std::shared_ptr<const Dungeon> dungeon;
    Links links;
    editing::EditProblems problems;
    std::vector<BypassPath> paths;
    /// The rooms in which terrain bars a way.
    std::vector<RoomRef> unbridged;
};

ProblemReport report_on(const std::shared_ptr<const Dungeon>& dungeon, const std::stop_token& stop);
void draw_problems(const PageView& page_view, const ProblemReport& report, int level, RoomHighlight& light);

}  // namespace undercroft::sandbox::edit_tool
