#include "render/overlays/overlays.hpp"

#include "render/overlays/captions.hpp"
#include "render/overlays/mission.hpp"
#include "render/overlays/regions/overlay.hpp"
#include "render/overlays/stranding_play.hpp"

namespace undercroft {

const std::vector<Overlay>& overlays() {
    static const std::vector<Overlay> all{regions_overlay(),         mission_overlay(),
                                          stranding_play_overlay(),  region_lettering_overlay(),
                                          stranding_steps_overlay(), captions_overlay()};
    return all;
}

}  // namespace undercroft
