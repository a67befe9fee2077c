#include "drawing/plots/plots.hpp"

#include <numeric>

#include "base/grid.hpp"
#include "base/wording.hpp"
#include "drawing/ramp.hpp"
#include "drawing/sketch.hpp"

namespace undercroft::plots {
namespace {

constexpr int key_height = 20;

/// A plot's field, and the way from values to places in it.
class Plot {
public:
    Plot(Drawing& drawing, const Inks& inks, Rect field, Span x, Span y)
        : drawing_(drawing), inks_(inks), field_(field), x_(x), y_(y) {
        sketch().box(vec(field.corner()), vec({field.right(), field.bottom()}), inks.field);
    }

    Sketch sketch() const { return Sketch(drawing_); }
    double x(double value) const { return field_.x + field_.w * (bent ? bent(value) : x_.share_of(value)); }
    double y(double value) const {
        const Span logs{std::log1p(std::max(0.0, y_.low)), std::log1p(y_.high)};
        return field_.bottom() - field_.h * (y_by_ratio ? logs.share_of(std::log1p(value)) : y_.share_of(value));
    }

    void x_ticks(Quantity quantity, bool ruled = false) const {
        quantity.span = x_;
        const double room = quantity.names.empty() ? 1e9 : field_.w / static_cast<double>(quantity.names.size()) - 2;
        const int most = x_.high >= 1000 ? field_.w / 42 : field_.w / 26;
        double free_from = field_.x - 30;
        for (const Tick& tick : bent ? ticks_by_ratio(x_) : ticks_of(quantity, std::min(most, 14))) {
            const double at = std::round(x(tick.value));
            const double half = std::min(room, lettered_width(tick.label, small_print)) / 2;
            const double middle = std::min(at, field_.right() + 7 - half);
            if (middle - half < free_from) continue;
            free_from = middle + half + (quantity.names.empty() ? 5 : 0);
            const double foot = field_.bottom();
            if (ruled) sketch().box({at, 1.0 * field_.y}, {at + 1, foot}, inks_.rule.faded(0.6));
            sketch().box({at, foot}, {at + 1, foot + 4}, inks_.faint);
            letter(drawing_, {tick.label, {middle + 0.5, foot + 11}, small_print, inks_.faint}, room);
        }
        sketch().box(vec({field_.x, field_.bottom()}), vec({field_.right(), field_.bottom() + 1}), inks_.faint);
    }

    void y_ticks(Quantity quantity, const std::string& sign = "") const {
        quantity.span = y_;
        double free_above = field_.bottom() + 1;
        for (const Tick& tick :
             y_by_ratio ? ticks_by_ratio(y_) : ticks_of(quantity, std::clamp(field_.h / 18, 3, 10))) {
            const double at = std::round(y(tick.value));
            if (at > free_above || (y_by_ratio && y_.high > 300 * (y_.low + 1) && tick.label.front() > '1')) continue;
            free_above = at - small_print - (y_by_ratio ? 4 : 0);
            sketch().box({1.0 * field_.x, at}, {1.0 * field_.right(), at + 1}, inks_.rule);
            letter(drawing_,
                   {tick.label + sign, {field_.x - 4.0, at}, small_print, inks_.faint, Face::sans, Align::right}, 30);
        }
    }

    /// A title at the left and a remark at the right, over the field.
    void head(const std::string& title, const std::string& remark, const std::string& frozen = "") const {
        const double left = field_.x - 26;
        const double line = field_.y - 12;
        const double taken = std::min<double>(lettered_width(title, large_print), field_.right() - left);
        letter(drawing_, {title, {left, line}, large_print, inks_.text, Face::sans, Align::left}, taken);
        double right = field_.right();
        for (const auto& [words, colour] : {std::pair(remark, inks_.data), std::pair(frozen, inks_.frozen)}) {
            const double width = lettered_width(words, small_print);
            if (right - width < left + taken + 4) return;
            letter(drawing_, {words, {right, line}, small_print, colour, Face::sans, Align::right});
            right -= width + 6;
        }
    }

    void upright_mark(double value) const {
        const double at = std::clamp<double>(x(value), field_.x, field_.right());
        const double top = field_.y;
        sketch().line({at, top}, {at, 1.0 * field_.bottom()}, {inks_.mark, 1.3});
        sketch().polygon({{at - 4, top - 3}, {at + 4, top - 3}, {at, top + 4}}, inks_.mark);
    }

