#pragma once

#include <string_view>

struct ImFont;

// ImGui knows only the characters baked into its atlas. Any other is painted by Pango, from whichever font on the
// system has it, into a corner of the atlas kept free for that.
namespace undercroft::sandbox {

/// While the fonts are being set up, before the atlas is built.
void reserve_spare_glyphs(double scale);

/// Gives the font whatever it lacks to show these words.
void load_glyphs(ImFont& font, std::string_view words);

}  // namespace undercroft::sandbox
