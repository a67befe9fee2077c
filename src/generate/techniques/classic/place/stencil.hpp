#pragma once

#include <vector>

#include "geometry/rect.hpp"

namespace undercroft::classic {

/// A set of a grid's cells, a bit to each, so that a whole row of a room is tested at once.
class Stencil {
public:
    /// The grid starts at (0,0).
    explicit Stencil(Rect extent) : extent_(extent), words_(static_cast<size_t>(extent.w / 64 + 1) * extent.h) {}

    bool has(Point cell) const { return (words_[index_of(cell.x / 64, cell.y)] >> cell.x % 64 & 1U) != 0; }

    bool any_in(Rect cells) const {
        cells = intersection(cells, extent_);
        for (int band = cells.x / 64; !cells.empty() && band * 64 < cells.right(); ++band) {
            uint64_t found = 0;
            for (int y = cells.y; y < cells.bottom(); ++y) found |= words_[index_of(band, y)];
            if ((found & mask_of(band, cells)) != 0) return true;
        }
        return false;
    }

    void fill(Rect cells, bool in) {
        cells = intersection(cells, extent_);
        for (int band = cells.x / 64; !cells.empty() && band * 64 < cells.right(); ++band) {
            const uint64_t mask = mask_of(band, cells);
            for (int y = cells.y; y < cells.bottom(); ++y) {
                uint64_t& word = words_[index_of(band, y)];
                word = in ? word | mask : word & ~mask;
            }
        }
    }

private:
    /// A band is 64 columns, and its rows lie together.
    size_t index_of(int band, int y) const { return static_cast<size_t>(band) * extent_.h + y; }

    static uint64_t mask_of(int band, Rect cells) {
        const int first = std::max(0, cells.x - band * 64);
        const int end = std::min(64, cells.right() - band * 64);
        return ~uint64_t{0} >> (64 - (end - first)) << first;
    }

    Rect extent_;
    std::vector<uint64_t> words_;
};

}  // namespace undercroft::classic
