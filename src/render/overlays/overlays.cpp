#include "render/overlays/overlays.hpp"

#include "render/overlays/captions.hpp"
#include "render/overlays/mission.hpp"
#include "render/overlays/regions/overlay.hpp"

namespace undercroft {

const std::vector<Overlay>& floor_overlays() {
    static const std::vector<Overlay> all{regions_overlay(), mission_overlay()};
    return all;
}

const std::vector<Overlay>& upright_overlays() {
    static const std::vector<Overlay> all{region_lettering_overlay(), captions_overlay()};
    return all;
}

const std::vector<Overlay>& overlays() {
    static const std::vector<Overlay> all = [] {
        std::vector<Overlay> both = floor_overlays();
        both.insert(both.end(), upright_overlays().begin(), upright_overlays().end());
        return both;
    }();
    return all;
}

}  // namespace undercroft
