#include <numbers>

#include "base/random.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "geometry/vec.hpp"
#include "render/symbols/key_symbols.hpp"
#include "render/symbols/object_art.hpp"
#include "render/symbols/place_signs.hpp"
#include "render/symbols/stock_symbols.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::symbols {
namespace {

struct FeatureFrame {
    /// The feature's own frame, and one scaled so that the largest square within it runs from -1 to 1.
    Canvas canvas;
    Canvas square;
    const Palette& palette;
    const Feature& feature;
    Vec half;
    Pen pen;
};

void entrance(const FeatureFrame& frame) {
    const Canvas canvas = frame.square.upright();
    canvas.disc({}, 0.72, frame.palette.floor, Pen{frame.palette.ink, 0.1});
    canvas.polygon(star_corners({}, 0.6, 0.24, 5), frame.palette.ink);
}

void boulder(const FeatureFrame& frame) {
    Random random = Random(0, "boulder").fork(frame.feature.at.x, frame.feature.at.y);
    const int count = std::max(1, static_cast<int>(frame.half.x / frame.half.y));
    for (int n = 0; n < count; ++n) {
        const Canvas stone = frame.square.at({2.0 * n - count + 1, 0}).upright();
        std::array<Vec, 9> outline;
        for (int i = 0; i < 9; ++i) outline[i] = heading(i * full_turn / 9) * random.real(0.6, 0.8);
        stone.at({0.14, 0.14}).polygon(outline, frame.palette.shade);
        stone.polygon(outline, frame.palette.floor, Pen{frame.palette.ink, 0.1});
        stone.polyline({outline[0] * 0.68, outline[1] * 0.66, outline[2] * 0.68}, {frame.palette.ink, 0.06});
        stone.line(outline[6], outline[6] * 0.45 + Vec{0.1, 0}, {frame.palette.ink, 0.06});
    }
}

void pit(const FeatureFrame& frame) {
    const double rim = std::min(frame.half.x, frame.half.y) * 0.2;
    const Vec outer = frame.half - Vec{rim, rim};
    const Vec inner = outer - Vec{rim, rim} * 1.6;
    frame.canvas.box(outer * -1, outer, frame.palette.shade, frame.pen);
    frame.canvas.box(inner * -1, inner, frame.palette.ink);
    for (const Vec sign : {Vec{1, 1}, Vec{1, -1}, Vec{-1, 1}, Vec{-1, -1}}) {
        frame.canvas.line({outer.x * sign.x, outer.y * sign.y}, {inner.x * sign.x, inner.y * sign.y}, frame.pen);
    }
}

void chimney(const FeatureFrame& frame) {
    frame.square.disc({}, 0.72, frame.palette.shade, Pen{frame.palette.ink, 0.09});
    frame.square.disc({}, 0.36, frame.palette.ink);
    for (int i = 0; i < 8; ++i) {
        const Vec out = heading((i + 0.5) * std::numbers::pi / 4);
        frame.square.line(out * 0.36, out * 0.7, {frame.palette.ink, 0.05});
    }
}

void ledge(const FeatureFrame& frame) {
    const Vec half = frame.half - Vec{0.1, 0.1};
    const double edge = std::min(0.15, half.y * 0.2);
    frame.canvas.box({-half.x, -std::min(half.y, 0.5)}, {half.x, edge}, frame.palette.shade, frame.pen);
    const int ticks = std::max(3, static_cast<int>(half.x * 7));
    for (int i = 0; i <= ticks; ++i) {
        const double x = half.x * (2.0 * i / ticks - 1);
        frame.canvas.line({x, edge}, {x, edge + (i % 2 == 0 ? 0.32 : 0.18)}, {frame.palette.ink, 0.05});
    }
}

void low_wall(const FeatureFrame& frame) {
    const double half = frame.half.x - 0.08;
    frame.canvas.box({-half, -0.22}, {half, 0.22}, frame.palette.shade, frame.pen);
    const int stones = std::max(2, static_cast<int>(half * 4.5));
    for (int i = 1; i < stones; ++i) {
        const double x = half * (2.0 * i / stones - 1);
        frame.canvas.line({x, -0.22}, {x, 0.22}, {frame.palette.ink, 0.05});
    }
}

void bars(const FeatureFrame& frame) {
    const double half = frame.half.x - 0.16;
    frame.canvas.line({-half, 0}, {half, 0}, {frame.palette.ink, 0.05});
    const int gaps = std::max(2, static_cast<int>(half * 4.6));
    for (int i = 0; i <= gaps; ++i)
        frame.canvas.disc({half * (2.0 * i / gaps - 1), 0}, 0.11, frame.palette.floor, frame.pen);
}

/// The treads shorten towards the lower end.
void steps(const FeatureFrame& frame) {
    constexpr int treads = 4;
    const double depth = std::min(frame.half.y, 0.62);
    for (int i = 0; i < treads; ++i) {
        const double y = depth * 0.85 * (1 - 2.0 * i / (treads - 1));
        const double half = frame.half.x * (0.8 - 0.16 * i);
        frame.canvas.line({-half, y}, {half, y}, frame.pen);
    }
}

void key(const FeatureFrame& frame) {
    draw_key(frame.canvas, frame.feature.key.value_or(1), frame.feature.key_kind);
}
void reward(const FeatureFrame& frame) {
    const Pen pen{frame.palette.ink, 0.11};
    frame.square.as(MarkRole::shadow).box({-0.68, -0.38}, {0.98, 0.72}, frame.palette.shade);
    frame.square.box({-0.82, -0.55}, {0.82, 0.55}, rgb(0xf0cf6b), pen);
    for (const double x : {-0.48, 0.48}) frame.square.line({x, -0.55}, {x, 0.55}, pen);
    frame.square.box({-0.15, 0.25}, {0.15, 0.66}, frame.palette.ink);
}

/// A kind with no art is a plate that bears its name.
void unknown(const FeatureFrame& frame) {
    const Canvas canvas = frame.canvas.as(MarkRole::badge);
    const double cut = 0.24 * std::min({frame.half.x, frame.half.y, 0.7});
    const auto [x, y] = frame.half - Vec{0.05, 0.05};
    canvas.polygon({{cut - x, -y},
                    {x - cut, -y},
                    {x, cut - y},
                    {x, y - cut},
                    {x - cut, y},
                    {cut - x, y},
                    {-x, y - cut},
                    {-x, cut - y}},
                   frame.palette.floor, Pen{frame.palette.ink, 0.05});
    draw_name_of(canvas, frame.feature.kind, frame.half * 0.76, frame.palette.ink);
}

struct FeatureSymbol {
    ObjectSymbol symbol;
    void (*draw)(const FeatureFrame&);
};

constexpr std::array<FeatureSymbol, 10> by_symbol{{{ObjectSymbol::entrance, entrance},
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
    if (draw_picture(canvas, feature.kind, half)) return;
    const FeatureFrame frame{
        canvas, canvas.at({}, {std::min(half.x, half.y), 0}), palette, feature, half, {palette.ink, 0.07}};
    const auto* found = std::ranges::find(by_symbol, feature.kind->symbol, &FeatureSymbol::symbol);
    if (found != by_symbol.end()) {
        found->draw(frame);
        return draw_stand_in_sign(canvas, palette, feature, half);
    }
    if (draw_stock(canvas, palette, feature, half)) return;
    if (!draw_plan_art(canvas, feature.kind, half, palette.ink, palette.floor)) unknown(frame);
}

}  // namespace undercroft::symbols
