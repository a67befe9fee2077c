#pragma once

#include "sandbox/panels/file_dialog.hpp"
#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox {

/// A file's name, without its ending, from the dungeon's title.
std::string suggested_stem(const Desk& desk);

/// The usual encodings, each with a caption. The first leaves it to the detector.
const std::vector<std::pair<const char*, Encoding>>& encoding_choices();

FileRequest open_request(Desk& desk);
FileRequest save_request(Desk& desk);
FileRequest preset_request(Desk& desk);

}  // namespace undercroft::sandbox
