#include "base/wording.hpp"
#include "sandbox/tools/lab_tool/lab_page.hpp"

namespace undercroft::sandbox::lab_tool {
namespace {

class HistogramPage : public PlotPage {
public:
    using PlotPage::PlotPage;

    std::string draw(FileDialog&) override {
        plot.begin("lab plots");
        if (const std::string why = state.why_empty(); !why.empty()) {
            plot.say(why);
            return {};
        }
        plot.show(
            std::to_string(state.version()), [&] { return figure(); }, state.stale());
        if (plot.nudged() != Point{}) move(plot.nudged());
        const std::vector<Rect> boxes = plots::plot_boxes(static_cast<int>(state.metrics().size()), plot.extent());
        std::optional<BarPosition> lit = cursor_;
        std::string line =
            "Click a bar to open a dungeon from it, and again for the next. Or use the arrows and Enter.";
        for (size_t i = 0; i < boxes.size(); ++i) {
            const lab::Metric metric = state.metrics()[i];
            const Rect field = plots::field_of(boxes[i]);
            plot.trace_box(fmt::format("histogram {}", name_of(metric)), field);
            if (plot.points_at(boxes[i])) line = fmt::format("{}: {}", name_of(metric), lab::help_of(metric));
            if (!plot.points_at(field)) continue;
            lit =
                BarPosition{metric, state.histogram(metric).bins().span().at((plot.pointer()->x - field.x) / field.w)};
            if (plot.clicked()) state.open_next(within(*lit));
            if (plot.clicked()) cursor_.reset();
        }
        const auto place = std::ranges::find(state.metrics(), lit ? lit->metric : lab::Metric{});
        if (!lit || place == state.metrics().end()) return line;
        const Rect field = plots::field_of(boxes[place - state.metrics().begin()]);
        const plots::Bins bins = state.histogram(lit->metric).bins();
        const int bin = bins.index_of(lit->value);
        const double width = 1.0 * field.w / bins.count();
        plot.outline({field.x + bin * width, 1.0 * field.y}, {field.x + (bin + 1) * width - 1, 1.0 * field.bottom()},
                     theme::pointed_at);
        return fmt::format("{} {}: {} of {}", title_of(lit->metric), bins.name(bin),
                           with_commas(std::ssize(within(*lit))), state.results()->extent());
    }

    /// Up and down go from plot to plot, and left and right from bar to bar.
    void move(Point by) override {
        if (!state.why_empty().empty()) return;
        if (!cursor_ || by.y != 0) {
            const lab::Metric metric = cursor_ ? stepped(state.metrics(), cursor_->metric, by.y) : state.metrics()[0];
            cursor_ = BarPosition{metric, state.results()->mean(metric)};
            return;
        }
        const plots::Bins bins = state.histogram(cursor_->metric).bins();
        const int bin = std::clamp(bins.index_of(cursor_->value) + by.x, 0, bins.count() - 1);
        cursor_->value = (bins.edge(bin) + bins.edge(bin + 1)) / 2;
    }

    void confirm() override {
        if (cursor_) state.open_next(within(*cursor_));
    }

    FigureExport to_export() const override {
        return {"How each metric is spread", {1280, 760}, ready_figure(figure()), state.results()->settings};
    }

private:
    struct BarPosition {
        lab::Metric metric;
        double value;
    };

    std::vector<SweepItem> within(BarPosition bar) const {
        const plots::Bins bins = state.histogram(bar.metric).bins();
        return state.items_where([&](const lab::MetricValues& measures) {
            return bins.index_of(measures[bar.metric]) == bins.index_of(bar.value);
        });
    }

    plots::PlotDrawer figure() const {
        std::vector<plots::Histogram> all;
        for (const lab::Metric metric : state.metrics()) all.push_back(state.histogram(metric));
        plots::PlotLegend key = state.key();
        key.data = fmt::format("Share of {}, with the mean at the top right", key.data);
        return plots::histogram_sheet(std::move(all), key);
    }

    std::optional<BarPosition> cursor_;
};

}  // namespace

std::unique_ptr<LabPage> histogram_page(LabState& state, const WakeCallback& wake) {
    return std::make_unique<HistogramPage>(state, wake);
}

}  // namespace undercroft::sandbox::lab_tool
