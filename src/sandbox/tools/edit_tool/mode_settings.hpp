#pragma once

#include "generate/room_origins.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/tools/edit_tool/edit_modes.hpp"
#include "sandbox/tools/edit_tool/object_picker.hpp"

namespace undercroft::sandbox::edit_tool {

/// The options of the current mode.
void mode_settings(AppState& app, EditOptions& options, ObjectPicker& objects, const RoomOrigins* origins);

}  // namespace undercroft::sandbox::edit_tool
