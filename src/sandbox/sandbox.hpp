#pragma once

#include <filesystem>
#include <optional>

namespace undercroft::sandbox {

/// Opens the window on a file, or on the opening preset, and returns when it is closed.
void run(const std::optional<std::filesystem::path>& file);

}  // namespace undercroft::sandbox
