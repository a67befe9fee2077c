#include "base/wording.hpp"
#include "sandbox/lab/page.hpp"
#include "sandbox/state/slider_scale.hpp"

namespace undercroft::sandbox::trials {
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

class CurvePage : public Page {
public:
    CurvePage(Study& shared, const Wake& wake) : Page(shared), easel_(wake), curves_(trace_curves, wake) {}

    const char* name() const override { return "Curves"; }
    const char* purpose() const override { return "How each metric answers to the slider in hand"; }
    bool wants_census() const override { return false; }

    std::string draw(FileDialog&) override {
        controls();
        const Param& param = *study.in_hand;
        Recipe recipe = *study.settings();
        recipe.params[param.name] = param.initial;
        curves_.ask({std::move(recipe), param.name});
        easel_.begin("lab plots");
        if (!has_sheet()) {
            easel_.say(curves_.busy()              ? "Generating…"
                       : curves_.failure().empty() ? "No value of this makes a sound dungeon."
                                                   : curves_.failure());
            return {};
        }
        easel_.show(
            fmt::format("{} {}", curves_.edition(), to_text(now())), [&] { return figure(); }, curves_.stale());
        if (easel_.nudged() != Point{}) move(easel_.nudged());
        const std::vector<Rect> boxes = plots::plot_boxes(static_cast<int>(study.metrics().size()), easel_.extent());
        for (size_t i = 0; i < boxes.size(); ++i) {
            const Rect field = plots::field_of(boxes[i]);
            easel_.trace_box(fmt::format("curve {}", name_of(study.metrics()[i])), field);
            if (!easel_.points_at(field)) continue;
            const Value value = value_at(param, (easel_.pointer()->x - field.x) / field.w);
            if (easel_.clicked()) set(param, value);
            return fmt::format("Click to set {} to {}.", ascii_lower(param.label), to_text(value));
        }
        return "Move any slider to see its curves. Left and Right move this one; Up and Down take another.";
    }

    void move(Point by) override {
        if (by.y != 0) study.in_hand = stepped(sliders_of(*study.settings()), study.in_hand, by.y);
        if (by.x == 0) return;
        const Param& param = *study.in_hand;
        std::vector<Value> stops = stops_of(param);
        if (by.x < 0) std::ranges::reverse(stops);
        const auto next = std::ranges::find_if(
            stops, [&](const Value& stop) { return (along_axis(param, stop) - along_axis(param, now())) * by.x > 0; });
        if (next != stops.end()) set(param, *next);
    }

    bool has_sheet() const override {
        return curves_.answer() && curves_.answer()->param == study.in_hand && !curves_.answer()->responses.empty();
    }
    Sheet extent() const override {
        return {"How each metric answers to " + ascii_lower(study.in_hand->label),
                {1280, 760},
                [made = figure()](const std::stop_token&) { return made; },
                study.settings()};
    }

    void rest() override {
        easel_.rest();
        curves_.rest();
    }
    bool busy() const override { return easel_.busy() || curves_.busy(); }

private:
    const Value& now() const { return study.settings()->params.at(study.in_hand->name); }

    void controls() {
        start_row();
        label("Slider in hand");
        if (begin_dropdown("in hand", study.in_hand->label, px(220), px(320))) {
            int index = 0;
            for (const Param* param : sliders_of(*study.settings())) {
                if (list_row(index++, param->label, param->group, param == study.in_hand)) study.in_hand = param;
            }
            ImGui::EndCombo();
        }
        ImGui::SameLine(0, px(12));
        draw_clipped(study.in_hand->help, vec(ImGui::GetCursorScreenPos()) + Vec{0, ImGui::GetStyle().FramePadding.y},
                     ImGui::GetContentRegionAvail().x - px(8), theme::dim);
        ImGui::NewLine();
    }

    static Value value_at(const Param& param, double share) {
        if (is_number(param)) return accept(param, SliderScale(param).value_at(share));
        const std::vector<Value> stops = stops_of(param);
        return stops[std::min(static_cast<size_t>(share * static_cast<double>(stops.size())), stops.size() - 1)];
    }

    void set(const Param& param, const Value& value) {
        Recipe recipe = study.desk.workspace.recipe();
        recipe.params[param.name] = value;
        study.desk.workspace.edit(std::move(recipe));
    }

    plots::Figure figure() const {
        const Param& param = *study.in_hand;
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
        for (const lab::Metric metric : study.metrics()) {
            plots::Curve& curve = curves.emplace_back(shared);
            std::optional<plots::Span> span;
            for (const auto& [value, tally] : curves_.answer()->responses) {
                const double mean = tally.mean(metric);
                const plots::Span band{std::max<double>(tally.least(metric), mean - tally.deviation(metric)),
                                       std::min<double>(tally.most(metric), mean + tally.deviation(metric))};
                curve.stops.push_back({along_axis(param, value), mean, band});
                plots::include(span, band.low);
                plots::include(span, band.high);
            }
            curve.y = {title_of(metric), span.value_or(plots::Span{}), false};
        }
        const std::string samples =
            lab::ranges_over_levels(*study.settings()) ? "the levels" : fmt::format("up to {} seeds", curve_seeds);
        return plots::curve_sheet(std::move(curves),
                                  {fmt::format("Across: {}. Up: the mean of {}, and one standard deviation",
                                               ascii_lower(shared.x.title), samples),
                                   "", "Now " + to_text(now())});
    }

    Easel easel_;
    Trickle<CurveRequest, Curves> curves_;
};

}  // namespace

std::unique_ptr<Page> curve_page(Study& study, const Wake& wake) {
    return std::make_unique<CurvePage>(study, wake);
}

}  // namespace undercroft::sandbox::trials
