#pragma once

#include "sandbox/tools/tool.hpp"

namespace undercroft::sandbox::template_tool {

/// Saves rooms as templates, and has a tab that lists and changes those of the recipe.
std::unique_ptr<Tool> make_tool(const WakeCallback& wake);

}  // namespace undercroft::sandbox::template_tool
