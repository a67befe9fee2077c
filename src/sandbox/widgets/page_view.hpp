#pragma once

#include "render/scene/viewpoint.hpp"
#include "sandbox/gl/painted_view.hpp"
#include "sandbox/state/camera.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::tiles {
struct TilePage;
}

namespace undercroft::sandbox {

/// Whether a drag with the left button pans, or is left to the caller. The other buttons always pan.
enum class LeftDrag : uint8_t { pans, is_free };

/// The rest of the current pane as a view of a page, which the user drags to pan and scrolls to zoom.
class PageView {
public:
    /// What is drawn between these two is clipped to the view.
    void begin(const char* id, LeftDrag left_drag = LeftDrag::pans);
    void end();

    /// The place on the map under the pointer, if it is over the view.
    const std::optional<Vec>& pointer() const { return pointer_; }
    /// The same wherever the pointer is, for a drag that has left the view. The map must lie flat.
    Vec drag_pointer() const;
    double pixels_per_cell() const { return camera.viewport().pixels_per_cell; }
    /// A left click that was not a drag.
    bool clicked() const { return clicked_; }
    /// The second of two, as it is let go, unless the left button is the caller's.
    bool double_clicked() const { return clicked_ && pressed_twice_; }
    /// In the window's pixels.
    Rect area() const { return area_; }
    /// Where a place on the map shows.
    Vec to_screen(Vec place) const { return page_to_screen(to_page(place)); }
    Vec to_page(Vec place) const;
    Vec to_floor(Vec on_page) const;

    /// Fits the camera to another page. The old page's picture stays where it is until the new one is painted.
    void fit(Rect page, double largest_scale);

    void fill(Colour colour) const;
    void fill(const Shape& shape) const;
    /// A picture made for some frame, moved and scaled to where that frame is now.
    void show(const Texture& picture, const Viewport& made_for) const;
    /// The newest picture on its paper, or the reason why there is none.
    void show(const PaintedView& view);
    /// Words in the middle, for when there is no picture.
    void say(std::string_view words, Colour colour) const;
    /// Across the top, where it takes no clicks.
    void banner(const std::string& words, Colour border) const;

    Camera camera;
    /// How the map lies on the page. The camera and the pictures know only the page.
    Viewpoint viewpoint;
    /// In its place, while the map is shown in tiles.
    std::shared_ptr<const tiles::TilePage> tile_page;

private:
    Vec page_to_screen(Vec place) const { return vec(area_.corner()) + camera.viewport().to_pixels(place); }

    Rect area_;
    std::optional<Vec> pointer_;
    bool clicked_ = false;
    bool pressed_twice_ = false;
    bool dragged_ = false;
    bool awaiting_picture_ = false;
};

/// Lays a drawing with clear paper on the usual chequers.
void show_transparency(Drawing& drawing);

}  // namespace undercroft::sandbox
