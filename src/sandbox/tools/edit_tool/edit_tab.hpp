#pragma once

#include "generate/edits/apply.hpp"
#include "generate/room_origins.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/tools/edit_tool/edit_modes.hpp"

// The Edit tab of the left pane.
namespace undercroft::sandbox::edit_tool {

struct EditModeInfo {
    char32_t icon = 0;
    char key = 0;
    std::string_view hint;
};

const EditModeInfo& info_of(EditMode mode);
bool is_offered(EditMode mode, const Recipe& recipe);

void mode_picker(const AppState& app, EditOptions& options);

/// An edit of the map on show, read once.
struct EditRow {
    std::string words;
    /// Why it does not fit. Empty if it does.
    std::string skip_reason;
    /// Empty if it is wrongly written, or its level is not in the dungeon.
    std::optional<int> level;
    Rect cells;
};

std::vector<EditRow> list_edits(const Dungeon& dungeon, const edits::EditOriginOffsets& offsets);

struct EditListHover {
    const EditRow* pointed_at = nullptr;
    bool clicked = false;
};

/// The edits, newest first, each with a button that removes it.
EditListHover edit_list(AppState& app, const std::vector<EditRow>& edits);

}  // namespace undercroft::sandbox::edit_tool
