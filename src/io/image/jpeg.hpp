#pragma once

#include <memory>
#include <string>

#include "base/files.hpp"
#include "render/paint/paint.hpp"

namespace undercroft {

/// Writes a JPEG as its rows arrive, and holds none of them.
class JpegEncoder {
public:
    /// A `dots_per_inch` of 0 leaves it unsaid.
    JpegEncoder(Point size, int quality, double dots_per_inch, ByteSink sink);
    ~JpegEncoder();

    /// From the top down. Alpha is ignored.
    void add(const PixelBand& band);
    void finish();

private:
    struct Compressor;
    std::unique_ptr<Compressor> compressor_;
};

/// Makes the pixels opaque.
void lay_on_white(const PixelBand& band);

}  // namespace undercroft
