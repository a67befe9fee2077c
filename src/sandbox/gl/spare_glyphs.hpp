#pragma once

#include <string_view>

struct ImFont;

// ImGui knows only the characters of the fonts it was given. Any other comes from whichever font on the system has it.
// Before 1.92 the atlas is baked once, so Pango paints those into a corner kept free for them.
namespace undercroft::sandbox {

/// While the fonts are being set up, before the atlas is built.
void reserve_spare_glyphs(double scale);

/// Once they are set up.
bool fonts_fit_in_a_texture();

/// Gives the font whatever it lacks to show these words.
void load_glyphs(ImFont& font, std::string_view words);

}  // namespace undercroft::sandbox
