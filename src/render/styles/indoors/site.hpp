#pragma once

#include "analysis/level_geometry.hpp"
#include "generate/regions/rules.hpp"
#include "render/scene/scene.hpp"
#include "render/styles/indoors/footprint.hpp"

namespace undercroft::indoors {

struct ExteriorColours {
    Colour ground;
    Colour hull;
    Colour wall;
    Colour trim;
    Colour line;
};

/// What the parts of an exterior are drawn from, and on.
struct BuildingSite {
    BuildingSite(Drawing& drawn_on, const Scene& seen, const LevelGeometry& floors);

    void fill_round_floors(const std::vector<Ring>& rings, Colour colour) const;
    /// For a door in the edge of the footprint. The outside lies towards -y.
    std::optional<Canvas> frame_outside(const Opening& opening) const;

    Drawing& drawing;
    Canvas canvas;
    const Scene& scene;
    const LevelGeometry& geometry;
    std::shared_ptr<const regions::RegionRules> rules;
    const regions::WorldSettings& setting;
    ExteriorColours colours;
    Footprint footprint;
    bool is_metal;
};

}  // namespace undercroft::indoors
