#pragma once

#include "generate/passes/stocking/phrase_picker.hpp"
#include "generate/passes/stocking/story_choices.hpp"

namespace undercroft::stocking {

/// Who built the place, what befell it, who holds it now and what they want. All else follows from this.
struct Story {
    /// Decides it from the map and the user's choices. A stocked dungeon gives the one that it was stocked with.
    explicit Story(const Dungeon& dungeon);

    StockingSettings settings;
    StoryChoices choices;
    ThemeName theme_name;
    std::shared_ptr<const StockingTheme> theme;
    std::shared_ptr<const game_rules::Game> game;
    /// It outlasts a re-roll of the rooms, since the text of those that were kept depends on it.
    Random random;

    // These point into the theme.
    const Builders* builders = nullptr;
    const Fate* fate = nullptr;
    const Want* want = nullptr;
    const Prize* prize = nullptr;
    /// The holders, and in a larger dungeon their rivals. There are none without monsters.
    std::vector<const Holders*> factions;

    PhraseVariables variables;
    /// On choices that name no entry of the theme.
    std::vector<Note> notes;

    game_rules::Party party() const { return {settings.party_level, settings.party_size}; }
    bool has_rules() const { return settings.rules != game_rules::RuleSet::none; }
    int prize_worth() const;
    /// A trinket alone cannot be worth what a seasoned party finds, so coins or gems come with it.
    std::string made_up_to_worth(std::string treasure) const;
    /// Empty if the dungeon lacks it.
    std::string word(const std::string& name) const;
    /// As `Adventure::parts` has them.
    std::map<std::string, std::string> part_names() const;
    /// Two stories of one seed, parameters and tables are the same if this is.
    auto identity() const { return std::tuple(theme_name, part_names(), variables); }
    PhrasePicker picker(std::string_view purpose) const {
        return {*theme, variables, random.fork(static_cast<int>(hash_of(purpose) >> 33))};
    }
};

}  // namespace undercroft::stocking
