#include "generate/mission/ground.hpp"

#include <bit>

namespace undercroft::mission {

template <class Visit>
bool Ground::any_word(Rect rect, const Visit& visit) const {
    rect = intersection(rect, area_);
    if (rect.empty()) return false;
    const unsigned first = rect.x - area_.x;
    const unsigned last = first + rect.w - 1;
    for (unsigned column = first / word_bits; column <= last / word_bits; ++column) {
        uint64_t mask = ~uint64_t{0};
        if (column == first / word_bits) mask <<= first % word_bits;
        if (column == last / word_bits) mask &= ~uint64_t{0} >> (word_bits - 1 - last % word_bits);
        const size_t top = size_t{column} * area_.h + (rect.y - area_.y);
        for (size_t index = top; index < top + rect.h; ++index) {
            if (visit(index, mask)) return true;
        }
    }
    return false;
}

void Ground::cover(Rect rect) {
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

void Ground::dig(Rect rect) {
    cover(rect);
    any_word(rect, [this](size_t index, uint64_t mask) {
        words_[index] |= mask;
        return false;
    });
}

void Ground::refill(Rect rect) {
    any_word(rect, [this](size_t index, uint64_t mask) {
        words_[index] &= ~mask;
        return false;
    });
}

[[gnu::flatten]] bool Ground::any_dug(Rect rect) const {
    return any_word(rect, [this](size_t index, uint64_t mask) { return (words_[index] & mask) != 0; });
}

[[gnu::flatten]] int Ground::count_dug(Rect rect) const {
    int count = 0;
    any_word(rect, [&](size_t index, uint64_t mask) {
        if (const uint64_t dug = words_[index] & mask) count += std::popcount(dug);
        return false;
    });
    return count;
}

}  // namespace undercroft::mission
