#pragma once

#include "generate/passes/editing/problems.hpp"
#include "sandbox/tools/edit_tool/edit_modes.hpp"
#include "sandbox/widgets/room_highlight.hpp"

// What editing draws over the map.
namespace undercroft::sandbox::edit_tool {

inline constexpr Colour alarm = rgb(0xd42f23);

void box(const PageView& page_view, Rect cells, Colour colour);
void outline(const PageView& page_view, Rect cells, Colour colour);
void mark_pick(const PageView& page_view, const PickedItem& pick, Colour colour);
/// The eight handles by which a room is resized.
void draw_handles(const PageView& page_view, Rect room);
/// Words on a plate, centred on a place on the screen.
void draw_tag(Vec centre, std::string_view words, Colour plate);
/// What the change would do, with its own symbol, and in red if it does not fit.
void draw_preview(const PageView& page_view, const Dungeon& dungeon, int level, const edits::Change& change, bool fits);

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
};

ProblemReport report_on(const std::shared_ptr<const Dungeon>& dungeon, const std::stop_token& stop);
void draw_problems(const PageView& page_view, const ProblemReport& report, int level, RoomHighlight& light);

}  // namespace undercroft::sandbox::edit_tool
