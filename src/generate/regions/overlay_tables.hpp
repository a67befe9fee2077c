#pragma once

#include "generate/regions/keywords.hpp"
#include "params/recipe.hpp"

namespace undercroft::regions {

/// An overlay's default `layers` and `catalog`: those of every theme in presets/overlays/, each keyword confined by its
/// `on` to its own theme. A map's theme may follow from its name, which no recipe tells, so this is how a recipe alone
/// gives the very tables that its map was made from.
Tables overlay_tables();

/// What an overlay's `on` may call the themes, such as TOMB_THEME.
const Keywords& theme_words();
/// The word for a stocking theme. One without tables of its own takes the fortress's.
std::string theme_word(std::string_view theme);

/// In format 1, an overlay that had only one of the two tables took the other from the preset `furnished-vaults`.
Recipe with_format_1_overlay_tables(Recipe recipe);

}  // namespace undercroft::regions
