// The pages that plot the census: histograms, the density plot and the missing designs.
#include <GLFW/glfw3.h>

#include "base/wording.hpp"
#include "sandbox/lab/page.hpp"

namespace undercroft::sandbox::trials {
namespace {

std::vector<Specimen> specimens_where(const Study& study, const std::function<bool(const lab::Measures&)>& fits) {
    std::vector<Specimen> found;
    if (!study.census()) return found;
    for (const Specimen& specimen : study.census()->specimens) {
        if (fits(specimen.measures)) found.push_back(specimen);
    }
    return found;
}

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
        const std::vector<Rect> boxes = plots::plot_boxes(static_cast<int>(study.metrics().size()), easel_.sheet());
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

    Sheet sheet() const override {
        return {"How each metric is spread", {1280, 760}, [made = figure()](const std::stop_token&) { return made; }};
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
        return specimens_where(study, [&](const lab::Measures& measures) {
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

class RangePage : public Page {
public:
    RangePage(Study& shared, const Wake& wake) : Page(shared), easel_(wake), shelf_(wake) {}

    const char* name() const override { return "Range"; }
    const char* purpose() const override { return "Two metrics against each other"; }

    std::string draw(FileDialog&) override {
        controls();
        const std::string why = study.emptiness();
        easel_.begin("lab plots", why.empty() ? 0.6 : 1);
        if (!why.empty()) {
            shelf_.rest();
            easel_.say(why);
            return {};
        }
        const std::string edition = fmt::format("{} {} {}", study.edition(), name_of(x_), name_of(y_));
        if (std::exchange(edition_, edition) != edition) density_ = study.density(x_, y_);
        easel_.show(
            edition, [&] { return plots::density_plot(density_, study.key()); }, study.stale());
        if (easel_.nudged() != Point{}) move(easel_.nudged());
        const Rect field = plots::density_field(easel_.sheet());
        easel_.trace_box("density", field);
        std::string line =
            "Click a spot to open a dungeon from it. Or use the arrows and Enter; X and Y change the axes.";
        if (easel_.points_at(field)) {
            const Vec share{(easel_.pointer()->x - field.x) / field.w,
                            (field.bottom() - easel_.pointer()->y) / field.h};
            const Point pointed =
                nearest_spot(spot_of({density_.columns().span().at(share.x), density_.rows().span().at(share.y)}), {});
            outline(field, pointed, theme::dim);
            line = fmt::format("{}: {} of {}", name_of_spot(pointed), with_commas(std::ssize(within(pointed))),
                               study.census()->extent());
            if (easel_.clicked()) choose(pointed);
            if (easel_.clicked()) confirm();
        }
        const Point spot = chosen_spot();
        if (chosen_) outline(field, spot, theme::good);
        const std::vector<Specimen> here = within(spot);
        ImGui::SameLine(0, 0);
        ImGui::BeginGroup();
        const Vec at = vec(ImGui::GetCursorScreenPos());
        draw_clipped(fmt::format("{} with {}", with_commas(std::ssize(here)), ascii_lower(name_of_spot(spot))),
                     at + Vec{px(6), px(2)}, ImGui::GetContentRegionAvail().x - px(12), theme::dim);
        ImGui::Dummy({1, ImGui::GetTextLineHeight()});
        shelf_.details = {x_};
        shelf_.draw(study, here, study.stale());
        ImGui::EndGroup();
        return line;
    }

    void move(Point by) override {
        if (!density_.values.empty()) choose(nearest_spot(chosen_spot(), {by.x, -by.y}));
    }

    void confirm() override {
        if (density_.values.empty()) return;
        choose(chosen_spot());
        study.open_next(within(chosen_spot()));
    }

    bool takes_key(Chord chord) override {
        if ((chord.key != 'X' && chord.key != 'Y') || (chord.modifiers & ~GLFW_MOD_SHIFT) != 0) return false;
        lab::Metric& axis = chord.key == 'X' ? x_ : y_;
        axis = stepped(study.metrics(), axis, chord.modifiers == 0 ? 1 : -1);
        chosen_.reset();
        return true;
    }

    Sheet sheet() const override {
        return {
            fmt::format("{} against {}", title_of(y_), ascii_lower(title_of(x_))),
            {900, 640},
            [made = plots::density_plot(study.density(x_, y_), study.key())](const std::stop_token&) { return made; }};
    }

    void rest() override {
        easel_.rest();
        shelf_.rest();
    }
    bool busy() const override { return easel_.busy() || shelf_.busy(); }

private:
    void controls() {
        start_row();
        for (lab::Metric* axis : {&x_, &y_}) {
            if (std::ranges::count(study.metrics(), *axis) == 0) *axis = study.metrics().front();
            if (axis == &y_) ImGui::SameLine(0, px(16));
            label(axis == &x_ ? "Across" : "Up");
            std::optional<lab::Metric> metric = *axis;
            if (choose_metric(axis == &x_ ? "across" : "upward", study, metric)) chosen_.reset();
            *axis = metric.value_or(*axis);
        }
    }

    Point spot_of(Vec values) const {
        return {density_.columns().index_of(values.x), density_.rows().index_of(values.y)};
    }

    /// The nearest that holds a dungeon. If a way is given it must lie that way, or else it is this one.
    Point nearest_spot(Point from, Point way) const {
        const plots::Bins columns = density_.columns();
        const plots::Bins rows = density_.rows();
        std::pair best(INT32_MAX, from);
        for (const Vec values : density_.values) {
            const Point spot{columns.index_of(values.x), rows.index_of(values.y)};
            const Point to = spot - from;
            if (way != Point{} && to.x * way.x + to.y * way.y <= 0) continue;
            const int astray = way.x != 0 ? to.y : way.y != 0 ? to.x : 0;
            best = std::min(best, {to.x * to.x + to.y * to.y + 8 * astray * astray, spot});
        }
        return best.second;
    }

    /// Until one is chosen, it is where the open map is.
    Point chosen_spot() const {
        return nearest_spot(spot_of(chosen_.value_or(density_.mark.value_or(density_.values.front()))), {});
    }

    /// It is held as values, so that it stays put when the axes change their span.
    void choose(Point spot) {
        const auto middle = [](const plots::Bins& bins, int bin) { return (bins.edge(bin) + bins.edge(bin + 1)) / 2; };
        const Vec values{middle(density_.columns(), spot.x), middle(density_.rows(), spot.y)};
        if (std::exchange(chosen_, values) != values) shelf_.rewind();
    }

    std::vector<Specimen> within(Point spot) const {
        const plots::Bins columns = density_.columns();
        const plots::Bins rows = density_.rows();
        return specimens_where(study, [&](const lab::Measures& measures) {
            return Point{columns.index_of(measures[x_]), rows.index_of(measures[y_])} == spot;
        });
    }

    std::string name_of_spot(Point spot) const {
        return fmt::format("{} {}, {} {}", title_of(x_), density_.columns().name(spot.x), ascii_lower(title_of(y_)),
                           density_.rows().name(spot.y));
    }

    void outline(Rect field, Point spot, Colour colour) const {
        const Vec size{1.0 * field.w / density_.columns().count(), 1.0 * field.h / density_.rows().count()};
        const Vec low{field.x + spot.x * size.x, field.bottom() - (spot.y + 1) * size.y};
        easel_.outline(low, low + size, colour);
    }

    Easel easel_;
    Shelf shelf_;
    lab::Metric x_ = lab::Metric::rooms;
    lab::Metric y_ = lab::Metric::depth;
    std::string edition_;
    plots::Density density_;
    std::optional<Vec> chosen_;
};

class HolesPage : public Page {
public:
    HolesPage(Study& shared, const Wake& wake) : Page(shared), easel_(wake) {}

    const char* name() const override { return "Holes"; }
    const char* purpose() const override { return "The room designs that the catalog lacks, over all seeds"; }
    bool offered() const override { return std::ranges::count(study.metrics(), lab::Metric::holes) > 0; }

    std::string draw(FileDialog&) override {
        easel_.begin("lab plots");
        if (std::exchange(edition_, study.edition()) != study.edition())
            designs_ = study.census() ? study.census()->designs.commonest_first() : std::vector<lab::MissingDesign>();
        if (const std::string why = study.emptiness(); !why.empty() || designs_.empty()) {
            easel_.say(why.empty() ? fmt::format("A design fits every room of {}.", study.census()->extent()) : why,
                       why.empty() && !study.stale() ? theme::good : theme::dim);
            return {};
        }
        const Rect field = plots::bars_field(easel_.sheet());
        rows_ = field.h / plots::bar_height;
        if (easel_.nudged() != Point{}) move(easel_.nudged());
        first_ = std::clamp(first_ + easel_.scrolled(), 0, std::max(0, count() - rows_));
        easel_.show(
            fmt::format("{} {}", edition_, first_), [&] { return figure(first_); }, study.stale());
        std::string line = fmt::format(
            "{} missing, commonest first. Click one, or press Enter, to open a dungeon "
            "that lacks it.",
            counted(count(), "design"));
        for (int i = first_; i < std::min(count(), first_ + rows_); ++i) {
            const Rect row{field.x + 6, field.y + (i - first_) * plots::bar_height, field.w - 12, plots::bar_height};
            easel_.trace_box(fmt::format("missing design {}", i + 1), row);
            if (i == cursor_) easel_.outline(row.grown(-2), theme::pointed_at);
            if (!easel_.points_at(row)) continue;
            line = "Wanted by rooms that are " + regions::formula_of(designs_[i].wanted);
            if (easel_.clicked()) cursor_ = i;
            if (easel_.clicked()) confirm();
        }
        return line;
    }

    void move(Point by) override {
        if (designs_.empty()) return;
        cursor_ = std::clamp(cursor_ + by.y, 0, count() - 1);
        first_ = std::clamp(first_, cursor_ - rows_ + 1, cursor_);
    }

    void confirm() override {
        if (cursor_ >= 0 && cursor_ < count()) study.open({study.settings(), designs_[cursor_].example});
    }

    bool has_sheet() const override { return study.emptiness().empty() && !designs_.empty(); }
    Sheet sheet() const override {
        return {count() > 100 ? "The 100 commonest missing room designs" : "Missing room designs, commonest first",
                {1100, std::min(count(), 100) * plots::bar_height + 44},
                [made = figure(0)](const std::stop_token&) { return made; }};
    }

    void rest() override { easel_.rest(); }
    bool busy() const override { return easel_.busy(); }

private:
    int count() const { return static_cast<int>(designs_.size()); }

    plots::Figure figure(int first) const {
        const double seen = std::max(1.0, static_cast<double>(study.census()->designs.samples_seen()));
        std::vector<plots::Bar> bars;
        for (const lab::MissingDesign& design : std::span(designs_).subspan(first)) {
            bars.push_back(
                {regions::formula_of(design.missing), 100 * static_cast<double>(design.dungeons) / seen,
                 fmt::format("{} in {}", counted(design.rooms, "room"), counted(design.dungeons, "dungeon"))});
        }
        return plots::bar_chart(std::move(bars), {"Dungeons that lack it (%)", {0, 100}});
    }

    Easel easel_;
    std::vector<lab::MissingDesign> designs_;
    int edition_ = -1;
    int first_ = 0;
    int rows_ = 1;
    int cursor_ = -1;
};

}  // namespace

std::unique_ptr<Page> histogram_page(Study& study, const Wake& wake) {
    return std::make_unique<HistogramPage>(study, wake);
}

std::unique_ptr<Page> range_page(Study& study, const Wake& wake) {
    return std::make_unique<RangePage>(study, wake);
}

std::unique_ptr<Page> holes_page(Study& study, const Wake& wake) {
    return std::make_unique<HolesPage>(study, wake);
}

}  // namespace undercroft::sandbox::trials
