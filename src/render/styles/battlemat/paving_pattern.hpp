#pragma once

#include <utility>
#include <vector>

#include "base/random.hpp"
#include "geometry/grid.hpp"
#include "render/styles/battlemat/relief.hpp"

namespace undercroft::battlemat {

struct PavingPattern {
    static constexpr int period = 12;
    static constexpr Rect cells{0, 0, period, period};

    struct PlacedPiece {
        size_t piece;
        Vec shift;
    };

    Material bed;
    Colour from_afar;
    std::vector<ReliefShape> pieces;
    /// The pieces that reach into each cell.
    Grid<std::vector<PlacedPiece>> reaching{cells};

    static int wrapped(int cell) { return (cell % period + period) % period; }

    /// Each piece has a grain and a tone of its own.
    void add(ReliefShape piece, Random& random, double variety) {
        piece.cut = random.bits();
        piece.material = piece.material.toned(1 + random.real(-variety, variety));
        const double reach = piece.radius + piece.feather + 2 * piece.material.rough + 0.03;
        for (const Point cell : box_of(piece.corners).grown(reach).cells()) {
            const Point home{wrapped(cell.x), wrapped(cell.y)};
            reaching[home].push_back({pieces.size(), vec(home - cell)});
        }
        pieces.push_back(std::move(piece));
    }

    void paint(const PixelWindow& window, Point cell, Point offset) const {
        const Point home{wrapped(cell.x + offset.x), wrapped(cell.y + offset.y)};
        paint_relief(window, {.material = bed});
        for (const PlacedPiece& placed : reaching[home])
            paint_relief(window, pieces[placed.piece], placed.shift + vec(cell - home));
    }
};

}  // namespace undercroft::battlemat
