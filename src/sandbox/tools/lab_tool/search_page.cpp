#include <GLFW/glfw3.h>

#include "base/wording.hpp"
#include "sandbox/tools/lab_tool/lab_page.hpp"

namespace undercroft::sandbox::lab_tool {
namespace {

class SearchPage : public ThumbnailPage {
public:
    SearchPage(LabState& shared, const WakeCallback& wake) : ThumbnailPage(shared, wake), search_(search_seeds, wake) {
        thumbnails.tile_width = 160;
    }

    bool needs_sweep() const override { return false; }
    void on_shortcut() override { wants_caret_ = true; }

    std::string draw(FileDialog&) override {
        controls();
        shown_.clear();
        if (conditions_.empty()) {
            suspend();
            std::vector<std::string> names;
            for (const lab::Metric metric : state.metrics()) names.emplace_back(name_of(metric));
            thumbnails.say(complaint_.empty() ? fmt::format("Say what you want, in words or as loops>=3, rooms<30, and "
                                                            "press Enter.\n\nYou can ask about {}.",
                                                            listed(names, "and"))
                                              : complaint_,
                           complaint_.empty() ? theme::dim : theme::bad);
            return {};
        }
        search_.ask({state.settings(), conditions_, 10'000U * reach_, static_cast<int>(48 * reach_), search_.result()});
        const SearchResults* results = search_.result().get();
        if (results && search_.failure().empty()) shown_ = results->found;
        if (results && shown_.empty() && results->nearest_miss) shown_ = {*results->nearest_miss};
        outcome(results);
        if (results) thumbnails.details = results->metrics_to_show();
        thumbnails.draw(state, shown_, search_.stale());
        return fmt::format("Read as {}. {}", lab::to_text(conditions_), ThumbnailGrid::how_to_use);
    }

    bool takes_key(KeyChord chord) override {
        if (chord != KeyChord{GLFW_KEY_ESCAPE} || !search_.busy()) return ThumbnailPage::takes_key(chord);
        search_.stop();
        return true;
    }

    bool can_export() const override { return !shown_.empty(); }
    FigureExport to_export() const override {
        const SearchResults& results = *search_.result();
        return thumbnails.to_export(
            state, shown_,
            fmt::format("{} {}, of {} tried", results.found.empty() ? "The nearest miss for" : "Found with",
                        lab::to_text(results.conditions), with_commas(results.search.tried())));
    }

    void suspend() override {
        thumbnails.suspend();
        search_.suspend();
    }
    bool busy() const override { return thumbnails.busy() || search_.busy(); }

private:
    void controls() {
        start_row();
        if (std::exchange(wants_caret_, false)) ImGui::SetKeyboardFocusHere();
        bool go = text_box("wanted", words_, std::max(px(80), width_left() - px(240)), sent_by_enter,
                           "at least 3 loops and 2 locks, under 30 rooms");
        ImGui::SameLine();
        if (search_.busy()) {
            if (button("search", {.label = "Stop", .tip = "Keep what is found so far (Esc)", .width = px(90)}))
                search_.stop();
        } else {
            go |= button("search", {.label = "Search", .emphasis = Emphasis::primary, .width = px(90)});
        }
        ImGui::SameLine();
        const bool more = !conditions_.empty() && reach_ < 100 && !lab::ranges_over_levels(*state.settings());
        if (button("search further",
                   {.label = "Look further", .tip = "Try ten times as many seeds", .enabled = more, .width = px(126)}))
            reach_ *= 10;
        // Another technique has other metrics.
        if (go || std::exchange(known_, state.metrics()) != state.metrics()) read();
        // Without the caret, the next letters would be shortcuts.
        if (go && conditions_.empty()) wants_caret_ = true;
    }

    void read() {
        conditions_.clear();
        complaint_.clear();
        reach_ = 1;
        thumbnails.rewind();
        search_.forget();
        try {
            conditions_ = lab::parse_conditions(words_, state.metrics());
        } catch (const Error& error) {
            complaint_ = error.what();
            trace("lab search: " + complaint_);
        }
    }

    void outcome(const SearchResults* results) {
        std::string line = search_.failure();
        const bool known = results && !search_.stale();
        if (search_.busy()) {
            line = fmt::format("Searching: {} tried, {} found.", with_commas(known ? results->search.tried() : 0),
                               with_commas(known ? results->search.found() : 0));
            if (!shown_.empty() && results->found.empty()) line += " This is the nearest miss so far.";
        } else if (line.empty()) {
            line = known ? results->search.outcome() : "Stopped.";
        }
        if (!search_.busy()) trace_changes_("lab search: " + line);
        ImGui::SetCursorPosX(px(8));
        paragraph(line, search_.busy() ? theme::dim : known && !results->found.empty() ? theme::good : theme::accent);
    }

    ProgressiveJob<SearchRequest, SearchResults> search_;
    std::string words_;
    std::vector<lab::Metric> known_;
    lab::Conditions conditions_;
    std::string complaint_;
    ChangeTrace trace_changes_;
    std::vector<SweepItem> shown_;
    uint32_t reach_ = 1;
    bool wants_caret_ = false;
};

}  // namespace

std::unique_ptr<LabPage> search_page(LabState& state, const WakeCallback& wake) {
    return std::make_unique<SearchPage>(state, wake);
}

}  // namespace undercroft::sandbox::lab_tool
