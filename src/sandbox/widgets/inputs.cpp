#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <map>
#include <span>

#include "base/wording.hpp"
#include "sandbox/gl/display_text.hpp"
#include "sandbox/gl/spare_glyphs.hpp"
#include "sandbox/state/typed_number.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

template <class Box>
bool typed_into(std::string_view id, std::string& words, Box box) {
    const std::string before = stand_ins().with_stand_ins(words);
    std::string held = before;
    load_glyphs(*ImGui::GetFont(), held);
    const bool answer = box(fmt::format("##{}", id).c_str(), &held);
    if (held != before) words = stand_ins().without_stand_ins(held);
    trace_item(id);
    tab_stop(StopKind::text_box, id);
    return answer;
}

/// ImGui's box does not wrap. Turning spaces into line breaks and back moves no other byte, and so not the caret.
void break_lines(std::span<char> words, float width) {
    size_t line = 0;
    std::optional<size_t> space;
    for (size_t i = 0; i <= words.size(); ++i) {
        if (i < words.size() && words[i] != ' ' && words[i] != '\n') continue;
        if (space && ImGui::CalcTextSize(words.data() + line, words.data() + i).x > width) {
            words[*space] = '\n';
            line = *space + 1;
        }
        if (i < words.size()) words[i] = ' ';
        space = i;
    }
}

int break_typed_lines(ImGuiInputTextCallbackData* typed) {
    const std::string before = typed->Buf;
    break_lines({typed->Buf, static_cast<size_t>(typed->BufTextLen)}, *static_cast<const float*>(typed->UserData));
    typed->BufDirty = before != typed->Buf;
    if (GImGui->ActiveIdIsJustActivated && !ImGui::IsMouseDown(ImGuiMouseButton_Left))
        typed->CursorPos = typed->SelectionStart = typed->SelectionEnd = typed->BufTextLen;
    return 0;
}

std::string on_one_line(std::string words) {
    std::ranges::replace(words, '\n', ' ');
    return words;
}

}  // namespace

bool text_box(std::string_view id, std::string& words, float width, ImGuiInputTextFlags flags, const char* hint) {
    ImGui::SetNextItemWidth(width);
    return typed_into(id, words, [&](const char* label, std::string* held) {
        return ImGui::InputTextWithHint(label, hint, held, flags);
    });
}

bool text_area(std::string_view id, std::string& words, float height) {
    return typed_into(id, words, [&](const char* label, std::string* held) {
        return ImGui::InputTextMultiline(label, held, {-FLT_MIN, height});
    });
}

bool paragraph_box(std::string_view id, std::string& words, float width, float height) {
    return typed_into(id, words, [&](const char* label, std::string* held) {
        constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue |
                                              ImGuiInputTextFlags_CtrlEnterForNewLine |
                                              ImGuiInputTextFlags_CallbackAlways;
        float line_width = width - 2 * ImGui::GetStyle().FramePadding.x - ImGui::GetStyle().ScrollbarSize;
        std::string lines = *held;
        break_lines(lines, line_width);
        const bool entered =
            ImGui::InputTextMultiline(label, &lines, {width, height}, flags, break_typed_lines, &line_width);
        if (on_one_line(lines) != on_one_line(*held)) *held = on_one_line(lines);
        return entered;
    });
}

std::optional<std::string> entry(const std::string& id, const std::string& shown, float width, float height) {
    struct TypedText {
        std::string words;
        int frame = 0;
    };
    static std::map<ImGuiID, TypedText> drafts;
    std::erase_if(drafts, [](const auto& draft) { return draft.second.frame + 1 < ImGui::GetFrameCount(); });
    const ImGuiID key = ImGui::GetID(id.c_str());
    const bool drafted = drafts.contains(key);
    std::string words = drafted ? drafts[key].words : shown;
    height > 0 ? text_area(id, words, height) : text_box(id, words, width, ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemActive()) {
        drafts[key] = {words, ImGui::GetFrameCount()};
        return std::nullopt;
    }
    drafts.erase(key);
    return drafted && words != shown ? std::optional(words) : std::nullopt;
}

std::optional<int64_t> whole_number(const std::optional<std::string>& typed, std::string_view what, int64_t least,
                                    int64_t most, Notices& notices) {
    if (!typed) return std::nullopt;
    if (const auto number = typed_number<int64_t>(*typed); number && *number >= least && *number <= most) return number;
    notices.post(Severity::failure,
                 fmt::format("{} is a whole number from {} to {}, not '{}'.", what, least, most, shortened(*typed)));
    return std::nullopt;
}

void focus_next_if(bool& wanted) {
    // A window cannot give the focus away in the frame in which it appears.
    if (!ImGui::IsWindowAppearing() && std::exchange(wanted, false)) ImGui::SetKeyboardFocusHere();
}

std::optional<double> slider(const std::string& id, double place, float width, float height) {
    const float radius = px(6.5);
    const Vec size{std::max(width, 4 * radius), height};
    const Vec start = cursor() + Vec{radius, size.y / 2};
    const double length = size.x - 2 * radius;
    ImGui::InvisibleButton(id.c_str(), to_imgui(size));
    trace_item(id);
    tab_stop(StopKind::slider, id);
    const Vec knob = start + Vec{length * std::clamp(place, 0.0, 1.0), 0};
    const Vec half{px(2), px(2)};
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    fill_box(start - half, start + Vec{length, 0} + half, theme::hover, px(2));
    fill_box(start - half, knob + half, theme::accent, px(2));
    fill_circle(knob, radius, lit ? rgb(0xffffff) : mixed(theme::text, theme::accent, 0.25));

    if (nudge().x != 0) return std::clamp(place + nudge().x * 0.05, 0.0, 1.0);
    // Taking hold of the knob must not nudge it.
    static double grab_offset = 0;
    const double pointer = ImGui::GetIO().MousePos.x;
    if (ImGui::IsItemActivated()) grab_offset = std::abs(pointer - knob.x) <= radius ? pointer - knob.x : 0;
    const bool moved =
        ImGui::IsItemActivated() ? std::abs(pointer - knob.x) > radius : ImGui::GetIO().MouseDelta.x != 0;
    if (!ImGui::IsItemActive() || !moved) return std::nullopt;
    return std::clamp((pointer - grab_offset - start.x) / length, 0.0, 1.0);
}

std::optional<double> scroll_bar(const std::string& id, Vec size, double place, double shown) {
    const Vec corner = cursor();
    ImGui::InvisibleButton(id.c_str(), to_imgui(size));
    trace_item(id);
    const double length = std::min(size.y * 0.9, std::max<double>(px(24), size.y * shown));
    const double start = (size.y - length) * place;
    const double lit = ImGui::IsItemActive() ? 1 : ImGui::IsItemHovered() ? 0.6 : 0.35;
    fill_box(corner + Vec{px(3), start + px(2)}, corner + Vec{size.x - px(3), start + length - px(2)},
             mixed(theme::hover, theme::dim, lit), px(3));

    static double grab_offset = 0;
    const double pointer = ImGui::GetIO().MousePos.y - corner.y;
    if (ImGui::IsItemActivated())
        grab_offset = pointer >= start && pointer <= start + length ? pointer - start : length / 2;
    if (!ImGui::IsItemActive() || !ImGui::IsMousePosValid()) return std::nullopt;
    return std::clamp((pointer - grab_offset) / (size.y - length), 0.0, 1.0);
}

UndoGroup current_gesture() {
    return static_cast<UndoGroup>(ImGui::GetActiveID());
}

bool is_typing() {
    return ImGui::GetIO().WantTextInput;
}

}  // namespace undercroft::sandbox
