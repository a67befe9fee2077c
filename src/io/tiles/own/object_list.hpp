#pragma once

#include <string_view>
#include <vector>

#include "geometry/rect.hpp"

namespace undercroft::own_tiles {

struct ListedObject {
    std::string_view name;
    /// In tiles.
    Point size{1, 1};
};

/// The catalog's objects, in the order in which they take their places in the sheet. Rubble, ledges, steps and bridges
/// share the tiles of the terrain of that name.
const std::vector<ListedObject>& listed_objects();

}  // namespace undercroft::own_tiles
