#include <GLFW/glfw3.h>

#include "base/wording.hpp"
#include "sandbox/lab/page.hpp"
#include "sandbox/lab/shelf.hpp"

namespace undercroft::sandbox::trials {
namespace {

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
        hunt_.ask({study.settings(), conditions_, 10'000U * reach_, static_cast<int>(48 * reach_), hunt_.answer()});
        const Hunt* hunt = hunt_.answer().get();
        if (hunt && hunt_.failure().empty()) shown_ = hunt->found;
        if (hunt && shown_.empty() && hunt->nearest_miss) shown_ = {*hunt->nearest_miss};
        outcome(hunt);
        if (hunt) shelf_.details = hunt->telling_metrics();
        shelf_.draw(study, shown_, hunt_.stale());
        return fmt::format("Read as {}. {}", lab::to_text(conditions_), Shelf::how_to_use);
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
    Sheet extent() const override {
        const Hunt& hunt = *hunt_.answer();
        return shelf_.sheet(
            study, shown_,
            fmt::format("{} {}, of {} tried", hunt.found.empty() ? "The nearest miss for" : "Found with",
                        lab::to_text(hunt.conditions), with_commas(hunt.search.tried())));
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
        bool go = text_box("wanted", words_, std::max(px(80), ImGui::GetContentRegionAvail().x - px(240)),
                           sent_by_enter, "at least 3 loops and 2 locks, under 30 rooms");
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
        // Without the caret, the next letters would be shortcuts.
        if (go && conditions_.empty()) wants_caret_ = true;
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

std::unique_ptr<Page> search_page(Study& study, const Wake& wake) {
    return std::make_unique<SearchPage>(study, wake);
}

}  // namespace undercroft::sandbox::trials
