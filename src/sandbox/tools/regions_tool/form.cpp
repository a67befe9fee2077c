#include "sandbox/tools/regions_tool/form.hpp"

#include "base/wording.hpp"
#include "model/colour_text.hpp"
#include "render/marks/palette.hpp"
#include "render/overlays/regions/marks.hpp"
#include "sandbox/state/typed_number.hpp"

namespace undercroft::sandbox::regions_tool {
namespace {

bool colour_button(const std::string& id, Colour colour, float width) {
    const bool clicked = button(id, {.width = width});
    const Vec rim{px(3), px(3)};
    fill_box(vec(ImGui::GetItemRectMin()) + rim, vec(ImGui::GetItemRectMax()) - rim, colour, px(2));
    return clicked;
}

bool colour_picker(uint32_t& value, Notices& notices) {
    constexpr int ready_made = 10;
    const uint32_t before = value;
    for (int i = 0; i < ready_made; ++i) {
        if (i > 0) ImGui::SameLine(0, px(2));
        if (!colour_button(fmt::format("colour {}", i + 1), group_colour(i), px(22))) continue;
        value = group_colour(i).hex();
        ImGui::CloseCurrentPopup();
    }
    ImVec4 mix = ImGui::ColorConvertU32ToFloat4(packed(rgb(value)));
    ImGui::SetNextItemWidth(px(238));
    if (ImGui::ColorPicker3("##mix", &mix.x,
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                                ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions)) {
        const auto channel = [](float share) { return static_cast<uint8_t>(std::lround(share * 255)); };
        value = Colour{channel(mix.x), channel(mix.y), channel(mix.z)}.hex();
    }
    // The picker's own box is out of the focus ring's reach.
    if (const auto typed = entry("colour code", colour_text(value), px(238))) {
        const std::string digits = typed->substr(typed->starts_with('#') ? 1 : 0);
        if (const auto code = digits.size() == 6 ? typed_number<uint32_t>(digits, 16) : std::nullopt) {
            value = *code;
        } else {
            notices.post(Severity::failure,
                         fmt::format("A colour is written as #3a7bd5, not '{}'.", shortened(*typed)));
        }
    }
    return value != before;
}

/// Goes on along the line if something this wide fits there.
void flow(float width) {
    ImGui::SameLine(0, px(3));
    if (width_left() < width) ImGui::NewLine();
}

}  // namespace

std::string Form::start_line(const char* caption) const {
    captioned(caption);
    return fmt::format("{} {}", subject_, caption);
}

bool Form::words(const char* caption, std::string& value, std::string_view help) {
    const std::string id = start_line(caption);
    const auto typed = entry(id, value, width_left());
    tooltip(help);
    if (typed) value = *typed;
    return typed.has_value();
}

bool Form::limit(const char* caption, std::optional<int>& value, int least, int most, std::string_view help) {
    std::string typed = value ? std::to_string(*value) : "";
    if (!words(caption, typed, help)) return false;
    const std::optional<int> number = typed_number<int>(typed);
    if (!typed.empty() && (!number || *number < least || *number > most)) {
        notices_.post(Severity::failure, fmt::format("{} is a whole number from {} to {}, not '{}'.", caption, least,
                                                     with_commas(most), shortened(typed)));
        return false;
    }
    value = number;
    return true;
}

bool Form::number(const char* caption, int& value, int least, int most, std::string_view help) {
    std::optional<int> typed = value;
    if (!limit(caption, typed, least, most, help) || !typed) return false;
    value = *typed;
    return true;
}

bool Form::flag(const char* caption, bool& value, std::string_view help) {
    const bool clicked = toggle(start_line(caption), value);
    tooltip(help);
    if (clicked) value = !value;
    return clicked;
}

bool Form::colour(const char* caption, uint32_t& value) {
    const std::string id = start_line(caption);
    if (colour_button(id, rgb(value), px(56))) ImGui::OpenPopup(id.c_str());
    ImGui::SameLine();
    text(colour_text(value), theme::dim);
    if (!ImGui::BeginPopup(id.c_str())) return false;
    const bool changed = colour_picker(value, notices_);
    ImGui::EndPopup();
    return changed;
}

bool Form::colour(const char* caption, std::optional<uint32_t>& value, uint32_t otherwise) {
    uint32_t shown = value.value_or(otherwise);
    if (!colour(caption, shown)) return false;
    value = shown;
    return true;
}

bool Form::one_of(const char* caption, size_t& index, const std::vector<std::string>& options, std::string_view help) {
    const std::string id = start_line(caption);
    if (!begin_dropdown(id, index < options.size() ? as_title(options[index]) : "", width_left())) {
        tooltip(help);
        return false;
    }
    const size_t before = index;
    for (size_t i = 0; i < options.size(); ++i) {
        if (list_row(static_cast<int>(i), as_title(options[i]), {}, i == before)) index = i;
    }
    ImGui::EndCombo();
    return index != before;
}

bool Form::list(const char* caption, std::vector<std::string>& items, const std::vector<std::string>& offered,
                std::string_view help) {
    const std::string id = start_line(caption);
    const std::optional<std::string> added = pick(id + " add", offered, std::string(help).c_str());
    std::optional<size_t> removed;
    for (size_t i = 0; i < items.size(); ++i) {
        const std::string label = shortened(items[i], 24) + " ×";
        flow(width_of(label) + px(12));
        ImGui::PushID(static_cast<int>(i));
        if (button(fmt::format("{} {}", id, items[i]),
                   {.label = label, .tip = "Remove " + items[i], .width = width_of(label) + px(12)}))
            removed = i;
        ImGui::PopID();
    }
    if (removed) items.erase(items.begin() + static_cast<std::ptrdiff_t>(*removed));
    if (added) items.push_back(*added);
    return removed || added;
}

std::optional<std::string> pick(const std::string& id, const std::vector<std::string>& offered, const char* tip) {
    if (button(id, {Icon::plus, "", tip})) ImGui::OpenPopup(id.c_str());
    if (!ImGui::BeginPopup(id.c_str())) return std::nullopt;
    std::optional<std::string> picked = search_list("find keyword", offered, true);
    ImGui::EndPopup();
    return picked;
}

void layer_swatch(const regions::RegionOverlaps::LayerLook& layer) {
    const Vec size{px(30), ImGui::GetFrameHeight()};
    const Vec at = cursor();
    ImGui::Dummy(to_imgui(size));
    Drawing drawing;
    const Canvas canvas(drawing, at + size * 0.5, {px(10), 0});
    const Vec high{1.15, 0.75};
    const bool wash = layer.pattern == regions::FillPattern::wash;
    regions::draw_pattern(canvas, layer.pattern, high * -1, high,
                          {layer.colour.faded(wash ? regions::RegionOverlaps::wash_opacity : 0.8), 0.08}, 0.7);
    const std::array<Vec, 5> corners{{high * -1, {high.x, -high.y}, high, {-high.x, high.y}, high * -1}};
    for (size_t i = 1; i < corners.size(); ++i)
        regions::draw_line(canvas, layer.line, corners[i - 1], corners[i], {layer.colour, 0.17});

    const Vec rim{0, px(2)};
    fill_box(at + rim, at + size - rim, Palette{}.floor, px(3));
    draw_roughly(
        drawing, [](Vec place) { return place; }, 1);
}

bool attempt(AppState& app, const std::function<Recipe(Recipe)>& edit) {
    try {
        app.workspace.edit(edit(app.workspace.recipe()), current_gesture());
        return true;
    } catch (const Error& error) {
        app.notices.post(Severity::failure, error.what());
        return false;
    }
}

std::vector<std::string> apart_from(std::vector<std::string> offered, const std::vector<std::string>& taken) {
    std::erase_if(offered, [&](const std::string& item) { return regions::has(taken, item); });
    return offered;
}

}  // namespace undercroft::sandbox::regions_tool
