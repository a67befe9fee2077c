#pragma once

#include "generate/passes/stocking/context.hpp"

namespace undercroft::stocking {

/// "three skeletal novices", in a faction's own words where it has them. Vermin have no faction.
std::string creature_words(const game_rules::Group& group, const Holders* faction);

/// The creatures that a user's words name: "three ghouls in chains". Nothing if the bestiary has none of them.
std::optional<game_rules::Group> group_named_in(const game_rules::Game& game, std::string_view words);

}  // namespace undercroft::stocking
