#include <GLFW/glfw3.h>

#include "base/wording.hpp"
#include "sandbox/lab/page.hpp"
#include "sandbox/lab/shelf.hpp"

namespace undercroft::sandbox::trials {
namespace {

class GalleryPage : public Page {
public:
    GalleryPage(Study& shared, const Wake& wake)
        : Page(shared),
          shelf_(wake),
          blank_(wake),
          starred_([](const auto& specimens, const auto& stop, auto&) { return measured(specimens, stop); }, wake) {}

    const char* name() const override { return "Gallery"; }
    const char* purpose() const override { return "Thumbnails of what these settings make"; }
    bool wants_census() const override { return !shows_stars_; }

    std::string draw(FileDialog&) override {
        controls();
        shows_stars_ ? static_cast<void>(starred_.ask(study.stars.listed())) : starred_.rest();
        sort();
        if (sorted_.empty()) {
            shelf_.rest();
            blank_.begin("lab blank");
            blank_.say(shows_stars_ ? "Nothing is starred yet. Point at a thumbnail and click its star."
                                    : study.emptiness());
            return {};
        }
        shelf_.details = {order_.metric.value_or(lab::Metric::rooms)};
        shelf_.opens_whole = shows_stars_;
        shelf_.draw(study, sorted_, !shows_stars_ && study.stale());
        return fmt::format("{}. {}{}", shelf_.position(), Shelf::how_to_use,
                           shows_stars_ ? " Each comes with its own settings." : " M sorts by the next metric.");
    }

    void move(Point by) override { shelf_.move(by); }
    void confirm() override { shelf_.open_chosen(study); }

    bool takes_key(Chord chord) override {
        if (chord == Chord{'K'}) {
            shelf_.star_chosen(study);
            return true;
        }
        if (chord == Chord{'K', GLFW_MOD_SHIFT}) {
            shows_stars_ = !shows_stars_;
        } else if (chord == Chord{'M', GLFW_MOD_SHIFT}) {
            order_.backwards = !order_.backwards;
        } else if (chord == Chord{'M'}) {
            std::vector<std::optional<lab::Metric>> all(study.metrics().begin(), study.metrics().end());
            all.emplace_back();
            order_.metric = stepped(all, order_.metric, 1);
        } else {
            return false;
        }
        return true;
    }

    bool has_sheet() const override { return !sorted_.empty(); }
    Sheet extent() const override {
        const std::string by = order_.metric ? ", by " + ascii_lower(title_of(*order_.metric)) : "";
        return shelf_.sheet(study, sorted_, (shows_stars_ ? "Starred dungeons" : "Gallery") + by);
    }

    void rest() override {
        shelf_.rest();
        starred_.rest();
    }
    bool busy() const override { return shelf_.busy() || starred_.busy(); }

private:
    void controls() {
        const bool levels = lab::ranges_over_levels(*study.settings());
        const bool roomy = ImGui::GetContentRegionAvail().x > px(760);
        if (order_.metric && std::ranges::count(study.metrics(), *order_.metric) == 0) order_.metric.reset();
        start_row();
        if (button("all tiles", {.label = levels ? "All levels" : "All seeds",
                                 .emphasis = shows_stars_ ? Emphasis::plain : Emphasis::on}))
            shows_stars_ = false;
        ImGui::SameLine(0, px(2));
        if (button("starred tiles", {Icon{0xf005}, fmt::format("Starred ({})", study.stars.count()),
                                     "Those you have kept, whatever their settings (Shift+K)",
                                     shows_stars_ ? Emphasis::on : Emphasis::plain}))
            shows_stars_ = true;
        ImGui::SameLine(0, px(roomy ? 16 : 6));
        if (roomy) label("Sort by");
        choose_metric("sort", study, order_.metric, shows_stars_ ? "As starred" : levels ? "Level" : "Seed");
        ImGui::SameLine(0, px(2));
        if (button("sort direction", {Icon{order_.backwards ? U'\uf161' : U'\uf160'},
                                      !roomy             ? ""
                                      : order_.backwards ? "Most first"
                                                         : "Least first",
                                      "Turn the order round (Shift+M)"}))
            order_.backwards = !order_.backwards;
        align_right(2 * ImGui::GetFrameHeight() + px(10));
        int& width = shelf_.tile_width;
        if (button("smaller tiles", {Icon::zoom_out, "", "Smaller thumbnails", Emphasis::quiet, width > 90}))
            width = width * 3 / 4;
        ImGui::SameLine(0, px(2));
        if (button("larger tiles", {Icon::zoom_in, "", "Larger thumbnails", Emphasis::quiet, width < 280}))
            width = (width * 4 + 2) / 3;
    }

    void sort() {
        const std::pair view(order_, shows_stars_);
        const int edition = shows_stars_ ? starred_.edition() : study.edition();
        const bool other_view = std::exchange(view_, view) != view;
        if (other_view) shelf_.rewind();
        if (std::exchange(edition_, edition) == edition && !other_view) return;
        const auto* all = shows_stars_     ? starred_.answer().get()
                          : study.census() ? &study.census()->specimens
                                           : nullptr;
        sorted_ = all ? in_order(*all, order_) : std::vector<Specimen>();
    }

    Shelf shelf_;
    Easel blank_;
    Trickle<std::vector<Specimen>, std::vector<Specimen>> starred_;
    Order order_;
    bool shows_stars_ = false;
    /// What `sorted_` was made from.
    std::pair<Order, bool> view_;
    int edition_ = -1;
    std::vector<Specimen> sorted_;
};

}  // namespace

std::unique_ptr<Page> gallery_page(Study& study, const Wake& wake) {
    return std::make_unique<GalleryPage>(study, wake);
}

}  // namespace undercroft::sandbox::trials