    std::function<double(double)> bent;
    bool y_by_ratio = false;

private:
    Drawing& drawing_;
    const Inks& inks_;
    Rect field_;
    Span x_;
    Span y_;
};

void ring(const Sketch& sketch, Vec at, const Inks& inks) {
    for (const Pen pen : {Pen{inks.paper, 5}, Pen{inks.mark, 2}}) sketch.arc(at, 6, 0, 6.2832, pen);
}

enum class MarkShape : uint8_t { line, ring };

void draw_key(Drawing& drawing, Rect sheet, const Inks& inks, const Key& key, MarkShape shape) {
    const Sketch sketch(drawing);
    Vec at{sheet.x + 16.0, sheet.bottom() - key_height / 2.0};
    const auto caption = [&](const std::string& words) {
        letter(drawing, {words, at + Vec{12, 0}, small_print, inks.faint, Face::sans, Align::left},
               sheet.right() - at.x - 12);
        at.x += lettered_width(words, small_print) + 38;
    };
    sketch.box(at - Vec{6, 5}, at + Vec{6, 5}, inks.data);
    caption(key.data);
    if (!key.mark.empty()) {
        if (shape == MarkShape::ring) ring(sketch, at, inks);
        if (shape == MarkShape::line) sketch.line(at - Vec{0, 5}, at + Vec{0, 6}, {inks.mark, 1.3});
        if (shape == MarkShape::line) sketch.polygon({at + Vec{-4, -7}, at + Vec{4, -7}, at}, inks.mark);
        caption(key.mark);
    }
    if (key.frozen.empty()) return;
    sketch.box(at - Vec{6, 5}, at + Vec{6, 5}, std::nullopt, Pen{inks.frozen, 1.5});
    caption(key.frozen);
}

std::string mean_in_words(const std::vector<double>& values) {
    if (values.empty()) return {};
    return rounded(std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()));
}

void draw_histogram(Drawing& drawing, Rect box, const Inks& inks, const Histogram& histogram) {
    const Bins bins = histogram.bins();
    const std::vector<double> shares = bins.shares(histogram.values);
    const std::vector<double> frozen = bins.shares(histogram.frozen);
    const double tallest = 100 * std::max({std::ranges::max(shares), std::ranges::max(frozen), 0.05});
    const Plot plot(drawing, inks, field_of(box), bins.span(), {0, tallest * 1.1});
    plot.y_ticks({}, "%");
    Shape bars{.colour = inks.data};
    std::vector<Vec> outline{{plot.x(bins.edge(0)), plot.y(0)}};
    for (int i = 0; i < bins.count(); ++i) {
        const double left = std::round(plot.x(bins.edge(i)));
        const double right = std::round(plot.x(bins.edge(i + 1)));
        // One dungeon in a thousand is still worth seeing.
        if (shares[i] > 0)
            bars.add_box({left, std::min(plot.y(100 * shares[i]), plot.y(0) - 1.5)}, {right - 1, plot.y(0)});
        outline.insert(outline.end(), {{left, plot.y(100 * frozen[i])}, {right, plot.y(100 * frozen[i])}});
    }
    outline.push_back({outline.back().x, plot.y(0)});
    drawing.add(std::move(bars));
    plot.x_ticks(histogram.quantity);
    if (!histogram.frozen.empty()) plot.sketch().polyline(outline, {inks.frozen, 1.5});
    if (histogram.mark) plot.upright_mark(*histogram.mark);
    plot.head(histogram.quantity.title, mean_in_words(histogram.values), mean_in_words(histogram.frozen));
}

void draw_ramp_key(Drawing& drawing, Rect field, const Inks& inks, int most) {
    const Rect strip{field.right() + 10, field.y, 10, field.h};
    for (int y = 0; y < strip.h; y += 2) {
        Sketch(drawing).box(vec({strip.x, strip.y + y}),
                            vec({strip.right(), std::min(strip.y + y + 3, strip.bottom())}),
                            along_ramp(inks.ramp, 1 - 1.0 * y / strip.h));
    }
    for (const double share : {0.0, 0.5, 1.0}) {
        if (share == 0.5 && most < 8) continue;
        letter(drawing, {with_commas(std::lround(1 + (most - 1) * share * share)),
                         {strip.right() + 4.0, strip.bottom() - 4 - (strip.h - 8) * share},
                         small_print,
                         inks.faint,
                         Face::sans,
                         Align::left});
    }
    letter(drawing, {"count", {strip.x + 0.0, field.y - 12.0}, small_print, inks.faint, Face::sans, Align::left});
}

void draw_density(Drawing& drawing, Rect sheet, const Inks& inks, const Density& density) {
    const Bins columns = density.columns();
    const Bins rows = density.rows();
    const auto tally = [&](const std::vector<Vec>& values) {
        Grid<int> counts({-1, -1, columns.count() + 2, rows.count() + 2}, 0);
        for (const Vec value : values) ++counts[{columns.index_of(value.x), rows.index_of(value.y)}];
        return counts;
    };
    const Grid<int> counts = tally(density.values);
    const Grid<int> frozen = tally(density.frozen);
    const int most = std::max(2, std::ranges::max(counts.cells()));
    const Rect field = density_field(sheet);
    const Plot plot(drawing, inks, field, columns.span(), rows.span());
    plot.y_ticks(density.y);
    plot.x_ticks(density.x, true);
    const auto corner = [&](Point at) {
        return Vec{std::round(plot.x(columns.edge(at.x))), std::round(plot.y(rows.edge(at.y)))};
    };
    for (const Point at : Rect{0, 0, columns.count(), rows.count()}) {
        if (counts[at] == 0) continue;
        // The root keeps the rare outskirts, which are what a designer hunts for, apart from nothing.
        plot.sketch().box(corner(at), corner(at + Point{1, 1}),
                          along_ramp(inks.ramp, std::sqrt((counts[at] - 1.0) / (most - 1))));
    }
    for (const Point at : Rect{0, 0, columns.count() + 1, rows.count() + 1}) {
        for (const Point way : {Point{1, 0}, Point{0, 1}}) {
            if ((frozen[at] > 0) != (frozen[at - way] > 0))
                plot.sketch().line(corner(at), corner(at + Point{way.y, way.x}), {inks.frozen, 1.5});
        }
    }
    if (density.mark) ring(plot.sketch(), {plot.x(density.mark->x), plot.y(density.mark->y)}, inks);
    plot.head(density.y.title, "");
    letter(drawing, {density.x.title, {centre_of(field).x, field.bottom() + 26.0}, large_print, inks.text});
    draw_ramp_key(drawing, field, inks, most);
}

/// Read off the line, so it is empty beyond the line's ends.
std::string mean_at_mark(const Curve& curve) {
    const auto after = std::ranges::lower_bound(curve.stops, curve.mark, {}, &Curve::Stop::at);
    if (after == curve.stops.end()) return {};
    if (after->at == curve.mark) return rounded(after->mean);
    if (after == curve.stops.begin() || !curve.x.names.empty()) return {};
    return rounded(Span{after[-1].mean, after->mean}.at(Span{after[-1].at, after->at}.share_of(curve.mark)));
}

void draw_curve(Drawing& drawing, Rect box, const Inks& inks, const Curve& curve) {
    const Span data = curve.y.span;
    const double spare = data.length() > 0 ? data.length() * 0.1 : 1;
    // Thousands of rooms at one end would flatten the part that people use.
    const bool by_ratio = curve.place_of && data.high > 30 * (data.low + 1);
    const double named = curve.x.names.empty() ? 0 : 0.5;
    Plot plot(drawing, inks, field_of(box), {curve.x.span.low - named, curve.x.span.high + named},
              by_ratio ? Span{data.low * 0.8, data.high * 1.3}
                       : Span{std::max(-spare / 12, data.low - spare), data.high + spare});
    plot.y_by_ratio = by_ratio;
    plot.bent = curve.place_of;
    plot.y_ticks(curve.y);
    plot.x_ticks(curve.x);
    std::vector<Vec> band;
    std::vector<Vec> line;
    for (const Curve::Stop& stop : curve.stops) {
        const double x = plot.x(stop.at);
        line.push_back({x, plot.y(stop.mean)});
        band.insert(band.begin(), {x, plot.y(stop.band.low)});
        band.push_back({x, plot.y(stop.band.high)});
        // Nothing lies between two choices, so no line joins them.
        if (named > 0) plot.sketch().box(band.front() - Vec{5, 0}, band.back() + Vec{5, 0}, inks.data.faded(0.3));
    }
    if (named == 0) {
        plot.sketch().polygon(band, inks.data.faded(0.25));
        plot.sketch().polyline(line, {inks.data, 1.8});
    }
    for (const Vec point : line) plot.sketch().disc(point, named > 0 ? 3.5 : 1.8, inks.data);
    plot.upright_mark(curve.mark);
    plot.head(curve.y.title, mean_at_mark(curve));
    if (box.h >= 150) {
        const Rect field = field_of(box);
        letter(drawing, {curve.x.title, {centre_of(field).x, field.bottom() + 25.0}, small_print, inks.faint}, field.w);
    }
}

}  // namespace

