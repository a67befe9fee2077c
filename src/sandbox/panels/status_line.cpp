#include "sandbox/panels/status_line.hpp"

#include "base/wording.hpp"
#include "dungeon/describe.hpp"
#include "sandbox/panels/widgets.hpp"

namespace undercroft::sandbox {
namespace {

void verdict(const Built& built, float width) {
    const Vec at = vec(ImGui::GetCursorScreenPos()) + Vec{0, ImGui::GetStyle().FramePadding.y};
    const bool passes = built.faults.empty();
    const std::string words = passes ? glyph(Icon::check) + "  The check passes"
                                     : glyph(Icon::warning) + "  The check fails: " + built.faults.front().message;
    width = std::max(1.0F, std::min(width, width_of(words)));
    draw_clipped(words, at, width, passes ? theme::good : theme::bad);
    ImGui::InvisibleButton("verdict", {width, ImGui::GetFrameHeight()});
    tooltip(passes ? "The finished map keeps every rule of its technique. This is worked out from its walls and doors, "
                     "as 'undercroft check' does."
                   : built.faults.front().message);
}

/// Returns whether it was dismissed, and moves `foot` up above it.
bool notice_card(size_t index, const Notice& notice, bool dismissable, Vec& foot, float most_width) {
    const bool news = notice.severity == Severity::news;
    const Colour colour = news ? theme::good : notice.severity == Severity::warning ? theme::accent : theme::bad;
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
    text(glyph(news ? Icon::check : Icon::warning), colour);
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

}  // namespace

void status_line(Desk& desk) {
    ImGui::AlignTextToFramePadding();
    if (const auto& built = desk.workspace.built()) {
        text(describe_extent(*built->dungeon));
        ImGui::SameLine(0, px(22));
        text(fmt::format("{:.1f} ms", built->milliseconds), theme::dim);
        ImGui::SameLine(0, px(22));
        verdict(*built, ImGui::GetContentRegionAvail().x - px(300));
        ImGui::SameLine();
    }
    const std::string_view errand = desk.errands.caption();
    if (errand.empty() && !desk.workspace.slow()) return;
    const std::string doing = shortened(errand.empty() ? "Generating" : errand, 36) + "…";
    ImGui::Dummy({0, 0});
    align_right(width_of(doing) + (errand.empty() ? 0 : px(76)));
    text(doing, theme::accent);
    if (errand.empty()) return;
    ImGui::SameLine();
    if (button("cancel errand", {.label = "Cancel", .emphasis = Emphasis::quiet})) desk.errands.cancel_current();
}

void notice_stack(Desk& desk, Rect over) {
    Vec foot{over.x + std::round(over.w / 2.0), over.bottom() - px(14)};
    const float width = std::min(px(640), static_cast<float>(over.w) - px(24));
    const size_t count = desk.notices.all().size();
    if (const std::string& failure = desk.workspace.failure(); !failure.empty()) {
        const std::string kept = desk.dungeon() ? "\nThe last good map stays until this is put right." : "";
        notice_card(count, {Severity::failure, failure + kept}, false, foot, width);
    }
    for (size_t i = count; i-- > 0;) {
        if (notice_card(i, desk.notices.all()[i], true, foot, width)) desk.notices.dismiss(i);
    }
}

}  // namespace undercroft::sandbox
