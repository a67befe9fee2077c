#pragma once

#include "sandbox/gl/painted_view.hpp"
#include "sandbox/tools/lab_tool/lab_state.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::lab_tool {

/// Pixels on screen to a figure's unit.
inline double interface_scale() {
    return px(100) / 100.0;
}

/// Shows a figure through the painter that exports use. Places are in the figure's own units.
class PlotView {
public:
    explicit PlotView(const WakeCallback& wake) : painted_(wake) {}

    /// Takes up the rest of the pane, or this share of its width.
    void begin(const char* id, double share = 1);
    /// `make` is called only when `version` is new.
    void show(const std::string& version, const std::function<plots::PlotDrawer()>& make, bool dimmed = false);
    /// Words in the middle, in place of a figure.
    void say(std::string_view words, Colour colour = theme::dim);
    void outline(Vec low, Vec high, Colour colour) const;
    void outline(Rect box, Colour colour) const { outline(vec(box.corner()), far_corner(box), colour); }
    /// Tells the trace where a part is.
    void trace_box(std::string_view name, Rect box) const;

    Rect extent() const { return extent_; }
    const std::optional<Vec>& pointer() const { return pointer_; }
    bool points_at(Rect box) const { return pointer_ && box.contains(cell_at(*pointer_)); }
    bool clicked() const { return clicked_; }
    /// Rows down, by the wheel.
    int scrolled() const { return scrolled_; }
    /// By the arrows, while it has the focus ring.
    Point nudged() const { return nudged_; }
    bool ringed() const { return ringed_; }

    void suspend();
    bool busy() const { return painted_.busy(); }

private:
    Vec to_screen(Vec place) const;

    PaintedView painted_;
    std::string version_;
    Vec corner_;
    Rect extent_;
    std::optional<Vec> pointer_;
    bool clicked_ = false;
    int scrolled_ = 0;
    double wheel_ = 0;
    bool ringed_ = false;
    Point nudged_;
};

/// What a page exports.
struct FigureExport {
    std::string title;
    Point size;
    /// Called in the background.
    std::function<plots::PlotDrawer(const std::stop_token&)> figure;
    /// What made its data, which the sliders may have left behind. Null if the dungeons do not share their settings.
    SharedRecipe settings;
};

inline auto ready_figure(plots::PlotDrawer figure) {
    return [made = std::move(figure)](const std::stop_token&) { return made; };
}

/// Pixels to a unit in an exported figure.
inline constexpr int export_scale = 2;

}  // namespace undercroft::sandbox::lab_tool
