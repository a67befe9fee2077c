#include "drawing/mission/overlay.hpp"

namespace undercroft {

Overlay mission_overlay() {
    return {.draw = [](Drawing&, const Scene&, Legend&) {}};
}

}  // namespace undercroft
