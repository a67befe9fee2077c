#include "drawing/regions/overlay.hpp"

namespace undercroft {

Overlay regions_overlay() {
    return {.draw = [](Drawing&, const Scene&, Legend&) {}};
}

}  // namespace undercroft
