#include "sandbox/tools/stocking_tool/story_panel.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "generate/passes/stocking/settings.hpp"
#include "sandbox/tools/stocking_tool/controls.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/modal.hpp"

namespace undercroft::sandbox::stocking_tool {
namespace {

using namespace stocking;

void change_story(AppState& app, const std::function<void(StoryChoices&, Recipe&)>& change) {
    app.try_edit([&](Recipe& recipe) {
        StoryChoices choices = story_choices_of(recipe);
        change(choices, recipe);
        choose_story(recipe, choices);
    });
}

bool reset_button(const std::string& id, bool is_own) {
    return next_button("reset " + id, {Icon::undo, "", "Leave it to the dice", Emphasis::quiet, is_own});
}

/// A caption with its buttons, and a box beneath. Returns the new words, which are empty to leave it to the dice.
std::optional<std::string> rolled_entry(AppState& app, const std::string& id, std::string_view caption,
                                        const std::string& shown, bool is_own,
                                        const std::function<std::string()>& roll) {
    std::optional<std::string> changed;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(1)});
    caption_before_icons(caption, 2);
    if (button("re-roll " + id, {Icon::shuffle, "", "Roll another", Emphasis::quiet})) {
        if (std::string rolled = roll(); !rolled.empty()) {
            changed = std::move(rolled);
        } else {
            app.notices.post(Severity::failure, "The theme has no other for this story. Type one, or change a part.");
        }
    }
    if (reset_button(id, is_own)) changed.emplace();
    ImGui::PopStyleVar();
    if (auto typed = entry("story " + id, shown, -FLT_MIN)) changed = std::move(typed);
    tooltip(shown);
    return changed;
}

void wanderer_list(const std::vector<std::string>& wanderers) {
    for (size_t i = 0; i < wanderers.size(); ++i) {
        text(std::to_string(i + 1), theme::accent, Font::strong);
        ImGui::SameLine(px(30));
        paragraph(wanderers[i]);
    }
}

}  // namespace

void StoryPanel::draw(AppState& app) {
    const Dungeon& dungeon = *app.dungeon();
    if (!dungeon.adventure) {
        paragraph(dungeon.story);
        return wanderer_list(dungeon.wanderers);
    }
    if (std::exchange(built_, app.workspace.built()) != app.workspace.built())
        choices_ = story_choices_of(dungeon.recipe);
    const Adventure& adventure = *dungeon.adventure;

    title(app);
    for (const std::string& slot : all_names<StorySlot>()) part(app, *named<StorySlot>(slot));
    const float width = half_width();
    if (button("new story", {Icon::shuffle, "New story", "Roll the story again. What you chose or wrote stays.",
                             Emphasis::plain, true, width}))
        change_story(app, [](StoryChoices& own, Recipe&) { own.roll = (own.roll + 1) % (last_roll + 1); });
    ImGui::SameLine();
    if (button("reset story", {Icon::undo, "Reset", "Forget all that you chose for the story", Emphasis::plain,
                               dungeon.recipe.tables.contains(story_table().name), width}))
        change_story(app, [](StoryChoices& own, Recipe&) { own = {}; });

    const auto written = [&](const std::vector<StoryText>& texts) {
        return std::ranges::count_if(texts, [&](StoryText own) { return !(choices_.*own).empty(); });
    };
    ImGui::Dummy({0, 0});
    if (adventure.cast.contains(StoryPart::master) &&
        section("The master", false,
                written({story_names().front().chosen, &StoryChoices::master, &StoryChoices::plays_as})))
        master(app);
    if (section("The story as told", false,
                written({&StoryChoices::line, &StoryChoices::hook, &StoryChoices::history, &StoryChoices::plot,
                         &StoryChoices::outcome}))) {
        passage(app, "Under the title", &StoryChoices::line, dungeon.story);
        passage(app, "Hook", &StoryChoices::hook, adventure.hook);
        passage(app, "History", &StoryChoices::history, adventure.history);
        passage(app, "Now", &StoryChoices::plot, adventure.plot);
        passage(app, "If nobody acts", &StoryChoices::outcome, adventure.outcome);
    }
    const auto others = std::span(story_names()).subspan(1);
    const auto is_own = [&](const StoryName& which) { return !(choices_.*which.chosen).empty(); };
    if (section("Other names", false, std::ranges::count_if(others, is_own))) {
        for (const StoryName& which : others) name(app, which);
    }
    if (!dungeon.wanderers.empty() && section("Wandering monsters", false)) wanderer_list(dungeon.wanderers);
    paragraph_dialog(app);
}

void StoryPanel::title(AppState& app) const {
    const Dungeon& dungeon = *app.dungeon();
    const std::string on_page = to_text(app.workspace.view().at("title_text"));
    const auto changed =
        rolled_entry(app, "title", "Title", on_page.empty() ? dungeon.name : on_page,
                     !choices_.title.empty() || !on_page.empty(), [&] { return another_title(dungeon); });
    if (!changed) return;
    change_story(app, [&](StoryChoices& own, Recipe& recipe) {
        retitle(own, *dungeon.adventure, checked_words(*changed));
        // The Look tab's title would hide this one.
        recipe.view["title_text"] = std::string();
    });
}

