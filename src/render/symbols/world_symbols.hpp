#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// A feature standing on the origin: furniture, a key, the entrance or the goal.
void draw_standing(const Canvas& canvas, const Palette& palette, const Feature& feature);

/// The entrance, the goal, the keys and the one-way signs. Furniture speaks for itself.
void add_landmarks_to_legend(const Scene& scene, Legend& legend);

/// The way into a place, standing on the origin: a carved arch, or the same in a knoll of rock.
void draw_portal(const Canvas& canvas, const Palette& palette);
void draw_cave_mouth(const Canvas& canvas, const Palette& palette);
inline constexpr Vec cave_mouth_size{5, 3.7};

void add_entrances_to_legend(const Scene& scene, Legend& legend, void (*draw)(const Canvas&, const Palette&));

}  // namespace undercroft
