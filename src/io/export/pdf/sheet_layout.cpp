#include "io/export/pdf/sheet_layout.hpp"

#include <array>
#include <map>

#include "io/export/format/paper.hpp"

namespace undercroft {
namespace {

constexpr double sheet_margin = printer_margin + 3;
constexpr double sheet_column_width = 185;
constexpr double sheet_gutter = 9;
constexpr double head_size = 9;
constexpr double largest_sheet_cell = points_per_inch / 4;

/// One way to trade the key's detail against the sizes of its type and of the map's cells, in points.
struct SheetStyle {
    KeyDetail detail = KeyDetail::full;
    double type = 0;
    double least_cell = 0;
};

/// The best first.
constexpr std::array<SheetStyle, 12> sheet_styles{{{KeyDetail::full, 10.5, 11},
                                                   {KeyDetail::full, 9.5, 10},
                                                   {KeyDetail::without_exits, 9.5, 9},
                                                   {KeyDetail::without_exits, 9, 8},
                                                   {KeyDetail::without_exits, 8.5, 7.5},
                                                   {KeyDetail::without_exits, 8, 7},
                                                   {KeyDetail::without_exits, 7.6, 6.5},
                                                   {KeyDetail::without_flavour, 8, 6.5},
                                                   {KeyDetail::without_flavour, smallest_type, 6},
                                                   {KeyDetail::short_descriptions, 8, 6},
                                                   {KeyDetail::short_descriptions, smallest_type, 5},
                                                   {KeyDetail::no_descriptions, smallest_type, 4.5}}};
/// Descriptions are given up to keep to one side, and no further.
constexpr SheetStyle tightest_of_several_sides = sheet_styles[9];

/// Where the map stands: on paper of this size, and from 0 at the left to 1 at the right.
struct MapPosition {
    Vec paper;
    double across = 0;
    double cell = 0;
};

class SheetLayout {
public:
    SheetLayout(const SheetContent& content, Paper paper)
        : content_(content), upright_(size_of(paper)), feet_{TextFlow(content.foot(1, 1))} {}

    Sheet run() {
        if (std::optional<Sheet> sheet = on_sides(1)) return std::move(*sheet);
        feet_ = {TextFlow(content_.foot(1, most_pages)), TextFlow(content_.foot(2, most_pages))};
        areas_.clear();
        const SheetStyle& style = tightest_of_several_sides;
        const Vec turned = on_its_side(upright_);
        const MapPosition position{least_cell(style) <= largest_cell(upright_) ? upright_ : turned, 1,
                                   least_cell(style)};
        const int sides = std::max(2, sides_for(style, position, most_pages));
        std::optional<Sheet> sheet = sides <= most_pages ? on_sides(sides) : std::nullopt;
        return sheet ? std::move(*sheet) : printed(style, position);
    }

private:
    std::optional<Sheet> on_sides(int sides) {
        for (const SheetStyle& style : sheet_styles) {
            std::optional<MapPosition> best;
            for (const Vec paper : {upright_, on_its_side(upright_)}) {
                for (const double across : {1.0, 0.5, 0.0}) {
                    // A page is turned only for a clearly larger map.
                    const double to_beat = best ? best->cell * (paper == best->paper ? 1.02 : 1.15) : least_cell(style);
                    if (const auto found = largest_map(style, {paper, across, to_beat}, sides)) best = found;
                }
            }
            if (best) return printed(style, *best);
        }
        return std::nullopt;
    }

    /// From this size up.
    std::optional<MapPosition> largest_map(const SheetStyle& style, MapPosition position, int sides) {
        double too_large = largest_cell(position.paper);
        if (position.cell > too_large || sides_for(style, position, sides) > sides) return std::nullopt;
        while (too_large > 1.02 * position.cell) {
            const MapPosition tried{position.paper, position.across, (position.cell + too_large) / 2};
            if (sides_for(style, tried, sides) <= sides) {
                position = tried;
            } else {
                too_large = tried.cell;
            }
        }
        return position;
    }

