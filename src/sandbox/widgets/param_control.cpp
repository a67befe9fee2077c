#include "sandbox/widgets/param_control.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "io/export/unused_settings.hpp"
#include "sandbox/state/slider_scale.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

class ParamControl {
public:
    ParamControl(const Param& param, const Value& value, std::string_view prefix, std::string_view why_unused)
        : param_(param), value_(value), name_(std::string(prefix) + param.name), why_unused_(why_unused) {}

    std::optional<Value> draw() && {
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(3)});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(4), px(2)});
        const bool ring_is_earlier = explanation_wanted();
        ImGui::BeginDisabled(!why_unused_.empty());
        switch (param_.type) {
        case ParamType::flag: flag(); break;
        case ParamType::choice: choice(); break;
        case ParamType::text: words(); break;
        default: number(); break;
        }
        ImGui::EndDisabled();
        if (tracing() && !why_unused_.empty()) trace_item(id("greyed"));
        ImGui::PopStyleVar(2);
        if (explanation_wanted() && !ring_is_earlier) explain_beside(param_.help, small_print());
        ImGui::Dummy({0, px(1)});
        return changed_;
    }

private:
    std::string id(std::string_view part) const { return fmt::format("{} {}", name_, part); }

    std::string small_print() const {
        if (!why_unused_.empty()) return std::string(why_unused_);
        const std::string initial = to_text(param_.initial);
        return fmt::format("{}: {}. The default is {}.", name_, range_of(param_),
                           initial.empty() ? "empty" : shortened(initial));
    }

    void explain() const {
        if (!explanation_wanted()) tooltip(param_.help, small_print());
    }

    /// The label and the reset button, leaving this much of the line.
    void caption(float reserved) {
        const bool differs = value_ != param_.initial;
        const float height = ImGui::GetFrameHeight();
        const float spacing = ImGui::GetStyle().ItemSpacing.x;
        const float width = std::max(1.0F, width_left() - reserved - spacing - (differs ? height + spacing : 0));
        const Vec at = text_cursor();
        draw_clipped(param_.label, at, width);
        const float used = width_of(param_.label) + px(5);
        if (ascii_lower(param_.label).find(param_.unit) == std::string::npos && used + px(14) < width)
            draw_clipped("(" + param_.unit + ")", at + Vec{used, 0}, width - used, theme::dim);
        ImGui::InvisibleButton(id("label").c_str(), {width, height});
        explain();
        if (!differs) return;
        ImGui::SameLine();
        if (button(id("reset"), {Icon::undo, "", "Reset to the default", Emphasis::quiet})) changed_ = param_.initial;
    }

    void number() {
        const float box = px(56);
        caption(box);
        ImGui::SameLine();
        if (const auto typed = entry(id("entry"), to_text(value_), box)) changed_ = *typed;
        explain();
        const SliderScale scale(param_);
        const double now = param_.type == ParamType::whole ? std::get<int>(value_) : std::get<double>(value_);
        if (const auto place = slider(id("slider"), scale.place_of(now), width_left()))
            changed_ = scale.value_at(*place);
        if (nudge().x != 0) {
            const double moved = std::clamp(now + nudge().x * param_.step, param_.min, param_.max);
            changed_ = std::round(moved * 1e6) / 1e6;
        }
        explain();
    }

    void flag() {
        caption(px(32));
        ImGui::SameLine();
        if (toggle(id("switch"), std::get<bool>(value_))) changed_ = !std::get<bool>(value_);
        explain();
    }

    void choice() {
        const float width = std::round(width_left() * 0.46F);
        caption(width);
        ImGui::SameLine();
        const auto row_of = [&](const std::string& option) {
            return ListRow{as_title(option), {}, value_ == Value(option)};
        };
        if (const auto* chosen = dropdown(id("choice"), as_title(to_text(value_)), width, param_.choices, row_of))
            changed_ = *chosen;
        explain();
    }

    void words() {
        const float list_width = param_.suggestions.empty() ? 0 : std::round(width_left() * 0.46F);
        caption(list_width);
        std::string typed = std::get<std::string>(value_);
        if (list_width > 0) {
            ImGui::SameLine();
            changed_ = choose_suggestion(id("choice"), param_, typed, list_width);
        }
        // Half-typed text would fail the parameter's own test, so that waits for Enter.
        if (param_.verify) {
            if (const auto entered = entry(id("entry"), typed, -FLT_MIN)) changed_ = *entered;
        } else if (text_box(id("entry"), typed, -FLT_MIN)) {
            changed_ = typed;
        }
        explain();
    }

    const Param& param_;
    const Value& value_;
    std::string name_;
    std::string_view why_unused_;
    std::optional<Value> changed_;
};

}  // namespace

std::optional<Value> param_control(const Param& param, const Value& value, std::string_view prefix, Notices& notices,
                                   std::string_view why_unused) {
    const std::optional<Value> changed = ParamControl(param, value, prefix, why_unused).draw();
    if (!changed) return std::nullopt;
    try {
        return accept(param, *changed);
    } catch (const Error& error) {
        notices.post(Severity::failure, error.what());
        return std::nullopt;
    }
}

std::optional<std::string> choose_suggestion(const std::string& id, const Param& param, const std::string& current,
                                             float width) {
    const auto found = std::ranges::find(param.suggestions, current, &Suggestion::value);
    const auto row_of = [&](const Suggestion& one) { return ListRow{one.name, one.value, one.value == current}; };
    const Suggestion* chosen = dropdown(id, found == param.suggestions.end() ? "Custom" : found->name, width,
                                        param.suggestions, row_of, px(240));
    return chosen ? std::optional(chosen->value) : std::nullopt;
}

void param_controls(AppState& app, const std::vector<Param>& params, Values Recipe::*values) {
    // An edit replaces the workspace's recipe, so the controls read a copy.
    Recipe recipe = app.workspace.recipe();
    const bool of_view = values == &Recipe::view;
    for (const Param& param : params) {
        if (param.choices.size() == 1) continue;
        Value& value = (recipe.*values).at(param.name);
        const auto changed = param_control(param, value, of_view ? "view." : "", app.notices,
                                           of_view ? why_view_is_unused(param, recipe, {}) : why_unused(param, recipe));
        if (!changed || *changed == value) continue;
        value = *changed;
        if (!of_view) keep_in_order(recipe.params, technique_named(recipe.technique).params, param.name);
        app.workspace.edit(recipe, current_gesture());
    }
}

void grouped_param_controls(AppState& app, const std::vector<Param>& params, Values Recipe::*values) {
    std::vector<Param> essentials;
    std::map<std::string, std::vector<Param>> folded;
    std::vector<std::string> groups;
    for (const Param& param : params) {
        (param.essential ? essentials : folded[param.group]).push_back(param);
        // A group in which nothing has an effect is left out.
        if (!param.essential && std::ranges::count(groups, param.group) == 0 &&
            !param.unmet_need(app.workspace.recipe()))
            groups.push_back(param.group);
    }
    param_controls(app, essentials, values);
    ImGui::Dummy({0, 0});
    for (const std::string& group : groups) {
        if (group_section(group, folded[group], app.workspace.recipe().*values))
            param_controls(app, folded[group], values);
    }
}

bool group_section(const std::string& group, const std::vector<Param>& params, const Values& values) {
    const auto is_changed = [&](const Param& param) {
        return param.group == group && values.at(param.name) != param.initial;
    };
    return section(group.empty() ? "Settings" : group, false, std::ranges::count_if(params, is_changed));
}

}  // namespace undercroft::sandbox
