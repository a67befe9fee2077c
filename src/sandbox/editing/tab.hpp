#pragma once

#include "generate/edits/apply.hpp"
#include "generate/room_origins.hpp"
#include "sandbox/editing/tools.hpp"
#include "sandbox/state/desk.hpp"

// The Edit tab of the left pane.
namespace undercroft::sandbox::edit_tools {

struct ToolLook {
    char32_t icon = 0;
    char key = 0;
    std::string_view hint;
};

const ToolLook& look_of(Tool tool);
bool is_offered(Tool tool, const Recipe& recipe);

/// The tools, and the settings of the one in hand.
void tool_box(Desk& desk, Kit& kit, const editing::RoomOrigins* origins);

/// An edit of the map on show, read once.
struct Listed {
    std::string words;
    /// Why it does not fit. Empty if it does.
    std::string misfit;
    /// Empty if it is wrongly written, or its level is not in the dungeon.
    std::optional<int> level;
    Rect cells;
};

std::vector<Listed> list_edits(const Dungeon& dungeon, const edits::Offsets& offsets);

struct ListTouch {
    const Listed* pointed_at = nullptr;
    bool clicked = false;
};

/// The edits, newest first, each with a button that removes it.
ListTouch edit_list(Desk& desk, const std::vector<Listed>& edits);

}  // namespace undercroft::sandbox::edit_tools
