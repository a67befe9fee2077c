#include "base/wording.hpp"
#include "sandbox/state/slider_scale.hpp"
#include "sandbox/tools/lab_tool/lab_page.hpp"

namespace undercroft::sandbox::lab_tool {
namespace {

bool is_number(const Param& param) {
    return param.type == ParamType::whole || param.type == ParamType::real;
}

/// A number itself, or the place of a choice among the others.
double along_axis(const Param& param, const Value& value) {
    if (is_number(param)) return param.type == ParamType::whole ? std::get<int>(value) : std::get<double>(value);
    const std::vector<Value> stops = stops_of(param);
    return static_cast<double>(std::ranges::find(stops, value) - stops.begin());
}

class CurvePage : public PlotPage {
public:
    CurvePage(LabState& shared, const WakeCallback& wake) : PlotPage(shared, wake), curves_(trace_curves, wake) {}

    bool needs_sweep() const override { return false; }

    std::string draw(FileDialog&) override {
        controls();
        const Param& param = *state.current_param;
        Recipe recipe = *state.settings();
        recipe.params[param.name] = param.initial;
        curves_.ask({std::move(recipe), param.name});
        plot.begin("lab plots");
        if (!can_export()) {
            plot.say(curves_.busy()              ? "Generating…"
                     : curves_.failure().empty() ? "No value of this makes a sound dungeon."
                                                 : curves_.failure());
            return {};
        }
        plot.show(
            fmt::format("{} {}", curves_.version(), to_text(now())), [&] { return figure(); }, curves_.stale());
        if (plot.nudged() != Point{}) move(plot.nudged());
        const std::vector<Rect> boxes = plots::plot_boxes(static_cast<int>(state.metrics().size()), plot.extent());
        for (size_t i = 0; i < boxes.size(); ++i) {
            const Rect field = plots::field_of(boxes[i]);
            plot.trace_box(fmt::format("curve {}", name_of(state.metrics()[i])), field);
            if (!plot.points_at(field)) continue;
            const Value value = value_at(param, (plot.pointer()->x - field.x) / field.w);
            if (plot.clicked()) state.app.workspace.set_param(param.name, value);
            return fmt::format("Click to set {} to {}.", ascii_lower(param.label), to_text(value));
        }
        return "Move any slider to see its curves. Left and Right move this one; Up and Down take another.";
    }

    void move(Point by) override {
        if (by.y != 0) state.current_param = stepped(sliders_of(*state.settings()), state.current_param, by.y);
        if (by.x == 0) return;
        const Param& param = *state.current_param;
        std::vector<Value> stops = stops_of(param);
        if (by.x < 0) std::ranges::reverse(stops);
        const auto next = std::ranges::find_if(
            stops, [&](const Value& stop) { return (along_axis(param, stop) - along_axis(param, now())) * by.x > 0; });
        if (next != stops.end()) state.app.workspace.set_param(param.name, *next);
    }

    bool can_export() const override {
        return curves_.result() && curves_.result()->param == state.current_param &&
               !curves_.result()->responses.empty();
    }

    FigureExport to_export() const override {
        return {"How each metric answers to " + ascii_lower(state.current_param->label),
                {1280, 760},
                ready_figure(figure()),
                state.settings()};
    }

    void suspend() override {
        plot.suspend();
        curves_.suspend();
    }
    bool busy() const override { return plot.busy() || curves_.busy(); }

private:
    const Value& now() const { return state.settings()->params.at(state.current_param->name); }

    void controls() {
        start_row();
        label("Current slider");
        const std::vector<const Param*> sliders = sliders_of(*state.settings());
        const auto row_of = [&](const Param* param) {
            return ListRow{param->label, param->group, param == state.current_param};
        };
        if (const auto* chosen =
                dropdown("current slider", state.current_param->label, px(220), sliders, row_of, px(320)))
            state.current_param = *chosen;
        ImGui::SameLine(0, px(12));
        draw_clipped(state.current_param->help, text_cursor(), width_left() - px(8), theme::dim);
        ImGui::NewLine();
    }

    static Value value_at(const Param& param, double share) {
        if (is_number(param)) return accept(param, SliderScale(param).value_at(share));
        const std::vector<Value> stops = stops_of(param);
        return stops[std::min(static_cast<size_t>(share * static_cast<double>(stops.size())), stops.size() - 1)];
    }

    plots::PlotDrawer figure() const {
        const Param& param = *state.current_param;
        plots::Curve shared{{param.label, {param.min, param.max}, param.type != ParamType::real}};
        if (ascii_lower(param.label).find(param.unit) == std::string::npos) shared.x.title += " (" + param.unit + ")";
        shared.mark = along_axis(param, now());
        if (!is_number(param)) {
            for (const Value& stop : stops_of(param)) shared.x.names.push_back(to_text(stop));
            shared.x.span = {0, static_cast<double>(shared.x.names.size() - 1)};
        } else if (const SliderScale scale(param); scale.place_of((param.min + param.max) / 2) > 0.51) {
            shared.place_of = [scale](double value) { return scale.place_of(value); };
        }
        std::vector<plots::Curve> curves;
        for (const lab::Metric metric : state.metrics()) {
            plots::Curve& curve = curves.emplace_back(shared);
            std::optional<plots::ValueRange> span;
            for (const auto& [value, summary] : curves_.result()->responses) {
                const double mean = summary.mean(metric);
                const plots::ValueRange band{std::max<double>(summary.least(metric), mean - summary.deviation(metric)),
                                             std::min<double>(summary.most(metric), mean + summary.deviation(metric))};
                curve.stops.push_back({along_axis(param, value), mean, band});
                plots::include(span, band.low);
                plots::include(span, band.high);
            }
            curve.y = {title_of(metric), span.value_or(plots::ValueRange{}), false};
        }
        const std::string samples =
            lab::ranges_over_levels(*state.settings()) ? "the levels" : fmt::format("up to {} seeds", curve_seeds);
        return plots::curve_sheet(std::move(curves),
                                  {fmt::format("Across: {}. Up: the mean of {}, and one standard deviation",
                                               ascii_lower(shared.x.title), samples),
                                   "", "Now " + to_text(now())});
    }

    ProgressiveJob<CurveRequest, ResponseCurves> curves_;
};

}  // namespace

std::unique_ptr<LabPage> curve_page(LabState& state, const WakeCallback& wake) {
    return std::make_unique<CurvePage>(state, wake);
}

}  // namespace undercroft::sandbox::lab_tool
