#include "sandbox/shell/grid_key.hpp"

#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {

void grid_key(Rect over, const RoomColours* heat) {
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
    for (const GridMark& mark : grid_marks) {
        swatch(mark.colour, 10);
        at.x += px(5);
        write(mark.caption, 12);
    }
}

}  // namespace undercroft::sandbox
