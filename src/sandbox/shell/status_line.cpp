#include "sandbox/shell/status_line.hpp"

#include "base/wording.hpp"
#include "sandbox/state/discovery.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

void verdict(AppState& app, float width) {
    const BuiltDungeon& built = *app.workspace.built();
    const Vec at = text_cursor();
    const bool passes = built.faults.empty();
    const std::string words =
        passes ? glyph(Icon::check) + "  The check passes" : glyph(Icon::warning) + "  " + verdict_on(built.faults);
    const Colour colour = passes                                       ? theme::good
                          : built.faults.front().rule == unproved_rule ? theme::accent
                                                                       : theme::bad;
    width = std::max(1.0F, std::min(width, width_of(words)));
    draw_clipped(words, at, width, colour);
    if (ImGui::InvisibleButton("verdict", {width, ImGui::GetFrameHeight()}) && !passes) {
        if (const auto room = built.faults.front().room) {
            app.selection.go_to(*room);
        } else if (!built.path.empty()) {
            app.go_to_place({}, app.workspace.built_world()->faults.front().room);
        }
    }
    trace_item("verdict");
    tooltip(passes ? "The finished map keeps every rule of its technique. This is worked out from its walls and doors, "
                     "as 'undercroft check' does."
                   : built.faults.front().message);
}

/// Returns whether it was dismissed, and moves `foot` up above it.
bool notice_card(size_t index, const Notice& notice, bool dismissable, Vec& foot, float most_width) {
    const bool succeeded = notice.severity == Severity::success;
    const Colour colour = succeeded ? theme::good : notice.severity == Severity::warning ? theme::accent : theme::bad;
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    const float wrap = std::max(px(40), most_width - px(84));
    const ImVec2 words = ImGui::CalcTextSize(notice.message.c_str(), nullptr, false, wrap);
    const Vec size{words.x + px(84), words.y + 2 * padding.y};
    ImGui::SetNextWindowPos(to_imgui(foot - Vec{std::round(size.x / 2), size.y}));
    ImGui::SetNextWindowSize(to_imgui(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, px(1));
    ImGui::PushStyleColor(ImGuiCol_Border, packed(colour));
    ImGui::Begin(fmt::format("notice {}", index).c_str(), nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    text(glyph(succeeded ? Icon::check : Icon::warning), colour);
    ImGui::SameLine(px(36));
    ImGui::PushTextWrapPos(px(36) + wrap);
    text(notice.message);
    ImGui::PopTextWrapPos();
    ImGui::SetCursorPos({static_cast<float>(size.x) - px(32), px(5)});
    const bool dismissed = dismissable && button("dismiss", {Icon::close, "", "", Emphasis::quiet});
    ImGui::End();
    foot.y -= size.y + px(6);
    return dismissed;
}

float bar_width() {
    return px(180);
}

void progress_bar(int percent) {
    const Vec at = cursor() + Vec{0, std::round(ImGui::GetFrameHeight() / 2) - px(3)};
    const auto fill = [&](double width, Colour colour) { fill_box(at, at + Vec{width, px(6)}, colour, px(3)); };
    fill(bar_width(), theme::control);
    fill(std::max<double>(px(6), bar_width() * percent / 100.0), theme::accent);
    ImGui::Dummy({bar_width(), ImGui::GetFrameHeight()});
    trace_item("progress");
}

/// What is going on, at the right of the line. Returns whether its button was clicked.
bool activity(const std::string& doing, std::optional<int> percent, const char* id, const std::string& label) {
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    ImGui::Dummy({0, 0});
    align_right(width_of(doing) + (percent ? bar_width() + spacing : 0) + width_of(label) + px(36));
    text(doing, theme::accent);
    ImGui::SameLine();
    if (percent) {
        progress_bar(*percent);
        ImGui::SameLine();
    }
    return button(id, {.label = label, .emphasis = Emphasis::quiet});
}

}  // namespace

void status_line(AppState& app) {
    Workspace& workspace = app.workspace;
    ImGui::AlignTextToFramePadding();
    // A count of rooms, or a fault, would tell players too much.
    if (const auto& built = workspace.built(); built && !is_for_players(workspace)) {
        text(built->extent() + (built->unfinished ? " so far" : ""));
        ImGui::SameLine(0, px(22));
        if (!built->unfinished) {
            text(fmt::format("{:.1f} ms", built->milliseconds), theme::dim);
            ImGui::SameLine(0, px(22));
            // The verdict is on the last good map, and not on a recipe that gives none.
            if (workspace.failure().empty()) {
                verdict(app, width_left() - px(400));
                ImGui::SameLine();
            }
        }
    }
    if (const std::string_view task = app.io.caption(); !task.empty()) {
        if (activity(shortened(task, 36) + "…", app.io.percent(), "cancel task", "Cancel")) app.io.cancel_current();
    } else if (workspace.cancelled()) {
        if (activity("Cancelled. The map is not up to date.", std::nullopt, "resume generating", "Resume"))
            workspace.resume();
    } else if (workspace.slow()) {
        if (activity("Generating…", workspace.progress(), "cancel generating", "Cancel")) workspace.cancel();
    }
}

void notice_stack(AppState& app, Rect over) {
    Vec foot{over.x + std::round(over.w / 2.0), over.bottom() - px(14)};
    const float width = std::min(px(640), static_cast<float>(over.w) - px(24));
    const size_t count = app.notices.all().size();
    if (const std::string& failure = app.workspace.failure(); !failure.empty()) {
        const std::string kept = app.dungeon() ? "\nThe last good map stays until this is put right." : "";
        notice_card(count, {Severity::failure, failure + kept}, false, foot, width);
    }
    for (size_t i = count; i-- > 0;) {
        if (notice_card(i, app.notices.all()[i], true, foot, width)) app.notices.dismiss(i);
    }
}

}  // namespace undercroft::sandbox
