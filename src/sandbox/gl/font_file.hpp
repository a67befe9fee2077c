#pragma once

#include <optional>
#include <string>

namespace undercroft::sandbox {

/// The installed font nearest to a fontconfig pattern, if ImGui can read it.
std::optional<std::string> font_file(const char* name);

}  // namespace undercroft::sandbox
