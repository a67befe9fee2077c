#include "charts/plots/plots.hpp"

#include <numeric>

#include "base/wording.hpp"
#include "charts/plots/axes.hpp"
#include "geometry/grid.hpp"
#include "render/marks/ramp.hpp"

namespace undercroft::plots {
namespace {

constexpr int key_height = 20;

void ring(const Canvas& canvas, Vec at, const ChartColours& colours) {
    for (const Pen pen : {Pen{colours.paper, 5}, Pen{colours.mark, 2}}) canvas.arc(at, 6, 0, 6.2832, pen);
}

enum class MarkerShape : uint8_t { line, ring };

void draw_key(Drawing& drawing, Rect sheet, const ChartColours& colours, const PlotLegend& key, MarkerShape shape) {
    const Canvas canvas(drawing);
    Vec at{sheet.x + 16.0, sheet.bottom() - key_height / 2.0};
    const auto caption = [&](const std::string& words) {
        draw_text(drawing, {words, at + Vec{12, 0}, small_text_size, colours.faint, Typeface::sans, Align::left},
                  sheet.right() - at.x - 12);
        at.x += label_width(words, small_text_size) + 38;
    };
    canvas.box(at - Vec{6, 5}, at + Vec{6, 5}, colours.data);
    caption(key.data);
    if (!key.mark.empty()) {
        if (shape == MarkerShape::ring) ring(canvas, at, colours);
        if (shape == MarkerShape::line) canvas.line(at - Vec{0, 5}, at + Vec{0, 6}, {colours.mark, 1.3});
        if (shape == MarkerShape::line) canvas.polygon({at + Vec{-4, -7}, at + Vec{4, -7}, at}, colours.mark);
        caption(key.mark);
    }
    if (key.frozen.empty()) return;
    canvas.box(at - Vec{6, 5}, at + Vec{6, 5}, std::nullopt, Pen{colours.frozen, 1.5});
    caption(key.frozen);
}

std::string mean_in_words(const std::vector<double>& values) {
    if (values.empty()) return {};
    return rounded(std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()));
}

void draw_histogram(Drawing& drawing, Rect box, const ChartColours& colours, const Histogram& histogram) {
    const Bins bins = histogram.bins();
    const std::vector<double> shares = bins.shares(histogram.values);
    const std::vector<double> frozen = bins.shares(histogram.frozen);
    const double tallest = 100 * std::max({std::ranges::max(shares), std::ranges::max(frozen), 0.05});
    const PlotAxes plot(drawing, colours, field_of(box), bins.span(), {0, tallest * 1.1});
    plot.y_ticks({}, "%");
    Shape bars{{}, colours.data};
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
    if (!histogram.frozen.empty()) plot.canvas().polyline(outline, {colours.frozen, 1.5});
    if (histogram.mark) plot.upright_mark(*histogram.mark);
    plot.head(histogram.quantity.title, mean_in_words(histogram.values), mean_in_words(histogram.frozen));
}

void draw_ramp_key(Drawing& drawing, Rect field, const ChartColours& colours, int most) {
    const Rect strip{field.right() + 10, field.y, 10, field.h};
    for (int y = 0; y < strip.h; y += 2) {
        Canvas(drawing).box(vec({strip.x, strip.y + y}),
                            vec({strip.right(), std::min(strip.y + y + 3, strip.bottom())}),
                            along_ramp(colours.ramp, 1 - 1.0 * y / strip.h));
    }
    for (const double share : {0.0, 0.5, 1.0}) {
        if (share == 0.5 && most < 8) continue;
        draw_text(drawing, {with_commas(std::lround(1 + (most - 1) * share * share)),
                            {strip.right() + 4.0, strip.bottom() - 4 - (strip.h - 8) * share},
                            small_text_size,
                            colours.faint,
                            Typeface::sans,
                            Align::left});
    }
    draw_text(drawing,
              {"count", {strip.x + 0.0, field.y - 12.0}, small_text_size, colours.faint, Typeface::sans, Align::left});
}

void draw_density(Drawing& drawing, Rect sheet, const ChartColours& colours, const Density& density) {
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
    const PlotAxes plot(drawing, colours, field, columns.span(), rows.span());
    plot.y_ticks(density.y);
    plot.x_ticks(density.x, true);
    const auto corner = [&](Point at) {
        return Vec{std::round(plot.x(columns.edge(at.x))), std::round(plot.y(rows.edge(at.y)))};
    };
    for (const Point at : Rect{0, 0, columns.count(), rows.count()}) {
        if (counts[at] == 0) continue;
        // The root keeps the rare outskirts, which are what a designer hunts for, apart from nothing.
        plot.canvas().box(corner(at), corner(at + Point{1, 1}),
                          along_ramp(colours.ramp, std::sqrt((counts[at] - 1.0) / (most - 1))));
    }
    for (const Point at : Rect{0, 0, columns.count() + 1, rows.count() + 1}) {
        for (const Point direction : {Point{1, 0}, Point{0, 1}}) {
            if ((frozen[at] > 0) != (frozen[at - direction] > 0))
                plot.canvas().line(corner(at), corner(at + Point{direction.y, direction.x}), {colours.frozen, 1.5});
        }
    }
    if (density.mark) ring(plot.canvas(), {plot.x(density.mark->x), plot.y(density.mark->y)}, colours);
    plot.head(density.y.title, "");
    draw_text(drawing, {density.x.title, {centre_of(field).x, field.bottom() + 26.0}, large_text_size, colours.text});
    draw_ramp_key(drawing, field, colours, most);
}

/// Read off the line, so it is empty beyond the line's ends.
std::string mean_at_mark(const Curve& curve) {
    const auto after = std::ranges::lower_bound(curve.stops, curve.mark, {}, &Curve::Stop::at);
    if (after == curve.stops.end()) return {};
    if (after->at == curve.mark) return rounded(after->mean);
    if (after == curve.stops.begin() || !curve.x.names.empty()) return {};
    return "≈ " + rounded(ValueRange{after[-1].mean, after->mean}.at(
                      ValueRange{after[-1].at, after->at}.share_of(curve.mark)));
}

void draw_curve(Drawing& drawing, Rect box, const ChartColours& colours, const Curve& curve) {
    const ValueRange data = curve.y.span;
    const double spare = data.length() > 0 ? data.length() * 0.1 : 1;
    // Thousands of rooms at one end would flatten the part that people use.
    const bool by_ratio = curve.place_of && data.high > 30 * (data.low + 1);
    const double named = curve.x.names.empty() ? 0 : 0.5;
    PlotAxes plot(drawing, colours, field_of(box), {curve.x.span.low - named, curve.x.span.high + named},
                  by_ratio ? ValueRange{data.low * 0.8, data.high * 1.3}
                           : ValueRange{std::max(-spare / 12, data.low - spare), data.high + spare});
    plot.y_by_ratio = by_ratio;
    plot.custom_x_scale = curve.place_of;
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
        if (named > 0) plot.canvas().box(band.front() - Vec{5, 0}, band.back() + Vec{5, 0}, colours.data.faded(0.3));
    }
    if (named == 0) {
        plot.canvas().polygon(band, colours.data.faded(0.25));
        plot.canvas().polyline(line, {colours.data, 1.8});
    }
    for (const Vec point : line) plot.canvas().disc(point, named > 0 ? 3.5 : 1.8, colours.data);
    plot.upright_mark(curve.mark);
    plot.head(curve.y.title, mean_at_mark(curve));
    if (box.h >= 150) {
        const Rect field = field_of(box);
        draw_text(drawing, {curve.x.title, {centre_of(field).x, field.bottom() + 25.0}, small_text_size, colours.faint},
                  field.w);
    }
}

