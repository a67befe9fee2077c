#include "render/symbols/stock_symbols.hpp"

#include "base/random.hpp"
#include "geometry/vec.hpp"

namespace undercroft {
namespace {

constexpr Colour gold = rgb(0xf0cf6b);

/// The canvas is upright, and runs from -1 to 1.
struct SquareFrame {
    Canvas canvas;
    const Palette& palette;
    /// A line of the usual weight, whatever the symbol's size.
    Pen pen;
    Random random;
};

/// A skull in a ring.
void monster(const SquareFrame& frame) {
    const Canvas canvas = frame.canvas.as(MarkRole::danger);
    const Colour paper = frame.palette.floor;
    const Colour ink = frame.palette.ink;
    canvas.disc({}, 0.92, paper, Pen{ink, 0.13});
    canvas.disc({0, -0.14}, 0.52, ink);
    canvas.box({-0.3, 0.1}, {0.3, 0.6}, ink);
    for (const double side : {-1.0, 1.0}) {
        canvas.disc({side * 0.22, -0.08}, 0.15, paper);
        canvas.line({side * 0.11, 0.42}, {side * 0.11, 0.62}, {paper, 0.07});
    }
}

void trap(const SquareFrame& frame) {
    const Canvas canvas = frame.canvas.as(MarkRole::danger);
    const Colour ink = frame.palette.ink;
    canvas.polygon({{0, -0.85}, {0.9, 0.72}, {-0.9, 0.72}}, frame.palette.floor, Pen{ink, 0.14});
    canvas.line({0, -0.25}, {0, 0.15}, {ink, 0.17});
    canvas.disc({0, 0.44}, 0.1, ink);
}

/// A cut gem.
void treasure(const SquareFrame& frame) {
    const Pen fine{frame.pen.colour, 0.07};
    frame.canvas.polygon({{-0.48, -0.66}, {0.48, -0.66}, {0.88, -0.16}, {0, 0.82}, {-0.88, -0.16}}, gold, frame.pen);
    frame.canvas.line({-0.88, -0.16}, {0.88, -0.16}, fine);
    frame.canvas.polyline({{0, 0.82}, {-0.34, -0.16}, {0, -0.66}, {0.34, -0.16}, {0, 0.82}}, fine);
}

void pillar(const SquareFrame& frame) {
    frame.canvas.disc({0.2, 0.2}, 0.66, frame.palette.shade);
    frame.canvas.disc({}, 0.56, frame.palette.shade, Pen{frame.pen.colour, 0.24});
}

void urn(const SquareFrame& frame) {
    frame.canvas.line({-0.74, 0}, {0.74, 0}, {frame.pen.colour, 0.2});
    frame.canvas.disc({}, 0.56, mixed(rgb(0xb9683a), frame.palette.floor, 0.6), frame.pen);
    frame.canvas.disc({}, 0.22, frame.pen.colour);
}

void rubble(const SquareFrame& frame) {
    Random random = frame.random;
    constexpr int stones = 9;
    const double first = random.real(0, full_turn);
    // A sunflower's spiral packs them without heaping, the largest last and in the middle.
    for (int n = stones - 1; n >= 0; --n) {
        const Vec at = heading(first + n * 2.4) * (0.28 * std::sqrt(n));
        const double radius = 0.36 / (1 + 0.3 * n) * random.real(0.9, 1.25);
        std::array<Vec, 5> outline;
        for (int i = 0; i < 5; ++i)
            outline[i] = at + heading(n + i * full_turn / 5) * (radius * random.real(0.8, 1.25));
        frame.canvas.polygon(outline, frame.palette.shade, Pen{frame.pen.colour, frame.pen.width * 0.8});
    }
}

void pool(const SquareFrame& frame) {
    Random random = frame.random;
    const double tilt = random.real(0, full_turn);
    const double lobe = random.real(0, full_turn);
    std::array<Vec, 28> shore;
    for (size_t i = 0; i < shore.size(); ++i) {
        const double angle = full_turn * static_cast<double>(i) / shore.size();
        shore[i] = heading(angle) * (0.76 + 0.11 * std::sin(2 * angle + tilt) + 0.09 * std::sin(3 * angle + lobe));
    }
    const Pen ripple{frame.pen.colour, frame.pen.width * 0.6};
    frame.canvas.polygon(shore, frame.palette.water, frame.pen);
    for (size_t i = 1; i < shore.size(); ++i) {
        if (i % 9 > 1 && i % 9 < 7) frame.canvas.line(shore[i - 1] * 0.72, shore[i] * 0.72, ripple);
    }
}

struct SquareSymbol {
    ObjectSymbol symbol;
    void (*draw)(const SquareFrame&);
};

constexpr auto by_symbol = std::to_array<SquareSymbol>({{ObjectSymbol::monster, monster},
                                                        {ObjectSymbol::trap, trap},
                                                        {ObjectSymbol::treasure, treasure},
                                                        {ObjectSymbol::pillar, pillar},
                                                        {ObjectSymbol::urn, urn},
                                                        {ObjectSymbol::rubble, rubble},
                                                        {ObjectSymbol::pool, pool}});

}  // namespace

bool draw_stock(const Canvas& canvas, const Palette& palette, const Feature& feature, Vec half) {
    const auto* found = std::ranges::find(by_symbol, feature.kind->symbol, &SquareSymbol::symbol);
    if (found == by_symbol.end()) return false;
    const double scale = std::min(half.x, half.y);
    found->draw({canvas.upright().at({}, {scale, 0}),
                 palette,
                 {palette.ink, 0.06 / scale},
                 Random(0, "dressing").fork(feature.at.x, feature.at.y)});
    return true;
}

}  // namespace undercroft
