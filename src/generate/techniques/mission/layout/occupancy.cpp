#include "generate/techniques/mission/layout/occupancy.hpp"

#include <bit>

namespace undercroft::mission {
namespace {

/// std::popcount is a call into a library, unless the build is for one kind of processor.
constexpr int bits_set(uint64_t word) {
    word -= word >> 1 & 0x5555'5555'5555'5555;
    word = (word & 0x3333'3333'3333'3333) + (word >> 2 & 0x3333'3333'3333'3333);
    return static_cast<int>(((word + (word >> 4)) & 0x0f0f'0f0f'0f0f'0f0f) * 0x0101'0101'0101'0101 >> 56);
}

}  // namespace

template <class Visit>
void Occupancy::each_band(Rect rect, const Visit& visit) const {
    rect = intersection(rect, area_);
    if (rect.empty()) return;
    const unsigned first = rect.x - area_.x;
    const unsigned last = first + rect.w - 1;
    for (unsigned column = first / word_bits; column <= last / word_bits; ++column) {
        uint64_t mask = ~uint64_t{0};
        if (column == first / word_bits) mask <<= first % word_bits;
        if (column == last / word_bits) mask &= ~uint64_t{0} >> (word_bits - 1 - last % word_bits);
        const size_t top = size_t{column} * area_.h + (rect.y - area_.y);
        visit(Band{{area_.x + static_cast<int>(column) * word_bits, rect.y}, top, top + rect.h, mask});
    }
}

uint64_t Occupancy::merged(const Band& band) const {
    uint64_t all = 0;
    for (size_t i = band.first; i < band.end; ++i) all |= words_[i];
    return all & band.mask;
}

void Occupancy::cover(Rect rect) {
    if (area_.contains(rect)) return;
    Rect wider = united(area_, rect);
    wider = wider.grown(word_bits / 2 + std::min(wider.w, wider.h) / 4);
    const int left = wider.x & -word_bits;
    wider = {left, wider.y, (wider.right() - left + word_bits - 1) & -word_bits, wider.h};
    std::vector<uint64_t> words(static_cast<size_t>(wider.area() / word_bits));
    for (int column = 0; column < area_.w / word_bits; ++column) {
        const size_t moved = column + (area_.x - wider.x) / word_bits;
        std::copy_n(&words_[static_cast<size_t>(column) * area_.h], area_.h,
                    &words[moved * wider.h + (area_.y - wider.y)]);
    }
    area_ = wider;
    words_ = std::move(words);
}

void Occupancy::dig(Rect rect) {
    cover(rect);
    each_band(rect, [this](const Band& band) {
        for (size_t i = band.first; i < band.end; ++i) words_[i] |= band.mask;
    });
}

void Occupancy::refill(Rect rect) {
    each_band(rect, [this](const Band& band) {
        for (size_t i = band.first; i < band.end; ++i) words_[i] &= ~band.mask;
    });
}

[[gnu::flatten]] bool Occupancy::any_dug(Rect rect) const {
    bool found = false;
    each_band(rect, [&](const Band& band) {
        for (size_t i = band.first; i < band.end && !found; ++i) found = (words_[i] & band.mask) != 0;
    });
    return found;
}

int Occupancy::count_dug(Rect rect) const {
    int count = 0;
    each_band(rect, [&](const Band& band) {
        // Rooms are narrow, so several rows are packed into a word and counted at once.
        const int low = std::countr_zero(band.mask);
        const int width = word_bits - std::countl_zero(band.mask) - low;
        for (size_t i = band.first; i < band.end;) {
            uint64_t packed = 0;
            for (int used = 0; used + width <= word_bits && i < band.end; used += width)
                packed |= (words_[i++] & band.mask) >> low << used;
            count += bits_set(packed);
        }
    });
    return count;
}

uint64_t Occupancy::dug_rows(Rect rect) const {
    uint64_t rows = 0;
    each_band(rect, [&](const Band& band) {
        uint64_t here = 0;
        for (size_t i = band.end; i-- > band.first;) here = 2 * here + ((words_[i] & band.mask) != 0);
        rows |= here << (band.corner.y - rect.y);
    });
    return rows;
}

uint64_t Occupancy::dug_columns(Rect rect) const {
    uint64_t columns = 0;
    each_band(rect, [&](const Band& band) {
        const int offset = band.corner.x - rect.x;
        columns |= offset < 0 ? merged(band) >> -offset : merged(band) << offset;
    });
    return columns;
}

}  // namespace undercroft::mission
