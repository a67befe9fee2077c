#pragma once

#include "model/dungeon.hpp"
#include "params/table.hpp"

// What a user decides about the story, as changes to the recipe. Whatever depends on a choice follows it.
namespace undercroft::stocking {

/// The parts that a story is put together from.
enum class StorySlot : uint8_t { builders, fate, holders, rivals, want, prize };
constexpr auto names_of(StorySlot) {
    return names("builders", "fate", "holders", "rivals", "want", "prize");
}

/// Each text is the user's own words, and is never read as a phrase. An empty one is left to the dice.
struct StoryChoices {
    /// Each number is another story.
    int roll = 0;
    /// For each StorySlot, the name of one of the theme's entries.
    std::array<std::string, names_of(StorySlot{}).size()> parts;
    std::string title;
    /// The names of the master, the prize, the founder, the builders and the rivals' leader.
    std::string foe, relic, founder, order, rival;
    /// What the master is like, and the profile whose numbers it has.
    std::string master, plays_as;
    /// The line under the title, and the key's first paragraphs.
    std::string line, hook, history, plot, outcome;

    std::string& part(StorySlot slot) { return parts[static_cast<size_t>(slot)]; }
    const std::string& part(StorySlot slot) const { return parts[static_cast<size_t>(slot)]; }
};

const TypedTable<StoryChoices>& story_table();
/// Throws an Error that gives the place of any mistake.
StoryChoices story_choices_of(const Recipe& recipe);
void choose_story(Recipe& recipe, const StoryChoices& choices);

/// The entries that suit this stocked map, for a menu. `Adventure::parts` has the one in use.
std::vector<std::string> story_options(const Dungeon& dungeon, StorySlot slot);

/// The user's title, a text's or a world's, which stocking leaves alone and takes as a cue. Empty if there is none.
std::string given_title(const Dungeon& dungeon);

}  // namespace undercroft::stocking