std::vector<Rect> plot_boxes(int count, Rect sheet) {
    sheet.h -= key_height;
    int columns = 1;
    int best = 0;
    for (int tried = 1; tried <= count; ++tried) {
        const int size = std::min(sheet.w * 10 / tried, sheet.h * 16 / ((count + tried - 1) / tried));
        if (size > best) std::tie(best, columns) = std::pair(size, tried);
    }
    const Point size{sheet.w / columns, sheet.h / std::max(1, (count + columns - 1) / columns)};
    std::vector<Rect> boxes;
    boxes.reserve(count);
    for (int i = 0; i < count; ++i)
        boxes.push_back({sheet.x + i % columns * size.x, sheet.y + i / columns * size.y, size.x, size.y});
    return boxes;
}

Rect field_of(Rect box) {
    return {box.x + 36, box.y + 22, std::max(8, box.w - 46), std::max(8, box.h - (box.h >= 150 ? 58 : 42))};
}

Rect density_field(Rect sheet) {
    return {sheet.x + 40, sheet.y + 24, std::max(8, sheet.w - 96), std::max(8, sheet.h - 58 - key_height)};
}

Rect bars_field(Rect sheet) {
    return {sheet.x, sheet.y + 4, sheet.w, std::max(bar_height, sheet.h - 42)};
}

