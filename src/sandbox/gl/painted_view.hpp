#pragma once

#include "render/paint/paint.hpp"
#include "render/scene/scene.hpp"
#include "sandbox/gl/texture.hpp"
#include "sandbox/state/latest_job.hpp"

namespace undercroft::sandbox {

/// Paints a Drawing in the background with the painter that exports use, and keeps the last picture meanwhile.
class PaintedView {
public:
    /// Called on another thread, so it must own what it reads.
    using Draw = std::function<Drawing(const VisibleArea&)>;

    struct PictureInfo {
        /// The frame it was painted for, which may be an earlier one.
        Viewport viewport;
        Colour paper;
    };

    explicit PaintedView(WakeCallback wake) : job_(std::move(wake)) {}

    void set_subject(Draw draw);
    /// Asks for a picture of this frame if need be, and takes up one that is ready.
    void update(const Viewport& viewport);
    /// For when the subject has moved on its page: the last picture goes with it.
    void move_picture(Vec by);
    /// For when it goes out of sight.
    void suspend();

    const std::optional<PictureInfo>& shown() const { return shown_; }
    const Texture& texture() const { return texture_; }
    bool busy() const { return job_.busy(); }
    /// Why the last picture could not be made. Empty if it was.
    const std::string& failure() const { return failure_; }

private:
    struct PaintResult {
        PictureInfo shown;
        Picture picture;
    };

    Draw draw_;
    std::optional<Viewport> requested_;
    std::optional<PictureInfo> shown_;
    std::string failure_;
    Texture texture_;
    LatestJob<PaintResult> job_;
};

}  // namespace undercroft::sandbox
