#pragma once

#include "sandbox/tools/graph_tool/graph_canvas.hpp"
#include "sandbox/widgets/commands.hpp"
#include "sandbox/widgets/theme.hpp"

namespace undercroft::sandbox::graph_tool {

/// Takes the graph pane's place for a recipe that is built from a graph.
class GraphEditor {
public:
    GraphEditor(AppState& app, const WakeCallback& wake) : app_(app), edited_(app, wake), canvas_(edited_, wake) {}

    /// Once a frame, before the keys are taken.
    void update(bool is_shown);
    /// Fills the rest of the pane.
    void draw();
    /// The controls of what is selected, for the top of the inspector.
    void draw_form();
    bool busy() const { return is_shown_ && (edited_.busy() || canvas_.busy()); }

    std::vector<Command> commands();

private:
    /// A command that has a button too.
    struct BarCommand {
        Command command;
        Icon icon = Icon::none;
        std::string caption;
        std::string tip;
    };

    std::vector<BarCommand> bar_commands();
    void draw_bar();
    void remove_selected();

    AppState& app_;
    EditedGraph edited_;
    GraphCanvas canvas_;
    bool is_shown_ = false;
};

}  // namespace undercroft::sandbox::graph_tool
