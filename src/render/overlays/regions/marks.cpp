#include "render/overlays/regions/marks.hpp"

#include <map>

#include "analysis/level_geometry.hpp"
#include "base/wording.hpp"
#include "generate/regions/cover.hpp"
#include "render/paint/text.hpp"

namespace undercroft::regions {
namespace {

constexpr double finest_pattern_pixels = 3.5;
constexpr double smallest_name_pixels = 5;

/// Calls `visit` with each multiple of the period from low up to, but not at, high.
template <class Visit>
void for_multiples(double low, double high, double period, Visit visit) {
    for (auto i = static_cast<int64_t>(std::ceil(low / period)); static_cast<double>(i) * period < high; ++i)
        visit(static_cast<double>(i) * period);
}

/// The lines y = slope * x + c, for a slope of 1 or -1.
void draw_diagonals(const Canvas& canvas, double slope, Vec low, Vec high, Pen pen, double period) {
    const double least = low.y - std::max(slope * low.x, slope * high.x);
    const double most = high.y - std::min(slope * low.x, slope * high.x);
    for_multiples(least, most, period, [&](double c) {
        const double at_top = (low.y - c) * slope;
        const double at_foot = (high.y - c) * slope;
        const double from = std::max(low.x, std::min(at_top, at_foot));
        const double to = std::min(high.x, std::max(at_top, at_foot));
        if (to - from > pen.width) canvas.line({from, slope * from + c}, {to, slope * to + c}, pen);
    });
}

class SheetPainter {
public:
    SheetPainter(const RegionOverlaps& overlap, const RegionOverlaps::RegionGrid& sheet, double inset)
        : overlap_(overlap), grid_(sheet.region), layer_(overlap.layers[sheet.layer]), inset_(inset) {}

    void fill(Drawing& drawing, Rect slots, double pixels_per_cell) const {
        if (layer_.pattern == FillPattern::none) return;
        const bool wash =
            layer_.pattern == FillPattern::wash || overlap_.pattern_period * pixels_per_cell < finest_pattern_pixels;
        const Canvas canvas(drawing);
        for (int y = slots.y; y < slots.bottom(); ++y) {
            for (int x = slots.x; x < slots.right();) {
                const Point first{x++, y};
                if (grid_[first] == RegionOverlaps::nothing) continue;
                // A run of slots whose north and south edges are alike is one box.
                const auto alike = [&](Side side) { return is_edge({x, y}, side) == is_edge(first, side); };
                while (x < slots.right() && grid_[{x, y}] == grid_[first] && alike(Side::north) && alike(Side::south))
                    ++x;
                const Point last{x - 1, y};
                const Vec low = corner(first) + Vec{rim(first, Side::west), rim(first, Side::north)};
                const Vec high = corner(last + Point{1, 1}) - Vec{rim(last, Side::east), rim(last, Side::south)};
                const Colour colour =
                    colour_at(first).faded(wash ? RegionOverlaps::wash_opacity : RegionOverlaps::pattern_opacity);
                draw_pattern(canvas, wash ? FillPattern::wash : layer_.pattern, low, high,
                             {colour, overlap_.pattern_width}, overlap_.pattern_period);
            }
        }
    }

    void outline(Drawing& drawing, Rect slots, double pixels_per_cell) const {
        const LineStyle line = overlap_.dash_period(layer_.line) * pixels_per_cell < 2 ? LineStyle::solid : layer_.line;
        const Canvas canvas(drawing);
        for (const Point slot : slots) {
            if (grid_[slot] == RegionOverlaps::nothing) continue;
            for (const Side side : all_sides) {
                const Point onward = along(side);
                const auto goes_on = [&](Point next) {
                    return slots.contains(next) && grid_[next] == grid_[slot] && is_edge(next, side);
                };
                if (!is_edge(slot, side) || goes_on(slot - onward)) continue;
                Point last = slot;
                while (goes_on(last + onward)) last += onward;
                const Vec inward = vec(step(side)) * -inset_;
                const Vec from = corner(Edge{slot, side}.start()) - vec(onward) * overrun(slot, onward * -1, side);
                const Vec to = corner(Edge{last, side}.start() + onward) + vec(onward) * overrun(last, onward, side);
                draw_line(canvas, line, from + inward, to + inward, {colour_at(slot), overlap_.line_width});
            }
        }
    }

private:
    bool is_same(Point slot, Point other) const { return grid_.at(other, RegionOverlaps::nothing) == grid_[slot]; }
    bool is_edge(Point slot, Side side) const { return !is_same(slot, slot + step(side)); }
    double rim(Point slot, Side side) const { return is_edge(slot, side) ? inset_ : 0; }
    Vec corner(Point slot) const { return vec(overlap_.lattice.cells_of(cell_rect(slot)).corner()); }
    Colour colour_at(Point slot) const { return overlap_.regions[grid_[slot]].colour.faded(layer_.opacity); }

