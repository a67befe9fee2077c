#pragma once

#include "generate/passes/stocking/story_choices.hpp"

namespace undercroft::sandbox::stocking_tool {

/// One of the story's texts that the user may give.
using StoryText = std::string stocking::StoryChoices::*;

/// A person or thing that the story names.
struct StoryName {
    /// As `Adventure::words` has it.
    const char* word;
    const char* caption;
    StoryText chosen;
};

/// The master first.
const std::vector<StoryName>& story_names();

/// Gives it another name, also in the texts that the user has written. An empty one leaves it to the dice.
void rename(stocking::StoryChoices& choices, const Adventure& adventure, const StoryName& name,
            const std::string& new_name);

// These roll the same story again for one text, which suits the story and is not the one in use. They are empty if the
// theme has no other. The dungeon must have an adventure.

std::string another_name(const Dungeon& dungeon, const StoryName& name);
std::string another_title(const Dungeon& dungeon);

/// Gives the story a title. Whoever it names keeps that name from now on, so that they stay in the story.
void retitle(stocking::StoryChoices& choices, const Adventure& adventure, const std::string& title);

}  // namespace undercroft::sandbox::stocking_tool
