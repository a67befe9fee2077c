#pragma once

#include <list>

#include "model/room_template.hpp"
#include "render/paint/paint.hpp"
#include "sandbox/gl/texture.hpp"
#include "sandbox/state/latest_job.hpp"

namespace undercroft::sandbox::template_tool {

/// Paints the templates that are in sight, in the background, and keeps their pictures while they are.
class TemplatePictures {
public:
    explicit TemplatePictures(const WakeCallback& wake) : job_(wake) {}

    /// Once a frame, before any is drawn.
    void update();
    /// After they are drawn.
    void paint_missing();
    bool busy() const { return job_.busy(); }

    /// Draws it in a box on the screen, with a mark at each place for a door. Returns how its plan lies in that box.
    Viewport draw(const RoomTemplate& design, Vec corner, Point size);

private:
    struct Subject {
        Level plan;
        Viewport viewport;

        bool operator==(const Subject&) const = default;
    };
    struct KeptPicture {
        Subject subject;
        /// Empty if it could not be painted.
        std::optional<Texture> texture;
        bool was_drawn = true;
    };

    std::list<KeptPicture> kept_;
    /// Those that this frame had no picture for, and those that are being painted.
    std::vector<Subject> missing_;
    std::vector<Subject> requested_;
    LatestJob<std::vector<Picture>> job_;
};

/// A door's leaf in an edge of a plan whose picture has its corner there on the screen.
void draw_door(Edge edge, Vec corner, const Viewport& viewport, Colour colour);

}  // namespace undercroft::sandbox::template_tool
