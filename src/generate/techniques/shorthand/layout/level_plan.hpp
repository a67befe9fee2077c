#pragma once

#include "generate/techniques/shorthand/shape/room_shape.hpp"

namespace undercroft::shorthand {

enum class JoinKind : uint8_t { neighbours, shared_wall, hallway, branch, after_group, arm };

/// A connection that the text asks for.
struct RoomJoin {
    JoinKind kind = JoinKind::neighbours;
    int from = 0;
    /// The exit it leaves by. An arm has none: it leaves from the hallway after `from`.
    std::optional<int> exit;
    /// Empty for a hallway at an end of a row.
    std::optional<int> to;
    /// The exit it must arrive by. Without one it takes the nearest wall.
    std::optional<int> entry;
    WrittenHallway hallway;
    const SymbolMeaning* far_door = nullptr;
    /// For a branch or an arm: the row it leads to, and the side on which that lies.
    int row = -1;
    Side side = Side::north;
    /// For an arm: how far along the junction it leaves.
    int offset = 0;
};

/// One level, worked out as far as it can be without a grid. Shapes and words share their indices.
struct LevelPlan {
    /// The level's own text, and where that starts in its paragraph's.
    std::string_view text;
    int text_offset = 0;
    ParsedParagraph paragraph;
    std::vector<RoomShape> shapes;
    /// Grouped by the word they leave from.
    std::vector<RoomJoin> joins;
    /// Where each word's joins begin and end.
    std::vector<std::pair<int, int>> joins_of;
    Rect bounds;
};

/// Gives each room its default ways in and out and its doors, and lists the joins.
void plan_joins(LevelPlan& plan);

/// Gives each room a place where it overlaps no other, and sizes the level. False if it is too large for one.
bool lay_out(LevelPlan& plan, const ShorthandSettings& settings);

/// False if it has no word, or so many that there is no need to lay them out to learn that they cannot fit.
bool could_be_one_level(const ParsedParagraph& paragraph);

/// The two parts of its paragraph to try in place of a plan that is no level. None if it has no word.
std::vector<TextRange> split_in_two(const LevelPlan& plan);

}  // namespace undercroft::shorthand