    double largest_cell(Vec paper) {
        return fitted_placement(0, content_.cells, first_area(paper), largest_sheet_cell).points_per_cell;
    }

    /// A vast map can only be as large as the page.
    double least_cell(const SheetStyle& style) {
        const double possible = std::max(largest_cell(upright_), largest_cell(on_its_side(upright_)));
        return std::min(style.least_cell / content_.coarseness, 0.9 * possible);
    }

    static BoundingBox within_margins(Vec paper) { return BoundingBox{{}, paper}.grown(-sheet_margin); }

    /// Between the head and the foot.
    BoundingBox first_area(Vec paper) {
        const auto [known, fresh] = areas_.try_emplace(paper.x, within_margins(paper));
        BoundingBox& area = known->second;
        if (!fresh) return area;
        double foot = 0;
        for (const TextFlow& one : feet_) foot = std::max(foot, one.set_across({{}, area.size()}, smallest_type));
        area.high.y -= std::min(foot + 4, area.size().y / 2);
        area.low.y = content_.head.set_across(area, head_size) + 5;
        return area;
    }

    MapPlacement placement_at(const MapPosition& position) {
        const BoundingBox area = first_area(position.paper);
        const BoundingBox cells = box_of(content_.cells);
        const Vec corner{area.low.x + (area.size().x - cells.size().x * position.cell) * position.across, area.low.y};
        return {content_.level, cells, corner - cells.low * position.cell, position.cell, MapUse::keyed};
    }

    std::vector<TextColumn> columns_of(const SheetStyle& style, const MapPosition& position, int side) {
        BoundingBox area = first_area(position.paper);
        if (side > 1) area.low.y = sheet_margin;
        std::vector<TextColumn> columns = columns_in(area, sheet_column_width, sheet_gutter);
        // Entries stay whole, unless every line is needed.
        for (TextColumn& column : columns) column.fewest_lines_before_a_break = style.type > smallest_type ? 10 : 3;
        if (side == 1) keep_clear_of(columns, placement_at(position), content_.inked);
        return columns;
    }

    const TextFlow& body_with(KeyDetail detail) {
        if (!bodies_.contains(detail)) bodies_.emplace(detail, TextFlow(content_.body(detail)));
        return bodies_.at(detail);
    }

    /// It stops counting once there are more than `most`.
    int sides_for(const SheetStyle& style, const MapPosition& position, int most) {
        const TextFlow& body = body_with(style.detail);
        TextCursor at;
        for (int side = 1; side <= most; ++side) {
            body.set(at, columns_of(style, position, side), style.type);
            if (body.is_done(at)) return side;
        }
        return most + 1;
    }

    Sheet printed(const SheetStyle& style, const MapPosition& position) {
        const int sides = sides_for(style, position, most_pages);
        Sheet sheet{std::vector(sides, PdfPage{position.paper}), style.detail};
        BoundingBox foot = within_margins(position.paper);
        content_.head.set_across(foot, head_size, &sheet.sides.front());
        sheet.sides.front().placement = placement_at(position);
        foot.low.y = first_area(position.paper).high.y + 4;
        TextCursor at;
        for (int side = 1; side <= sides; ++side) {
            body_with(style.detail).set(at, columns_of(style, position, side), style.type, &sheet.sides[side - 1]);
            TextFlow(content_.foot(side, sides)).set_across(foot, smallest_type, &sheet.sides[side - 1]);
        }
        return sheet;
    }

    const SheetContent& content_;
    Vec upright_;
    /// Every side leaves space for the tallest of these.
    std::vector<TextFlow> feet_;
    /// By the paper's width.
    std::map<double, BoundingBox> areas_;
    std::map<KeyDetail, TextFlow> bodies_;
};

}  // namespace

Sheet lay_out_sheet(const SheetContent& content, Paper paper) {
    return SheetLayout(content, paper).run();
}

}  // namespace undercroft
