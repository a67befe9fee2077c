#include "render/symbols/stock_symbols.hpp"

#include <numbers>

#include "base/random.hpp"

namespace undercroft {
namespace {

constexpr Colour blood = danger_colour;
constexpr Colour gold = rgb(0xf0cf6b);
constexpr Colour water = rgb(0x62aed6);
constexpr double full_turn = 2 * std::numbers::pi;

/// The sketch is upright, and runs from -1 to 1.
struct Drawn {
    Canvas canvas;
    const Palette& palette;
    /// A line of the usual weight, whatever the symbol's size.
    Pen pen;
    Random random;
};

/// A skull on a disc.
void monster(const Drawn& drawn) {
    const Colour bone = drawn.palette.floor;
    drawn.canvas.disc({}, 0.98, blood);
    drawn.canvas.disc({0, -0.14}, 0.56, bone);
    drawn.canvas.box({-0.32, 0.1}, {0.32, 0.66}, bone);
    for (const double side : {-1.0, 1.0}) {
        drawn.canvas.disc({side * 0.24, -0.08}, 0.17, blood);
        drawn.canvas.line({side * 0.11, 0.42}, {side * 0.11, 0.68}, {blood, 0.07});
    }
}

void trap(const Drawn& drawn) {
    drawn.canvas.polygon({{0, -0.85}, {0.9, 0.72}, {-0.9, 0.72}}, drawn.palette.floor, Pen{blood, 0.17});
    drawn.canvas.line({0, -0.25}, {0, 0.15}, {blood, 0.19});
    drawn.canvas.disc({0, 0.44}, 0.11, blood);
}

/// A cut gem.
void treasure(const Drawn& drawn) {
    const Pen fine{drawn.pen.colour, 0.07};
    drawn.canvas.polygon({{-0.48, -0.66}, {0.48, -0.66}, {0.88, -0.16}, {0, 0.82}, {-0.88, -0.16}}, gold, drawn.pen);
    drawn.canvas.line({-0.88, -0.16}, {0.88, -0.16}, fine);
    drawn.canvas.polyline({{0, 0.82}, {-0.34, -0.16}, {0, -0.66}, {0.34, -0.16}, {0, 0.82}}, fine);
}

void pillar(const Drawn& drawn) {
    drawn.canvas.disc({0.2, 0.2}, 0.66, drawn.palette.shade);
    drawn.canvas.disc({}, 0.56, drawn.palette.shade, Pen{drawn.pen.colour, 0.24});
}

void urn(const Drawn& drawn) {
    drawn.canvas.line({-0.74, 0}, {0.74, 0}, {drawn.pen.colour, 0.2});
    drawn.canvas.disc({}, 0.56, mixed(rgb(0xb9683a), drawn.palette.floor, 0.6), drawn.pen);
    drawn.canvas.disc({}, 0.22, drawn.pen.colour);
}

void rubble(const Drawn& drawn) {
    Random random = drawn.random;
    constexpr int stones = 9;
    const double first = random.real(0, full_turn);
    // A sunflower's spiral packs them without heaping, the largest last and in the middle.
    for (int n = stones - 1; n >= 0; --n) {
        const Vec at = heading(first + n * 2.4) * (0.28 * std::sqrt(n));
        const double radius = 0.36 / (1 + 0.3 * n) * random.real(0.9, 1.25);
        std::array<Vec, 5> outline;
        for (int i = 0; i < 5; ++i)
            outline[i] = at + heading(n + i * full_turn / 5) * (radius * random.real(0.8, 1.25));
        drawn.canvas.polygon(outline, drawn.palette.shade, Pen{drawn.pen.colour, drawn.pen.width * 0.8});
    }
}

void pool(const Drawn& drawn) {
    Random random = drawn.random;
    const double tilt = random.real(0, full_turn);
    const double lobe = random.real(0, full_turn);
    std::array<Vec, 28> shore;
    for (size_t i = 0; i < shore.size(); ++i) {
        const double angle = full_turn * static_cast<double>(i) / shore.size();
        shore[i] = heading(angle) * (0.76 + 0.11 * std::sin(2 * angle + tilt) + 0.09 * std::sin(3 * angle + lobe));
    }
    const Pen ripple{mixed(water, drawn.pen.colour, 0.4), drawn.pen.width * 0.6};
    drawn.canvas.polygon(shore, mixed(water, drawn.palette.floor, 0.62), drawn.pen);
    for (size_t i = 1; i < shore.size(); ++i) {
        if (i % 9 > 1 && i % 9 < 7) drawn.canvas.line(shore[i - 1] * 0.72, shore[i] * 0.72, ripple);
    }
}

struct Symbol {
    ObjectSymbol symbol;
    void (*draw)(const Drawn&);
};

constexpr auto symbols = std::to_array<Symbol>({{ObjectSymbol::monster, monster},
                                                {ObjectSymbol::trap, trap},
                                                {ObjectSymbol::treasure, treasure},
                                                {ObjectSymbol::pillar, pillar},
                                                {ObjectSymbol::urn, urn},
                                                {ObjectSymbol::rubble, rubble},
                                                {ObjectSymbol::pool, pool}});

}  // namespace

bool draw_stock(const Canvas& canvas, const Palette& palette, const Feature& feature, Vec half) {
    const auto* found = std::ranges::find(symbols, feature.kind->symbol, &Symbol::symbol);
    if (found == symbols.end()) return false;
    const double scale = std::min(half.x, half.y);
    found->draw({canvas.upright().at({}, {scale, 0}),
                 palette,
                 {palette.ink, 0.06 / scale},
                 Random(0, "dressing").fork(feature.at.x, feature.at.y)});
    return true;
}

}  // namespace undercroft
