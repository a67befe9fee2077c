#pragma once

#include "sandbox/gl/shader_pass.hpp"
#include "sandbox/panels/page_view.hpp"
#include "sandbox/regions/survey.hpp"

namespace undercroft::sandbox::overlaps {

/// The regions over the map: their marks from shaders/overlap.frag, and their lettering from the painter above those.
class OverlapView {
public:
    explicit OverlapView(const Wake& wake) : job_(wake), lettering_(wake) {}

    /// Asks for a survey if need be, and takes up one that is ready.
    void update(const SurveyRequest& wanted);
    /// For when there are no regions to show.
    void rest();

    /// `pin` takes the place of the room that the view pins.
    void draw(PageView& page_view, std::optional<RoomId> pin);

    /// The newest that is ready, which may be of an earlier dungeon. Null before the first.
    const Survey* survey() const { return survey_ ? &*survey_ : nullptr; }
    bool busy() const { return job_.busy() || (lettering_.busy() && drawn_in_ + 1 >= ImGui::GetFrameCount()); }

private:
    void keep_page_in_view(PageView& page_view);
    void shade(const Viewport& frame);

    SurveyRequest requested_;
    std::optional<Survey> survey_;
    std::optional<regions::RegionPicture> fitted_for_;
    /// Compiled when first wanted, since that would delay the first map.
    std::optional<ShaderPass> pass_;
    Texture planes_;
    Texture looks_;
    std::optional<Viewport> shaded_;
    SurveyRequest lettered_;
    /// ImGui's count of frames. While the timeline has the map, finished lettering waits, and that is not work.
    int drawn_in_ = 0;
    LatestJob<Survey> job_;
    PaintedView lettering_;
};

}  // namespace undercroft::sandbox::overlaps
