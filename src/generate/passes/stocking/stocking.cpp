#include "generate/passes/stocking/stocking.hpp"

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "generate/common/never_tuned.hpp"
#include "generate/passes/stocking/blockages.hpp"
#include "generate/passes/stocking/stock_level.hpp"

namespace undercroft::stocking {
namespace {

constexpr int wanderer_count = 6;

/// For each level. A choice that finds no room is noted.
std::vector<ChoicesByRoom> match_to_rooms(const std::vector<RoomChoice>& choices, Dungeon& dungeon) {
    std::vector<ChoicesByRoom> chosen(dungeon.levels.size());
    for (const RoomChoice& choice : choices) {
        const bool has_level = choice.level < dungeon.level_count();
        if (const auto room = has_level ? room_of(choice, dungeon.level(choice.level)) : std::nullopt) {
            chosen[choice.level][*room] = &choice;
        } else {
            dungeon.notes.push_back(unmatched_note(choice));
        }
    }
    return chosen;
}

void stock_levels(Dungeon& dungeon, const StockingContext& context, const std::vector<ChoicesByRoom>& chosen,
                  const std::stop_token& stop) {
    std::vector<LevelEntry> levels = dungeon.levels;
    parallel_for(dungeon.level_count(), [&](int index) {
        throw_if_stopped(stop);
        levels[index].level = std::make_shared<const Level>(stocked_level(context, index, chosen[index]));
    });
    dungeon.levels = std::move(levels);
}

void write_story(Dungeon& dungeon, const StockingContext& context) {
    const StockingTheme& theme = *context.theme;
    PhrasePicker picker(theme, context.variables, context.random.fork(-1));
    // The names that techniques give are those of buildings, unless a text gave it.
    const bool is_misnamed =
        !dungeon.recipe.text && !theme.names.all.empty() && theme_name_of(dungeon) == ThemeName::cave;
    if (dungeon.name.empty() || is_misnamed) dungeon.name = capitalised(picker.pick(theme.names));
    dungeon.story = capitalised(picker.pick(theme.stories));
    // A higher roll is a worse meeting.
    for (int line = 0; line < wanderer_count; ++line) {
        std::string who = capitalised(picker.pick(theme.monsters, context.threat_at(line * 16)));
        const std::string activity = picker.pick(theme.roaming);
        dungeon.wanderers.push_back(activity.empty() ? who : fmt::format("{}, {}", who, activity));
    }
}

void stock(Dungeon& dungeon, const Technique&, const RunContext& run) {
    if (!is_stocked(dungeon.recipe) || dungeon.level_count() == 0) return;
    // Pick the theme, and measure how far in each room lies.
    const StockingContext context(dungeon);
    // Give each room a purpose, furniture and encounters, as the user chose or else by the dice.
    const std::vector<RoomChoice> choices = choices_of(dungeon.recipe);
    stock_levels(dungeon, context, match_to_rooms(choices, dungeon), run.stop);
    // Name the dungeon, and write its story and its wandering monsters.
    write_story(dungeon, context);
    if (run.recording && run.recording->level < dungeon.level_count())
        run.recording->add("Stock the rooms", dungeon.level(run.recording->level));
}

}  // namespace

GenerationPass pass() {
    return {.params = never_tuned(schema().params()),
            .table_descriptions = {&theme_table(), &choices_table()},
            .apply = stock,
            .check = check_links_are_clear,
            .needs = needs_stock};
}

}  // namespace undercroft::stocking
