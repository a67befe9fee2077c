#pragma once

#include "sandbox/tools/tool.hpp"

namespace undercroft::sandbox {

/// In the order of their tabs.
Tools make_tools(const Wake& wake);

}  // namespace undercroft::sandbox
