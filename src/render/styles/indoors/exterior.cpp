#include "render/styles/indoors/exterior.hpp"

#include <algorithm>
#include <array>
#include <map>
#include "render/scene/region_view.hpp"
#include "render/scene/world_scene.hpp"
#include "render/styles/indoors/surroundings.hpp"

namespace undercroft::indoors {
namespace {

using namespace regions;

constexpr double outer_wall_width = 0.75;

class ExteriorPainter {
public:
    explicit ExteriorPainter(const BuildingSite& site) : site_(site) {}

    void draw() const {
        const Point slot = site_.footprint.lattice().slot;
        const double slant =
            site_.is_metal || site_.setting.footing == GroundKind::water ? std::min(slot.x, slot.y) * 0.32 : 0;
        const std::vector<Ring> hull = site_.footprint.outline(slant, site_.geometry.plan());
        if (!site_.scene.view.transparent) draw_surroundings(site_);
        if (site_.scene.viewpoint.isometric) draw_sides(hull);
        if (site_.setting.scenery && site_.setting.footing == GroundKind::space && !site_.scene.view.transparent)
            draw_fittings(site_);
        site_.fill_round_floors(hull, site_.colours.hull);
        if (site_.scene.pixels_per_cell >= 2) draw_ducts();
        for (const Ring& ring : hull) draw_rim(ring);
        draw_outer_walls();
        for (const Opening& opening : site_.scene.level.openings) {
            if (const std::optional<Canvas> outside = site_.frame_outside(opening))
                draw_porch(*outside, opening.width() / 2.0);
        }
    }

private:
    /// From a corner, south-east on the plan is straight down on the page.
    void draw_sides(const std::vector<Ring>& hull) const {
        const double depth = site_.setting.footing == GroundKind::space ? 2.4 : 0.6;
        const Vec down{depth, depth};
        std::vector<Segment> seen;
        for_each_side(hull, [&](Segment side) {
            if ((side.to - side.from).turned().dot(down) < 0) seen.push_back(side);
        });
        std::ranges::sort(seen, {}, [](Segment side) { return side.from.x + side.from.y + side.to.x + side.to.y; });
        for (const auto& [from, to] : seen) {
            const double shade = site_.scene.style.outlines_only ? 0 : 0.3 + 0.15 * unit_vector(to - from).y;
            site_.canvas.polygon({from, to, to + down, from + down}, darker(site_.colours.hull, shade),
                                 Pen{site_.colours.line, 0.1});
            if (site_.is_metal)
                site_.canvas.dashed(from + down * 0.5, to + down * 0.5, {site_.colours.trim, 0.22}, 1.6);
        }
    }

    void draw_porch(const Canvas& canvas, double half) const {
        const Pen pen{site_.colours.line, 0.07};
        if (site_.is_metal) return canvas.box({-half - 0.3, -1}, {half + 0.3, -0.3}, site_.colours.trim, pen);
        for (const double stride : {1.0, 0.66, 0.33})
            canvas.box({-half - stride / 2, -stride}, {half + stride / 2, 0},
                       lighter(site_.colours.wall, 0.7 - 0.3 * stride), pen);
    }

    /// Pipes run between the rooms of a hull, and joints across a terrace.
    void draw_ducts() const {
        const auto is_open = [&](Point cell) { return site_.geometry.plan().room_at(cell) == FloorPlan::rock; };
        const Pen pen{
            site_.scene.style.outlines_only ? site_.colours.trim : mixed(site_.colours.hull, site_.colours.wall, 0.6),
            site_.is_metal ? 0.24 : 0.06};
        for (const Point slot :
             intersection(site_.footprint.slots(), site_.footprint.lattice().slots_of(site_.scene.area).grown(1))) {
            for (const Side side : {Side::north, Side::west}) {
                if (!site_.footprint.is_built(slot) || !site_.footprint.is_built(slot + step(side))) continue;
                for (const Point outer : beyond(site_.footprint.cells(slot), side)) {
                    const Point inner = outer - step(side);
                    const auto is_passage = [&](Point by) {
                        return is_open(outer + by) && is_open(inner + by) &&
                               site_.footprint.meets(cell_rect(outer + by)) &&
                               site_.footprint.meets(cell_rect(inner + by));
                    };
                    // Only where the rooms stand well apart, and clear of the rim.
                    const auto is_inside = [&](int by) {
                        return site_.footprint.meets(cell_rect(outer + along(side) * by)) &&
                               site_.footprint.meets(cell_rect(inner + along(side) * by));
                    };
                    if (!is_passage({}) || !is_inside(-2) || !is_inside(2)) continue;
                    const Canvas duct = site_.canvas.at(vec(inner), vec(along(side)));
                    const Vec from{is_passage(along(side) * -1) ? 0 : 0.6, 0};
                    const Vec to{is_passage(along(side)) ? 1 : 0.4, 0};
                    if (!site_.is_metal) duct.line(from, to, pen);
                    if (!site_.is_metal) continue;
                    for (const Vec aside : {Vec{0, -0.3}, Vec{0, 0.3}}) duct.line(from + aside, to + aside, pen);
                    if ((inner.x + inner.y) % 3 == 0) duct.line({0.5, -0.55}, {0.5, 0.55}, {site_.colours.wall, 0.2});
                }
            }
        }
    }

