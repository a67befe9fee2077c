#include "sandbox/tools/edit_tool/text_input.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "generate/edits/lookup.hpp"
#include "sandbox/gl/imgui_version.hpp"
#include "sandbox/tools/edit_tool/edit_modes.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::edit_tool {

std::optional<TextInput> TextInput::start(const Level& level, TextTarget target, Vec place) {
    TextInput input;
    input.target_ = target;
    input.at_ = cell_at(place);
    if (target == TextTarget::object_name) {
        input.text_ = edits::topmost_object(level, input.at_)->label;
    } else if (target == TextTarget::room_name) {
        const std::optional<Point> floor = edits::floor_cell_at(level, place);
        if (!floor) return std::nullopt;
        input.at_ = *floor;
        input.text_ = level.rooms[edits::room_at(level, *floor).value()].name;
    } else if (const Caption* note = note_at(level, place)) {
        input.at_ = note->at;
        input.text_ = note->text;
    }
    ImGui::OpenPopup("writing");
    return input;
}

bool TextInput::draw(const PageView& page_view) {
    const float width = px(320);
    const float height = target_ == TextTarget::note ? px(96) : ImGui::GetFrameHeight();
    const Rect area = page_view.area();
    const Vec at = page_view.to_screen(centre_of(cell_rect(at_)));
    ImGui::SetNextWindowPos(
        to_imgui({std::max<double>(area.x, std::min<double>(at.x - width / 2, area.right() - width - px(24))),
                  std::min<double>(at.y + px(14), area.bottom() - height - px(56))}));
    // A click elsewhere keeps the words too.
    if (!ImGui::BeginPopup("writing")) return false;
    constexpr std::array captions{"The room's name", "The object's name", "Note"};
    text(fmt::format("{}. Enter keeps it, Esc leaves it.", captions[static_cast<size_t>(target_)]), theme::dim);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const bool is_entered = target_ == TextTarget::note ? paragraph_box("words", text_, width, height)
                                                        : text_box("words", text_, width, sent_by_enter);
    is_dropped_ = key_pressed(ImGuiKey_Escape);
    if (is_entered || is_dropped_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return !is_entered && !is_dropped_;
}

std::optional<edits::Change> TextInput::change(const Level& level) const {
    if (is_dropped_) return std::nullopt;
    if (target_ == TextTarget::object_name) {
        const Feature* object = edits::topmost_object(level, at_);
        if (!object || object->label == text_) return std::nullopt;
        return edits::NameObject{object->kind->name, at_, text_};
    }
    if (target_ == TextTarget::room_name) {
        const auto id = edits::room_at(level, at_);
        if (!id || level.rooms[*id].name == text_) return std::nullopt;
        return edits::NameRoom{at_, text_};
    }
    const auto old =
        std::ranges::find_if(level.captions, [&](const Caption& note) { return !note.stocked && note.at == at_; });
    if (text_ == (old == level.captions.end() ? "" : old->text)) return std::nullopt;
    if (text_.empty()) return edits::RemoveThing{edits::EditableItemKind::note, at_};
    return edits::WriteNote{at_, text_};
}

}  // namespace undercroft::sandbox::edit_tool
