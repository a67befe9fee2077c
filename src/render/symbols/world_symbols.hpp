#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// A feature standing on the origin: furniture, a key, the entrance or the goal.
void draw_standing(const Canvas& canvas, const Palette& palette, const Feature& feature);

/// The entrance, the goal, the keys and the one-way signs. Furniture speaks for itself.
void add_landmarks_to_legend(const Scene& scene, Legend& legend);

}  // namespace undercroft
