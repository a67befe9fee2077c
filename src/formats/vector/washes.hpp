#pragma once

#include <span>

#include "drawing/paint/paint.hpp"

// Textures and light have no vector form, so a vector file holds them as pictures.
namespace undercroft {

/// The marks above the last wash, which can stay vectors. In line art that is all of them.
std::span<const Mark> vectors_of(const Drawing& drawing);

inline bool is_washed(const Drawing& drawing) {
    return vectors_of(drawing).size() < drawing.marks.size();
}

/// The paper and every other mark.
Drawing underlay_of(const Drawing& drawing);

/// A frame cut into strips of about this many pixels at most, from the top. Each runs a little under the next, so
/// that no viewer shows a seam.
std::vector<Frame> strips_of(const Frame& frame, int most_pixels);

/// The content of a JPEG file. What is see-through is laid on white.
std::string encode_jpeg(Picture picture);

}  // namespace undercroft
