#include "base/wording.hpp"
#include "sandbox/tools/lab_tool/lab_page.hpp"

namespace undercroft::sandbox::lab_tool {
namespace {

class HolesPage : public LabPage {
public:
    HolesPage(LabState& shared, const Wake& wake) : LabPage(shared), plot_(wake) {}

    const char* name() const override { return "Holes"; }
    const char* purpose() const override { return "The room designs that the catalog lacks, over all seeds"; }
    bool offered() const override { return std::ranges::count(state.metrics(), lab::Metric::holes) > 0; }

    std::string draw(FileDialog&) override {
        plot_.begin("lab plots");
        if (std::exchange(version_, state.version()) != state.version())
            designs_ = state.results() ? state.results()->designs.commonest_first() : std::vector<lab::MissingDesign>();
        if (const std::string why = state.why_empty(); !why.empty() || designs_.empty()) {
            plot_.say(why.empty() ? fmt::format("A design fits every room of {}.", state.results()->extent()) : why,
                       why.empty() && !state.stale() ? theme::good : theme::dim);
            return {};
        }
        const Rect field = plots::bars_field(plot_.extent());
        rows_ = field.h / plots::bar_height;
        if (plot_.nudged() != Point{}) move(plot_.nudged());
        first_ = std::clamp(first_ + plot_.scrolled(), 0, std::max(0, count() - rows_));
        plot_.show(
            fmt::format("{} {}", version_, first_), [&] { return figure(first_); }, state.stale());
        std::string line = fmt::format(
            "{} missing, commonest first. Click one, or press Enter, to open a dungeon "
            "that lacks it.",
            counted(count(), "design"));
        for (int i = first_; i < std::min(count(), first_ + rows_); ++i) {
            const Rect row{field.x + 6, field.y + (i - first_) * plots::bar_height, field.w - 12, plots::bar_height};
            plot_.trace_box(fmt::format("missing design {}", i + 1), row);
            if (i == cursor_) plot_.outline(row.grown(-2), theme::pointed_at);
            if (!plot_.points_at(row)) continue;
            line = "Wanted by rooms that are " + regions::formula_of(designs_[i].wanted);
            if (plot_.clicked()) cursor_ = i;
            if (plot_.clicked()) confirm();
        }
        return line;
    }

    void move(Point by) override {
        if (designs_.empty()) return;
        cursor_ = std::clamp(cursor_ + by.y, 0, count() - 1);
        first_ = std::clamp(first_, cursor_ - rows_ + 1, cursor_);
    }

    void confirm() override {
        if (cursor_ >= 0 && cursor_ < count()) state.open({state.settings(), designs_[cursor_].example});
    }

    bool can_export() const override { return state.why_empty().empty() && !designs_.empty(); }
    FigureExport to_export() const override {
        return {count() > 100 ? "The 100 commonest missing room designs" : "Missing room designs, commonest first",
                {1100, std::min(count(), 100) * plots::bar_height + 44},
                [made = figure(0)](const std::stop_token&) { return made; },
                state.results()->settings};
    }

    void suspend() override { plot_.suspend(); }
    bool busy() const override { return plot_.busy(); }

private:
    int count() const { return static_cast<int>(designs_.size()); }

    plots::Figure figure(int first) const {
        const double seen = std::max(1.0, static_cast<double>(state.results()->designs.samples_seen()));
        std::vector<plots::Bar> bars;
        for (const lab::MissingDesign& design : std::span(designs_).subspan(first)) {
            bars.push_back(
                {regions::formula_of(design.missing), 100 * static_cast<double>(design.dungeons) / seen,
                 fmt::format("{} in {}", counted(design.rooms, "room"), counted(design.dungeons, "dungeon"))});
        }
        return plots::bar_chart(std::move(bars), {"Dungeons that lack it (%)", {0, 100}});
    }

    PlotView plot_;
    std::vector<lab::MissingDesign> designs_;
    int version_ = -1;
    int first_ = 0;
    int rows_ = 1;
    int cursor_ = -1;
};

}  // namespace

std::unique_ptr<LabPage> holes_page(LabState& state, const Wake& wake) {
    return std::make_unique<HolesPage>(state, wake);
}

}  // namespace undercroft::sandbox::trials
