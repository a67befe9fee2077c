#pragma once

#include "model/dungeon.hpp"

namespace undercroft {

enum class TextScope : uint8_t { map, map_and_key };

/// If these levels would show characters that no installed font has, a warning that names them and a font to install.
/// The dungeon is as its audience sees it, with the view in its recipe.
std::optional<std::string> warning_on_fonts(const Dungeon& shown, LevelRange levels, TextScope what = TextScope::map);

}  // namespace undercroft
