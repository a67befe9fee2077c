#include <GLFW/glfw3.h>

#include "base/wording.hpp"
#include "sandbox/tools/lab_tool/lab_page.hpp"

namespace undercroft::sandbox::lab_tool {
namespace {

class RangePage : public PlotPage {
public:
    RangePage(LabState& shared, const WakeCallback& wake) : PlotPage(shared, wake), thumbnails_(wake) {}

    std::string draw(FileDialog&) override {
        controls();
        const std::string why = state.why_empty();
        plot.begin("lab plots", why.empty() ? 0.6 : 1);
        if (!why.empty()) {
            thumbnails_.suspend();
            plot.say(why);
            return {};
        }
        const std::string version = fmt::format("{} {} {}", state.version(), name_of(x_), name_of(y_));
        if (std::exchange(version_, version) != version) density_ = state.density(x_, y_);
        plot.show(
            version, [&] { return plots::density_plot(density_, state.key()); }, state.stale());
        if (plot.nudged() != Point{}) move(plot.nudged());
        const Rect field = plots::density_field(plot.extent());
        plot.trace_box("density", field);
        std::string line =
            "Click a spot to open a dungeon from it. Or use the arrows and Enter; X and Y change the axes.";
        if (plot.points_at(field)) {
            const Vec share{(plot.pointer()->x - field.x) / field.w, (field.bottom() - plot.pointer()->y) / field.h};
            const Point pointed = nearest_spot(
                position_of({density_.columns().span().at(share.x), density_.rows().span().at(share.y)}), {});
            outline(field, pointed, theme::dim);
            line = fmt::format("{}: {} of {}", name_of_spot(pointed), with_commas(std::ssize(within(pointed))),
                               state.results()->extent());
            if (plot.clicked()) choose(pointed);
            if (plot.clicked()) confirm();
        }
        const Point spot = chosen_spot();
        if (chosen_) outline(field, spot, theme::good);
        const std::vector<SweepItem> here = within(spot);
        ImGui::SameLine(0, 0);
        ImGui::BeginGroup();
        const Vec at = cursor();
        draw_clipped(fmt::format("{} with {}", with_commas(std::ssize(here)), ascii_lower(name_of_spot(spot))),
                     at + Vec{px(6), px(2)}, width_left() - px(12), theme::dim);
        ImGui::Dummy({1, ImGui::GetTextLineHeight()});
        thumbnails_.details = {x_};
        thumbnails_.draw(state, here, state.stale());
        ImGui::EndGroup();
        return line;
    }

    void move(Point by) override {
        if (!density_.values.empty()) choose(nearest_spot(chosen_spot(), {by.x, -by.y}));
    }

    void confirm() override {
        if (thumbnails_.ringed()) return thumbnails_.open_chosen(state);
        if (density_.values.empty()) return;
        choose(chosen_spot());
        state.open_next(within(chosen_spot()));
    }

    bool takes_key(KeyChord chord) override {
        if (thumbnails_.takes_key(state, chord)) return true;
        if ((chord.key != 'X' && chord.key != 'Y') || (chord.modifiers & ~GLFW_MOD_SHIFT) != 0) return false;
        lab::Metric& axis = chord.key == 'X' ? x_ : y_;
        axis = stepped(state.metrics(), axis, chord.modifiers == 0 ? 1 : -1);
        chosen_.reset();
        return true;
    }

    FigureExport to_export() const override {
        return {fmt::format("{} against {}", title_of(y_), ascii_lower(title_of(x_))),
                {900, 640},
                ready_figure(plots::density_plot(state.density(x_, y_), state.key())),
                state.results()->settings};
    }

    void suspend() override {
        plot.suspend();
        thumbnails_.suspend();
    }
    bool busy() const override { return plot.busy() || thumbnails_.busy(); }

private:
    void controls() {
        start_row();
        for (lab::Metric* axis : {&x_, &y_}) {
            if (std::ranges::count(state.metrics(), *axis) == 0) *axis = state.metrics().front();
            if (axis == &y_) ImGui::SameLine(0, px(16));
            label(axis == &x_ ? "Across" : "Up");
            std::optional<lab::Metric> metric = *axis;
            if (choose_metric(axis == &x_ ? "across" : "upward", state, metric)) chosen_.reset();
            *axis = metric.value_or(*axis);
        }
    }

    Point position_of(Vec values) const {
        return {density_.columns().index_of(values.x), density_.rows().index_of(values.y)};
    }

    /// The nearest that holds a dungeon. If a direction is given it must lie that way, or else it is this one.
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
        return nearest_spot(position_of(chosen_.value_or(density_.mark.value_or(density_.values.front()))), {});
    }

    /// It is held as values, so that it stays put when the axes change their span.
    void choose(Point spot) {
        const auto middle = [](const plots::Bins& bins, int bin) { return (bins.edge(bin) + bins.edge(bin + 1)) / 2; };
        const Vec values{middle(density_.columns(), spot.x), middle(density_.rows(), spot.y)};
        if (std::exchange(chosen_, values) != values) thumbnails_.rewind();
    }

    std::vector<SweepItem> within(Point spot) const {
        const plots::Bins columns = density_.columns();
        const plots::Bins rows = density_.rows();
        return state.items_where([&](const lab::MetricValues& measures) {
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
        plot.outline(low, low + size, colour);
    }

    ThumbnailGrid thumbnails_;
    lab::Metric x_ = lab::Metric::rooms;
    lab::Metric y_ = lab::Metric::depth;
    std::string version_;
    plots::Density density_;
    std::optional<Vec> chosen_;
};

}  // namespace

std::unique_ptr<LabPage> range_page(LabState& state, const WakeCallback& wake) {
    return std::make_unique<RangePage>(state, wake);
}

}  // namespace undercroft::sandbox::lab_tool
