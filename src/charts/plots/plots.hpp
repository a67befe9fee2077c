#pragma once

#include "charts/plots/figure.hpp"
#include "charts/plots/scale.hpp"

namespace undercroft::plots {

/// What the key under a sheet of plots says. An empty caption is left out.
struct PlotLegend {
    std::string data;
    std::string frozen;
    std::string mark;
};

/// Boxes for so many plots, row by row, leaving the foot of the sheet to the key.
std::vector<Rect> plot_boxes(int count, Rect sheet);
/// Where the data of a plot in this box go.
Rect field_of(Rect box);

struct Histogram {
    AxisQuantity quantity;
    std::vector<double> values;
    std::vector<double> frozen;
    std::optional<double> mark;

    Bins bins() const { return {quantity, 30}; }
};

PlotDrawer histogram_sheet(std::vector<Histogram> histograms, PlotLegend key);

/// How many dungeons have each pair of values.
struct Density {
    AxisQuantity x;
    AxisQuantity y;
    std::vector<Vec> values;
    std::vector<Vec> frozen;
    std::optional<Vec> mark;

    Bins columns() const { return {x, 48}; }
    Bins rows() const { return {y, 30}; }
};

Rect density_field(Rect sheet);
PlotDrawer density_plot(Density density, PlotLegend key);

/// How one metric answers to one parameter.
struct Curve {
    struct Stop {
        double at = 0;
        double mean = 0;
        /// Where most dungeons lie.
        ValueRange band;
    };

    AxisQuantity x;
    AxisQuantity y;
    std::vector<Stop> stops;
    /// The parameter's present value.
    double mark = 0;
    /// Set where the x axis is bent as the parameter's slider is: a value's place along it, from 0 to 1.
    std::function<double(double)> place_of;
};

PlotDrawer curve_sheet(std::vector<Curve> curves, PlotLegend key);

struct Bar {
    std::string label;
    double value = 0;
    std::string detail;
};

inline constexpr int bar_height = 24;
/// Lying down, the first at the top. `extent` is the axis they share.
PlotDrawer bar_chart(std::vector<Bar> bars, AxisQuantity extent);
/// The strip that bars are laid in.
Rect bars_field(Rect sheet);

}  // namespace undercroft::plots