void StoryPanel::part(AppState& app, StorySlot slot) const {
    const Dungeon& dungeon = *app.dungeon();
    const std::string id(name_of(slot));
    const auto used = dungeon.adventure->parts.find(id);
    if (used == dungeon.adventure->parts.end()) return;
    constexpr auto captions = names("Built by", "Fate", "Held by", "Rivals", "Aim", "Prize");
    const float width = captioned(captions[static_cast<size_t>(slot)], 72) - ImGui::GetFrameHeight() - px(2);

    std::optional<std::string> picked;
    if (begin_dropdown("story " + id, as_title(used->second), width, px(200))) {
        int row = 0;
        if (list_row(row++, "Leave it to the dice", {}, choices_.part(slot).empty())) picked.emplace();
        for (const std::string& option : story_options(dungeon, slot)) {
            if (list_row(row++, as_title(option), {}, option == choices_.part(slot))) picked = option;
        }
        ImGui::EndCombo();
    }
    if (next_button("re-roll " + id, {Icon::shuffle, "", "Roll another", Emphasis::quiet})) {
        std::vector<std::string> others = story_options(dungeon, slot);
        std::erase(others, used->second);
        if (others.empty()) {
            app.notices.post(Severity::failure, "The theme has no other that suits this map.");
        } else {
            picked = Random(static_cast<uint32_t>(app.workspace.step()), used->second).pick(others);
        }
    }
    if (!picked) return;
    change_story(app, [&](StoryChoices& own, Recipe&) {
        own.part(slot) = *picked;
        if (own.part(StorySlot::rivals) == own.part(StorySlot::holders)) own.part(StorySlot::rivals).clear();
    });
}

void StoryPanel::name(AppState& app, const StoryName& which) const {
    const Dungeon& dungeon = *app.dungeon();
    const auto shown = dungeon.adventure->words.find(which.word);
    if (shown == dungeon.adventure->words.end()) return;
    if (const auto changed =
            rolled_entry(app, which.word, which.caption, shown->second, !(choices_.*which.chosen).empty(),
                         [&] { return another_name(dungeon, which); }))
        change_story(
            app, [&](StoryChoices& own, Recipe&) { rename(own, *dungeon.adventure, which, checked_words(*changed)); });
}

void StoryPanel::master(AppState& app) const {
    name(app, story_names().front());
    text("What they are, in your words", theme::dim);
    if (const auto typed = entry("story master", choices_.master, -FLT_MIN))
        change_story(app, [&](StoryChoices& own, Recipe&) { own.master = checked_words(*typed); });
    tooltip("Such as “a vampire in curlers”. A creature that you name gives its numbers.");
    const float width = captioned("Plays as", 72);
    if (const auto profile = choose_creature("story plays as", app.dungeon()->recipe, choices_.plays_as, width))
        change_story(app, [&](StoryChoices& own, Recipe&) { own.plays_as = *profile; });
    if (!button("find master",
                {Icon::eye, "Show their room", "Their stat block is there", Emphasis::plain, true, width_left()}))
        return;
    for (int level = 0; level < app.dungeon()->level_count(); ++level) {
        for (const Feature& feature : app.dungeon()->level(level).features) {
            if (feature.part == StoryPart::master) app.selection.go_to({level, feature.room});
        }
    }
}

void StoryPanel::passage(AppState& app, const std::string& caption, StoryText chosen, const std::string& shown) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(1)});
    caption_before_icons(caption, 2);
    if (button("write " + caption, {Icon::pencil, "", "Put it in your own words", Emphasis::quiet}))
        writing_ = OpenParagraph{caption, chosen, shown, shown};
    if (reset_button(caption, !(choices_.*chosen).empty()))
        change_story(app, [&](StoryChoices& own, Recipe&) { (own.*chosen).clear(); });
    ImGui::PopStyleVar();
    paragraph(shown);
}

void StoryPanel::paragraph_dialog(AppState& app) {
    if (!writing_ || !begin_modal("write story", writing_->caption, 560)) return;
    paragraph("Your words stay when the story's parts change. A name in them follows when you rename it.", theme::dim);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const bool entered = paragraph_box("story words", writing_->typed, width_left(), px(130));
    ImGui::Dummy({0, 0});
    const DialogAnswer answer = dialog_buttons("Apply", true, " story");
    const bool confirmed = entered || answer == DialogAnswer::confirm;
    if (confirmed && writing_->typed != writing_->as_opened)
        change_story(app, [&](StoryChoices& own, Recipe&) { own.*writing_->chosen = checked_words(writing_->typed); });
    if (confirmed || answer == DialogAnswer::cancel || escape_pressed()) writing_.reset();
    end_modal(writing_.has_value());
}

}  // namespace undercroft::sandbox::stocking_tool
