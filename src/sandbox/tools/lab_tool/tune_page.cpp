#include <set>

#include "base/wording.hpp"
#include "sandbox/tools/lab_tool/lab_page.hpp"

namespace undercroft::sandbox::lab_tool {
namespace {

class TunePage : public LabPage {
public:
    using LabPage::LabPage;

    bool needs_sweep() const override { return !state.tuner.running(); }
    bool can_export() const override { return false; }
    void on_shortcut() override { wants_caret_ = true; }

    std::string draw(FileDialog&) override {
        const Recipe& recipe = *state.settings();
        if (std::exchange(technique_, recipe.technique) != recipe.technique) {
            const std::vector<std::string> usual = lab::usually_moved(recipe);
            ticked_ = {usual.begin(), usual.end()};
            complaint_.clear();
        }
        const Vec room = vec(ImGui::GetContentRegionAvail());
        const double foot = 3 * ImGui::GetTextLineHeight() + px(12);
        const double height = std::max(1.0, room.y - foot - ImGui::GetStyle().ItemSpacing.y);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), 0});
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(3)});
        begin_pane("targets", {std::floor(room.x * 0.5), height});
        targets();
        ImGui::EndChild();
        ImGui::SameLine(0, 0);
        begin_pane("movable", {0, height});
        movable();
        ImGui::EndChild();
        ImGui::PopStyleVar();
        start_row();
        if (button("tune", {.label = state.tuner.running() ? "Stop" : "Tune",
                            .tip = state.tuner.running() ? "Leave the sliders where they are (Esc)" : "",
                            .emphasis = state.tuner.running() ? Emphasis::plain : Emphasis::primary,
                            .width = px(90)}))
            state.tuner.running() ? state.tuner.stop() : confirm();
        ImGui::SameLine(0, 0);
        begin_pane("verdict", {0, 0});
        verdict();
        ImGui::EndChild();
        ImGui::PopStyleVar();
        return "Tab goes from box to box, and Enter tunes. Undo takes back a whole run.";
    }

    void confirm() override {
        complaint_.clear();
        std::vector<lab::MetricTarget> wanted;
        for (const lab::Metric metric : state.metrics()) {
            const std::string& typed = typed_[static_cast<size_t>(metric)];
            if (typed.find_first_not_of(' ') == std::string::npos) continue;
            if (const auto target = target_typed(metric, typed)) {
                wanted.push_back(*target);
            } else {
                complaint_ = fmt::format(
                    "The target for {} must be a number, a range or a bound, such as 2.5, 8..10 or <15, not '{}'.",
                    name_of(metric), shortened(typed));
            }
        }
        std::vector<std::string> names;
        for (const Param* param : tunable()) {
            if (ticked_.contains(param->name)) names.push_back(param->name);
        }
        if (wanted.empty() && complaint_.empty()) complaint_ = "Give at least one metric a target.";
        if (names.empty()) complaint_ = "Tick at least one parameter that may move.";
        if (complaint_.empty()) state.tuner.start(state.app.workspace, std::move(wanted), std::move(names));
    }

