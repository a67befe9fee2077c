#include "render/page/crop.hpp"

namespace undercroft {

Rect cropped_sheet(const Level& level) {
    constexpr int margin = 2;
    constexpr Rect blank_sheet{0, 0, 16, 12};
    if (level.lattice) return level.extent();
    return level.rooms.empty() ? blank_sheet : intersection(level.extent(), level.floor_bounds().grown(margin));
}

}  // namespace undercroft
