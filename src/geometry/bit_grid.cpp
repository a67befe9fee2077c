#include "geometry/bit_grid.hpp"

#include <span>

namespace undercroft {

void BitGrid::widen(Rect cells) {
    Rect wider = united(area_, cells);
    wider = wider.grown(word_bits / 2 + std::min(wider.w, wider.h) / 4);
    // The left edge moves by whole words, so that they can be copied as they are.
    const int left = area_.x + ((wider.x - area_.x) & -word_bits);
    BitGrid grown({left, wider.y, (wider.right() - left + word_bits - 1) & -word_bits, wider.h});
    for (int column = 0; column < word_columns_ && !area_.empty(); ++column) {
        std::copy_n(word_column(column), area_.h,
                    &grown.words_[grown.start_of(column + (area_.x - left) / word_bits) + (area_.y - wider.y)]);
    }
    *this = std::move(grown);
}

void BitGrid::fill(Rect cells, bool value) {
    cells = intersection(cells, area_).moved(Point{} - area_.corner());
    if (cells.empty()) return;
    const int last = cells.right() - 1;
    uint64_t mask = ~uint64_t{0} << cells.x % word_bits;
    for (int column = cells.x / word_bits; column <= last / word_bits; ++column, mask = ~uint64_t{0}) {
        if (column == last / word_bits) mask &= ~uint64_t{0} >> (word_bits - 1 - last % word_bits);
        const uint64_t bits = value ? mask : 0;
        for (uint64_t& word : std::span(words_).subspan(start_of(column) + cells.y, cells.h))
            word = (word & ~mask) | bits;
    }
}

}  // namespace undercroft
