#pragma once

#include "model/terrain_plan.hpp"
#include "render/marks/bounding_box.hpp"
#include "render/styles/terrain/borders.hpp"

namespace undercroft::terrain {

/// The line of a river from its mouth, before the borders bend it. Empty for any other region.
std::vector<Vec> course_of(const Region& region, const WorldScene& world, const CountryBorders& borders);

/// A feature, a piece of scenery, or else the mouth of a place.
struct StandingThing {
    Vec foot;
    double scale = 1;
    std::optional<ObjectKind> scenery;
    const Feature* feature = nullptr;
    bool landmark = false;

    /// About where it is drawn.
    BoundingBox box() const;
};

/// All that stands on the land in view, by its place on the page, from the back to the front.
std::vector<StandingThing> standing_things(const WorldScene& world, const CountryBorders& borders);

}  // namespace undercroft::terrain