template <class Plot>
PlotDrawer sheet_of(std::vector<Plot> plots, PlotLegend key,
                    void (*draw)(Drawing&, Rect, const ChartColours&, const Plot&)) {
    return [plots = std::move(plots), key = std::move(key), draw](Drawing& drawing, Rect sheet,
                                                                  const ChartColours& colours) {
        const std::vector<Rect> boxes = plot_boxes(static_cast<int>(plots.size()), sheet);
        for (size_t i = 0; i < boxes.size(); ++i) draw(drawing, boxes[i], colours, plots[i]);
        draw_key(drawing, sheet, colours, key, MarkerShape::line);
    };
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

PlotDrawer histogram_sheet(std::vector<Histogram> histograms, PlotLegend key) {
    return sheet_of(std::move(histograms), std::move(key), draw_histogram);
}

PlotDrawer density_plot(Density density, PlotLegend key) {
    return [density = std::move(density), key = std::move(key)](Drawing& drawing, Rect sheet,
                                                                const ChartColours& colours) {
        draw_density(drawing, sheet, colours, density);
        draw_key(drawing, sheet, colours, key, MarkerShape::ring);
    };
}

PlotDrawer curve_sheet(std::vector<Curve> curves, PlotLegend key) {
    return sheet_of(std::move(curves), std::move(key), draw_curve);
}

PlotDrawer bar_chart(std::vector<Bar> bars, AxisQuantity extent) {
    return [bars = std::move(bars), extent = std::move(extent)](Drawing& drawing, Rect sheet,
                                                                const ChartColours& colours) {
        const Rect strip = bars_field(sheet);
        const int rows = std::min(static_cast<int>(bars.size()), strip.h / bar_height);
        const Rect field{strip.x + strip.w * 40 / 100, strip.y, strip.w * 36 / 100, rows * bar_height};
        const PlotAxes plot(drawing, colours, field, extent.span, {});
        plot.x_ticks(extent, true);
        draw_text(drawing, {extent.title, {centre_of(field).x, field.bottom() + 26.0}, large_text_size, colours.text});
        for (int i = 0; i < rows; ++i) {
            const double y = field.y + (i + 0.5) * bar_height;
            plot.canvas().box({1.0 * field.x, y - 8}, {std::max(field.x + 1.0, plot.x(bars[i].value)), y + 8},
                              colours.data);
            draw_text(drawing,
                      {bars[i].label, {field.x - 8.0, y}, large_text_size, colours.text, Typeface::sans, Align::right},
                      field.x - strip.x - 16);
            draw_text(
                drawing,
                {bars[i].detail, {field.right() + 8.0, y}, small_text_size, colours.faint, Typeface::sans, Align::left},
                strip.right() - field.right() - 12);
        }
    };
}

}  // namespace undercroft::plots
