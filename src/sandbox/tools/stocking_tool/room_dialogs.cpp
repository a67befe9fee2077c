#include "sandbox/tools/stocking_tool/room_dialogs.hpp"

#include "generate/passes/stocking/story_choices.hpp"
#include "sandbox/tools/stocking_tool/controls.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/modal.hpp"

namespace undercroft::sandbox::stocking_tool {

using namespace stocking;

void change_room(AppState& app, const RoomOrigin& origin, const std::function<void(RoomChoice&, Recipe&)>& change) {
    app.try_edit([&](Recipe& recipe) {
        RoomChoice choice = choice_for(recipe, *origin.map, origin.room);
        change(choice, recipe);
        choose(recipe, *origin.map, origin.room, choice);
    });
}

bool RewriteDialog::draw(AppState& app, RoomRef ref, const std::optional<RoomOrigin>& origin) {
    if (!begin_modal("rewrite", fmt::format("Rewrite room {}", ref.room + 1), 560)) return true;
    text("Purpose. One that the theme knows brings its furniture.", theme::dim);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    bool entered = text_box("room purpose", purpose_, -FLT_MIN, sent_by_enter);
    text("Description, to be read aloud", theme::dim);
    entered |= paragraph_box("room description", description_, width_left(), px(130));
    ImGui::Dummy({0, 0});
    const DialogAnswer answer = dialog_buttons("Apply", true, " rewrite");
    bool closing = answer == DialogAnswer::cancel || escape_pressed();
    if ((answer == DialogAnswer::confirm || entered) && origin) {
        change_room(app, *origin, [&](RoomChoice& choice, Recipe&) {
            if (purpose_ != old_purpose_) choice.purpose = checked_words(purpose_);
            if (description_ != old_description_) choice.description = checked_words(description_);
        });
        closing = true;
    }
    end_modal(!closing);
    return !closing;
}

ContentDialog::ContentDialog(const Recipe& recipe, ContentKind kind, const ContentChoice& chosen,
                             const std::vector<ContentLine>& lines)
    : kind_(kind), written_(chosen) {
    if (!lines.empty()) part_ = lines.front().part;
    if (part_ == StoryPart::master && written_.text.empty() && written_.plays_as.empty()) {
        const StoryChoices story = story_choices_of(recipe);
        written_.text = story.master;
        written_.plays_as = story.plays_as;
    }
    // A leader's line starts with a name, which must go on following the story.
    if (written_.text.empty() && !lines.empty() && !part_) {
        written_.text = lines.front().words;
        if (written_.text.ends_with('.')) written_.text.pop_back();
    }
    as_opened_ = written_;
}

bool ContentDialog::draw(AppState& app, RoomRef ref, const std::optional<RoomOrigin>& origin) {
    const std::string_view what = part_ == StoryPart::master ? "master" : name_of(kind_);
    if (!begin_modal("write content", fmt::format("The {} in room {}", what, ref.room + 1), 560)) return true;
    constexpr auto advice = names("Name a creature, as in “three ghouls in chains”, and it gets those numbers.",
                                  "Its sign, its trigger and its effect. The rules add its numbers.",
                                  "What it is, and where it lies. The rules add its worth.");
    paragraph(part_ ? "What they are, as in “a vampire in curlers”. Their name comes from the story."
                    : advice[static_cast<size_t>(kind_)],
              theme::dim);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const bool entered = paragraph_box("content words", written_.text, width_left(), px(110));
    if (kind_ == ContentKind::monster) numbers(app);
    ImGui::Dummy({0, 0});
    const bool has_list_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    const DialogAnswer answer = dialog_buttons("Apply", true, " content");
    bool closing = answer == DialogAnswer::cancel || (escape_pressed() && !has_list_open);
    if ((answer == DialogAnswer::confirm || entered) && origin) {
        if (written_ != as_opened_) apply(app, *origin);
        closing = true;
    }
    end_modal(!closing);
    return !closing;
}

void ContentDialog::numbers(AppState& app) {
    captioned("Plays as");
    if (auto profile = choose_creature("content plays as", app.dungeon()->recipe, written_.plays_as, px(200))) {
        written_.plays_as = std::move(*profile);
        if (written_.plays_as.empty()) written_.count = 0;
    }
    if (written_.plays_as.empty() || part_ == StoryPart::master) return;
    ImGui::SameLine(0, px(16));
    text("How many", theme::dim);
    ImGui::SameLine();
    const auto typed = entry("content count", std::to_string(std::max(1, written_.count)), px(56));
    if (const auto count = whole_number(typed, "How many", 1, 999, app.notices))
        written_.count = static_cast<int>(*count);
}

void ContentDialog::apply(AppState& app, const RoomOrigin& origin) const {
    change_room(app, origin, [&](RoomChoice& choice, Recipe& recipe) {
        ContentChoice& content = choice.content(kind_);
        // Words that the dice gave, and that were left alone, would name the wrong creature.
        const bool keeps_dice = content.text.empty() && written_.text == as_opened_.text && !part_;
        content = written_;
        content.text = keeps_dice ? "" : checked_words(written_.text);
        content.removed = false;
        if (part_ != StoryPart::master) return;
        StoryChoices story = story_choices_of(recipe);
        story.master = std::exchange(content.text, {});
        story.plays_as = std::exchange(content.plays_as, {});
        choose_story(recipe, story);
    });
}

}  // namespace undercroft::sandbox::stocking_tool