Figure histogram_sheet(std::vector<Histogram> histograms, Key key) {
    return [histograms = std::move(histograms), key = std::move(key)](Drawing& drawing, Rect sheet, const Inks& inks) {
        const std::vector<Rect> boxes = plot_boxes(static_cast<int>(histograms.size()), sheet);
        for (size_t i = 0; i < boxes.size(); ++i) draw_histogram(drawing, boxes[i], inks, histograms[i]);
        draw_key(drawing, sheet, inks, key, MarkShape::line);
    };
}

Figure density_plot(Density density, Key key) {
    return [density = std::move(density), key = std::move(key)](Drawing& drawing, Rect sheet, const Inks& inks) {
        draw_density(drawing, sheet, inks, density);
        draw_key(drawing, sheet, inks, key, MarkShape::ring);
    };
}

Figure curve_sheet(std::vector<Curve> curves, Key key) {
    return [curves = std::move(curves), key = std::move(key)](Drawing& drawing, Rect sheet, const Inks& inks) {
        const std::vector<Rect> boxes = plot_boxes(static_cast<int>(curves.size()), sheet);
        for (size_t i = 0; i < boxes.size(); ++i) draw_curve(drawing, boxes[i], inks, curves[i]);
        draw_key(drawing, sheet, inks, key, MarkShape::line);
    };
}

Figure bar_chart(std::vector<Bar> bars, Quantity extent) {
    return [bars = std::move(bars), extent = std::move(extent)](Drawing& drawing, Rect sheet, const Inks& inks) {
        const Rect strip = bars_field(sheet);
        const int rows = std::min(static_cast<int>(bars.size()), strip.h / bar_height);
        const Rect field{strip.x + strip.w * 40 / 100, strip.y, strip.w * 36 / 100, rows * bar_height};
        const Plot plot(drawing, inks, field, extent.span, {});
        plot.x_ticks(extent, true);
        letter(drawing, {extent.title, {centre_of(field).x, field.bottom() + 26.0}, large_print, inks.text});
        for (int i = 0; i < rows; ++i) {
            const double y = field.y + (i + 0.5) * bar_height;
            plot.sketch().box({1.0 * field.x, y - 8}, {std::max(field.x + 1.0, plot.x(bars[i].value)), y + 8},
                              inks.data);
            letter(drawing, {bars[i].label, {field.x - 8.0, y}, large_print, inks.text, Face::sans, Align::right},
                   field.x - strip.x - 16);
            letter(drawing,
                   {bars[i].detail, {field.right() + 8.0, y}, small_print, inks.faint, Face::sans, Align::left},
                   strip.right() - field.right() - 12);
        }
    };
}

}  // namespace undercroft::plots
