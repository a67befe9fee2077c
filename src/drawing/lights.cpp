#include "drawing/lights.hpp"

namespace undercroft {

std::vector<Light> lights_of(const Dungeon&, int) {
    return {};
}

}  // namespace undercroft
