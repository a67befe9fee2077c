#include "sandbox/tools/graph_tool/graph_tool.hpp"

#include "base/error.hpp"
#include "generate/graph_recipe.hpp"
#include "generate/techniques.hpp"
#include "generate/techniques/graph/levels/kept_layout.hpp"
#include "model/room_graph.hpp"

namespace undercroft::sandbox::graph_tool {
namespace {

class GraphTool : public Tool {
public:
    bool claims_table(const TableDescription& table) const override {
        return &table == &room_graph_table() || &table == &graph::kept_layout_table();
    }
};

}  // namespace

std::unique_ptr<Tool> make_tool(const WakeCallback&) {
    return std::make_unique<GraphTool>();
}

bool can_become_graph(const AppState& app) {
    const Recipe& recipe = app.workspace.recipe();
    return app.has_map() && !app.workspace.built()->unfinished &&
           app.workspace.built()->document == app.workspace.document() &&
           (!offers(recipe, Capability::room_graph) || !recipe.edits.empty());
}

void edit_as_graph(AppState& app) {
    try {
        Recipe recipe = graph_recipe_of(*app.dungeon());
        recipe.view = app.workspace.recipe().view;
        recipe.name = "Your graph";
        app.workspace.open({.content = {.recipe = std::move(recipe)}});
    } catch (const Error& error) {
        app.notices.post(Severity::failure, error.what());
    }
}

}  // namespace undercroft::sandbox::graph_tool
