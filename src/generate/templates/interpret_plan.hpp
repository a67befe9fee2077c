#pragma once

#include "generate/templates/written_template.hpp"
#include "geometry/grid.hpp"

namespace undercroft {

/// Short rows are filled out with rock.
Grid<char> marks_of(const std::vector<std::string>& rows);
std::vector<std::string> rows_of(const Grid<char>& marks);

/// The half cell that a slant stands for here, given the room of each whole cell, or -1. Nothing if it lies in no
/// corner.
std::optional<CellCut> cut_of_slant(const Grid<RoomId>& whole_cells, Point at);

/// Works out the plan and the doors of `written.built`. `entry` is where it was read from, to name a mistake's place.
void interpret_plan(const Field& entry, WrittenTemplate& written);

/// Throws an Error such as "plan[2] has a + in column 3 that is...", from "a +" and "that is...".
[[noreturn]] void fail_at_mark(const Field& rows, Point cell, std::string_view what, std::string_view why);

}  // namespace undercroft
