#pragma once

#include <vector>

#include "geometry/rect.hpp"

namespace undercroft::mission {

/// Which cells of an endless plane are dug, a bit to a cell.
class Occupancy {
public:
    void dig(Rect rect);
    void refill(Rect rect);
    bool any_dug(Rect rect) const;
    int count_dug(Rect rect) const;
    /// A bit for each row, or each column, of the rectangle that has a dug cell. There may be at most 64.
    uint64_t dug_rows(Rect rect) const;
    uint64_t dug_columns(Rect rect) const;

private:
    static constexpr int word_bits = 64;

    /// The part of a rectangle that lies in one column of words.
    struct Band {
        /// The cell of the first word's lowest bit.
        Point corner;
        size_t first = 0;
        size_t end = 0;
        uint64_t mask = 0;
    };

    template <class Visit>
    void each_band(Rect rect, const Visit& visit) const;
    /// The band's rows, laid one on another.
    uint64_t merged(const Band& band) const;
    void cover(Rect rect);

    /// Its left and right edges are multiples of the word's size.
    Rect area_;
    /// Column by column, since rooms are narrower than a word but many rows tall.
    std::vector<uint64_t> words_;
};

}  // namespace undercroft::mission
