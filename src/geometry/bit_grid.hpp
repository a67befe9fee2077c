#pragma once

#include <vector>

#include "geometry/rect.hpp"

namespace undercroft {

/// A set of cells, a bit to each, so that a whole row of a room is tested at once. No cell beyond its area is set.
/// A question costs by its rows, and is answered with few branches, since their outcome is hard to foresee.
class BitGrid {
public:
    BitGrid() = default;
    explicit BitGrid(Rect area)
        : area_(area),
          word_columns_((area.w + word_bits - 1) / word_bits),
          words_(static_cast<size_t>(word_columns_ + 1) * area.h) {}

    /// Widens the area, with room to spare, if these cells lie beyond it.
    void grow_to_cover(Rect cells) {
        if (!area_.contains(cells)) widen(cells);
    }

    void fill(Rect cells, bool value);

    /// The cell must lie in the area.
    bool has(Point cell) const {
        const unsigned x = cell.x - area_.x;
        return (word_column(static_cast<int>(x / word_bits))[cell.y - area_.y] >> x % word_bits & 1U) != 0;
    }

    /// A bit for each column of the rectangle that has a set cell. There must be from 1 to 64.
    uint64_t columns_in(Rect cells) const {
        const int x = cells.x - area_.x;
        const uint64_t* const first = word_column(x >> word_shift);
        const uint64_t* const second = word_column((x >> word_shift) + 1);
        uint64_t low = 0;
        uint64_t high = 0;
        for (int y = std::max(0, cells.y - area_.y), end = std::min(area_.h, cells.bottom() - area_.y); y < end; ++y) {
            low |= first[y];
            high |= second[y];
        }
        return bits_from(x, cells.w, low, high);
    }

    bool none_in(Rect cells) const {
        const int end = std::min(cells.right(), area_.right());
        for (int x = std::max(cells.x, area_.x); x < end; x += word_bits) {
            if (columns_in({x, cells.y, std::min(word_bits, end - x), cells.h}) != 0) return false;
        }
        return true;
    }

    /// How many cells are set in a rectangle's first and last rows, which must be two.
    int count_in_outer_rows(Rect cells) const {
        // Each has half a word, so that both are counted at once.
        constexpr int half = word_bits / 2;
        int count = 0;
        for (int x = cells.x; x < cells.right(); x += half) {
            const int width = std::min(half, cells.right() - x);
            count += bits_set(row_from({x, cells.y}, width) | row_from({x, cells.bottom() - 1}, width) << half);
        }
        return count;
    }

private:
    static constexpr int word_shift = 6;
    static constexpr int word_bits = 1 << word_shift;

    /// std::popcount is a call into a library, unless the build is for one kind of processor.
    static constexpr int bits_set(uint64_t word) {
        word -= word >> 1 & 0x5555'5555'5555'5555;
        word = (word & 0x3333'3333'3333'3333) + (word >> 2 & 0x3333'3333'3333'3333);
        return static_cast<int>(((word + (word >> 4)) & 0x0f0f'0f0f'0f0f'0f0f) * 0x0101'0101'0101'0101 >> 56);
    }

    size_t start_of(int column) const { return size_t{std::min<unsigned>(column, word_columns_)} * area_.h; }
    const uint64_t* word_column(int column) const { return words_.data() + start_of(column); }

    /// Out of the word in which they start, and the next.
    static uint64_t bits_from(int x, int count, uint64_t low, uint64_t high) {
        const int skipped = x & (word_bits - 1);
        return (low >> skipped | high << 1 << (word_bits - 1 - skipped)) & ~uint64_t{0} >> (word_bits - count);
    }

    uint64_t row_from(Point first, int count) const {
        const auto [x, y] = first - area_.corner();
        if (y < 0 || y >= area_.h) return 0;
        return bits_from(x, count, word_column(x >> word_shift)[y], word_column((x >> word_shift) + 1)[y]);
    }

    void widen(Rect cells);

    Rect area_;
    int word_columns_ = 0;
    /// Column by column, since rooms are narrower than a word but many rows tall. One more, which stays blank, stands
    /// for every column beyond the area.
    std::vector<uint64_t> words_;
};

}  // namespace undercroft
