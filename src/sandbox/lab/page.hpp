#pragma once

#include "sandbox/gl/input.hpp"
#include "sandbox/lab/easel.hpp"
#include "sandbox/lab/tuner.hpp"
#include "sandbox/panels/file_dialog.hpp"

namespace undercroft::sandbox::trials {

/// One of the lab's tabs.
class Page {
public:
    explicit Page(Study& shared) : study(shared) {}
    virtual ~Page() = default;

    virtual const char* name() const = 0;
    /// What it is for, in a line.
    virtual const char* purpose() const = 0;
    virtual bool offered() const { return true; }
    /// Whether it shows the study's census, which is taken only then.
    virtual bool wants_census() const { return true; }
    virtual bool wants_all_the_height() const { return false; }

    /// When its shortcut is pressed.
    virtual void summon() {}
    /// Fills the pane. Returns a line for the foot: what is pointed at, or else how to work the page.
    virtual std::string draw(FileDialog& files) = 0;
    /// The arrows and Enter.
    virtual void move(Point) {}
    virtual void confirm() {}
    virtual bool takes_key(Chord) { return false; }
    /// Whether there is anything to export.
    virtual bool has_sheet() const { return study.emptiness().empty(); }
    virtual Sheet extent() const { return {}; }

    /// Once a frame while it is out of sight.
    virtual void rest() {}
    virtual bool busy() const { return false; }

protected:
    Study& study;
};

std::unique_ptr<Page> gallery_page(Study& study, const Wake& wake);
std::unique_ptr<Page> search_page(Study& study, const Wake& wake);
std::unique_ptr<Page> histogram_page(Study& study, const Wake& wake);
std::unique_ptr<Page> range_page(Study& study, const Wake& wake);
std::unique_ptr<Page> curve_page(Study& study, const Wake& wake);
std::unique_ptr<Page> holes_page(Study& study, const Wake& wake);
std::unique_ptr<Page> compare_page(Study& study, const Wake& wake);
std::unique_ptr<Page> tune_page(Study& study, Tuner& tuner);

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
inline bool choose_metric(const char* id, const Study& study, std::optional<lab::Metric>& metric,
                          const char* none = nullptr) {
    const auto before = metric;
    if (!begin_dropdown(id, metric ? title_of(*metric) : none ? none : "", px(170))) return false;
    if (none && list_row(-1, none, {}, !metric)) metric.reset();
    for (const lab::Metric one : study.metrics()) {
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

}  // namespace undercroft::sandbox::trials
