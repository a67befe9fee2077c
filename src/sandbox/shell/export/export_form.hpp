#pragma once

#include "sandbox/shell/export/export_choices.hpp"
#include "sandbox/state/notices.hpp"

namespace undercroft::sandbox {

/// Fills the current pane with the export dialog's choices. `view` is the recipe's, and a typed value that is refused
/// goes to `errors`.
void export_form(ExportChoices& choices, const Values& view, const ExportDryRun& dry_run, Notices& errors);

}  // namespace undercroft::sandbox
