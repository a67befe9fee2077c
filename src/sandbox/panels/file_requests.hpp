#pragma once

#include "sandbox/panels/file_dialog.hpp"
#include "sandbox/workspace/desk.hpp"

namespace undercroft::sandbox {

FileRequest open_request(Desk& desk);
FileRequest save_request(Desk& desk);
FileRequest preset_request(Desk& desk);
/// The desk must hold a dungeon with a level.
FileRequest export_request(Desk& desk);

}  // namespace undercroft::sandbox
