#include "sandbox/shell/grid_key.hpp"

#include "base/wording.hpp"
#include "model/describe.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {

void grid_key(Rect over, const RoomColours* heat, const std::vector<TerrainKind>& terrain,
              const std::vector<GridMark>& signs) {
    fill_box(vec(over.corner()), vec(over.corner()) + Vec{1.0 * over.w, px(28)}, theme::ground.faded(0.88));
    Vec at = vec(over.corner()) + Vec{px(12), px(6)};
    const auto write = [&](std::string_view words, double space_after) {
        draw_clipped(words, at, over.right() - at.x, theme::dim);
        at.x += width_of(words) + px(space_after);
    };
    const auto swatch = [&](Colour colour, double width) {
        fill_box(at + Vec{0, px(3)}, at + Vec{px(width), px(13)}, colour);
        at.x += px(width);
    };
    if (heat) {
        write(std::to_string(heat->nearest), 6);
        constexpr int bands = 30;
        for (int i = 0; i < bands; ++i) swatch(distance_colour(i / (bands - 1.0)), 4);
        at.x += px(6);
        return write(std::to_string(heat->farthest) + " rooms from the start", 0);
    }
    const auto add_to_key = [&](Colour colour, std::string_view caption) {
        if (at.x + px(21) + width_of(caption) > over.right()) {
            at = {1.0 * over.x + px(12), at.y + px(22)};
            fill_box({1.0 * over.x, at.y}, {1.0 * over.right(), at.y + px(22)}, theme::ground.faded(0.88));
        }
        swatch(colour, 10);
        at.x += px(5);
        write(caption, 12);
    };
    for (const GridMark& mark : grid_marks) add_to_key(mark.colour, mark.caption);
    for (const GridMark& mark : signs) add_to_key(mark.colour, mark.caption);
    for (const TerrainKind kind : terrain) add_to_key(terrain_colour(kind), as_title(describe(kind)));
}

}  // namespace undercroft::sandbox
