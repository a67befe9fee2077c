#pragma once

#include "model/lengths.hpp"
#include "sandbox/tools/edit_tool/edit_modes.hpp"
#include "sandbox/widgets/room_highlight.hpp"

// What editing draws over the map.
namespace undercroft::sandbox::edit_tool {

inline constexpr Colour alarm = rgb(0xd42f23);

void box(const PageView& page_view, Rect cells, Colour colour);
void outline(const PageView& page_view, Rect cells, Colour colour);
void mark_pick(const PageView& page_view, const PickedItem& pick, Colour colour);
/// Words on a plate, centred on a place on the screen.
void draw_tag(Vec centre, std::string_view words, Colour plate);
Rect tag_area(Vec centre, std::string_view words);
/// What the change would do, with its own symbol, and in red if it does not fit.
void draw_preview(const PageView& page_view, const Dungeon& dungeon, int level, const edits::Change& change, bool fits,
                  LengthUnit unit);

}  // namespace undercroft::sandbox::edit_tool
