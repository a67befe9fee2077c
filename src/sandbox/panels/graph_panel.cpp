#include "sandbox/panels/graph_panel.hpp"

#include "charts/graph/draw_graph.hpp"
#include "generate/graph_of.hpp"
#include "sandbox/panels/widgets.hpp"
#include "sandbox/trace.hpp"

namespace undercroft::sandbox {

void GraphPanel::draw(Desk& desk, std::optional<int> grown) {
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    overlappable([&] { canvas_.begin("graph"); });
    if (desk.has_map()) {
        update(desk, grown);
    } else {
        rest();
    }
    canvas_.show(painted_);
    if (chart_ && chart_->built == desk.workspace.built() && !grown) link_to_map(desk);
    canvas_.end();
    if (!chart_ || canvas_.camera.fitted()) return;
    ImGui::SetCursorScreenPos(to_imgui(corner + Vec{canvas_.area().w - px(32), px(6)}));
    if (button("fit graph", {Icon::fit, "", "Fit the graph"})) canvas_.camera.fit(part_around(0), px(16));
}

void GraphPanel::rest() {
    job_.cancel();
    painted_.rest();
    requested_ = {};
    chart_.reset();
}

void GraphPanel::update(const Desk& desk, std::optional<int> grown) {
    const std::pair wanted(desk.workspace.built(), has_own_graph(*desk.dungeon()) ? 0 : desk.attention.level);
    if (std::exchange(requested_, wanted) != wanted) {
        job_.request([wanted](const std::stop_token&) {
            Chart chart{wanted.first, graph_of(*wanted.first->dungeon, wanted.second)};
            chart.arrangement = arrange(chart.graph, theme_colours(*wanted.first->dungeon, chart.graph));
            for (int node = 0; node < std::ssize(chart.graph.nodes); ++node) {
                for (const RoomRef room : chart.graph.nodes[node].rooms) chart.node_of[room] = node;
            }
            return chart;
        });
    }
    auto outcome = job_.take();
    const bool fresh = outcome && outcome->result;
    if (fresh) {
        const bool another_map = !chart_ || chart_->built->document != outcome->result->built->document;
        chart_ = std::make_shared<const Chart>(std::move(*outcome->result));
        if (another_map || canvas_.camera.fitted()) canvas_.fit(part_around(0), px(16));
    }
    if (chart_ && (std::exchange(grown_, grown) != grown || fresh)) {
        painted_.set_subject([chart = chart_, grown](const VisibleArea& focus) {
            return draw_graph(chart->graph, chart->arrangement, focus, grown);
        });
    }
    if (chart_) painted_.update(canvas_.camera.frame());
}

void GraphPanel::link_to_map(Desk& desk) {
    Attention& attention = desk.attention;
    const auto node_of = [&](std::optional<RoomRef> room) -> std::optional<int> {
        const auto found = room ? chart_->node_of.find(*room) : chart_->node_of.end();
        return found == chart_->node_of.end() ? std::nullopt : std::optional(found->second);
    };
    if (const auto& pointer = canvas_.pointer()) {
        const std::optional<int> node = chart_->arrangement.node_at(*pointer);
        if (node) attention.hovering = chart_->graph.nodes[*node].rooms;
        if (canvas_.clicked()) attention.selected.reset();
        if (canvas_.clicked() && node && !attention.hovering.empty()) attention.go_to(attention.hovering.front());
    }
    if (const auto node = node_of(attention.selected)) {
        if (std::exchange(followed_, attention.selected) != attention.selected) bring_into_view(*node);
        ring(*node, theme::selection);
    }
    if (const auto node =
            node_of(attention.hovered.empty() ? std::nullopt : std::optional(attention.hovered.front()))) {
        if (canvas_.camera.fitted() && !canvas_.pointer()) bring_into_view(*node);
        ring(*node, theme::pointed_at);
        if (tracing()) trace_place("ringed node", canvas_.to_screen(chart_->arrangement.centres[*node]), {});
    }
    if (tracing() && !chart_->graph.nodes.empty())
        trace_place("first node", canvas_.to_screen(chart_->arrangement.centres.front()), {});
}

Rect GraphPanel::part_around(int node) const {
    const float pixels_to_a_unit = px(9);
    return chart_->arrangement.part_around(node, std::max(8, static_cast<int>(canvas_.area().h / pixels_to_a_unit)));
}

void GraphPanel::bring_into_view(int node) {
    const Vec centre = chart_->arrangement.centres[node];
    if (canvas_.camera.frame().cells().grown(-1).contains(cell_at(centre))) return;
    if (canvas_.camera.fitted()) return canvas_.camera.fit(part_around(node), px(16));
    canvas_.camera.look_at(centre);
}

void GraphPanel::ring(int node, Colour colour) const {
    const double radius = chart_->arrangement.radius * canvas_.camera.frame().pixels_per_cell;
    ImGui::GetWindowDrawList()->AddCircle(canvas_.to_screen(chart_->arrangement.centres[node]),
                                          std::max(static_cast<float>(radius), px(3)) + px(4), packed(colour), 0,
                                          px(3));
}

}  // namespace undercroft::sandbox
