#include "generate/techniques/classic/place/irregular_room.hpp"

namespace undercroft::classic {
namespace {

/// What is taken off the corners of a box: the same cut from each of some of them.
struct CornerCuts {
    /// Clockwise from the north-west.
    std::array<bool, 4> is_cut{};
    Point size;
    bool slanted = false;
};

CornerCuts choose_corner_cuts(Rect box, CornerStyle corners, Random& random) {
    enum IrregularShape : uint8_t { ell, tee, zigzag, cross, octagon, apse };
    constexpr std::array<int, 6> weights{4, 3, 1, 4, 5, 3};
    constexpr std::array<unsigned, 6> patterns{0b0001, 0b0011, 0b0101, 0b1111, 0b1111, 0b0011};
    const int shape =
        random.weighted(std::span(weights).first(corners == CornerStyle::square ? size_t{octagon} : weights.size()));
    int turn = random.below(4);
    // An apse closes the short end of a room.
    if (shape == apse) turn = (turn & 2) + (box.w > box.h ? 1 : 0);

    CornerCuts cuts{.slanted = shape >= octagon};
    for (int i = 0; i < 4; ++i) cuts.is_cut[(i + turn) % 4] = (patterns[shape] >> i & 1U) != 0;
    const auto depth = [&](int side) {
        return shape == ell || shape == zigzag ? random.between(2, (side - 1) / 2) : random.between(1, side / 3);
    };
    if (cuts.slanted) {
        cuts.size.x = cuts.size.y = (std::min(box.w, box.h) * 3 + 2) / 10;
    } else {
        cuts.size.x = depth(box.w);
        cuts.size.y = depth(box.h);
    }
    return cuts;
}

}  // namespace

Room irregular_room(Rect box, CornerStyle corners, Random& random) {
    const CornerCuts cuts = choose_corner_cuts(box, corners, random);
    Room room;
    for (int y = box.y; y < box.bottom(); ++y) {
        const bool north = y < box.centre().y;
        const int from_end = north ? y - box.y : box.bottom() - 1 - y;
        const int cut = from_end >= cuts.size.y ? 0 : cuts.size.x - (cuts.slanted ? from_end : 0);
        const int west = cuts.is_cut[north ? 0 : 3] ? cut : 0;
        const int east = cuts.is_cut[north ? 1 : 2] ? cut : 0;
        const Rect row{box.x + west, y, box.w - west - east, 1};
        if (cuts.slanted && west > 0) room.halves.push_back({{row.x - 1, y}, north ? CellCut::se : CellCut::ne});
        if (cuts.slanted && east > 0) room.halves.push_back({{row.right(), y}, north ? CellCut::sw : CellCut::nw});
        if (!room.rects.empty() && room.rects.back().x == row.x && room.rects.back().w == row.w) {
            ++room.rects.back().h;
        } else {
            room.rects.push_back(row);
        }
    }
    return room;
}

}  // namespace undercroft::classic
