#include <fmt/core.h>
#include <span>

#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

float width_of_all(std::span<const std::string> captions) {
    float width = 0;
    for (const std::string& caption : captions) width += width_of(caption);
    return width;
}

size_t tabs_to_a_row(const std::vector<std::string>& captions, float width) {
    const bool fits = width_of_all(captions) + px(7) * static_cast<float>(captions.size()) <= width;
    return fits ? captions.size() : (captions.size() + 1) / 2;
}

}  // namespace

bool button(const std::string& id, const ButtonLook& look) {
    const bool both = look.icon != Icon::none && !look.label.empty();
    const std::string caption = glyph(look.icon) + (both ? "  " : "") + look.label;
    const float height = ImGui::GetFrameHeight();
    const float natural = look.label.empty() ? height : width_of(caption) + px(20);
    const Vec size{look.width > 0 ? look.width : natural, height};
    const Vec at = cursor();
    ImGui::BeginDisabled(!look.enabled);
    ImGui::AlignTextToFramePadding();
    const bool clicked = ImGui::InvisibleButton(id.c_str(), to_imgui(size));
    tab_stop(StopKind::button, id);
    const bool primary = look.emphasis == Emphasis::primary;
    Colour fill = primary                         ? theme::accent
                  : look.emphasis == Emphasis::on ? mixed(theme::control, theme::accent, 0.22)
                                                  : theme::control;
    const bool hovered = ImGui::IsItemHovered();
    if (hovered) fill = mixed(fill, theme::text, ImGui::IsItemActive() ? 0.2 : 0.1);
    if (hovered || look.emphasis != Emphasis::quiet) fill_box(at, at + size, fill, px(4));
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

bool next_button(const std::string& id, const ButtonLook& look) {
    ImGui::SameLine(0, px(2));
    return button(id, look);
}

std::optional<size_t> segments(const std::string& id, const std::vector<std::string>& captions, size_t current,
                               float width) {
    const float gap = px(2);
    float spare = width + gap;
    for (const std::string& caption : captions) spare -= width_of(caption) + gap;
    std::optional<size_t> clicked;
    for (size_t i = 0; i < captions.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, gap);
        const float share = std::floor(width_of(captions[i]) + spare / static_cast<float>(captions.size()));
        if (button(fmt::format("{} {}", id, captions[i]), {.label = captions[i],
                                                           .emphasis = i == current ? Emphasis::on : Emphasis::plain,
                                                           .width = width > 0 ? std::max(1.0F, share) : 0}))
            clicked = i;
    }
    return clicked;
}

std::optional<size_t> tab_bar(const std::vector<std::string>& captions, size_t current, float width) {
    const size_t to_a_row = tabs_to_a_row(captions, width);
    const float height = ImGui::GetFrameHeight();
    std::optional<size_t> clicked;
    Vec corner = cursor();
    for (size_t first = 0; first < captions.size(); first += to_a_row, corner.y += height) {
        const auto row = std::span(captions).subspan(first, std::min(to_a_row, captions.size() - first));
        const float padding = std::max(0.0F, width - width_of_all(row)) / static_cast<float>(row.size());
        fill_box(corner + Vec{0, height - px(1)}, corner + Vec{width, height}, theme::hover);
        Vec at = corner;
        for (size_t i = first; i < first + row.size(); ++i) {
            const std::string id = "tab " + captions[i];
            const Vec size{width_of(captions[i]) + padding, height};
            ImGui::SetCursorScreenPos(to_imgui(at));
            if (ImGui::InvisibleButton(id.c_str(), to_imgui(size))) clicked = i;
            tab_stop(StopKind::button, id);
            trace_item(id);
            if (ImGui::IsItemHovered()) fill_box(at, at + size - Vec{0, px(1)}, theme::control);
            if (i == current) fill_box(at + Vec{0, height - px(2)}, at + size, theme::accent);
            draw_clipped(captions[i], {std::round(at.x + padding / 2), at.y + ImGui::GetStyle().FramePadding.y - px(1)},
                         size.x + 1, i == current ? theme::accent : theme::text);
            at.x += size.x;
        }
    }
    return clicked;
}

float tab_bar_height(const std::vector<std::string>& captions, float width) {
    return ImGui::GetFrameHeight() * (tabs_to_a_row(captions, width) < captions.size() ? 2.0F : 1.0F);
}

bool toggle(const std::string& id, bool on) {
    const Vec size{px(32), ImGui::GetFrameHeight()};
    const Vec middle = cursor() + size * 0.5;
    const bool clicked = ImGui::InvisibleButton(id.c_str(), to_imgui(size));
    trace_item(id);
    tab_stop(StopKind::button, id);
    const Vec half{size.x / 2, px(9)};
    const Colour fill = mixed(on ? theme::accent : theme::hover, theme::text, ImGui::IsItemHovered() ? 0.15 : 0);
    fill_box(middle - half, middle + half, fill, px(9));
    fill_circle(middle + Vec{(half.x - half.y) * (on ? 1 : -1), 0}, px(6.5), on ? theme::ground : theme::dim);
    return clicked;
}

bool switch_line(const std::string& id, std::string_view caption, bool on) {
    ImGui::AlignTextToFramePadding();
    text(caption);
    align_right(px(32));
    return toggle(id, on);
}

bool pressable(const std::string& id) {
    const float height = std::max(1.0F, ImGui::GetItemRectSize().y);
    ImGui::SetCursorScreenPos(ImGui::GetItemRectMin());
    const bool clicked = ImGui::InvisibleButton(id.c_str(), {width_left(), height});
    tab_stop(StopKind::button, id);
    return clicked;
}

bool section(const std::string& name, bool open_at_first, int64_t changed) {
    bool& open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(name.c_str()), open_at_first);
    // Those that start folded stand close, as a list does.
    if (open_at_first) ImGui::Dummy({0, px(2)});
    const Vec at = cursor();
    const float width = width_left();
    const float height = ImGui::GetTextLineHeight();
    if (ImGui::InvisibleButton(name.c_str(), {width, height + px(2)})) {
        open = !open;
        // Opened at the foot of its pane, it would seem to hold nothing.
        if (open && at.y + px(140) > ImGui::GetWindowPos().y + ImGui::GetWindowHeight()) ImGui::SetScrollHereY(0.3F);
    }
    trace_item("section " + name);
    tab_stop(StopKind::button, name);
    ImGui::PushFont(font(Font::strong));
    draw_clipped(name, at, width, theme::accent);
    const Vec rule = at + Vec{width_of(name) + px(8), std::round(height / 2)};
    ImGui::PopFont();
    double end = at.x + width - px(20);
    if (!open && changed > 0) {
        std::string note = fmt::format("{} changed", changed);
        if (tracing()) trace_item(fmt::format("{} in {}", note, name));
        if (rule.x + width_of(note) > end) note = std::to_string(changed);
        draw_clipped(note, {end - width_of(note), at.y}, width, theme::dim);
        end -= width_of(note) + px(8);
    }
    if (rule.x < end) draw_line(rule, {end, rule.y}, theme::control);
    draw_arrow({at.x + width - px(15), at.y + px(3)}, open, ImGui::IsItemHovered() ? theme::text : theme::dim);
    return open;
}

}  // namespace undercroft::sandbox