private:
    /// Lays `count` cells out in as many columns as fit, each filled downwards.
    static void in_columns(size_t count, double least_width, const std::function<void(size_t, float width)>& cell) {
        const Vec corner = vec(ImGui::GetCursorPos());
        const float whole = width_left() + px(12);
        const auto columns = std::max<size_t>(1, static_cast<size_t>(whole / px(least_width)));
        const size_t rows = (count + columns - 1) / columns;
        const float width = std::floor(whole / static_cast<float>(columns));
        for (size_t i = 0; i < count; ++i) {
            const Vec place = vec(Point{static_cast<int>(i / rows), static_cast<int>(i % rows)});
            ImGui::SetCursorPos(to_imgui(corner + Vec{place.x * width, place.y * (ImGui::GetFrameHeight() + px(4))}));
            cell(i, width - px(12));
        }
    }

    std::optional<double> mean_of(lab::Metric metric) const {
        if (!state.tuner.running())
            return state.why_empty().empty() ? std::optional(state.results()->mean(metric)) : std::nullopt;
        const auto target = std::ranges::find(state.tuner.targets(), metric, &lab::MetricTarget::metric);
        const auto index = static_cast<size_t>(target - state.tuner.targets().begin());
        if (!state.tuner.progress() || index >= state.tuner.progress()->means.size()) return std::nullopt;
        return state.tuner.progress()->means[index];
    }

    void targets() {
        ImGui::AlignTextToFramePadding();
        text("Targets", theme::accent, Font::strong);
        ImGui::SameLine();
        text("for the mean, beside what it is now", theme::dim);
        in_columns(state.metrics().size(), 225, [&](size_t index, float width) {
            const lab::Metric metric = state.metrics()[index];
            const std::string id = fmt::format("target {}", name_of(metric));
            const Vec at = text_cursor();
            const auto mean = mean_of(metric);
            const std::string shown = mean ? plots::rounded(*mean) : "";
            const float box = px(64);
            draw_with_detail(title_of(metric), shown, at, width - box - px(8), theme::text,
                             state.stale() && !state.tuner.running() ? theme::hover : theme::dim);
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + width - box);
            if (std::exchange(wants_caret_, false)) ImGui::SetKeyboardFocusHere();
            if (text_box(id, typed_[static_cast<size_t>(metric)], box, sent_by_enter, "any")) confirm();
            tooltip(lab::help_of(metric));
        });
    }

    std::vector<const Param*> tunable() const {
        std::vector<const Param*> params = sliders_of(*state.settings());
        std::erase_if(params, [&](const Param* param) { return !lab::is_tunable(*param, *state.settings()); });
        return params;
    }

    void movable() {
        const std::vector<const Param*> params = tunable();
        const bool as_tuned = state.tuner.running() || state.tuner.describes(*state.settings());
        ImGui::AlignTextToFramePadding();
        text("May move", theme::accent, Font::strong);
        ImGui::SameLine(0, px(12));
        if (button("tick all", {.label = "All", .emphasis = Emphasis::quiet})) {
            for (const Param* param : params) ticked_.insert(param->name);
        }
        ImGui::SameLine(0, 0);
        if (button("tick none", {.label = "None", .emphasis = Emphasis::quiet})) ticked_.clear();
        in_columns(params.size(), 215, [&](size_t index, float width) {
            const Param& param = *params[index];
            const bool ticked = ticked_.contains(param.name);
            const Vec at = text_cursor() + Vec{px(4), 0};
            if (button("move " + param.name, {.tip = param.help, .emphasis = Emphasis::quiet, .width = width}))
                ticked ? static_cast<void>(ticked_.erase(param.name)) : static_cast<void>(ticked_.insert(param.name));
            const std::string value = to_text(state.settings()->params.at(param.name));

            draw_clipped(glyph(Icon{ticked ? U'\uf14a' : U'\uf096'}), at, width, ticked ? theme::accent : theme::dim);
            draw_with_detail(param.label, value, at + Vec{px(22), 0}, width - px(30), ticked ? theme::text : theme::dim,
                             as_tuned && state.tuner.has_moved(param.name) ? theme::accent : theme::dim);
        });
    }

    void verdict() {
        const lab::TuningResult* tuned = state.tuner.progress();
        std::string line =
            "Type a target such as 12, 8..10 or <15 for one metric or more, and tick the parameters that may move.";
        Colour colour = theme::dim;
        if (state.tuner.running()) {
            line = fmt::format("Tuning: {}%, with {} tried.", tuned ? tuned->percent : 0,
                               counted(tuned ? tuned->tried : 0, "dungeon"));
        } else if (!complaint_.empty() || !state.tuner.failure().empty()) {
            line = complaint_.empty() ? state.tuner.failure() : complaint_;
            colour = theme::bad;
        } else if (tuned && state.tuner.describes(*state.settings())) {
            line =
                tuned->verdict.empty() ? "Stopped before it was judged. Undo puts the sliders back." : tuned->verdict;
            colour = tuned->reached ? theme::good : theme::accent;
        }
        if (!state.tuner.running()) trace_changes_("lab tune: " + line);
        std::ranges::replace(line, '\n', ' ');
        ImGui::SetCursorPosY(ImGui::GetStyle().FramePadding.y);
        paragraph(line, colour);
    }

    std::string technique_;
    std::array<std::string, lab::metric_count> typed_;
    std::set<std::string> ticked_;
    std::string complaint_;
    ChangeTrace trace_changes_;
    bool wants_caret_ = false;
};

}  // namespace

std::unique_ptr<LabPage> tune_page(LabState& state, const WakeCallback&) {
    return std::make_unique<TunePage>(state);
}

}  // namespace undercroft::sandbox::lab_tool
