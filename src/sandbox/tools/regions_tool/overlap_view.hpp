#pragma once

#include "sandbox/gl/shader_pass.hpp"
#include "sandbox/state/cached_job.hpp"
#include "sandbox/tools/regions_tool/overlap_data.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox::regions_tool {

/// The regions over the map: their marks from shaders/overlap.frag, and their lettering from the painter above those.
class OverlapView {
public:
    explicit OverlapView(const WakeCallback& wake)
        : job_([](const OverlapRequest& request, const std::stop_token&) { return overlap_data_of(request); }, wake),
          lettering_(wake) {}

    /// Asks for new data if need be, and takes up one that is ready.
    void update(const OverlapRequest& wanted);
    /// For when there are no regions to show.
    void suspend();

    /// `pin` takes the place of the room that the view pins.
    void draw(PageView& page_view, std::optional<RoomId> pin);

    /// The newest that is ready, which may be of an earlier dungeon. Null before the first.
    const OverlapData* data() const { return job_.result ? &*job_.result : nullptr; }
    bool busy() const { return job_.busy() || (lettering_.busy() && drawn_in_ + 1 >= ImGui::GetFrameCount()); }

private:
    void keep_page_in_view(PageView& page_view);
    void shade(const Viewport& viewport);

    std::optional<RegionPicture> fitted_for_;
    /// Compiled when first wanted, since that would delay the first map.
    std::optional<ShaderPass> pass_;
    Texture planes_;
    Texture looks_;
    std::optional<Viewport> shaded_;
    OverlapRequest lettered_;
    /// ImGui's count of frames. While the timeline has the map, finished lettering waits, and that is not work.
    int drawn_in_ = 0;
    CachedJob<OverlapRequest, OverlapData> job_;
    PaintedView lettering_;
};

}  // namespace undercroft::sandbox::regions_tool
