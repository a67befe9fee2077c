#pragma once

#include "generate/common/technique.hpp"

namespace undercroft {

/// Gives every parameter, table and text that the recipe lacks its default, and refuses a value that will not do.
/// Unknown names are dropped, with a warning each. View parameters are left alone.
void complete(Recipe& recipe, std::vector<std::string>& warnings);

/// The same recipe gives the same dungeon on every machine.
Dungeon generate(Recipe recipe, const RunContext& run = {});

/// The map with the hand edits that it still lacks. Its recipe must lead to the one that is wanted.
Dungeon with_later_edits(Dungeon dungeon, const Recipe& wanted, const RunContext& run);

/// Every promise the dungeon breaks, judged from its finished geometry alone.
Faults check(const Dungeon& dungeon);
/// The same without its places.
Faults check_own_levels(const Dungeon& dungeon);
/// The promises of the passes, each of which speaks of one level at a time.
void check_passes(const Dungeon& dungeon, Faults& faults);

/// The technique's own tables, and those of the passes.
TableDescriptions tables_read_with(const Technique& technique);
bool reads_table(const Technique& technique, std::string_view name);

}  // namespace undercroft
