// The parts of a room, as fields of a table. `least` and `most` bound their coordinates, in cells.
#pragma once

#include "model/level.hpp"
#include "params/table.hpp"

namespace undercroft {

/// [x, y, "nw"]
FieldType<HalfCell> half_cell_type(int least, int most);
/// Its corners are in 256ths of a cell, which is as fine as any ring's are.
FieldType<Ring> ring_type(int least, int most);
FieldType<ObjectKind> object_kind_type(std::string_view advice_if_empty = {});

}  // namespace undercroft
