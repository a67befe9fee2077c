#include "sandbox/widgets/widgets.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <map>

#include "sandbox/gl/display_text.hpp"
#include "sandbox/gl/spare_glyphs.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/state/trace.hpp"

namespace undercroft::sandbox {
namespace {

Vec cursor() {
    return vec(ImGui::GetCursorScreenPos());
}

/// So that what is drawn by hand fades with a disabled control.
ImU32 styled(Colour colour) {
    return ImGui::GetColorU32(packed(colour));
}

/// For words that are ready for display.
float measured(std::string_view shown) {
    load_glyphs(*ImGui::GetFont(), shown);
    return shown.empty() ? 0 : ImGui::CalcTextSize(shown.data(), shown.data() + shown.size()).x;
}

template <class Box>
bool typed_into(std::string_view id, std::string& words, Box box) {
    const std::string before = with_stand_ins(words);
    std::string held = before;
    load_glyphs(*ImGui::GetFont(), held);
    const bool answer = box(fmt::format("##{}", id).c_str(), &held);
    if (held != before) words = without_stand_ins(held);
    trace_item(id);
    tab_stop(StopKind::text_box, id);
    return answer;
}

}  // namespace

void text(std::string_view words, Colour colour, Font face) {
    const std::string shown = for_display(words);
    load_glyphs(*font(face), shown);
    ImGui::PushFont(font(face));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::TextUnformatted(shown.data(), shown.data() + shown.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void paragraph(std::string_view words, Colour colour, Font face) {
    ImGui::PushTextWrapPos(0);
    text(words, colour, face);
    ImGui::PopTextWrapPos();
}

void draw_clipped(std::string_view words, Vec at, double width, Colour colour) {
    if (words.empty()) return;
    std::string shown = for_display(words);
    if (measured(shown) > width) {
        const char* rest = nullptr;
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), static_cast<float>(width) - measured("…"), 0,
                                        shown.data(), shown.data() + shown.size(), &rest);
        shown = shown.substr(0, rest - shown.data()) + "…";
    }
    ImGui::GetWindowDrawList()->AddText(to_imgui(at), styled(colour), shown.c_str());
}

float width_of(std::string_view words) {
    return measured(for_display(words));
}

void heading(std::string_view words) {
    ImGui::Dummy({0, px(4)});
    text(words, theme::accent, Font::strong);
}

float captioned(std::string_view caption, double column) {
    ImGui::AlignTextToFramePadding();
    text(caption, theme::dim);
    ImGui::SameLine(px(column));
    return ImGui::GetContentRegionAvail().x;
}

bool section(const std::string& name, bool open_at_first) {
    ImGui::Dummy({0, px(2)});
    const Vec at = cursor();
    const float width = std::max(1.0F, ImGui::GetContentRegionAvail().x);
    const float height = ImGui::GetTextLineHeight();
    bool& open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(name.c_str()), open_at_first);
    if (ImGui::InvisibleButton(name.c_str(), {width, height + px(2)})) open = !open;
    trace_item("section " + name);
    tab_stop(StopKind::button, name);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::PushFont(font(Font::strong));
    draw_clipped(name, at, width, theme::accent);
    const Vec rule = at + Vec{width_of(name) + px(8), std::round(height / 2)};
    ImGui::PopFont();
    list.AddLine(to_imgui(rule), to_imgui({at.x + width - px(20), rule.y}), packed(theme::control));
    ImGui::RenderArrow(&list, to_imgui({at.x + width - px(15), at.y + px(3)}),
                       packed(ImGui::IsItemHovered() ? theme::text : theme::dim), open ? ImGuiDir_Down : ImGuiDir_Right,
                       0.65F);
    return open;
}

namespace {

void draw_tip(std::string_view words, std::string_view small_print) {
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(320));
    text(words);
    if (!small_print.empty()) text(small_print, theme::dim);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

}  // namespace

void tooltip(std::string_view words, std::string_view small_print) {
    if (words.empty()) return;
    if (explanation_wanted() && has_ring() && GImGui->LastItemData.ID != 0) return explain_beside(words, small_print);
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsAnyItemActive() &&
        GImGui->HoveredIdNotActiveTimer >= tooltip_seconds)
        draw_tip(words, small_print);
}

void explain_beside(std::string_view words, std::string_view small_print) {
    const ImRect item = GImGui->LastItemData.Rect;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool above = item.Max.y > screen.y / 2;
    const float x = std::clamp(item.Min.x, 0.0F, std::max(0.0F, screen.x - px(340)));
    ImGui::SetNextWindowPos({x, above ? item.Min.y - px(4) : item.Max.y + px(4)}, ImGuiCond_Always,
                            {0, above ? 1.0F : 0});
    if (tracing()) trace_item(fmt::format("explanation {}", words));
    draw_tip(words, small_print);
}

