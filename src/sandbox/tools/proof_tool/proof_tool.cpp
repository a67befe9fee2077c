#include "sandbox/tools/proof_tool/proof_tool.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "analysis/check_quest.hpp"
#include "render/scene/view.hpp"
#include "sandbox/state/trace.hpp"
#include "sandbox/widgets/draw.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::proof_tool {
namespace {

/// Null if there is none, or if players are looking.
const Fault* stranding_fault_of(const AppState& app) {
    if (!app.workspace.built() || audience_of(app.workspace.view()) != Audience::gm) return nullptr;
    const Faults& faults = app.workspace.built()->faults;
    const auto found = std::ranges::find_if(faults, [](const Fault& fault) { return fault.play.has_value(); });
    return found == faults.end() ? nullptr : &*found;
}

/// Across the top of the map, where it takes no clicks.
void draw_banner(Rect area, const std::string& words) {
    const Vec padding{px(12), px(7)};
    const float wrap = std::max(px(80), std::min(px(720), static_cast<float>(area.w) - px(56)));
    const Vec size = vec(ImGui::CalcTextSize(words.c_str(), nullptr, false, wrap)) + padding * 2;
    const Vec corner{area.x + std::round((area.w - size.x) / 2), area.y + px(8)};
    fill_box(corner, corner + size, theme::ground.faded(0.94), px(6));
    outline_box(corner, corner + size, theme::bad, px(1), px(6));
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), to_imgui(corner + padding),
                                        packed(theme::text), words.c_str(), nullptr, wrap);
}

class ProofTool : public Tool {
public:
    void update(AppState& app) override {
        const Fault* fault = stranding_fault_of(app);
        // Hiding one play must not hide the next mistake.
        if (!fault) is_shown_ = true;
        trace_changes_(fault && is_shown_ ? "stranding play: " + fault->message : "stranding play: none");
    }

    std::optional<ToolbarButton> toolbar_button(AppState& app) override {
        if (!stranding_fault_of(app)) return std::nullopt;
        return ToolbarButton{"Stuck", Icon::warning, "Show the play that leaves the goal out of reach", is_shown_,
                             [this] { is_shown_ = !is_shown_; }};
    }

    void adjust_view(const AppState& app, Values& view) const override {
        if (is_shown_ && stranding_fault_of(app)) view["stranding_play"] = true;
    }

    void draw_over_map(AppState& app, PageView& page_view) override {
        const Fault* fault = stranding_fault_of(app);
        if (!fault || !is_shown_) return;
        const int level = fault->room->level;
        draw_banner(page_view.area(),
                    fmt::format("A player can get stuck. {}{}", fault->message,
                                level == app.selection.level ? "" : " Click the verdict below to go there."));
    }

    void inspect_dungeon(AppState& app) override {
        if (const Fault* fault = stranding_fault_of(app))
            paragraph(describe_play(*app.dungeon(), *fault->play), theme::dim);
    }

private:
    bool is_shown_ = true;
    ChangeTrace trace_changes_;
};

}  // namespace

std::unique_ptr<Tool> make_tool(const WakeCallback&) {
    return std::make_unique<ProofTool>();
}

}  // namespace undercroft::sandbox::proof_tool
