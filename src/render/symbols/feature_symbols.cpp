#include <numbers>

#include "base/random.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "render/symbols/object_art.hpp"
#include "render/symbols/stock_symbols.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::ink {
namespace {

struct Drawn {
    /// The feature's own frame, and one scaled so that the largest square within it runs from -1 to 1.
    Canvas canvas;
    Canvas square;
    const Palette& palette;
    const Feature& feature;
    Vec half;
    Pen pen;
};

void entrance(const Drawn& drawn) {
    const Canvas canvas = drawn.square.upright();
    canvas.disc({}, 0.72, drawn.palette.floor, Pen{drawn.palette.ink, 0.1});
    std::array<Vec, 10> star;
    for (int i = 0; i < 10; ++i) star[i] = heading((i / 5.0 - 0.5) * std::numbers::pi) * (i % 2 == 0 ? 0.6 : 0.24);
    canvas.polygon(star, drawn.palette.ink);
}

void boulder(const Drawn& drawn) {
    Random random = Random(0, "boulder").fork(drawn.feature.at.x, drawn.feature.at.y);
    const int count = std::max(1, static_cast<int>(drawn.half.x / drawn.half.y));
    for (int n = 0; n < count; ++n) {
        const Canvas stone = drawn.square.at({2.0 * n - count + 1, 0}).upright();
        std::array<Vec, 9> outline;
        for (int i = 0; i < 9; ++i) outline[i] = heading(i * 2 * std::numbers::pi / 9) * random.real(0.6, 0.8);
        stone.at({0.14, 0.14}).polygon(outline, drawn.palette.shade);
        stone.polygon(outline, drawn.palette.floor, Pen{drawn.palette.ink, 0.1});
        stone.polyline({outline[0] * 0.68, outline[1] * 0.66, outline[2] * 0.68}, {drawn.palette.ink, 0.06});
        stone.line(outline[6], outline[6] * 0.45 + Vec{0.1, 0}, {drawn.palette.ink, 0.06});
    }
}

void pit(const Drawn& drawn) {
    const double rim = std::min(drawn.half.x, drawn.half.y) * 0.2;
    const Vec outer = drawn.half - Vec{rim, rim};
    const Vec inner = outer - Vec{rim, rim} * 1.6;
    drawn.canvas.box(outer * -1, outer, drawn.palette.shade, drawn.pen);
    drawn.canvas.box(inner * -1, inner, drawn.palette.ink);
    for (const Vec sign : {Vec{1, 1}, Vec{1, -1}, Vec{-1, 1}, Vec{-1, -1}}) {
        drawn.canvas.line({outer.x * sign.x, outer.y * sign.y}, {inner.x * sign.x, inner.y * sign.y}, drawn.pen);
    }
}

void chimney(const Drawn& drawn) {
    drawn.square.disc({}, 0.72, drawn.palette.shade, Pen{drawn.palette.ink, 0.09});
    drawn.square.disc({}, 0.36, drawn.palette.ink);
    for (int i = 0; i < 8; ++i) {
        const Vec out = heading((i + 0.5) * std::numbers::pi / 4);
        drawn.square.line(out * 0.36, out * 0.7, {drawn.palette.ink, 0.05});
    }
}

void ledge(const Drawn& drawn) {
    const Vec half = drawn.half - Vec{0.1, 0.1};
    const double edge = std::min(0.15, half.y * 0.2);
    drawn.canvas.box({-half.x, -std::min(half.y, 0.5)}, {half.x, edge}, drawn.palette.shade, drawn.pen);
    const int ticks = std::max(3, static_cast<int>(half.x * 7));
    for (int i = 0; i <= ticks; ++i) {
        const double x = half.x * (2.0 * i / ticks - 1);
        drawn.canvas.line({x, edge}, {x, edge + (i % 2 == 0 ? 0.32 : 0.18)}, {drawn.palette.ink, 0.05});
    }
}

void low_wall(const Drawn& drawn) {
    const double half = drawn.half.x - 0.08;
    drawn.canvas.box({-half, -0.22}, {half, 0.22}, drawn.palette.shade, drawn.pen);
    const int stones = std::max(2, static_cast<int>(half * 4.5));
    for (int i = 1; i < stones; ++i) {
        const double x = half * (2.0 * i / stones - 1);
        drawn.canvas.line({x, -0.22}, {x, 0.22}, {drawn.palette.ink, 0.05});
    }
}

void bars(const Drawn& drawn) {
    const double half = drawn.half.x - 0.16;
    drawn.canvas.line({-half, 0}, {half, 0}, {drawn.palette.ink, 0.05});
    const int gaps = std::max(2, static_cast<int>(half * 4.6));
    for (int i = 0; i <= gaps; ++i)
        drawn.canvas.disc({half * (2.0 * i / gaps - 1), 0}, 0.11, drawn.palette.floor, drawn.pen);
}

/// The treads shorten towards the lower end.
void steps(const Drawn& drawn) {
    constexpr int treads = 4;
    const double depth = std::min(drawn.half.y, 0.62);
    for (int i = 0; i < treads; ++i) {
        const double y = depth * 0.85 * (1 - 2.0 * i / (treads - 1));
        const double half = drawn.half.x * (0.8 - 0.16 * i);
        drawn.canvas.line({-half, y}, {half, y}, drawn.pen);
    }
}

void key(const Drawn& drawn) {
    const int number = drawn.feature.key.value_or(1);
    const Canvas canvas = drawn.canvas.upright();
    const Pen pen{key_colour(number), 0.15};
    canvas.polyline({{-0.1, 0}, {0.78, 0}, {0.78, 0.26}}, pen);
    canvas.line({0.52, 0}, {0.52, 0.2}, pen);
    draw_key_number(canvas.at({-0.2, 0}), number, 0.44);
}

void reward(const Drawn& drawn) {
    const Pen pen{drawn.palette.ink, 0.11};
    drawn.square.box({-0.68, -0.38}, {0.98, 0.72}, drawn.palette.shade);
    drawn.square.box({-0.82, -0.55}, {0.82, 0.55}, rgb(0xf0cf6b), pen);
    for (const double x : {-0.48, 0.48}) drawn.square.line({x, -0.55}, {x, 0.55}, pen);
    drawn.square.box({-0.15, 0.25}, {0.15, 0.66}, drawn.palette.ink);
}

/// A kind that a user's table made up shows its first letter.
void unknown(const Drawn& drawn) {
    drawn.square.polygon({{0, -0.85}, {0.85, 0}, {0, 0.85}, {-0.85, 0}}, drawn.palette.floor,
                         Pen{drawn.palette.ink, 0.08});
    const std::string name = as_title(drawn.feature.kind->name);
    if (!name.empty()) drawn.square.text({encode(decode(name, 0).code), {}, 0.85, drawn.palette.ink, Typeface::sans});
}

struct Symbol {
    ObjectSymbol symbol;
    void (*draw)(const Drawn&);
};

constexpr std::array<Symbol, 10> symbols{{{ObjectSymbol::entrance, entrance},
                                          {ObjectSymbol::boulder, boulder},
                                          {ObjectSymbol::pit, pit},
                                          {ObjectSymbol::chimney, chimney},
                                          {ObjectSymbol::ledge, ledge},
                                          {ObjectSymbol::low_wall, low_wall},
                                          {ObjectSymbol::bars, bars},
                                          {ObjectSymbol::steps, steps},
                                          {ObjectSymbol::key, key},
                                          {ObjectSymbol::reward, reward}}};

}  // namespace

void draw_feature(const Canvas& canvas, const Palette& palette, const Feature& feature, Vec half) {
    const Drawn drawn{
        canvas, canvas.at({}, {std::min(half.x, half.y), 0}), palette, feature, half, {palette.ink, 0.07}};
    const auto* found = std::ranges::find(symbols, feature.kind->symbol, &Symbol::symbol);
    if (found != symbols.end()) return found->draw(drawn);
    if (draw_stock(canvas, palette, feature, half)) return;
    if (!draw_plan_art(canvas, feature.kind, half, palette.ink, palette.floor)) unknown(drawn);
}

}  // namespace undercroft::ink
