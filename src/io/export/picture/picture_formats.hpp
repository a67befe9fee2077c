#pragma once

#include "base/error.hpp"
#include "io/export/format/format.hpp"

namespace undercroft {

/// The refusal of a picture that could be made if view.tile_pixels were `usual_tile_pixels`.
class PictureTooLarge : public UsageError {
public:
    using UsageError::UsageError;
};

inline constexpr int usual_tile_pixels = 8192;

/// A PNG of each level. The game master's has the whole dungeon inside it.
Format png_format();
/// These two are far smaller for a textured map, and hold no dungeon.
Format jpeg_format(const std::string& ending);
Format webp_format();

}  // namespace undercroft
