// The rows of marks in which a template is typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/grid.hpp"
#include "model/level.hpp"
#include "params/json.hpp"

namespace undercroft {

inline constexpr char rock_mark = ' ';
inline constexpr char door_mark = '+';

constexpr bool is_slant_mark(char mark) {
    return mark == '/' || mark == '\\';
}

/// Short rows are filled out with rock.
Grid<char> marks_of(const std::vector<std::string>& rows);
std::vector<std::string> rows_of(const Grid<char>& marks);

/// The half cell that a slant stands for here, given each whole cell's room or -1. Nothing if it lies in no corner.
std::optional<CellCut> cut_of_slant(const Grid<RoomId>& whole_cells, Point at);

/// Throws an Error such as "plan[2] has a + in column 3 that is...", from "a +" and "that is...".
[[noreturn]] void fail_at_mark(const Field& rows, Point cell, std::string_view what, std::string_view why);

}  // namespace undercroft
