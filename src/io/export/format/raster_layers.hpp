#pragma once

#include "io/image/encoding.hpp"
#include "render/paint/paint.hpp"

// Textures and light have no vector form, so a vector file holds them as pictures.
namespace undercroft {

bool has_raster_layers(const Drawing& drawing);

/// The marks that stay vectors: those above the last raster layer, and all text. In line art that is every mark.
std::vector<const Mark*> vectors_of(const Drawing& drawing);

/// The paper and the other marks. It borrows the drawing's raster layers, and so must not outlive it.
Drawing underlay_of(const Drawing& drawing);

/// A viewport cut into strips of about this many pixels at most, from the top. Each runs a little under the next, so
/// that no viewer shows a seam.
std::vector<Viewport> strips_of(const Viewport& viewport, int most_pixels);

/// The content of a picture file of one strip.
std::string underlay_file(const Drawing& underlay, const Viewport& strip, ImageEncoding encoding,
                          const std::stop_token& stop);

}  // namespace undercroft
