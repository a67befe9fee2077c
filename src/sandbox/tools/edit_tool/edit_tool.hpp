#pragma once

#include "sandbox/tools/tool.hpp"

namespace undercroft::sandbox::edit_tool {

std::unique_ptr<Tool> make_tool(const WakeCallback& wake);

}  // namespace undercroft::sandbox::edit_tool
