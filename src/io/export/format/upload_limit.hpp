#pragma once

#include "io/export/format/picture.hpp"

namespace undercroft {

/// Writes a picture at the best quality that keeps within `options.most_bytes`. If none does, it is written as asked.
/// Either is remarked on, the second with what would fit.
void write_within_limit(const Drawing& drawing, const Viewport& viewport, const PictureOptions& options,
                        const WriteProgress& progress, const ByteSink& sink);

}  // namespace undercroft
