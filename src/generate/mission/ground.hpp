#pragma once

#include <vector>

#include "base/geometry.hpp"

namespace undercroft::mission {

/// Which cells of an endless plane are dug, a bit to a cell.
class Ground {
public:
    void dig(Rect rect);
    void refill(Rect rect);
    bool any_dug(Rect rect) const;
    int count_dug(Rect rect) const;

private:
    static constexpr int word_bits = 64;

    /// Visits the index and the mask of each word under the rectangle, until the visit returns true.
    template <class Visit>
    bool any_word(Rect rect, const Visit& visit) const;
    void cover(Rect rect);

    /// Its left and right edges are multiples of the word's size.
    Rect area_;
    /// Column by column, since rooms are narrower than a word but many rows tall.
    std::vector<uint64_t> words_;
};

}  // namespace undercroft::mission
