#pragma once

#include "sandbox/tools/tool.hpp"

namespace undercroft::sandbox::proof_tool {

/// Shows, unasked, the play that strands a player, whenever the check has found one.
std::unique_ptr<Tool> make_tool(const WakeCallback& wake);

}  // namespace undercroft::sandbox::proof_tool
