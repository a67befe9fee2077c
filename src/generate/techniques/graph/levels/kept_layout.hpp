// The recipe's table `kept_layout`: where the rooms stood before the graph was last changed.
#pragma once

#include <vector>

#include "generate/layout/place/room_layout.hpp"
#include "generate/techniques/graph/quest/graph_quest.hpp"

namespace undercroft::graph {

const TableDescription& kept_layout_table();

/// The levels of one recipe. Its nodes are the graph's.
struct LevelLayouts {
    std::vector<layout::RoomWish> wishes;
    std::vector<layout::RoomLayout> levels;
};

/// Writes the levels that were laid out for `laid` into `recipe`.
void write_kept_layout(Recipe& recipe, const Recipe& laid, const LevelLayouts& layouts);

/// For each level, the rooms that the graph still asks for as they were, and the corridors between them. They are
/// empty if the seed or a slider of the layout has changed since.
std::vector<layout::RoomLayout> read_kept_layout(const Recipe& recipe, const std::vector<layout::RoomWish>& wishes);

}  // namespace undercroft::graph