bool button(const char* id, const ButtonLook& look) {
    const bool both = look.icon != Icon::none && !look.label.empty();
    const std::string caption = glyph(look.icon) + (both ? "  " : "") + look.label;
    const float height = ImGui::GetFrameHeight();
    const float natural = look.label.empty() ? height : width_of(caption) + px(20);
    const Vec size{look.width > 0 ? look.width : natural, height};
    const Vec at = cursor();
    ImGui::BeginDisabled(!look.enabled);
    ImGui::AlignTextToFramePadding();
    const bool clicked = ImGui::InvisibleButton(id, to_imgui(size));
    tab_stop(StopKind::button, id);
    const bool primary = look.emphasis == Emphasis::primary;
    Colour fill = primary                         ? theme::accent
                  : look.emphasis == Emphasis::on ? mixed(theme::control, theme::accent, 0.22)
                                                  : theme::control;
    const bool hovered = ImGui::IsItemHovered();
    if (hovered) fill = mixed(fill, theme::text, ImGui::IsItemActive() ? 0.2 : 0.1);
    if (hovered || look.emphasis != Emphasis::quiet)
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(at), to_imgui(at + size), styled(fill), px(4));
    const Colour ink = primary                            ? theme::ground
                       : look.emphasis == Emphasis::on    ? mixed(theme::accent, theme::text, 0.3)
                       : look.emphasis == Emphasis::quiet ? mixed(theme::dim, theme::text, hovered ? 1 : 0.4)
                                                          : theme::text;
    const double indent = std::max(0.0, std::round((size.x - width_of(caption)) / 2));
    draw_clipped(caption, at + Vec{indent, ImGui::GetStyle().FramePadding.y}, size.x, ink);
    ImGui::EndDisabled();
    tooltip(look.tip);
    trace_item(id);
    return clicked;
}

std::optional<size_t> segments(const char* id, const std::vector<std::string>& captions, size_t current, float width) {
    const float gap = px(2);
    float spare = width + gap;
    for (const std::string& caption : captions) spare -= width_of(caption) + gap;
    std::optional<size_t> clicked;
    for (size_t i = 0; i < captions.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, gap);
        const float share = std::floor(width_of(captions[i]) + spare / static_cast<float>(captions.size()));
        if (button(fmt::format("{} {}", id, captions[i]).c_str(),
                   {.label = captions[i],
                    .emphasis = i == current ? Emphasis::on : Emphasis::plain,
                    .width = width > 0 ? std::max(1.0F, share) : 0}))
            clicked = i;
    }
    return clicked;
}

bool toggle(const char* id, bool on) {
    const Vec size{px(32), ImGui::GetFrameHeight()};
    const Vec middle = cursor() + size * 0.5;
    const bool clicked = ImGui::InvisibleButton(id, to_imgui(size));
    trace_item(id);
    tab_stop(StopKind::button, id);
    const Vec half{size.x / 2, px(9)};
    const Colour fill = mixed(on ? theme::accent : theme::hover, theme::text, ImGui::IsItemHovered() ? 0.15 : 0);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(middle - half), to_imgui(middle + half), styled(fill), px(9));
    list.AddCircleFilled(to_imgui(middle + Vec{(half.x - half.y) * (on ? 1 : -1), 0}), px(6.5),
                         styled(on ? theme::ground : theme::dim));
    return clicked;
}

bool switch_line(const char* id, std::string_view caption, bool on) {
    ImGui::AlignTextToFramePadding();
    text(caption);
    align_right(px(32));
    return toggle(id, on);
}

bool pressable(const char* id) {
    const float height = std::max(1.0F, ImGui::GetItemRectSize().y);
    ImGui::SetCursorScreenPos(ImGui::GetItemRectMin());
    const bool clicked = ImGui::InvisibleButton(id, {std::max(1.0F, ImGui::GetContentRegionAvail().x), height});
    tab_stop(StopKind::button, id);
    return clicked;
}

bool list_row(int id, std::string_view words, std::string_view detail, bool selected) {
    const Vec at = cursor();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::PushID(id);
    const bool clicked = ImGui::Selectable("", selected, ImGuiSelectableFlags_AllowDoubleClick);
    ImGui::PopID();
    tab_stop(StopKind::button, words);
    if (selected) mark_chosen();
    if (tracing()) trace_item(fmt::format("row {}", words));
    const float detail_width = std::min(width_of(detail), width / 2);
    draw_clipped(words, at, width - detail_width - px(8));
    draw_clipped(detail, at + Vec{width - detail_width, 0}, detail_width, theme::dim);
    return clicked;
}

bool begin_dropdown(const char* id, std::string_view shown, float width, float list_width) {
    const Vec at = cursor();
    const std::string popup = fmt::format("{} list", id);
    if (button(id, {.width = width})) ImGui::OpenPopup(popup.c_str());
    draw_clipped(shown, at + vec(ImGui::GetStyle().FramePadding), width - px(32));
    ImGui::RenderArrow(ImGui::GetWindowDrawList(),
                       to_imgui(at + Vec{width - px(22), ImGui::GetStyle().FramePadding.y + px(3)}), packed(theme::dim),
                       ImGuiDir_Down, 0.65F);
    if (!ImGui::IsPopupOpen(popup.c_str())) return false;
    const float least = std::max(width, list_width);
    ImGui::SetNextWindowSizeConstraints({least, 0}, {least, ImGui::GetIO().DisplaySize.y * 0.8F});
    return ImGui::BeginComboPopup(ImGui::GetID(popup.c_str()),
                                  {to_imgui(at), to_imgui(at + Vec{width, ImGui::GetFrameHeight()})}, 0);
}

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

