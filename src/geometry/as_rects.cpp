#include "geometry/as_rects.hpp"

#include <tuple>

namespace undercroft {

std::vector<Rect> as_rects(std::vector<Point> cells) {
    const auto by_rows = [](Point a, Point b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); };
    if (!std::ranges::is_sorted(cells, by_rows)) std::ranges::sort(cells, by_rows);
    std::vector<Rect> rects;
    // The rectangles that reach the row above, and those that reach this one, west to east.
    std::vector<size_t> above;
    std::vector<size_t> current;
    constexpr size_t usual_most = 8;
    if (cells.size() > usual_most) {
        rects.reserve(usual_most);
        above.reserve(usual_most);
        current.reserve(usual_most);
    }
    size_t next_above = 0;
    for (size_t i = 0; i < cells.size();) {
        Rect run = cell_rect(cells[i]);
        if (i > 0 && cells[i - 1].y != run.y) {
            above.swap(current);
            current.clear();
            next_above = 0;
        }
        for (++i; i < cells.size() && cells[i] == Point{run.right(), run.y}; ++i) ++run.w;
        while (next_above < above.size() && rects[above[next_above]].x < run.x) ++next_above;
        Rect* same = next_above < above.size() ? &rects[above[next_above]] : nullptr;
        if (same && same->x == run.x && same->w == run.w && same->bottom() == run.y) {
            ++same->h;
            current.push_back(above[next_above]);
        } else {
            current.push_back(rects.size());
            rects.push_back(run);
        }
    }
    return rects;
}

}  // namespace undercroft
