#include "sandbox/shell/graph_panel.hpp"

#include <cmath>
#include "charts/graph/draw_graph.hpp"
#include "generate/graph_of.hpp"
#include "sandbox/state/trace.hpp"
#include "sandbox/tools/graph_tool/graph_tool.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {

void GraphPanel::draw(AppState& app, std::optional<int> grown) {
    const Vec corner = cursor();
    overlappable([&] { page_view_.begin("graph"); });
    if (app.has_map()) {
        update(app, grown);
    } else {
        suspend();
    }
    page_view_.show(painted_);
    if (layout_ && layout_->built == app.workspace.built() && !grown) link_to_map(app);
    page_view_.end();
    if (!grown && graph_tool::can_become_graph(app)) {
        ImGui::SetCursorScreenPos(to_imgui(corner + Vec{px(6), px(6)}));
        if (button("edit graph", {Icon::pencil, "Edit this graph",
                                  "Make it a graph whose rooms, doors and keys you can change (Shift+G)"}))
            graph_tool::edit_as_graph(app);
    }
    if (!layout_ || page_view_.camera.fitted()) return;
    ImGui::SetCursorScreenPos(to_imgui(corner + Vec{page_view_.area().w - px(32), px(6)}));
    if (button("fit graph", {Icon::fit, "", "Fit the graph"})) page_view_.camera.fit(part_around(0), px(16));
}

void GraphPanel::suspend() {
    job_.clear();
    painted_.suspend();

    layout_.reset();
}

GraphPanel::ShownGraph GraphPanel::lay_out(const BuiltLevel& wanted, const std::stop_token&) {
    ShownGraph layout{wanted.first, graph_of(*wanted.first->dungeon, wanted.second)};
    layout.arrangement = arrange(layout.graph, theme_colours(*wanted.first->dungeon, layout.graph));
    for (int node = 0; node < std::ssize(layout.graph.nodes); ++node) {
        for (const RoomRef room : layout.graph.nodes[node].rooms) layout.node_of[room] = node;
    }
    return layout;
}

void GraphPanel::update(const AppState& app, std::optional<int> grown) {
    job_.request({app.workspace.built(), has_own_graph(*app.dungeon()) ? 0 : app.selection.level});
    const bool fresh = job_.poll() && job_.result;
    if (fresh) {
        const bool another_map = !layout_ || layout_->built->document != job_.result->built->document;
        layout_ = std::make_shared<const ShownGraph>(std::move(*job_.result));
        if (another_map || page_view_.camera.fitted()) page_view_.fit(part_around(0), px(16));
    }
    if (layout_ && (std::exchange(grown_, grown) != grown || fresh)) {
        painted_.set_subject([layout = layout_, grown](const VisibleArea& focus) {
            return draw_graph(layout->graph, layout->arrangement, focus, grown);
        });
    }
    if (layout_) painted_.update(page_view_.camera.viewport());
}

void GraphPanel::link_to_map(AppState& app) {
    Selection& selection = app.selection;
    const auto node_of = [&](std::optional<RoomRef> room) -> std::optional<int> {
        const auto found = room ? layout_->node_of.find(*room) : layout_->node_of.end();
        return found == layout_->node_of.end() ? std::nullopt : std::optional(found->second);
    };
    if (const auto& pointer = page_view_.pointer()) {
        const std::optional<int> node = layout_->arrangement.node_at(*pointer);
        if (node) selection.hovering = layout_->graph.nodes[*node].rooms;
        if (page_view_.clicked()) selection.selected.reset();
        if (page_view_.clicked() && node && !selection.hovering.empty()) selection.go_to(selection.hovering.front());
        if (page_view_.double_clicked() && node && !layout_->graph.nodes[*node].place.empty()) {
            PlacePath path = layout_->built->path;
            path.push_back(layout_->graph.nodes[*node].place);
            app.go_to_place(std::move(path));
        }
    }
    if (const auto node = node_of(selection.selected)) {
        if (std::exchange(followed_, selection.selected) != selection.selected) bring_into_view(*node);
        ring(*node, theme::selection);
    }
    if (const auto node =
            node_of(selection.hovered.empty() ? std::nullopt : std::optional(selection.hovered.front()))) {
        if (page_view_.camera.fitted() && !page_view_.pointer()) bring_into_view(*node);
        ring(*node, theme::pointed_at);
        if (tracing()) trace_place("ringed node", page_view_.to_screen(layout_->arrangement.centres[*node]), {});
    }
    if (tracing() && !layout_->graph.nodes.empty())
        trace_place("first node", page_view_.to_screen(layout_->arrangement.centres.front()), {});
}

Rect GraphPanel::part_around(int node) const {
    const float pixels_to_a_unit = px(9);
    const int height = page_view_.area().h;
    Rect part = layout_->arrangement.part_around(node, std::max(8, static_cast<int>(height / pixels_to_a_unit)));
    // The button stands over the top of the pane.
    const auto headroom = static_cast<int>(std::ceil(part.h * px(28) / std::max(px(28), height - px(28))));
    part.y -= headroom;
    part.h += headroom;
    return part;
}

void GraphPanel::bring_into_view(int node) {
    const Vec centre = layout_->arrangement.centres[node];
    if (page_view_.camera.viewport().cells().grown(-1).contains(cell_at(centre))) return;
    if (page_view_.camera.fitted()) return page_view_.camera.fit(part_around(node), px(16));
    page_view_.camera.look_at(centre);
}

void GraphPanel::ring(int node, Colour colour) const {
    const double radius = layout_->arrangement.radius * page_view_.pixels_per_cell();
    outline_circle(page_view_.to_screen(layout_->arrangement.centres[node]),
                   std::max(static_cast<float>(radius), px(3)) + px(4), colour, px(3));
}

}  // namespace undercroft::sandbox
