#pragma once

#include <string_view>

#include "sandbox/tools/tool.hpp"

namespace undercroft::sandbox::edit_tool {

inline constexpr std::string_view tab_name = "Edit";

std::unique_ptr<Tool> make_tool(const WakeCallback& wake);

}  // namespace undercroft::sandbox::edit_tool
