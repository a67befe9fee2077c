#pragma once

#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {

enum class SplitAxis : uint8_t { x, y };

struct PaneStyle {
    bool padded = false;
    bool scrolls = false;
};

/// Lays panes edge to edge across the rest of the current one, whatever the spacing of the controls within them.
class PaneSplitter {
public:
    explicit PaneSplitter(SplitAxis axis)
        : axis_(axis), corner_(cursor()), whole_(vec(ImGui::GetContentRegionAvail())) {}

    static float divider_thickness() { return px(5); }
    float length() const { return along(whole_); }
    /// What the panes so far have left.
    float rest() const { return length() - used_; }

    void pane(const char* id, float length, const std::function<void()>& fill, PaneStyle style = {});
    /// While it is dragged, returns how far along the whole it is held.
    std::optional<float> divider(const char* id);

private:
    float along(Vec place) const { return static_cast<float>(axis_ == SplitAxis::x ? place.x : place.y); }
    /// Puts the cursor at the next strip of this length, and returns its size.
    Vec take(float length);

    SplitAxis axis_;
    Vec corner_;
    Vec whole_;
    float used_ = 0;
};

}  // namespace undercroft::sandbox
