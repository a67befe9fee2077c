#pragma once

#include "sandbox/state/app_state.hpp"
#include "sandbox/widgets/file_dialog.hpp"

namespace undercroft::sandbox::stocking_tool {

// What the Stock tab asks the file picker for. Each reads or writes in the background, and reports through a notice.

FileRequest save_theme_request(AppState& app);
FileRequest load_theme_request(AppState& app);
/// The recipe's own rules, or else the built-in game's as a start. `rules` must not be `none` without own rules.
FileRequest save_rules_request(AppState& app);
FileRequest load_rules_request(AppState& app);
/// The map on show as the export preset `one-page` makes it.
FileRequest one_page_request(AppState& app);

}  // namespace undercroft::sandbox::stocking_tool