    /// An inset line stops short of an outer corner, and runs past an inner one.
    double overrun(Point slot, Point onward, Side side) const {
        if (!is_same(slot, slot + onward)) return -inset_;
        return is_same(slot, slot + onward + step(side)) ? inset_ : 0;
    }

    const RegionOverlaps& overlap_;
    const Grid<int>& grid_;
    const RegionOverlaps::LayerLook& layer_;
    double inset_;
};

double tag_length(const std::string& text, double size) {
    return (text_width(text, Typeface::sans) + 0.9) * size;
}

/// The tags placed so far.
class TagPlacer {
public:
    /// Along the line from `at` while the tag would end before `right`, or else on one of the next lines.
    Vec place(Vec at, double length, double size, double right) {
        const double half = size * 0.68;
        const double left = at.x;
        const auto box_at = [&](Vec start) { return BoundingBox{start - Vec{0, half}, start + Vec{length, half}}; };
        for (int line = 0; line < 4; ++line) {
            while (const BoundingBox* other = in_the_way(box_at(at))) at.x = other->high.x + 0.2;
            if (at.x == left || at.x + length <= right || line == 3) break;
            at = {left, at.y + 2.1 * half};
        }
        for (int row = row_of(at.y - half); row <= row_of(at.y + half); ++row) rows_[row].push_back(box_at(at));
        return at;
    }

private:
    static int row_of(double y) { return static_cast<int>(std::floor(y)); }

    const BoundingBox* in_the_way(const BoundingBox& box) {
        for (int row = row_of(box.low.y); row <= row_of(box.high.y); ++row) {
            for (const BoundingBox& other : rows_[row]) {
                if (box.meets(other)) return &other;
            }
        }
        return nullptr;
    }

