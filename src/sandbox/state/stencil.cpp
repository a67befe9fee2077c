#include "sandbox/state/stencil.hpp"

#include "base/unicode.hpp"

#include <algorithm>
#include <cstdlib>

namespace undercroft::sandbox {

Stencil stencil_of(const std::vector<std::string>& rows) {
    std::vector<std::string> marks;
    size_t width = 1;
    for (const std::string& row : rows) {
        std::string& line = marks.emplace_back();
        for (size_t at = 0; at < row.size(); at += decode(row, at).length)
            line += row[at] == on_every_level || (row[at] >= '1' && row[at] <= '9') ? row[at] : outside_stencil;
        width = std::max(width, line.size());
    }
    Stencil stencil(Rect{0, 0, static_cast<int>(width), std::max(1, static_cast<int>(marks.size()))}, outside_stencil);
    for (const Point at : stencil.area()) {
        if (at.y < std::ssize(marks) && at.x < std::ssize(marks[at.y])) stencil[at] = marks[at.y][at.x];
    }
    return stencil;
}

std::vector<std::string> rows_of(const Stencil& stencil) {
    std::vector<std::string> rows(stencil.area().h);
    for (const Point at : stencil.area()) rows[at.y] += stencil[at];
    return rows;
}

Stencil stretched(const Stencil& stencil, Point size) {
    const Rect from = stencil.area();
    Stencil result(Rect{0, 0, size.x, size.y}, outside_stencil);
    for (const Point at : result.area())
        result[at] = stencil[Point{(2 * at.x + 1) * from.w / (2 * size.x), (2 * at.y + 1) * from.h / (2 * size.y)}];
    return result;
}

bool is_blank(const Stencil& stencil) {
    return std::ranges::all_of(stencil.cells(), [](char mark) { return mark == outside_stencil; });
}

void paint_line(Stencil& stencil, Point from, Point to, const StencilBrush& brush) {
    const Rect area = stencil.area();
    const Point way = to - from;
    for (Point at = from;;) {
        const int across = brush.mirrors_left_right ? area.w - 1 - at.x : at.x;
        const int down = brush.mirrors_top_bottom ? area.h - 1 - at.y : at.y;
        for (const Point cell : {at, Point{across, at.y}, Point{at.x, down}, Point{across, down}}) {
            if (area.contains(cell)) stencil[cell] = brush.mark;
        }
        if (at == to) return;
        const Point gone = at - from;
        const bool goes_across =
            (2 * std::abs(gone.x) + 1) * std::abs(way.y) < (2 * std::abs(gone.y) + 1) * std::abs(way.x);
        at += goes_across ? Point{way.x > 0 ? 1 : -1, 0} : Point{0, way.y > 0 ? 1 : -1};
    }
}

}  // namespace undercroft::sandbox
