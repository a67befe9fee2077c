#pragma once

#include "model/level.hpp"

namespace undercroft {

class Field;

/// Where a piece belongs. In a side view the first two both stand on the floor.
enum class Mount : uint8_t { free, backed, hung, ceiling };

/// A kind of feature that has a symbol. Sizes are in cells.
struct Furniture {
    std::string_view kind;
    int width = 1;
    int height = 1;
    int depth = 1;
    Mount mount = Mount::free;
};

const Furniture* find_furniture(std::string_view kind);
const std::vector<std::string>& furniture_kinds();

/// Furniture, or another part of the building that has a symbol, such as a pillar or a pit.
bool is_scenery(std::string_view kind);

/// Monsters, traps and treasure only mark a place.
inline bool is_marker(std::string_view kind) {
    return kind == "monster" || kind == "trap" || kind == "treasure";
}

/// Whether it has to be walked round on a plan. What a text's own symbols stand for can be climbed or stepped over.
bool is_obstacle(const Feature& feature);

/// What to tell someone who named this kind, if it has no symbol.
std::optional<std::string> remark_on_kind(std::string_view kind);
/// The kind that a field names, with that remark as a warning.
std::string read_kind(const Field& field);

}  // namespace undercroft
