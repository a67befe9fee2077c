#include "charts/graph/graph_symbols.hpp"

#include <algorithm>

#include "render/marks/palette.hpp"

namespace undercroft::graph_symbols {
namespace {

constexpr Palette colours;

void draw_horns(const Canvas& canvas, Colour colour) {
    for (const double side : {-1, 1})
        canvas.polygon({{side * 0.2, -0.45}, {side * 1.1, -1.2}, {side * 0.74, 0}}, colour);
}

void draw_key_number(const Canvas& canvas, int key, KeyKind kind) {
    draw_number(canvas, std::to_string(key), 1.45, kind == KeyKind::small ? key_colour(key) : rgb(0xffffff));
}

}  // namespace

void draw_number(const Canvas& canvas, const std::string& number, double room, Colour ink) {
    canvas.text({number, {}, room * std::min(0.72, 1.5 / static_cast<double>(number.size())), ink, Typeface::sans});
}

void draw_lock(const Canvas& canvas, int key, KeyKind kind) {
    const Colour colour = key_colour(key);
    if (kind == KeyKind::lever) {
        canvas.box({-0.8, -1}, {0.8, 1.1}, colours.paper);
        for (const double x : {-0.6, 0.0, 0.6}) canvas.line({x, -1}, {x, 1.15}, {colour, 0.2});
    } else {
        canvas.disc({0, -0.55}, 0.42, colours.paper, Pen{colour, 0.2});
    }
    if (kind == KeyKind::boss) draw_horns(canvas, colour);
    if (kind == KeyKind::small) {
        canvas.box({-0.7, -0.45}, {0.7, 0.72}, colours.floor, Pen{colour, 0.18});
    } else {
        canvas.box({-0.78, -0.5}, {0.78, 0.78}, colour, Pen{colours.paper, 0.1});
    }
    draw_key_number(canvas.at({0, 0.14}), key, kind);
}

void draw_key(const Canvas& canvas, int key, KeyKind kind) {
    const Pen pen{key_colour(key), 0.28};
    canvas.disc({}, 0.86, colours.paper);
    if (kind == KeyKind::lever) {
        canvas.line({0.3, 0}, {1.25, -0.85}, pen);
        canvas.disc({1.25, -0.85}, 0.33, pen.colour);
        canvas.polygon({{-0.6, -0.62}, {0.6, -0.62}, {0.95, 0.68}, {-0.95, 0.68}}, pen.colour);
        return draw_key_number(canvas, key, kind);
    }
    canvas.polyline({{0, 0}, {1.5, 0}, {1.5, 0.45}}, pen);
    canvas.line({1.1, 0}, {1.1, 0.35}, pen);
    if (kind == KeyKind::boss) draw_horns(canvas, pen.colour);
    canvas.disc({}, 0.76, pen.colour);
    if (kind == KeyKind::small) canvas.disc({}, 0.59, colours.floor);
    draw_key_number(canvas, key, kind);
}

void draw_direction(const Canvas& canvas, Colour colour, bool is_shortcut) {
    canvas.polygon({{0.8, 0}, {-0.6, 0.62}, {-0.6, -0.62}}, is_shortcut ? colours.floor : colour, Pen{colour, 0.2});
}

}  // namespace undercroft::graph_symbols