std::optional<std::string> entry(const char* id, const std::string& shown, float width) {
    struct Draft {
        std::string words;
        int frame = 0;
    };
    static std::map<ImGuiID, Draft> drafts;
    std::erase_if(drafts, [](const auto& draft) { return draft.second.frame + 1 < ImGui::GetFrameCount(); });
    const ImGuiID key = ImGui::GetID(id);
    const bool drafted = drafts.contains(key);
    std::string words = drafted ? drafts[key].words : shown;
    text_box(id, words, width, ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemActive()) {
        drafts[key] = {words, ImGui::GetFrameCount()};
        return std::nullopt;
    }
    drafts.erase(key);
    return drafted && words != shown ? std::optional(words) : std::nullopt;
}

std::optional<double> track(const char* id, double place, float width, float height) {
    const float radius = px(6.5);
    const Vec size{std::max(width, 4 * radius), height};
    const Vec start = cursor() + Vec{radius, size.y / 2};
    const double length = size.x - 2 * radius;
    ImGui::InvisibleButton(id, to_imgui(size));
    trace_item(id);
    tab_stop(StopKind::slider, id);
    const Vec knob = start + Vec{length * std::clamp(place, 0.0, 1.0), 0};
    const Vec half{px(2), px(2)};
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(start - half), to_imgui(start + Vec{length, 0} + half), styled(theme::hover), px(2));
    list.AddRectFilled(to_imgui(start - half), to_imgui(knob + half), styled(theme::accent), px(2));
    list.AddCircleFilled(to_imgui(knob), radius, styled(lit ? rgb(0xffffff) : mixed(theme::text, theme::accent, 0.25)));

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

float divider_thickness() {
    return px(5);
}

std::optional<float> divider(const char* id, SplitAxis axis, float length) {
    length = std::max(1.0F, length);
    ImGui::InvisibleButton(id,
                           axis == SplitAxis::x ? ImVec2(divider_thickness(), length) : ImVec2(length, divider_thickness()));
    trace_item(id);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit) ImGui::SetMouseCursor(axis == SplitAxis::x ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              packed(lit ? theme::accent.faded(0.6) : theme::ground));
    tab_stop(StopKind::area, id);
    const Vec nudged = vec(GImGui->LastItemData.Rect.GetCenter()) + vec(nudge()) * px(16);
    if (nudge() != Point{}) return static_cast<float>(axis == SplitAxis::x ? nudged.x : nudged.y);
    if (!ImGui::IsItemActive()) return std::nullopt;
    return axis == SplitAxis::x ? ImGui::GetIO().MousePos.x : ImGui::GetIO().MousePos.y;
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetContentRegionMax().x - width));
}

void begin_pane(const char* id, Vec size, ImGuiWindowFlags flags) {
    begin_padded_child(id, to_imgui(size), flags);
}

Gesture current_gesture() {
    return static_cast<Gesture>(ImGui::GetActiveID());
}

bool is_typing() {
    return ImGui::GetIO().WantTextInput;
}

void close_lists_on_escape() {
    if (!key_pressed(ImGuiKey_Escape)) return;
    // All at once, since a submenu under the pointer would open again.
    const auto& open = GImGui->OpenPopupStack;
    int kept = open.size();
    while (kept > 0 && open[kept - 1].Window && !(open[kept - 1].Window->Flags & ImGuiWindowFlags_Modal)) --kept;
    if (kept < open.size()) ImGui::ClosePopupToLevel(kept, true);
}

void trace_item(std::string_view name) {
    if (tracing() && ImGui::IsItemVisible()) trace_place(name, ImGui::GetItemRectMin(), ImGui::GetItemRectSize());
}

void trace_place(std::string_view name, ImVec2 corner, ImVec2 size) {
    struct TracedItem {
        std::string line;
        int frame = 0;
    };
    static std::map<std::string, TracedItem> traced;
    static int frame = 0;
    if (const int last = std::exchange(frame, ImGui::GetFrameCount()); last != frame) {
        std::erase_if(traced, [&](const auto& item) {
            if (item.second.frame != last) trace("gone " + item.first);
            return item.second.frame != last;
        });
    }
    const std::string line =
        fmt::format("item {}: {:.0f} {:.0f} {:.0f} {:.0f}", name, corner.x, corner.y, size.x, size.y);
    if (std::exchange(traced[std::string(name)], {line, frame}).line != line) trace(line);
}

}  // namespace undercroft::sandbox
