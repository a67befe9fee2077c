#include "generate/passes/stocking/story_choices.hpp"

#include <nlohmann/json.hpp>

#include "generate/passes/stocking/settings.hpp"
#include "model/imported_map.hpp"

namespace undercroft::stocking {
namespace {

FieldType<StoryChoices> story_choices_type() {
    std::vector<RecordField<StoryChoices>> fields{
        {&StoryChoices::roll, whole_type(0, last_roll), {.name = "roll", .help = "Each number is another story."}},
        {&StoryChoices::title, {.name = "title", .help = "The dungeon's name."}},
        {&StoryChoices::foe, {.name = "foe", .help = "The master's name."}},
        {&StoryChoices::master, {.name = "master", .help = "What the master is like."}},
        {&StoryChoices::plays_as, {.name = "plays_as", .help = "The creature whose numbers the master has."}},
        {&StoryChoices::relic, {.name = "relic", .help = "The prize's name."}},
        {&StoryChoices::founder, {.name = "founder", .help = "The founder's name."}},
        {&StoryChoices::order, {.name = "order", .help = "The builders' name."}},
        {&StoryChoices::rival, {.name = "rival", .help = "The name of the rivals' leader."}},
        {&StoryChoices::line, {.name = "line", .help = "The line under the title."}},
        {&StoryChoices::hook, {.name = "hook", .help = "Why the players come."}},
        {&StoryChoices::history, {.name = "history", .help = "Who built the place, and what befell it."}},
        {&StoryChoices::plot, {.name = "plot", .help = "Who holds it now, and what they want."}},
        {&StoryChoices::outcome, {.name = "outcome", .help = "What happens if nobody acts."}}};
    for (const std::string& name : all_names<StorySlot>()) {
        const auto member = [slot = *named<StorySlot>(name)](auto& choices) -> auto& {
            return choices.part(slot);
        };
        fields.emplace_back(member, text_type(),
                            FieldDescription{.name = name, .help = "The name of one of the theme's entries."});
    }
    return record_type<StoryChoices>(UnknownFields::refused(), std::move(fields));
}

}  // namespace

const TypedTable<StoryChoices>& story_table() {
    static const TypedTable table(story_choices_type(),
                                  {.name = "story", .help = "What the user chose for the story."});
    return table;
}

StoryChoices story_choices_of(const Recipe& recipe) {
    return story_table().read(recipe);
}

void choose_story(Recipe& recipe, const StoryChoices& choices) {
    recipe.tables.erase(story_table().name);
    if (SharedJson json = story_table().write(choices); !(*json).empty())
        recipe.tables.emplace(story_table().name, std::move(json));
}

std::string given_title(const Dungeon& dungeon) {
    std::string title = story_choices_of(dungeon.recipe).title;
    // Any other name is a technique's throw of the dice.
    const bool is_given = dungeon.recipe.text || is_imported(dungeon.recipe) || dungeon.name == dungeon.recipe.name;
    return title.empty() && is_given ? dungeon.name : title;
}

}  // namespace undercroft::stocking
