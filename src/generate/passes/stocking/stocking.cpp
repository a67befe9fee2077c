#include "generate/passes/stocking/stocking.hpp"

#include "base/wording.hpp"
#include "generate/common/map_levels.hpp"
#include "generate/common/never_tuned.hpp"
#include "generate/passes/stocking/background.hpp"
#include "generate/passes/stocking/blockages.hpp"
#include "generate/passes/stocking/map_details.hpp"
#include "generate/passes/stocking/stock_level.hpp"

namespace undercroft::stocking {
namespace {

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
                  const RunContext& run) {
    const auto shared = [&] {
        return std::tuple(context.story.identity(), context.cave_theme == context.story.theme, context.wants_words);
    };
    const auto input_of = [&](int index) {
        std::map<StoryPart, RoomId> parts;
        for (const auto& [part, room] : context.territory.story_rooms) {
            if (room.level == index) parts[part] = room.room;
        }
        return std::tuple(without_level(context.landings[index]), context.territory.book_levels[index],
                          std::move(parts), dungeon.start && dungeon.start->level == index,
                          chosen[index].empty() ? -1 : index);
    };
    replace_levels(dungeon, run, shared, input_of, [&](int index) {
        Level level = stocked_level(context, index, chosen[index]);
        if (is_book(dungeon)) level.features.shrink_to_fit();
        return std::make_shared<const Level>(std::move(level));
    });
}

void stock(Dungeon& dungeon, const Technique&, const RunContext& run) {
    if (!is_stocked(dungeon.recipe) || dungeon.level_count() == 0) return;
    // Decide the story, measure how far in each room lies, and share the rooms among the factions.
    dungeon.adventure.reset();
    const StockingContext context(dungeon, run.wants_words);
    // Give each room a purpose, furniture and encounters, as the user chose or else by the dice.
    const std::vector<RoomChoice> choices = choices_of(dungeon.recipe);
    stock_levels(dungeon, context, match_to_rooms(choices, dungeon), run);
    // Name the dungeon and write its background, and then what depends on the rooms as they have turned out.
    write_background(dungeon, context);
    if (run.wants_words) describe_map(dungeon, context.story, run);
    if (run.recording && run.recording->level < dungeon.level_count())
        run.recording->add("Stock the rooms", dungeon.level(run.recording->level));
}

}  // namespace

GenerationPass pass() {
    return {.params = never_tuned(schema().params()),
            .table_descriptions = {&theme_table(), &story_table(), &choices_table(), &game_rules::game_table()},
            .apply = stock,
            .check = check_links_are_clear,
            .needs = needs_stock};
}

}  // namespace undercroft::stocking
