#pragma once

#include <memory>
#include <vector>

#include "base/memo.hpp"
#include "render/marks/drawing.hpp"
#include "render/paint/picture.hpp"

namespace undercroft {

/// A user's picture at every size that it may be drawn at, each half the last. It may be shared among threads.
class Bitmap {
public:
    /// A small one is enlarged into square blocks first, so that it stays sharp in any viewer.
    explicit Bitmap(Picture original);

    /// In the original's proportions.
    Vec size() const { return vec({sizes_.front().width(), sizes_.front().height()}); }
    /// The smallest whose longer side has this many pixels, or else the largest.
    const Picture& at_least(double pixels) const;
    /// In shades from an ink to its paper, for a style that has no other colours.
    std::shared_ptr<const Bitmap> toned(Colour ink, Colour paper) const;

private:
    std::vector<Picture> sizes_;
    Memo memo_;
};

}  // namespace undercroft
