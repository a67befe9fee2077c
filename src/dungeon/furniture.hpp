#pragma once

#include "base/geometry.hpp"

namespace undercroft {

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

}  // namespace undercroft
