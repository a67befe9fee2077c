#pragma once

#include "render/marks/canvas.hpp"
#include "render/paint/simd.hpp"
#include "render/paint/strokes.hpp"

namespace undercroft::battlemat {

/// The pattern on a surface. The last three are courses that run level across the page.
enum class Grain : uint8_t { none, stone, wood, marble, soil, sand, bedrock, water, land, masonry, planks, shingles };

/// What something is made of. Lengths are in cells.
struct Material {
    Colour colour;
    Grain grain = Grain::none;
    /// How strongly the grain shows.
    double grain_strength = 0;
    /// How far in from its edge it is rounded off.
    double bevel = 0;
    /// How far its edge strays from the straight.
    double rough = 0;
    /// How strongly the bevel catches the light. Below 0 it is a hollow.
    double shine = 1;

    /// Lighter or darker by a factor.
    Material toned(double factor) const;
    Material with_bevel(double width) const {
        Material changed = *this;
        changed.bevel = width;
        return changed;
    }
};

/// Everything within `radius` of a polygon, a line or a point, lit from the north-west. With no corners it is endless.
struct ReliefShape {
    std::vector<Vec> corners;
    double radius = 0;
    Material material;
    /// The width of a dark line round it.
    double outline = 0;
    /// Above 0 it is a shadow or a glow, which fades out over this distance either side of its edge.
    double feather = 0;
    /// The way the grain runs, and where in the grain it was cut. Shapes that share both join without a seam.
    Vec along{1, 0};
    uint64_t cut = 0;
};

/// Pixels to paint on. They are numbered from the page's origin, so that two pictures agree where they meet.
struct PixelWindow {
    /// The pixel at the corner of `clip`.
    uint32_t* pixels = nullptr;
    int stride = 0;
    Rect clip;
    double scale = 1;
    /// Pixel (0,0) has its centre here, counted in pixels.
    Vec centre{0.5, 0.5};

    static PixelWindow of(const PixelBand& band, const Viewport& viewport);
    uint32_t* at(int x, int y) const { return pixels + static_cast<ptrdiff_t>(y - clip.y) * stride + (x - clip.x); }
    /// The pixels from this one eastward, of a ScratchPixels.
    Uint4 four(int x, int y) const {
        Uint4 found;
        std::memcpy(&found, at(x, y), sizeof found);
        return found;
    }
    Vec place_of(int x, int y) const { return {(x + centre.x) / scale, (y + centre.y) / scale}; }
    /// The first pixel whose centre is at or past a place.
    Point pixel_from(Vec place) const;
    /// Only the pixels whose centres lie between two places.
    PixelWindow within(Vec low, Vec high) const;
    PixelWindow within(Rect cells) const { return within(vec(cells.corner()), vec({cells.right(), cells.bottom()})); }
    /// Every cell that a pixel's centre lies in, and perhaps one more.
    Rect cells() const;

    /// Replaces every pixel, four at a time, by change(pixels, x, y).
    template <class Change>
    void repaint_all(Change change) const {
        for (int y = clip.y; y < clip.bottom(); ++y) {
            for (int x = clip.x; x < clip.right(); x += lanes)
                repaint(at(x, y), clip.right() - x, [&](Uint4 under) { return change(under, x, y); });
        }
    }
};

/// Pixels to paint on before they are blended into a picture.
class ScratchPixels {
public:
    /// The same pixels of the page as a window has. They hold whatever was last painted.
    PixelWindow like(const PixelWindow& window) {
        pixels_.resize(window.clip.area() + lanes);
        return {pixels_.data(), window.clip.w, window.clip, window.scale, window.centre};
    }

private:
    std::vector<uint32_t> pixels_;
};

inline Colour4 colour4_of(Uint4 pixels) {
    const auto channel = [&](int shift) { return floats_of(reinterpret_cast<Int4>(pixels >> shift & 255)); };
    return {channel(16), channel(8), channel(0)};
}

inline Colour4 colour4_of(Colour colour) {
    return {splat(colour.red), splat(colour.green), splat(colour.blue)};
}

void paint_relief(const PixelWindow& window, const ReliefShape& shape, Vec shift = {});

/// Adds a shape as it is.
void add_relief(Drawing& drawing, ReliefShape shape);
/// Adds one in a canvas's frame, with a grain of its own, over the shadow that it casts from a height of `lift`.
void draw_relief(const Canvas& canvas, ReliefShape shape, double lift = 0);
void add_glow(const Canvas& canvas, std::vector<Vec> corners, double radius, double feather, Colour colour);

/// The corners of a box, `inset` within it.
std::vector<Vec> box_corners(Vec low, Vec high, double inset = 0);

}  // namespace undercroft::battlemat
