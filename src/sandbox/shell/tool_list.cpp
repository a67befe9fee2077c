#include "sandbox/shell/tool_list.hpp"

#include "sandbox/tools/edit_tool/edit_tool.hpp"
#include "sandbox/tools/graph_tool/graph_tool.hpp"
#include "sandbox/tools/lab_tool/lab_tool.hpp"
#include "sandbox/tools/proof_tool/proof_tool.hpp"
#include "sandbox/tools/regions_tool/regions_tool.hpp"
#include "sandbox/tools/shorthand_tool/shorthand_tool.hpp"
#include "sandbox/tools/stocking_tool/stocking_tool.hpp"
#include "sandbox/tools/template_tool/template_tool.hpp"

namespace undercroft::sandbox {

Tools make_tools(const WakeCallback& wake) {
    Tools tools;
    for (const auto make :
         {proof_tool::make_tool, shorthand_tool::make_tool, regions_tool::make_tool, graph_tool::make_tool,
          stocking_tool::make_tool, edit_tool::make_tool, template_tool::make_tool, lab_tool::make_tool})
        tools.push_back(make(wake));
    return tools;
}

}  // namespace undercroft::sandbox
