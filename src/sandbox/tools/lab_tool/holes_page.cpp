#include "base/wording.hpp"
#include "sandbox/tools/lab_tool/lab_page.hpp"

namespace undercroft::sandbox::lab_tool {
namespace {

class HolesPage : public PlotPage {
public:
    using PlotPage::PlotPage;

    std::string draw(FileDialog&) override {
        plot.begin("lab plots");
        if (std::exchange(version_, state.version()) != state.version())
            designs_ = state.results() ? state.results()->designs.commonest_first() : std::vector<lab::MissingDesign>();
        if (const std::string why = state.why_empty(); !why.empty() || designs_.empty()) {
            plot.say(why.empty() ? fmt::format("A design fits every room of {}.", state.results()->extent()) : why,
                     why.empty() && !state.stale() ? theme::good : theme::dim);
            return {};
        }
        const Rect field = plots::bars_field(plot.extent());
        rows_ = field.h / plots::bar_height;
        if (plot.nudged() != Point{}) move(plot.nudged());
        first_ = std::clamp(first_ + plot.scrolled(), 0, std::max(0, count() - rows_));
        plot.show(
            fmt::format("{} {}", version_, first_), [&] { return figure(first_); }, state.stale());
        std::string line = fmt::format(
            "{} missing, commonest first. Click one, or press Enter, to open a dungeon "
            "that lacks it.",
            counted(count(), "design"));
        for (int i = first_; i < std::min(count(), first_ + rows_); ++i) {
            const Rect row{field.x + 6, field.y + (i - first_) * plots::bar_height, field.w - 12, plots::bar_height};
            plot.trace_box(fmt::format("missing design {}", i + 1), row);
            if (i == cursor_) plot.outline(row.grown(-2), theme::pointed_at);
            if (!plot.points_at(row)) continue;
            line = "Wanted by rooms that are " + regions::formula_of(designs_[i].wanted);
            if (plot.clicked()) cursor_ = i;
            if (plot.clicked()) confirm();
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
                ready_figure(figure(0)),
                state.results()->settings};
    }

private:
    int count() const { return static_cast<int>(designs_.size()); }

    plots::PlotDrawer figure(int first) const {
        const double seen = std::max(1.0, static_cast<double>(state.results()->designs.samples_seen()));
        std::vector<plots::Bar> bars;
        for (const lab::MissingDesign& design : std::span(designs_).subspan(first)) {
            bars.push_back(
                {regions::formula_of(design.missing), 100 * static_cast<double>(design.dungeons) / seen,
                 fmt::format("{} in {}", counted(design.rooms, "room"), counted(design.dungeons, "dungeon"))});
        }
        return plots::bar_chart(std::move(bars), {"Dungeons that lack it (%)", {0, 100}});
    }

    std::vector<lab::MissingDesign> designs_;
    int version_ = -1;
    int first_ = 0;
    int rows_ = 1;
    int cursor_ = -1;
};

}  // namespace

std::unique_ptr<LabPage> holes_page(LabState& state, const WakeCallback& wake) {
    return std::make_unique<HolesPage>(state, wake);
}

}  // namespace undercroft::sandbox::lab_tool
