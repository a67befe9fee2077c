#pragma once

#include <vector>

#include "geometry/rect.hpp"

namespace undercroft {

/// A set of cells, a bit to each, so that a whole row of a room is tested at once. No cell beyond its area is set.
class BitGrid {
public:
    BitGrid() = default;
    explicit BitGrid(Rect area) : area_(area), words_(static_cast<size_t>(columns_of(area)) * area.h) {}

    /// Widens the area, with room to spare, if these cells lie beyond it.
    void grow_to_cover(Rect cells);

    void fill(Rect cells, bool value) {
        each_word_column(cells, [&](const WordColumn& part) {
            for (size_t i = part.first; i < part.end; ++i)
                words_[i] = value ? words_[i] | part.mask : words_[i] & ~part.mask;
        });
    }

    /// The cell must lie in the area.
    bool has(Point cell) const {
        const unsigned x = cell.x - area_.x;
        return (words_[index_of(x / word_bits, cell.y)] >> x % word_bits & 1U) != 0;
    }

    /// Stops at the first row with a set cell, which suits tall rectangles.
    [[gnu::flatten]] bool any_in(Rect cells) const {
        bool found = false;
        each_word_column(cells, [&](const WordColumn& part) {
            for (size_t i = part.first; i < part.end && !found; ++i) found = (words_[i] & part.mask) != 0;
        });
        return found;
    }

    /// Reads the rows without a branch, which suits small rectangles whose outcome is hard to foresee.
    [[gnu::flatten]] bool none_in(Rect cells) const {
        bool clear = true;
        each_word_column(cells, [&](const WordColumn& part) { clear = clear && merged(part) == 0; });
        return clear;
    }

    int count_in(Rect cells) const;
    /// A bit for each row, or each column, of the rectangle that has a set cell. There may be at most 64.
    uint64_t rows_in(Rect cells) const;
    uint64_t columns_in(Rect cells) const;

private:
    static constexpr int word_bits = 64;

    /// The part of a rectangle that lies in one column of words.
    struct WordColumn {
        /// The cell of the first word's lowest bit.
        Point corner;
        size_t first = 0;
        size_t end = 0;
        uint64_t mask = 0;
    };

    static int columns_of(Rect area) { return (area.w + word_bits - 1) / word_bits; }
    size_t index_of(size_t column, int y) const { return column * area_.h + (y - area_.y); }

    template <class Visit>
    void each_word_column(Rect cells, const Visit& visit) const {
        cells = intersection(cells, area_);
        if (cells.empty()) return;
        const unsigned first = cells.x - area_.x;
        const unsigned last = first + cells.w - 1;
        for (unsigned column = first / word_bits; column <= last / word_bits; ++column) {
            uint64_t mask = ~uint64_t{0};
            if (column == first / word_bits) mask <<= first % word_bits;
            if (column == last / word_bits) mask &= ~uint64_t{0} >> (word_bits - 1 - last % word_bits);
            const size_t top = index_of(column, cells.y);
            visit(WordColumn{{area_.x + static_cast<int>(column) * word_bits, cells.y}, top, top + cells.h, mask});
        }
    }

    /// The part's rows, laid one on another.
    uint64_t merged(const WordColumn& part) const {
        uint64_t all = 0;
        for (size_t i = part.first; i < part.end; ++i) all |= words_[i];
        return all & part.mask;
    }

    Rect area_;
    /// Column by column, since rooms are narrower than a word but many rows tall.
    std::vector<uint64_t> words_;
};

}  // namespace undercroft
