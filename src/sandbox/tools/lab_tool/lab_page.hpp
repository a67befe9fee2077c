#pragma once

#include "sandbox/tools/lab_tool/thumbnail_grid.hpp"
#include "sandbox/widgets/file_dialog.hpp"

namespace undercroft::sandbox::lab_tool {

/// One of the lab's tabs.
class LabPage {
public:
    explicit LabPage(LabState& shared) : state(shared) {}
    virtual ~LabPage() = default;

    /// Whether it shows the sweep's results. The sweep runs only then.
    virtual bool needs_sweep() const { return true; }
    virtual bool wants_all_the_height() const { return false; }

    /// When its shortcut is pressed.
    virtual void on_shortcut() {}
    /// Fills the pane. Returns a line for the foot: what is pointed at, or else how to work the page.
    virtual std::string draw(FileDialog& files) = 0;
    /// The arrows and Enter.
    virtual void move(Point) {}
    virtual void confirm() {}
    virtual bool takes_key(KeyChord) { return false; }
    /// Whether there is anything to export.
    virtual bool can_export() const { return state.why_empty().empty(); }
    virtual FigureExport to_export() const { return {}; }

    /// Once a frame while it is out of sight.
    virtual void suspend() {}
    virtual bool busy() const { return false; }

protected:
    LabState& state;
};

/// A page that is mostly one figure.
class PlotPage : public LabPage {
public:
    PlotPage(LabState& shared, const WakeCallback& wake) : LabPage(shared), plot(wake) {}

    void suspend() override { plot.suspend(); }
    bool busy() const override { return plot.busy(); }

protected:
    PlotView plot;
};

/// A page of thumbnails, which the keys move among, open and star.
class ThumbnailPage : public LabPage {
public:
    ThumbnailPage(LabState& shared, const WakeCallback& wake) : LabPage(shared), thumbnails(wake) {}

    void move(Point by) override { thumbnails.move(by); }
    void confirm() override { thumbnails.open_chosen(state); }
    bool takes_key(KeyChord chord) override { return thumbnails.takes_key(state, chord); }

protected:
    ThumbnailGrid thumbnails;
};

std::unique_ptr<LabPage> gallery_page(LabState& state, const WakeCallback& wake);
std::unique_ptr<LabPage> search_page(LabState& state, const WakeCallback& wake);
std::unique_ptr<LabPage> histogram_page(LabState& state, const WakeCallback& wake);
std::unique_ptr<LabPage> range_page(LabState& state, const WakeCallback& wake);
std::unique_ptr<LabPage> curve_page(LabState& state, const WakeCallback& wake);
std::unique_ptr<LabPage> holes_page(LabState& state, const WakeCallback& wake);
std::unique_ptr<LabPage> compare_page(LabState& state, const WakeCallback& wake);
std::unique_ptr<LabPage> tune_page(LabState& state, const WakeCallback& wake);

/// Starts a row of controls at the top of a page.
inline void start_row() {
    ImGui::SetCursorPosX(px(8));
    ImGui::AlignTextToFramePadding();
}

/// A dim caption before the next control of the row.
inline void label(std::string_view words) {
    text(words, theme::dim);
    ImGui::SameLine();
}

/// A drop-down list of the recipe's metrics. `none` heads it if given, and is the empty choice.
inline bool choose_metric(const char* id, const LabState& state, std::optional<lab::Metric>& metric,
                          const char* none = nullptr) {
    const auto before = metric;
    if (!begin_dropdown(id, metric ? title_of(*metric) : none ? none : "", px(170))) return false;
    if (none && list_row(-1, none, {}, !metric)) metric.reset();
    for (const lab::Metric one : state.metrics()) {
        if (list_row(static_cast<int>(one), title_of(one), {}, one == metric)) metric = one;
        tooltip(lab::help_of(one));
    }
    ImGui::EndCombo();
    return metric != before;
}

/// The item so many places on in a list, going round.
template <class Item>
Item stepped(const std::vector<Item>& items, const Item& from, int by) {
    const auto count = std::ssize(items);
    return items[((std::ranges::find(items, from) - items.begin() + by) % count + count) % count];
}

}  // namespace undercroft::sandbox::lab_tool
