#include "geometry/best_first.hpp"
#include "geometry/breadth_first.hpp"
#include "geometry/flood_fill.hpp"
#include "geometry/grid.hpp"
#include "support/test.hpp"

namespace undercroft {

TEST_CASE("a flood fill goes nearest first, and never round a corner point", "[geometry]") {
    Grid<uint8_t> open({-1, -1, 5, 5});
    open.fill({-1, -1, 2, 3}, 1);
    open[{1, 2}] = 1;
    const auto claim = [&](Point cell) { return open.at(cell) != 0 && std::exchange(open[cell], 0) != 0; };
    CHECK(connected_cells({3, 3}, claim).empty());
    CHECK(connected_cells({0, 0}, claim) == std::vector<Point>{{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {-1, -1}, {-1, 1}});
    CHECK(connected_cells({1, 2}, claim).size() == 1);
}

TEST_CASE("a breadth-first search gives distances, parents and order", "[geometry]") {
    const std::vector<std::vector<int>> edges{{2, 1}, {3}, {3}, {4}, {}, {0}};
    const auto search = search_from({0}, edges.size(), [&](int node) { return edges[node]; });
    CHECK(search.order() == std::vector{0, 2, 1, 3, 4});
    CHECK(search.distances() == std::vector{0, 1, 1, 2, 3, -1});
    CHECK(search.parent(3) == 2);
}

TEST_CASE("free nodes go first in a breadth-first search, and a restart forgets them", "[geometry]") {
    BreadthFirstSearch<char> search(4);
    search.add_source(0);
    CHECK(search.next() == 0);
    CHECK(search.reach(1, 'a'));
    CHECK(search.reach_free_from(0, 2, 'b'));
    CHECK(search.next() == 2);
    CHECK(!search.reach(1, 'c'));
    CHECK(search.reach(3, 'd'));
    CHECK(search.distances() == std::vector{0, 1, 0, 1});
    CHECK(search.path_to(3) == std::vector{'b', 'd'});
    search.restart(3);
    CHECK(search.distances() == std::vector{-1, -1, -1, 0});
    CHECK(search.next() == 3);
    CHECK(!search.next());
}

TEST_CASE("A* finds the cheapest path, or gives up when its steps are spent", "[geometry]") {
    const std::vector<std::vector<std::pair<int, int>>> edges{{{1, 1}, {2, 5}}, {{2, 1}, {3, 9}}, {{3, 1}}, {}};
    AStarSearch search;
    const auto run = [&](int64_t steps) {
        search.clear();
        search.offer(0, 0, 0, -1);
        return search.run(steps, [&](int state, int cost) {
            if (state == 3) search.offer_finish(state, cost);
            for (const auto& [other, length] : edges[state]) search.offer(other, cost + length, 0, state);
        });
    };
    CHECK(!run(4));
    REQUIRE(run(5) == 3);
    CHECK(std::array{search.parent(3), search.parent(2), search.parent(1), search.parent(0)} ==
          std::array{2, 1, 0, -1});
}

}  // namespace undercroft