    void draw_rim(const Ring& ring) const {
        const auto trace = [&](double inset, const auto& draw_side) {
            const std::array rings{offset_ring(ring, inset)};
            for_each_side(rings, [&](Segment side) {
                // A way out passes through the rim.
                const int pieces = std::max(1, static_cast<int>((side.to - side.from).length() * 2));
                const auto at = [&](double piece) { return side.from + (side.to - side.from) * (piece / pieces); };
                for (int start = 0, end = 0; start < pieces; start = ++end) {
                    while (end < pieces && site_.geometry.plan().room_at(cell_at(at(end + 0.5))) == FloorPlan::rock)
                        ++end;
                    if (end > start) draw_side(at(start), at(end));
                }
            });
        };
        trace(0.12, [&](Vec from, Vec to) { site_.canvas.line(from, to, {site_.colours.line, 0.46}); });
        trace(0.12, [&](Vec from, Vec to) { site_.canvas.line(from, to, {site_.colours.wall, 0.3}); });
        if (site_.is_metal)
            trace(0.72, [&](Vec from, Vec to) { site_.canvas.dashed(from, to, {site_.colours.trim, 0.16}, 2.2); });
    }

    /// A band along every wall that has no floor behind it.
    void draw_outer_walls() const {
        const std::vector<Segment> faces = site_.geometry.rock_faces(site_.geometry.walls());
        std::map<std::pair<double, double>, Vec> leaving;
        std::map<std::pair<double, double>, Vec> arriving;
        for (const auto& [from, to] : faces) leaving[{from.x, from.y}] = arriving[{to.x, to.y}] = to - from;
        Shape band{{}, site_.colours.wall};
        Strokes edge{{site_.colours.line, 0.16}};
        for (const auto& [from, to] : faces) {
            const Vec run = to - from;
            if (run.length() == 0) continue;
            const auto other = [&](const auto& runs, Vec at) {
                const auto found = runs.find({at.x, at.y});
                return found == runs.end() ? run : found->second;
            };
            const Segment outer{from + mitre(other(arriving, from), run) * outer_wall_width,
                                to + mitre(run, other(leaving, to)) * outer_wall_width};
            band.add({from, to, outer.to, outer.from});
            edge.segments.push_back(outer);
        }
        site_.drawing.add(std::move(edge));
        site_.drawing.add(std::move(band));
    }

    const BuildingSite& site_;
};

}  // namespace

void draw_exterior(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry) {
    const BuildingSite site(drawing, scene, geometry);
    ExteriorPainter(site).draw();
}

void add_tints_to_legend(const Scene& scene, Legend& legend) {
    if (scene.style.monochrome || picture_on(scene.level, scene.view_values) != RegionPicture::map) return;
    const std::shared_ptr<const RegionRules> rules = rules_of(scene.dungeon.recipe);
    for (const Region& region : scene.level.regions) {
        const KeywordRule* rule = leading_rule(region, *rules);
        if (!rule || !rule->tint) continue;
        legend.add(keyword_title(rule->keyword),
                   [tint = rgb(*rule->tint), ink = scene.palette.ink](const Canvas& canvas) {
                       canvas.box({-1.1, -0.85}, {1.1, 0.85}, tint, Pen{ink, 0.08});
                   });
    }
}

}  // namespace undercroft::indoors
