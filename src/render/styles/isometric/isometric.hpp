#pragma once

#include "render/scene/scene.hpp"

namespace undercroft::isometric {

/// Line art from the south-east, with standing walls, and the marks of the overlays that lie on its floors.
void draw(Drawing& drawing, const Scene& scene, Legend& legend, std::vector<Mark> overlay_marks);

/// The level's rooms as the cells of the page that they cover, for placing things clear of them.
Level silhouette_of(const Level& level);

}  // namespace undercroft::isometric
