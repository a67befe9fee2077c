#include <GLFW/glfw3.h>

#include "base/wording.hpp"
#include "sandbox/tools/lab_tool/lab_page.hpp"

namespace undercroft::sandbox::lab_tool {
namespace {

class GalleryPage : public ThumbnailPage {
public:
    GalleryPage(LabState& shared, const WakeCallback& wake)
        : ThumbnailPage(shared, wake),
          starred_([](const auto& items, const auto& stop, auto&) { return measured(items, stop); }, wake) {}

    bool needs_sweep() const override { return !shows_stars_; }

    std::string draw(FileDialog&) override {
        controls();
        shows_stars_ ? static_cast<void>(starred_.ask(state.stars.listed())) : starred_.suspend();
        sort();
        if (sorted_.empty()) {
            thumbnails.say(shows_stars_ ? "Nothing is starred yet. Point at a thumbnail and click its star."
                                        : state.why_empty());
            return {};
        }
        thumbnails.details = {order_.metric.value_or(lab::Metric::rooms)};
        thumbnails.opens_whole = shows_stars_;
        thumbnails.draw(state, sorted_, !shows_stars_ && state.stale());
        return fmt::format("{}. {}{}", thumbnails.position(), ThumbnailGrid::how_to_use,
                           shows_stars_ ? " Each comes with its own settings." : " M sorts by the next metric.");
    }

    bool takes_key(KeyChord chord) override {
        if (chord == KeyChord{'K', GLFW_MOD_SHIFT}) {
            shows_stars_ = !shows_stars_;
        } else if (chord == KeyChord{'M', GLFW_MOD_SHIFT}) {
            order_.backwards = !order_.backwards;
        } else if (chord == KeyChord{'M'}) {
            std::vector<std::optional<lab::Metric>> all(state.metrics().begin(), state.metrics().end());
            all.emplace_back();
            order_.metric = stepped(all, order_.metric, 1);
        } else {
            return ThumbnailPage::takes_key(chord);
        }
        return true;
    }

    bool can_export() const override { return !sorted_.empty(); }
    FigureExport to_export() const override {
        const std::string by = order_.metric ? ", by " + ascii_lower(title_of(*order_.metric)) : "";
        return thumbnails.to_export(state, sorted_, (shows_stars_ ? "Starred dungeons" : "Gallery") + by);
    }

    void suspend() override {
        thumbnails.suspend();
        starred_.suspend();
    }
    bool busy() const override { return thumbnails.busy() || starred_.busy(); }

private:
    void controls() {
        const bool levels = lab::ranges_over_levels(*state.settings());
        const bool roomy = width_left() > px(760);
        if (order_.metric && std::ranges::count(state.metrics(), *order_.metric) == 0) order_.metric.reset();
        start_row();
        if (button("all tiles", {.label = levels ? "All levels" : "All seeds",
                                 .emphasis = shows_stars_ ? Emphasis::plain : Emphasis::on}))
            shows_stars_ = false;
        if (next_button("starred tiles", {Icon{0xf005}, fmt::format("Starred ({})", state.stars.count()),
                                          "Those you have kept, whatever their settings (Shift+K)",
                                          shows_stars_ ? Emphasis::on : Emphasis::plain}))
            shows_stars_ = true;
        ImGui::SameLine(0, px(roomy ? 16 : 6));
        if (roomy) label("Sort by");
        choose_metric("sort", state, order_.metric, shows_stars_ ? "As starred" : levels ? "Level" : "Seed");
        if (next_button("sort direction", {Icon{order_.backwards ? U'\uf161' : U'\uf160'},
                                           !roomy             ? ""
                                           : order_.backwards ? "Most first"
                                                              : "Least first",
                                           "Turn the order round (Shift+M)"}))
            order_.backwards = !order_.backwards;
        align_right(2 * ImGui::GetFrameHeight() + px(10));
        int& width = thumbnails.tile_width;
        if (button("smaller tiles", {Icon::zoom_out, "", "Smaller thumbnails", Emphasis::quiet, width > 90}))
            width = width * 3 / 4;
        if (next_button("larger tiles", {Icon::zoom_in, "", "Larger thumbnails", Emphasis::quiet, width < 280}))
            width = (width * 4 + 2) / 3;
    }

    void sort() {
        const std::pair view(order_, shows_stars_);
        const int version = shows_stars_ ? starred_.version() : state.version();
        const bool other_view = std::exchange(view_, view) != view;
        if (other_view) thumbnails.rewind();
        if (std::exchange(version_, version) == version && !other_view) return;
        const auto* all = shows_stars_ ? starred_.result().get() : state.results() ? &state.results()->items : nullptr;
        sorted_ = all ? in_order(*all, order_) : std::vector<SweepItem>();
    }

    ProgressiveJob<std::vector<SweepItem>, std::vector<SweepItem>> starred_;
    SortOrder order_;
    bool shows_stars_ = false;
    /// What `sorted_` was made from.
    std::pair<SortOrder, bool> view_;
    int version_ = -1;
    std::vector<SweepItem> sorted_;
};

}  // namespace

std::unique_ptr<LabPage> gallery_page(LabState& state, const WakeCallback& wake) {
    return std::make_unique<GalleryPage>(state, wake);
}

}  // namespace undercroft::sandbox::lab_tool
