#include "generate/techniques/classic/dig/keep_off_walls.hpp"

#include "generate/techniques/classic/dig/costs.hpp"

namespace undercroft::classic {

void WallAvoider::keep_off_walls(std::vector<Point>& path) {
    // A search costs about the square of its length, so only the stretches near such walls are routed again.
    constexpr size_t lead = 8;
    const auto hugs = [&](size_t i) { return runs_along_wall(std::span(path).subspan(i - 1, 3)); };
    std::vector<Point> better;
    size_t done = 0;
    for (size_t i = 1; i + 1 < path.size(); ++i) {
        if (!hugs(i)) continue;
        const size_t first = std::max(done, i - std::min(i, lead));
        size_t last = std::min(i + lead, path.size() - 1);
        for (++i; i <= last && i + 1 < path.size(); ++i) {
            if (hugs(i) && i - first < 4 * lead) last = std::min(i + lead, path.size() - 1);
        }
        better.insert(better.end(), path.begin() + static_cast<int>(done + !better.empty()),
                      path.begin() + static_cast<int>(first + 1));
        add_cheapest(std::span(path).subspan(first, last - first + 1), better);
        i = done = last;
    }
    if (better.empty()) return;
    better.insert(better.end(), path.begin() + static_cast<int>(done + 1), path.end());
    path = std::move(better);
}
[[gnu::flatten]] bool WallAvoider::runs_along_wall(std::span<const Point> path) const {
    for (size_t i = 1; i + 1 < path.size(); ++i) {
        if (map_.owner[path[i]] != CellMap::rock) continue;
        for (const Side side : all_sides) {
            const Point beside = path[i] + step(side);
            const int owner = map_.owner[beside];
            const bool is_room =
                owner >= 0 || (owner == CellMap::sealed && map_.owner.area().grown(-1).contains(beside));
            if (is_room && beside != path[i - 1] && beside != path[i + 1]) return true;
        }
    }
    return false;
}

/// A state is a cell, and whether it was entered going north or south, or else east or west.
[[gnu::flatten]] void WallAvoider::add_cheapest(std::span<const Point> stretch, std::vector<Point>& path) {
    constexpr int leeway = 3;
    // More than a step through rock costs, which finds a good way far sooner than the best.
    constexpr int estimate_per_cell = 9;
    Rect window;
    for (const Point at : stretch) window = united(window, cell_rect(at));
    window = intersection(window.grown(leeway), map_.owner.area().grown(-1));
    const Point goal = stretch.back();
    const auto state_of = [&](Point at, bool upright) {
        return 2 * ((at.y - window.y) * window.w + at.x - window.x) + upright;
    };
    const auto cell_of = [&](int state) { return window.corner() + Point{state / 2 % window.w, state / 2 / window.w}; };
    const int row = map_.owner.area().w;
    search_.clear();
    for (const bool upright : {false, true}) search_.offer(state_of(stretch.front(), upright), 0, 0, -1);
    int64_t steps_left = 10 * std::ssize(stretch) + 60;
    const std::optional<int> end = search_.run(steps_left, [&](int state, int so_far) {
        const Point from = cell_of(state);
        if (from == goal) return search_.offer_finish(state, 0);
        const int* cell = &map_.owner[from];
        const int here = *cell;
        const auto offer_step = [&](Side side) {
            const Point to = from + step(side);
            const int* next = cell + step(side).x + step(side).y * row;
            const int there = *next;
            if (there == CellMap::sealed || !window.contains(to)) return;
            const int flank = is_north_south(side) ? 1 : row;
            int total = so_far + cost::step;
            if (here == CellMap::rock && is_north_south(side) != ((state & 1) != 0))
                total += cost::bend + flank_cost(cell[flank]) + flank_cost(cell[-flank]);
            if (there == CellMap::rock) total += cost::digging + flank_cost(next[flank]) + flank_cost(next[-flank]);
            if (here != there && std::max(here, there) >= 0) total += crossing_cost(map_, {from, side});
            search_.offer(state_of(to, is_north_south(side)), total, estimate_per_cell * manhattan(to, goal), state);
        };
        // Not a loop, so that each is compiled for its own side.
        offer_step(all_sides[0]);
        offer_step(all_sides[1]);
        offer_step(all_sides[2]);
        offer_step(all_sides[3]);
    });
    const auto first = std::ssize(path);
    if (!end) {
        path.insert(path.end(), stretch.begin() + 1, stretch.end());
        return;
    }
    for (int state = *end; search_.parent(state) >= 0; state = search_.parent(state)) path.push_back(cell_of(state));
    std::reverse(path.begin() + first, path.end());
}

}  // namespace undercroft::classic
