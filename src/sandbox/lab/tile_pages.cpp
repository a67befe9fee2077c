// The pages of thumbnails: the gallery and the seed search.
#include <GLFW/glfw3.h>

#include "base/wording.hpp"
#include "sandbox/lab/page.hpp"
#include "sandbox/panels/keyboard.hpp"

namespace undercroft::sandbox::trials {
namespace {

constexpr const char* tile_keys = "Click or Enter opens. The star, or K, keeps it.";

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
        return fmt::format("{}. {}{}", shelf_.position(), tile_keys,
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
    Sheet sheet() const override {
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

class SearchPage : public Page {
public:
    SearchPage(Study& shared, const Wake& wake) : Page(shared), shelf_(wake), blank_(wake), hunt_(hunt, wake) {
        shelf_.tile_width = 160;
    }

    const char* name() const override { return "Search"; }
    const char* purpose() const override { return "Find the seeds that give what you ask for"; }
    bool wants_census() const override { return false; }
    void summon() override { wants_caret_ = true; }

    std::string draw(FileDialog&) override {
        controls();
        shown_.clear();
        if (conditions_.empty()) {
            rest();
            std::vector<std::string> names;
            for (const lab::Metric metric : study.metrics()) names.emplace_back(name_of(metric));
            blank_.begin("lab blank");
            blank_.say(complaint_.empty() ? fmt::format("Say what you want, in words or as loops>=3, rooms<30, and "
                                                        "press Enter.\n\nYou can ask about {}.",
                                                        listed(names, "and"))
                                          : complaint_,
                       complaint_.empty() ? theme::dim : theme::bad);
            return {};
        }
        hunt_.ask({study.settings(), conditions_, 10'000U * reach_, static_cast<int>(48 * reach_)});
        const Hunt* hunt = hunt_.answer().get();
        if (hunt && hunt_.failure().empty()) shown_ = hunt->found;
        if (hunt && shown_.empty() && hunt->nearest_miss) shown_ = {*hunt->nearest_miss};
        outcome(hunt);
        shelf_.details.clear();
        for (const lab::Condition& condition : conditions_) {
            if (shelf_.details.size() < 2 && std::ranges::count(shelf_.details, condition.metric) == 0)
                shelf_.details.push_back(condition.metric);
        }
        shelf_.draw(study, shown_, hunt_.stale());
        return fmt::format("Read as {}. {}", lab::to_text(conditions_), tile_keys);
    }

    void move(Point by) override { shelf_.move(by); }
    void confirm() override { shelf_.open_chosen(study); }

    bool takes_key(Chord chord) override {
        if (chord == Chord{'K'}) {
            shelf_.star_chosen(study);
        } else if (chord == Chord{GLFW_KEY_ESCAPE} && hunt_.busy()) {
            hunt_.stop();
        } else {
            return false;
        }
        return true;
    }

    bool has_sheet() const override { return !shown_.empty(); }
    Sheet sheet() const override {
        const bool missed = hunt_.answer()->found.empty();
        return shelf_.sheet(study, shown_, (missed ? "The nearest miss for " : "Found: ") + lab::to_text(conditions_));
    }

    void rest() override {
        shelf_.rest();
        hunt_.rest();
    }
    bool busy() const override { return shelf_.busy() || hunt_.busy(); }

private:
    void controls() {
        start_row();
        if (std::exchange(wants_caret_, false)) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(std::max(px(80), ImGui::GetContentRegionAvail().x - px(240)));
        width_of(words_);  // Loads its glyphs.
        bool go = ImGui::InputTextWithHint("##wanted", "at least 3 loops and 2 locks, under 30 rooms", &words_,
                                           ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
        trace_item("wanted");
        tab_stop(Stop::text_box, "wanted");
        ImGui::SameLine();
        if (hunt_.busy()) {
            if (button("search", {.label = "Stop", .tip = "Keep what is found so far (Esc)", .width = px(90)}))
                hunt_.stop();
        } else {
            go |= button("search", {.label = "Search", .emphasis = Emphasis::primary, .width = px(90)});
        }
        ImGui::SameLine();
        const bool more = !conditions_.empty() && reach_ < 100 && !lab::ranges_over_levels(*study.settings());
        if (button("search further",
                   {.label = "Look further", .tip = "Try ten times as many seeds", .enabled = more, .width = px(126)}))
            reach_ *= 10;
        // Another technique has other metrics.
        if (go || std::exchange(known_, study.metrics()) != study.metrics()) read();
    }

    void read() {
        conditions_.clear();
        complaint_.clear();
        reach_ = 1;
        shelf_.rewind();
        hunt_.forget();
        try {
            conditions_ = lab::parse_conditions(words_, study.metrics());
        } catch (const Error& error) {
            complaint_ = error.what();
            trace("lab search: " + complaint_);
        }
    }

    void outcome(const Hunt* hunt) {
        std::string line = hunt_.failure();
        const bool known = hunt && !hunt_.stale();
        if (hunt_.busy()) {
            line = fmt::format("Searching: {} tried, {} found.", with_commas(known ? hunt->search.tried() : 0),
                               with_commas(known ? hunt->search.found() : 0));
            if (!shown_.empty() && hunt->found.empty()) line += " This is the nearest miss so far.";
        } else if (line.empty()) {
            line = known ? hunt->search.outcome() : "Stopped.";
        }
        if (!hunt_.busy() && std::exchange(told_, line) != line) trace("lab search: " + line);
        ImGui::SetCursorPosX(px(8));
        paragraph(line, hunt_.busy() ? theme::dim : known && !hunt->found.empty() ? theme::good : theme::accent);
    }

    Shelf shelf_;
    Easel blank_;
    Trickle<HuntRequest, Hunt> hunt_;
    std::string words_;
    std::vector<lab::Metric> known_;
    lab::Conditions conditions_;
    std::string complaint_;
    std::string told_;
    std::vector<Specimen> shown_;
    uint32_t reach_ = 1;
    bool wants_caret_ = false;
};

}  // namespace

std::unique_ptr<Page> gallery_page(Study& study, const Wake& wake) {
    return std::make_unique<GalleryPage>(study, wake);
}

std::unique_ptr<Page> search_page(Study& study, const Wake& wake) {
    return std::make_unique<SearchPage>(study, wake);
}

}  // namespace undercroft::sandbox::trials
