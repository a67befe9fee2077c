#include "sandbox/tools/proof_tool/proof_tool.hpp"

#include <fmt/format.h>

#include <algorithm>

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
        page_view.banner(fmt::format("A player can get stuck. {}{}", fault->message,
                                     level == app.selection.level ? "" : " Click the verdict below to go there."),
                         theme::bad);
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
