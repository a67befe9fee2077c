#pragma once

#include "sandbox/state/app_state.hpp"
#include "sandbox/widgets/file_dialog.hpp"

namespace undercroft::sandbox {

/// The usual encodings, each with a caption. The first leaves it to the detector.
const std::vector<std::pair<const char*, Encoding>>& encoding_choices();

FileRequest open_request(AppState& app);
FileRequest save_request(AppState& app);
FileRequest preset_request(AppState& app);
FileRequest request_for(AppState& app, WantedFile wanted);

}  // namespace undercroft::sandbox
