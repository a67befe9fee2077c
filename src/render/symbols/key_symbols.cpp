#include "render/symbols/key_symbols.hpp"

#include <numbers>
#include <string>

namespace undercroft::symbols {
namespace {

constexpr Colour badge_white = rgb(0xffffff);

void draw_padlock(const Canvas& canvas, Colour colour) {
    canvas.disc({0, -0.5}, 0.7, badge_white);
    canvas.polygon({{-0.76, -0.36},
                    {0.76, -0.36},
                    {0.9, -0.22},
                    {0.9, 0.94},
                    {0.76, 1.08},
                    {-0.76, 1.08},
                    {-0.9, 0.94},
                    {-0.9, -0.22}},
                   badge_white);
    const Pen shackle{colour, 0.24};
    canvas.arc({0, -0.5}, 0.45, -std::numbers::pi, 0, shackle);
    for (const double x : {-0.45, 0.45}) canvas.line({x, -0.5}, {x, -0.1}, shackle);
    canvas.box({-0.66, -0.12}, {0.66, 0.84}, colour, Pen{colour, 0.22});
    draw_keyhole(canvas.at({0, 0.36}, {0.42, 0}), badge_white);
}

void draw_small_key(const Canvas& canvas, Colour colour) {
    const Canvas slanted = canvas.at({}, heading(std::numbers::pi / 4));
    const Pen pen{colour, 0.13};
    slanted.polyline({{-0.15, 0}, {0.58, 0}, {0.58, -0.22}}, pen);
    slanted.line({0.35, 0}, {0.35, -0.18}, pen);
    slanted.disc({-0.36, 0}, 0.22, badge_white, pen);
}

void draw_boss_key(const Canvas& canvas, int key) {
    const Colour colour = key_colour(key);
    const Pen pen{colour, 0.18};
    canvas.line({0, 0}, {1.02, 0}, pen);
    canvas.line({0.32, -0.14}, {0.32, 0.14}, {colour, 0.11});
    canvas.polygon({{0.52, 0},
                    {1.02, 0},
                    {1.02, 0.44},
                    {0.88, 0.44},
                    {0.88, 0.26},
                    {0.83, 0.26},
                    {0.77, 0.36},
                    {0.71, 0.26},
                    {0.66, 0.26},
                    {0.66, 0.44},
                    {0.52, 0.44}},
                   colour);
    const Canvas bow = canvas.at({-0.28, 0});
    bow.at({}, {0.68, 0}).polygon(boss_plate_outline(), colour);
    draw_key_number(bow.at({0, 0.02}), key, 0.33);
}

void draw_switch(const Canvas& canvas, int key) {
    const Colour colour = key_colour(key);
    canvas.arc({0, 0.16}, 0.58, -0.86 * std::numbers::pi, -0.14 * std::numbers::pi, {colour, 0.06});
    canvas.line({0, 0.16}, {0.46, -0.62}, {colour, 0.15});
    canvas.disc({0.46, -0.62}, 0.15, badge_white, Pen{colour, 0.1});
    canvas.polygon({{-0.66, 0.56}, {-0.5, 0.26}, {0.5, 0.26}, {0.66, 0.56}}, colour);
    draw_key_number(canvas.at({0, 0.14}), key, 0.35);
}

}  // namespace

void draw_key_number(const Canvas& frame, int key, double radius) {
    const Canvas canvas = frame.as(MarkRole::badge);
    const std::string number = std::to_string(key);
    canvas.disc({}, radius, key_colour(key), Pen{badge_white, radius * 0.14});
    canvas.text({number,
                 {},
                 radius * (number.size() == 1 ? 1.45 : 2.4 / static_cast<double>(number.size())),
                 badge_white,
                 Typeface::sans});
}

void draw_lock_badge(const Canvas& canvas, int key, PassingRules passing, double radius) {
    if (!passing.spends) return draw_key_number(canvas, key, radius);
    draw_padlock(canvas.upright().as(MarkRole::badge).at({}, {radius * 1.05, 0}), key_colour(key));
}

void draw_keyless_lock(const Canvas& canvas, double radius) {
    draw_padlock(canvas.upright().as(MarkRole::badge).at({}, {radius, 0}), rgb(0x6b7078));
}

void draw_key(const Canvas& frame, int key, KeyKind kind) {
    const Canvas canvas = frame.upright().as(MarkRole::key);
    if (kind == KeyKind::small) return draw_small_key(canvas, key_colour(key));
    if (kind == KeyKind::boss) return draw_boss_key(canvas.at({0.08, 0.06}, {0.78, 0}), key);
    if (kind == KeyKind::lever) return draw_switch(canvas.at({0, -0.06}, {0.85, 0}), key);
    const Pen pen{key_colour(key), 0.15};
    canvas.polyline({{-0.1, 0}, {0.78, 0}, {0.78, 0.26}}, pen);
    canvas.line({0.52, 0}, {0.52, 0.2}, pen);
    draw_key_number(canvas.at({-0.2, 0}), key, 0.44);
}

std::array<Vec, 16> boss_plate_outline() {
    constexpr std::array<Vec, 7> side{
        {{0.36, -0.62}, {0.64, -0.8}, {0.66, -1.28}, {1.02, -0.84}, {1, -0.42}, {0.72, -0.14}, {0.66, 0.46}}};
    std::array<Vec, 16> outline{{{0, -0.72}}};
    outline[8] = {0, 0.98};
    for (size_t i = 0; i < side.size(); ++i) {
        outline[1 + i] = side[i];
        outline[15 - i] = {-side[i].x, side[i].y};
    }
    return outline;
}

void draw_keyhole(const Canvas& canvas, Colour colour) {
    canvas.disc({0, -0.35}, 0.45, colour);
    canvas.polygon({{-0.14, -0.2}, {0.14, -0.2}, {0.34, 0.85}, {-0.34, 0.85}}, colour);
}

}  // namespace undercroft::symbols
