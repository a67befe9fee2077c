#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include "charts/plots/figure.hpp"
#include "charts/plots/scale.hpp"
#include "render/marks/canvas.hpp"

namespace undercroft::plots {

/// A plot's field, and the way from values to places in it.
class PlotAxes {
public:
    PlotAxes(Drawing& drawing, const ChartColours& colours, Rect field, ValueRange x, ValueRange y)
        : drawing_(drawing), colours_(colours), field_(field), x_(x), y_(y) {
        canvas().box(vec(field.corner()), far_corner(field), colours.field);
    }

    Canvas canvas() const { return Canvas(drawing_); }
    double x(double value) const {
        return field_.x + field_.w * (custom_x_scale ? custom_x_scale(value) : x_.share_of(value));
    }
    double y(double value) const {
        const ValueRange logs{std::log1p(std::max(0.0, y_.low)), std::log1p(y_.high)};
        return field_.bottom() - field_.h * (y_by_ratio ? logs.share_of(std::log1p(value)) : y_.share_of(value));
    }

    void x_ticks(AxisQuantity quantity, bool ruled = false) const {
        quantity.span = x_;
        const double room = quantity.names.empty() ? 1e9 : field_.w / static_cast<double>(quantity.names.size()) - 2;
        const int most = x_.high >= 1000 ? field_.w / 42 : field_.w / 26;
        double free_from = field_.x - 30;
        for (const Tick& tick : custom_x_scale ? ticks_by_ratio(x_) : ticks_of(quantity, std::min(most, 14))) {
            const double at = std::round(x(tick.value));
            const double half = std::min(room, label_width(tick.label, small_text_size)) / 2;
            const double middle = std::min(at, field_.right() + 7 - half);
            if (middle - half < free_from) continue;
            free_from = middle + half + (quantity.names.empty() ? 5 : 0);
            const double foot = field_.bottom();
            if (ruled) canvas().box({at, 1.0 * field_.y}, {at + 1, foot}, colours_.rule.faded(0.6));
            canvas().box({at, foot}, {at + 1, foot + 4}, colours_.faint);
            draw_text(drawing_, {tick.label, {middle + 0.5, foot + 11}, small_text_size, colours_.faint}, room);
        }
        canvas().box(vec({field_.x, field_.bottom()}), vec({field_.right(), field_.bottom() + 1}), colours_.faint);
    }

    void y_ticks(AxisQuantity quantity, const std::string& sign = "") const {
        quantity.span = y_;
        double free_above = field_.bottom() + 1;
        for (const Tick& tick :
             y_by_ratio ? ticks_by_ratio(y_) : ticks_of(quantity, std::clamp(field_.h / 18, 3, 10))) {
            const double at = std::round(y(tick.value));
            if (at > free_above || (y_by_ratio && y_.high > 300 * (y_.low + 1) && tick.label.front() > '1')) continue;
            free_above = at - small_text_size - (y_by_ratio ? 4 : 0);
            canvas().box({1.0 * field_.x, at}, {1.0 * field_.right(), at + 1}, colours_.rule);
            draw_text(drawing_,
                      {tick.label + sign,
                       {field_.x - 4.0, at},
                       small_text_size,
                       colours_.faint,
                       Typeface::sans,
                       Align::right},
                      30);
        }
    }

    /// A title at the left and a remark at the right, over the field.
    void head(const std::string& title, const std::string& remark, const std::string& frozen = "") const {
        const double left = field_.x - 26;
        const double line = field_.y - 12;
        const double taken = std::min<double>(label_width(title, large_text_size), field_.right() - left);
        draw_text(drawing_, {title, {left, line}, large_text_size, colours_.text, Typeface::sans, Align::left}, taken);
        double right = field_.right();
        for (const auto& [words, colour] : {std::pair(remark, colours_.data), std::pair(frozen, colours_.frozen)}) {
            const double width = label_width(words, small_text_size);
            if (right - width < left + taken + 4) return;
            draw_text(drawing_, {words, {right, line}, small_text_size, colour, Typeface::sans, Align::right});
            right -= width + 6;
        }
    }

    void upright_mark(double value) const {
        const double at = std::clamp<double>(x(value), field_.x, field_.right());
        const double top = field_.y;
        canvas().line({at, top}, {at, 1.0 * field_.bottom()}, {colours_.mark, 1.3});
        canvas().polygon({{at - 4, top - 3}, {at + 4, top - 3}, {at, top + 4}}, colours_.mark);
    }

    std::function<double(double)> custom_x_scale;
    bool y_by_ratio = false;

private:
    Drawing& drawing_;
    const ChartColours& colours_;
    Rect field_;
    ValueRange x_;
    ValueRange y_;
};

}  // namespace undercroft::plots