    std::map<int, std::vector<BoundingBox>> rows_;
};

/// Where a region's name goes: its largest part or, if that is only a band of a room, the top of that room, which is
/// clear of the room's own label.
Rect part_to_name(const Level& level, const Region& region) {
    const Rect part =
        std::ranges::max_element(region.parts, {}, [](const RegionPart& each) { return each.rect.area(); })->rect;
    if (level.lattice) return part;
    const auto room = std::ranges::find_if(
        level.rooms, [&](const Room& each) { return std::ranges::find(each.rects, part) != each.rects.end(); });
    if (room == level.rooms.end()) return part;
    Rect top = part;
    for (const Rect& rect : room->rects) {
        if (rect.y < top.y && 3 * rect.w >= part.w) top = {rect.x, rect.y, part.right() - rect.x, rect.h};
    }
    return top;
}

double name_size(const Level& level, const RegionOverlaps& overlap, const Region& region) {
    if (!level.lattice) return std::clamp(overlap.lattice.columns / 90.0, 0.5, 0.85);
    const int narrowest = std::min(level.lattice->slot.x, level.lattice->slot.y);
    int64_t area = 0;
    for (const RegionPart& part : region.parts) area += part.rect.area();
    // Wide country has space for a name that can be read from afar.
    const bool wide = level.view != Projection::side && area >= 4 * level.lattice->slot.x * level.lattice->slot.y;
    return (wide ? 0.25 : 0.16) * narrowest;
}

}  // namespace

void draw_pattern(const Canvas& canvas, FillPattern pattern, Vec low, Vec high, Pen pen, double period) {
    if (pattern == FillPattern::wash) canvas.box(low, high, pen.colour);
    if (pattern == FillPattern::rising || pattern == FillPattern::cross)
        draw_diagonals(canvas, -1, low, high, pen, period);
    if (pattern == FillPattern::falling || pattern == FillPattern::cross)
        draw_diagonals(canvas, 1, low, high, pen, period);
    if (pattern == FillPattern::level)
        for_multiples(low.y, high.y, period, [&](double y) { canvas.line({low.x, y}, {high.x, y}, pen); });
    if (pattern == FillPattern::upright)
        for_multiples(low.x, high.x, period, [&](double x) { canvas.line({x, low.y}, {x, high.y}, pen); });
    if (pattern != FillPattern::dots) return;
    for (const double offset : {0.0, period / 2}) {
        for_multiples(low.y - offset, high.y - offset, period, [&](double y) {
            for_multiples(low.x - offset, high.x - offset, period, [&](double x) {
                canvas.disc({x + offset, y + offset}, pen.width * 1.5, pen.colour);
            });
        });
    }
}

void draw_line(const Canvas& canvas, LineStyle line, Vec from, Vec to, Pen pen) {
    if (line == LineStyle::solid) canvas.line(from, to, pen);
    if (line == LineStyle::dashed) canvas.dashed(from, to, pen, pen.width * 6);
    if (line != LineStyle::dotted) return;
    const int dots = std::max(1, static_cast<int>((to - from).length() / (pen.width * 2)));
    for (int i = 0; i <= dots; ++i) canvas.disc(from + (to - from) * (1.0 * i / dots), pen.width * 0.68, pen.colour);
}

void outline_room(const Canvas& canvas, const Room& room, Pen pen) {
    for (const WallLine& wall : walls_around(room)) canvas.line(wall.from, wall.to, pen);
}

void draw_sheet(Drawing& drawing, const RegionOverlaps& overlap, const RegionOverlaps::RegionGrid& sheet, double inset,
                Rect area, double pixels_per_cell) {
    const Rect slots = intersection(overlap.lattice.slots_of(area), overlap.lattice.slots());
    if (overlap.layers[sheet.layer].opacity == 0 || slots.empty()) return;
    const SheetPainter painter(overlap, sheet, inset);
    painter.fill(drawing, slots, pixels_per_cell);
    painter.outline(drawing, slots, pixels_per_cell);
}

void draw_tag(Drawing& drawing, const std::string& text, Vec at, double size, Colour colour) {
    const double length = tag_length(text, size);
    const double radius = size * 0.66;
    Canvas(drawing).line(at + Vec{radius, 0}, at + Vec{length - radius, 0},
                         {mixed(colour, Colour{.alpha = colour.alpha}, 0.18), 2 * radius});
    const bool light = colour.red * 3 + colour.green * 6 + colour.blue > 1900;
    drawing.add(Text{text, at + Vec{length / 2, 0}, size, rgb(light ? 0x211e20 : 0xffffff).faded(colour.alpha / 255.0),
                     Typeface::sans});
}

void draw_region_names(Drawing& drawing, const Scene& scene, const RegionOverlaps& overlap) {
    const Level& level = scene.level;
    const Viewpoint viewpoint = scene.viewpoint;
    TagPlacer tags;
    for (size_t i = 0; i < level.regions.size(); ++i) {
        const Region& region = level.regions[i];
        const RegionOverlaps::LayerLook& layer = overlap.layers[overlap.regions[i].layer];
        if (!layer.named || layer.opacity == 0 || region.parts.empty() || region.name.empty()) continue;
        const double size = name_size(level, overlap, region);
        if (size * scene.pixels_per_cell < smallest_name_pixels || !bounds_of(region).grown(20).overlaps(scene.area))
            continue;
        const Rect part = part_to_name(level, region);
        const std::string name = shortened(region.name);
        const double length = tag_length(name, size);
        // Regions with no fill are read from their edge, so their names go outside it.
        const bool outside = layer.pattern == FillPattern::none && level.lattice && level.lattice->origin.x >= length;
        Vec at{part.x + std::min(1.0, part.w / 5.0), part.y + (level.lattice ? 0.94 * size : 0)};
        if (outside) at = {std::max(0.3, level.lattice->origin.x - length - 1), centre_of(part).y};
        if (viewpoint.isometric)
            at = viewpoint.to_page(vec(part.corner())) - Vec{length / 2, level.lattice ? -2 * size : 0.4};
        at = tags.place(at, length, size, viewpoint.to_page(part).right() + 2);
        draw_tag(drawing, name, at, size, overlap.regions[i].colour.faded(layer.opacity));
    }
}

}  // namespace undercroft::regions
