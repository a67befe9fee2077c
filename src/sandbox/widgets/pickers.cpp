#include "sandbox/widgets/pickers.hpp"

#include "base/wording.hpp"
#include "model/colour_text.hpp"
#include "render/marks/palette.hpp"
#include "sandbox/state/typed_number.hpp"

namespace undercroft::sandbox {
namespace {

bool colour_button(const std::string& id, Colour colour, float width) {
    const bool clicked = button(id, {.width = width});
    const Vec rim{px(3), px(3)};
    fill_box(vec(ImGui::GetItemRectMin()) + rim, vec(ImGui::GetItemRectMax()) - rim, colour, px(2));
    return clicked;
}

bool colour_palette(uint32_t& value, Notices& notices) {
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

}  // namespace

std::optional<std::string> word_picker(const std::string& id, const OptionSource& options, const std::string& tip) {
    if (button(id, {Icon::plus, "", tip})) ImGui::OpenPopup(id.c_str());
    if (!ImGui::BeginPopup(id.c_str())) return std::nullopt;
    std::optional<std::string> picked = search_list("find keyword", options(), true);
    ImGui::EndPopup();
    return picked;
}

bool tag_list(const std::string& id, std::vector<std::string>& items, const OptionSource& options,
              const std::string& tip) {
    const std::optional<std::string> added = word_picker(id + " add", options, tip);
    std::optional<int> removed;
    for (int i = 0; i < std::ssize(items); ++i) {
        const std::string label = shortened(items[i], 24) + " ×";
        const float width = width_of(label) + px(12);
        ImGui::SameLine(0, px(3));
        if (width_left() < width) ImGui::NewLine();
        ImGui::PushID(i);
        if (button(id + " " + items[i], {.label = label, .tip = "Remove " + items[i], .width = width})) removed = i;
        ImGui::PopID();
    }
    if (removed) items.erase(items.begin() + *removed);
    if (added) items.push_back(*added);
    return removed || added;
}

std::optional<uint32_t> colour_picker(const std::string& id, std::optional<uint32_t> colour, Notices& notices) {
    if (colour_button(id, colour ? rgb(*colour) : theme::control, px(56))) ImGui::OpenPopup(id.c_str());
    ImGui::SameLine();
    text(colour ? colour_text(*colour) : "Not set", theme::dim);
    if (!ImGui::BeginPopup(id.c_str())) return std::nullopt;
    uint32_t value = colour.value_or(theme::dim.hex());
    const bool changed = colour_palette(value, notices);
    ImGui::EndPopup();
    return changed ? std::optional(value) : std::nullopt;
}

}  // namespace undercroft::sandbox
