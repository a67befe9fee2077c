#include "base/random.hpp"
#include "geometry/bit_grid.hpp"
#include "geometry/distance_map.hpp"
#include "geometry/sparse_grid.hpp"
#include "geometry/summed_area.hpp"
#include "geometry/tiles.hpp"
#include "support/test.hpp"

namespace undercroft {

TEST_CASE("a bit grid and a summed-area table agree with counting", "[geometry]") {
    Random random(1, "grids");
    const auto any_rect = [&] {
        return Rect{random.between(-90, 90), random.between(-20, 20), random.between(1, 64), random.between(1, 9)};
    };
    Grid<uint8_t> plain({-90, -20, 250, 50});
    BitGrid bits({3, 5, 70, 2});
    for (int round = 0; round < 60; ++round) {
        const Rect filled = any_rect();
        bits.grow_to_cover(filled);
        bits.fill(filled, round % 3 != 0);
        plain.fill(filled, round % 3 != 0);
        CHECK(bits.has(filled.corner()) == (round % 3 != 0));

        const Rect asked = any_rect();
        int count = 0;
        uint64_t columns = 0;
        for (const Point cell : asked) {
            count += plain[cell];
            columns |= uint64_t{plain[cell]} << (cell.x - asked.x);
        }
        const Rect wide{asked.x - 40, asked.y, 3 * asked.w, asked.h + 1};
        int in_outer_rows = 0;
        int in_wide = 0;
        for (const Point cell : wide) {
            in_wide += plain.at(cell);
            if (cell.y == wide.y || cell.y == wide.bottom() - 1) in_outer_rows += plain.at(cell);
        }
        CHECK(bits.count_in_outer_rows(wide) == in_outer_rows);
        CHECK(bits.none_in(wide) == (in_wide == 0));
        CHECK(bits.none_in(asked) == (count == 0));
        CHECK(bits.columns_in(asked) == columns);
        CHECK(SummedAreaTable(plain).sum_in(asked) == count);
    }
}

TEST_CASE("a sparse grid holds what a plain one does, whole or in tiles", "[geometry]") {
    const Rect area{-37, -21, 1100, 1003};
    const int64_t estimate = GENERATE_COPY(int64_t{0}, area.area());
    SparseGrid<int> sparse(area, [&] { return estimate; });
    Grid<int> plain(area);
    int& corner = sparse[area.corner()];
    Random random(1, "sparse");
    for (int round = 1; round <= 300; ++round) {
        const Rect filled{random.between(-60, 1080), random.between(-40, 1000), random.below(50), random.below(50)};
        sparse.fill(filled, round);
        plain.fill(filled, round);
    }
    corner = plain[area.corner()] = -1;
    const SparseGrid<int> copy = sparse;
    sparse.fill(area, 7);
    int differences = 0;
    for (const Point cell : area.grown(20)) differences += copy.at(cell) != plain.at(cell);
    CHECK(differences == 0);

    std::vector<Point> visited;
    std::vector<Point> by_rows;
    sparse.change_each({-50, 0, 60, 20}, [&](Point cell, int&) { visited.push_back(cell); });
    for (const Point cell : Rect{-37, 0, 47, 20}) by_rows.push_back(cell);
    CHECK((visited == by_rows));
}

TEST_CASE("distances spread in every direction", "[geometry]") {
    struct Sample {
        int distance = 100;
    };
    Grid<Sample> grid({-3, -3, 30, 7});
    grid[{0, 0}].distance = 0;
    spread_distances(grid, &Sample::distance, 5);
    CHECK(grid[{-3, 0}].distance == 15);
    CHECK(grid[{2, -2}].distance == 14);
    CHECK(grid[{-1, 2}].distance == 12);
    CHECK(grid[{26, 0}].distance == 100);
}

TEST_CASE("tiles go on below zero", "[geometry]") {
    CHECK(tile_at({-1, -6}, {4, 3}) == Point{-1, -2});
    CHECK(tiles_under({-1, 0, 6, 3}, {4, 3}) == Rect{-1, 0, 3, 1});
    CHECK(tiles_under({5, 5, 0, 2}, {4, 3}).empty());
}

}  // namespace undercroft
