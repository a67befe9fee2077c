#pragma once

#include "sandbox/tools/tool.hpp"

namespace undercroft::sandbox {

/// In the order of their tabs.
Tools make_tools(const WakeCallback& wake);

}  // namespace undercroft::sandbox
