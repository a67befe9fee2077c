#include "generate/techniques/classic/dig/routes.hpp"

#include <climits>

#include "geometry/disjoint_sets.hpp"
#include "geometry/grid.hpp"

namespace undercroft::classic {
namespace {

int squared_distance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

struct Near {
    int squared_distance = 0;
    int plot = 0;

    friend auto operator<=>(Near, Near) = default;
};

/// The plots' centres, filed by the square of the map that they lie in.
class Gazetteer {
public:
    explicit Gazetteer(const std::vector<Plot>& plots) : next_(plots.size()) {
        Rect all{0, 0, 1, 1};
        centres_.reserve(plots.size());
        for (const Plot& plot : plots) {
            centres_.push_back(plot.centre());
            all = united(all, plot.box);
        }
        while (int64_t{side_} * side_ * std::ssize(plots) < 2 * all.area()) ++side_;
        first_ = Grid<int>({0, 0, all.w / side_ + 1, all.h / side_ + 1}, none);
        for (int plot = 0; plot < std::ssize(plots); ++plot)
            next_[plot] = std::exchange(first_[square_of(centres_[plot])], plot);
    }

    Point centre(int plot) const { return centres_[plot]; }

    void remove(int plot) {
        int* link = &first_[square_of(centres_[plot])];
        while (*link != plot) link = &next_[*link];
        *link = next_[plot];
    }

    /// The nearest plots, nearest first. The list lasts until the next call.
    const std::vector<Near>& nearest(Point to, size_t count) {
        found_.clear();
        const Point home = square_of(to);
        for (int ring = 0; ring < std::max(first_.area().w, first_.area().h); ++ring) {
            for (int y = std::max(-ring, -home.y); y <= ring && home.y + y < first_.area().h; ++y) {
                for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
                    for (int plot = first_.at(home + Point{x, y}, none); plot != none; plot = next_[plot])
                        consider({squared_distance(to, centres_[plot]), plot}, count);
                }
            }
            if (found_.size() == count && found_.back().squared_distance <= ring * side_ * ring * side_) break;
        }
        return found_;
    }

private:
    static constexpr int none = -1;

    Point square_of(Point cell) const { return {cell.x / side_, cell.y / side_}; }

    void consider(Near near, size_t count) {
        if (found_.size() == count) {
            if (found_.back() < near) return;
            found_.pop_back();
        }
        found_.insert(std::ranges::upper_bound(found_, near), near);
    }

    int side_ = 1;
    std::vector<Point> centres_;
    Grid<int> first_;
    std::vector<int> next_;
    std::vector<Near> found_;
};

int first_plot(const std::vector<Plot>& plots, Point start) {
    Near best{INT_MAX, 0};
    for (int i = 0; i < std::ssize(plots); ++i) {
        if (plots[i].suite) continue;
        if (!plots[i].room.drawn && plots[i].box.contains(start) && plots[i].room.holds(start)) return i;
        // Stairs go into a room drawn by hand only if there is no other.
        best = std::min(best, {plots[i].room.drawn ? INT32_MAX - 1 : squared_distance(start, plots[i].centre()), i});
    }
    return best.plot;
}

/// The far plot, or one on the way to it. Corridors across a vast map would cost more than all its rooms.
int leap(Gazetteer& waiting, int from, int to) {
    const Point goal = waiting.centre(to);
    const Point landing = nearest_in(cell_rect(waiting.centre(from)).grown(longest_leap), goal);
    return landing == goal ? to : waiting.nearest(landing, 1).front().plot;
}

}  // namespace

std::vector<Plot> in_building_order(std::vector<Plot> plots, Point start, int scatter, Random random) {
    Gazetteer waiting(plots);
    std::vector<int> lots = random.shuffled_indices(plots.size());
    std::vector<bool> built(plots.size());
    std::vector<Plot> ordered;
    ordered.reserve(plots.size());
    for (int next = first_plot(plots, start);;) {
        ordered.push_back(std::move(plots[next]));
        if (ordered.size() == plots.size()) return ordered;
        built[next] = true;
        waiting.remove(next);
        while (built[lots.back()]) lots.pop_back();
        next = random.chance(scatter) ? leap(waiting, next, lots.back())
                                      : waiting.nearest(waiting.centre(next), 1).front().plot;
    }
}

std::vector<Route> chain_routes(const std::vector<Plot>& plots) {
    std::vector<Route> routes;
    for (int i = 1; i < std::ssize(plots); ++i) routes.push_back({i - 1, i});
    return routes;
}

std::vector<Route> neighbour_routes(const std::vector<Plot>& plots, int loops, Random random) {
    constexpr size_t neighbours = 6;
    Gazetteer gazetteer(plots);
    std::vector<std::array<int, 3>> pairs;  // Squared length, and the two plots.
    for (int from = 0; from < std::ssize(plots); ++from) {
        const std::vector<Near>& near = gazetteer.nearest(gazetteer.centre(from), neighbours + 1);
        for (auto to = near.begin(); to != near.end(); ++to) {
            // Two plots are not neighbours if a third lies between them.
            const bool screened = std::any_of(near.begin(), to, [&](Near third) {
                return third.squared_distance +
                           squared_distance(gazetteer.centre(third.plot), gazetteer.centre(to->plot)) <
                       to->squared_distance;
            });
            if (to->plot != from && !screened)
                pairs.push_back({to->squared_distance, std::min(from, to->plot), std::max(from, to->plot)});
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());

    DisjointSets joined(plots.size());
    std::vector<Route> routes;
    std::vector<Route> spare;
    for (const auto& [length, from, to] : pairs) (joined.join(from, to) ? routes : spare).push_back({from, to});
    // A cluster may have no neighbour outside itself.
    for (const Route& route : chain_routes(plots)) {
        if (joined.join(route.from, route.to)) routes.push_back(route);
    }
    random.shuffle(spare);
    routes.insert(routes.end(), spare.begin(), spare.begin() + (std::ssize(spare) * loops + 50) / 100);
    return routes;
}

}  // namespace undercroft::classic
