#pragma once

#include "generate/regions/tables.hpp"
#include "geometry/grid.hpp"
#include "model/dungeon.hpp"
#include "render/marks/drawing.hpp"
#include "render/scene/region_view.hpp"

namespace undercroft::regions {

/// How a level's regions overlap, as plain data for a shader and for the export alike. Lengths are in cells.
///
/// To draw it: for each sheet in order, a place whose slot holds a region is `d` inside it, where d is the distance,
/// along x or y (the larger of the two at a corner), to the nearest of the eight slots around that holds anything else.
/// The region's outline lies at d = inset, and its pattern fills d > inset, both in the region's colour.
struct RegionOverlaps {
    static constexpr int nothing = -1;
    /// Shares of full opacity, before the layer's own.
    static constexpr double wash_opacity = 0.24;
    static constexpr double pattern_opacity = 0.55;

    struct LayerLook {
        std::string name;
        Colour colour;
        FillPattern pattern = FillPattern::none;
        LineStyle line = LineStyle::solid;
        /// 0 when hidden, or when another is soloed.
        double opacity = 1;
        /// How many regions it has on this level.
        int count = 0;
        /// Whether its regions are worth a name on the map. Ways and the zone are not.
        bool named = true;
        /// Whether the legend names each of its regions, in place of the layer.
        bool lists_regions = false;
    };

    struct RegionLook {
        int layer = 0;
        int sheet = 0;
        Colour colour;
    };

    /// Regions of one layer that do not overlap each other. A layer has as many sheets as it needs.
    struct RegionGrid {
        int layer = 0;
        /// It grows from each sheet to the next, so that outlines nest.
        double inset = 0;
        /// For each slot, an index into the level's regions, or nothing.
        Grid<int> region;
    };

    /// The level's slots. Over another technique's map each cell is a slot.
    Lattice lattice;
    /// Every layer of the tables, with regions or without, in the order laid.
    std::vector<LayerLook> layers;
    /// One for each region of the `viewed_level`: the level's own, and then any of roles.
    std::vector<RegionLook> regions;
    std::vector<RegionGrid> sheets;
    double line_width = 0.16;
    /// A dashed line repeats every 6 line widths, and a dotted one every 2.
    double dash_period(LineStyle line) const { return line_width * (line == LineStyle::dashed ? 6 : 2); }
    /// Pattern lines lie where x + y (rising), x - y (falling), y (level) or x (upright) is a multiple of the period,
    /// and dots, three times as wide as a line, where both x + y and x - y are.
    double pattern_period = 1;
    double pattern_width = 0.07;

    /// The regions over a cell, in rising order.
    std::vector<int> regions_at(Point cell) const;
};

RegionOverlaps overlap_of(const Dungeon& dungeon, int level, const RegionView& view);
/// The same without sheets, which is enough for the legend and the names.
RegionOverlaps region_looks_of(const Dungeon& dungeon, int level, const RegionView& view);

/// A colour, often see-through, to lay over each room of the level: its heat, or the dimming of rooms that are not
/// holes or do not match the query. Empty if the view tints nothing. A query with a mistake is passed over.
std::vector<Colour> room_tints(const Dungeon& dungeon, int level, const RegionView& view);

/// For each room, what a heat map shows. Empty for the other pictures.
std::vector<int> heat_counts(const Dungeon& dungeon, int level, const RegionView& view);

/// Pale yellow for a share of 0 to deep purple for 1. It darkens all the way, so it reads without colour too.
Colour heat_colour(double share);

/// The counts that the ends of a heat map stand for: the least and the most that any room has.
struct HeatScale {
    int least = 0;
    int most = 0;

    double share(int count) const { return most > least ? 0.85 * (count - least) / (most - least) : 0.4; }
};

HeatScale heat_scale(const Level& level, const std::vector<int>& counts);

/// Holes are striped with this in every picture, and outlined.
inline constexpr Colour hole_colour = rgb(0xe0161f);
/// The outline of rooms that match the query.
inline constexpr Colour match_colour = rgb(0xffc400);

}  // namespace undercroft::regions
