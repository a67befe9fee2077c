#include "base/wording.hpp"
#include "sandbox/lab/page.hpp"

namespace undercroft::sandbox::trials {
namespace {

class HistogramPage : public Page {
public:
    HistogramPage(Study& shared, const Wake& wake) : Page(shared), easel_(wake) {}

    const char* name() const override { return "Histograms"; }
    const char* purpose() const override { return "How each metric is spread"; }

    std::string draw(FileDialog&) override {
        easel_.begin("lab plots");
        if (const std::string why = study.emptiness(); !why.empty()) {
            easel_.say(why);
            return {};
        }
        easel_.show(
            std::to_string(study.edition()), [&] { return figure(); }, study.stale());
        if (easel_.nudged() != Point{}) move(easel_.nudged());
        const std::vector<Rect> boxes = plots::plot_boxes(static_cast<int>(study.metrics().size()), easel_.extent());
        std::optional<Bar> lit = cursor_;
        std::string line =
            "Click a bar to open a dungeon from it, and again for the next. Or use the arrows and Enter.";
        for (size_t i = 0; i < boxes.size(); ++i) {
            const lab::Metric metric = study.metrics()[i];
            const Rect field = plots::field_of(boxes[i]);
            easel_.trace_box(fmt::format("histogram {}", name_of(metric)), field);
            if (easel_.points_at(boxes[i])) line = fmt::format("{}: {}", name_of(metric), lab::help_of(metric));
            if (!easel_.points_at(field)) continue;
            lit = Bar{metric, study.histogram(metric).bins().span().at((easel_.pointer()->x - field.x) / field.w)};
            if (easel_.clicked()) study.open_next(within(*lit));
            if (easel_.clicked()) cursor_.reset();
        }
        const auto place = std::ranges::find(study.metrics(), lit ? lit->metric : lab::Metric{});
        if (!lit || place == study.metrics().end()) return line;
        const Rect field = plots::field_of(boxes[place - study.metrics().begin()]);
        const plots::Bins bins = study.histogram(lit->metric).bins();
        const int bin = bins.index_of(lit->value);
        const double width = 1.0 * field.w / bins.count();
        easel_.outline({field.x + bin * width, 1.0 * field.y}, {field.x + (bin + 1) * width - 1, 1.0 * field.bottom()},
                       theme::pointed_at);
        return fmt::format("{} {}: {} of {}", title_of(lit->metric), bins.name(bin),
                           with_commas(std::ssize(within(*lit))), study.census()->extent());
    }

    /// Up and down go from plot to plot, and left and right from bar to bar.
    void move(Point by) override {
        if (!study.emptiness().empty()) return;
        if (!cursor_ || by.y != 0) {
            const lab::Metric metric = cursor_ ? stepped(study.metrics(), cursor_->metric, by.y) : study.metrics()[0];
            cursor_ = Bar{metric, study.census()->mean(metric)};
            return;
        }
        const plots::Bins bins = study.histogram(cursor_->metric).bins();
        const int bin = std::clamp(bins.index_of(cursor_->value) + by.x, 0, bins.count() - 1);
        cursor_->value = (bins.edge(bin) + bins.edge(bin + 1)) / 2;
    }

    void confirm() override {
        if (cursor_) study.open_next(within(*cursor_));
    }

    Sheet extent() const override {
        return {"How each metric is spread",
                {1280, 760},
                [made = figure()](const std::stop_token&) { return made; },
                study.census()->settings};
    }

    void rest() override { easel_.rest(); }
    bool busy() const override { return easel_.busy(); }

private:
    struct Bar {
        lab::Metric metric;
        double value;
    };

    std::vector<Specimen> within(Bar bar) const {
        const plots::Bins bins = study.histogram(bar.metric).bins();
        return study.specimens_where([&](const lab::MetricValues& measures) {
            return bins.index_of(measures[bar.metric]) == bins.index_of(bar.value);
        });
    }

    plots::Figure figure() const {
        std::vector<plots::Histogram> all;
        for (const lab::Metric metric : study.metrics()) all.push_back(study.histogram(metric));
        plots::Key key = study.key();
        key.data = fmt::format("Share of {}, with the mean at the top right", key.data);
        return plots::histogram_sheet(std::move(all), key);
    }

    Easel easel_;
    std::optional<Bar> cursor_;
};

}  // namespace

std::unique_ptr<Page> histogram_page(Study& study, const Wake& wake) {
    return std::make_unique<HistogramPage>(study, wake);
}

}  // namespace undercroft::sandbox::trials
