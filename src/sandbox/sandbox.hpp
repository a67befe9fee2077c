#pragma once

#include <filesystem>

#include "io/import/open.hpp"

namespace undercroft::sandbox {

/// Opens the window, and returns when it is closed. `file` is where the content came from, if anywhere.
void run(const std::filesystem::path& file, OpenedFile content);

}  // namespace undercroft::sandbox
