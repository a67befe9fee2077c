#pragma once

#include "geometry/grid.hpp"

namespace undercroft {

/// A Grid whose cells start as `T{}`. If it is vast and is to stay nearly blank, it holds only the tiles that are
/// written to, since clearing the rest would take longer than all its other work.
template <class T>
class SparseGrid {
public:
    SparseGrid() = default;
    /// `cells_to_write()` is an estimate. It is asked for only if the area is vast, and decides only how it is stored.
    template <class Estimate>
    SparseGrid(Rect area, const Estimate& cells_to_write) : area_(area) {
        if (area.area() < least_tiled_area ||
            area.area() < least_area_for_each_cell * static_cast<int64_t>(cells_to_write())) {
            whole_ = Grid<T>(area);
        } else {
            tiles_ = Grid<Grid<T>>({0, 0, area.w / tile_side + 1, area.h / tile_side + 1});
        }
    }

    Rect area() const { return area_; }
    /// `T{}` beyond the edge.
    T at(Point cell) const { return whole_.contains(cell) ? whole_[cell] : tiled_at(cell); }
    /// The cell must lie in the area. The reference lasts as long as the grid.
    T& operator[](Point cell) { return block_at(cell)[cell]; }

    /// Calls `change(cell, value)` for each of these cells that lies in the area, row by row.
    template <class Change>
    void change_each(Rect cells, const Change& change) {
        cells = intersection(cells, area_);
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right();) {
                Grid<T>& block = block_at({x, y});
                T* value = &block[{x, y}];
                for (const int end = std::min(cells.right(), block.area().right()); x < end; ++x)
                    change(Point{x, y}, *value++);
            }
        }
    }

    void fill(Rect cells, T value) {
        change_each(cells, [&](Point, T& old) { old = value; });
    }

private:
    static constexpr int tile_side = 16;
    static constexpr int64_t least_tiled_area = 1 << 20;
    static constexpr int64_t least_area_for_each_cell = 10;

    Point tile_of(Point cell) const { return {(cell.x - area_.x) / tile_side, (cell.y - area_.y) / tile_side}; }

    [[gnu::noinline]] T tiled_at(Point cell) const {
        return area_.contains(cell) ? tiles_[tile_of(cell)].at(cell) : T{};
    }

    Grid<T>& block_at(Point cell) { return whole_.area().empty() ? tile_at(cell) : whole_; }

    [[gnu::noinline]] Grid<T>& tile_at(Point cell) {
        Grid<T>& tile = tiles_[tile_of(cell)];
        if (tile.area().empty())
            tile = Grid<T>(Rect{area_.x, area_.y, tile_side, tile_side}.moved(tile_of(cell) * tile_side));
        return tile;
    }

    Rect area_;
    /// One of these two is empty.
    Grid<T> whole_;
    Grid<Grid<T>> tiles_;
};

}  // namespace undercroft
