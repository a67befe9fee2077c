#include "generate/templates/marks.hpp"

#include <fmt/core.h>

namespace undercroft {

Grid<char> marks_of(const std::vector<std::string>& rows) {
    size_t width = 0;
    for (const std::string& row : rows) width = std::max(width, row.size());
    Grid<char> marks({0, 0, static_cast<int>(width), static_cast<int>(rows.size())}, rock_mark);
    for (const Point at : marks.area()) {
        if (at.x < std::ssize(rows[at.y])) marks[at] = rows[at.y][at.x];
    }
    return marks;
}

std::vector<std::string> rows_of(const Grid<char>& marks) {
    std::vector<std::string> rows(marks.area().h);
    for (const Point at : marks.area()) rows[at.y - marks.area().y] += marks[at];
    return rows;
}

std::optional<CellCut> cut_of_slant(const Grid<RoomId>& whole_cells, Point at) {
    for (const CellCut cut : {CellCut::nw, CellCut::ne, CellCut::sw, CellCut::se}) {
        const auto beside = [&](Side side) {
            return whole_cells.at(at + step(touches(cut, side) ? side : opposite(side)), -1);
        };
        if (beside(Side::west) >= 0 && beside(Side::west) == beside(Side::north)) return cut;
    }
    return std::nullopt;
}

void fail_at_mark(const Field& rows, Point cell, std::string_view what, std::string_view why) {
    const std::vector<Field> items = rows.items();
    const Field& place = cell.y >= 0 && cell.y < std::ssize(items) ? items[cell.y] : rows;
    place.fail(fmt::format("has {} in column {} {}", what, cell.x + 1, why));
}

}  // namespace undercroft
