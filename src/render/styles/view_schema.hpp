#pragma once

#include "render/scene/view.hpp"

namespace undercroft {

const Schema<ViewSettings>& view_schema();

Need needs_title(const Recipe& recipe);
/// For a size in pixels, in a format that draws line art as vectors.
Need needs_textures(const Recipe& recipe);

}  // namespace undercroft
