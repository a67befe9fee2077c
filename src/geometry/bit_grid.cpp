#include "geometry/bit_grid.hpp"

#include <bit>

namespace undercroft {
namespace {

/// std::popcount is a call into a library, unless the build is for one kind of processor.
constexpr int bits_set(uint64_t word) {
    word -= word >> 1 & 0x5555'5555'5555'5555;
    word = (word & 0x3333'3333'3333'3333) + (word >> 2 & 0x3333'3333'3333'3333);
    return static_cast<int>(((word + (word >> 4)) & 0x0f0f'0f0f'0f0f'0f0f) * 0x0101'0101'0101'0101 >> 56);
}

}  // namespace

void BitGrid::grow_to_cover(Rect cells) {
    if (area_.contains(cells)) return;
    Rect wider = united(area_, cells);
    wider = wider.grown(word_bits / 2 + std::min(wider.w, wider.h) / 4);
    // The left edge moves by whole words, so that they can be copied as they are.
    const int left = area_.x + ((wider.x - area_.x) & -word_bits);
    BitGrid grown({left, wider.y, (wider.right() - left + word_bits - 1) & -word_bits, wider.h});
    for (int column = 0; column < columns_of(area_) && !area_.empty(); ++column) {
        std::copy_n(&words_[index_of(column, area_.y)], area_.h,
                    &grown.words_[grown.index_of(column + (area_.x - left) / word_bits, area_.y)]);
    }
    *this = std::move(grown);
}

int BitGrid::count_in(Rect cells) const {
    int count = 0;
    each_word_column(cells, [&](const WordColumn& part) {
        // Rooms are narrow, so several rows are packed into a word and counted at once.
        const int low = std::countr_zero(part.mask);
        const int width = word_bits - std::countl_zero(part.mask) - low;
        for (size_t i = part.first; i < part.end;) {
            uint64_t packed = 0;
            for (int used = 0; used + width <= word_bits && i < part.end; used += width)
                packed |= (words_[i++] & part.mask) >> low << used;
            count += bits_set(packed);
        }
    });
    return count;
}

uint64_t BitGrid::rows_in(Rect cells) const {
    uint64_t rows = 0;
    each_word_column(cells, [&](const WordColumn& part) {
        uint64_t here = 0;
        for (size_t i = part.end; i-- > part.first;) here = 2 * here + ((words_[i] & part.mask) != 0);
        rows |= here << (part.corner.y - cells.y);
    });
    return rows;
}

uint64_t BitGrid::columns_in(Rect cells) const {
    uint64_t columns = 0;
    each_word_column(cells, [&](const WordColumn& part) {
        const int offset = part.corner.x - cells.x;
        columns |= offset < 0 ? merged(part) >> -offset : merged(part) << offset;
    });
    return columns;
}

}  // namespace undercroft
