#include "drawing/overlays.hpp"

#include "drawing/captions.hpp"
#include "drawing/mission/overlay.hpp"
#include "drawing/regions/overlay.hpp"

namespace undercroft {

const std::vector<Overlay>& overlays() {
    static const std::vector<Overlay> all{regions_overlay(), mission_overlay(), captions_overlay()};
    return all;
}

}  // namespace undercroft
