#include "render/styles/indoors/exterior.hpp"

#include <map>
#include "render/marks/contrast.hpp"
#include "render/scene/region_view.hpp"
#include "render/scene/world_scene.hpp"
#include "render/styles/indoors/footprint.hpp"
#include "render/styles/indoors/space.hpp"
#include "render/symbols/monochrome.hpp"

namespace undercroft::indoors {
namespace {

using namespace regions;

constexpr double outer_wall_width = 0.75;

struct ExteriorColours {
    Colour ground;
    Colour hull;
    Colour wall;
    Colour trim;
    Colour line;
};

ExteriorColours colours_of(const Scene& scene, const WorldSettings& setting) {
    const Palette& palette = scene.palette;
    if (scene.style.outlines_only) return {palette.paper, palette.paper, palette.shade, palette.grid, palette.faint};
    if (scene.style.monochrome)
        return {mixed(palette.paper, palette.ink, 0.7), palette.paper, palette.grid, palette.grid, palette.ink};
    const double dusk = scene.style.torchlit ? 0.2 + scene.view.torchlight / 300.0 : 0;
    const Colour wall = rgb(setting.wall);
    const bool metal = setting.fabric == WallMaterial::metal;
    return {mixed(rgb(setting.ground), rgb(0x05060c), dusk),
            darker(metal ? darker(wall, 0.42) : lighter(wall, 0.5), dusk), darker(wall, dusk), rgb(setting.trim),
            darker(wall, 0.85)};
}

class ExteriorPainter {
public:
    ExteriorPainter(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry)
        : drawing_(drawing),
          canvas_(drawing),
          scene_(scene),
          geometry_(geometry),
          rules_(rules_of(scene.dungeon.recipe)),
          setting_(rules_->setting),
          colours_(colours_of(scene, setting_)),
          footprint_(scene.level),
          is_metal_(setting_.fabric == WallMaterial::metal) {}

    void draw() const {
        const Point slot = footprint_.lattice().slot;
        const double slant = is_metal_ || setting_.footing == GroundKind::water ? std::min(slot.x, slot.y) * 0.32 : 0;
        const std::vector<Ring> hull = footprint_.outline(slant, geometry_.plan());
        if (!scene_.view.transparent) draw_surroundings();
        if (scene_.viewpoint.isometric) draw_sides(hull);
        if (setting_.scenery && setting_.footing == GroundKind::space && !scene_.view.transparent) draw_fittings();
        fill_round_floors(hull, colours_.hull);
        if (scene_.pixels_per_cell >= 2) draw_ducts();
        for (const Ring& ring : hull) draw_rim(ring);
        draw_outer_walls();
        for (const Opening& opening : scene_.level.openings) {
            if (const std::optional<Canvas> outside = frame_outside(opening))
                draw_porch(*outside, opening.width() / 2.0);
        }
    }

private:
    void fill_round_floors(const std::vector<Ring>& rings, Colour colour) const {
        Shape shape{{}, colour};
        const auto add = [&](auto first, auto last) {
            shape.corners.insert(shape.corners.end(), first, last);
            shape.ends.push_back(static_cast<int>(shape.corners.size()));
        };
        for (const Ring& ring : rings) add(ring.begin(), ring.end());
        // Line art lays its floors over this, and would show a seam round each hole.
        if (scene_.style.textured) {
            geometry_.for_each_floor([&](const Room& room, const Polygons& floor) {
                floor.for_each_polygon([&](std::span<const Vec> corners) {
                    if (room.outline.empty() && signed_area(corners) < 0) return add(corners.begin(), corners.end());
                    add(corners.rbegin(), corners.rend());
                });
            });
        }
        drawing_.add(std::move(shape));
    }

    void draw_surroundings() const {
        const auto ring_of = [](Rect rect) {
            return Ring{vec(rect.corner()), vec({rect.right(), rect.y}), far_corner(rect),
                        vec({rect.x, rect.bottom()})};
        };
        const Rect sheet = scene_.level.extent();
        if (setting_.footing != GroundKind::space) {
            fill_round_floors({ring_of(sheet)}, colours_.ground);
            if (setting_.scenery && scene_.pixels_per_cell >= 3) draw_grass_or_waves(sheet);
            return;
        }
        // Space has no floor to be seen from a corner, so it is drawn for the page.
        const Viewpoint viewpoint = scene_.viewpoint;
        const Rect page = sheet_of(scene_.level, viewpoint);
        Ring corners = ring_of(page);
        for (Vec& corner : corners) corner = viewpoint.to_floor(corner);
        fill_round_floors({corners}, colours_.ground);
        if (!setting_.scenery) return;
        Drawing stars;
        draw_stars(Canvas(stars), scene_, page, viewpoint.isometric ? page : scene_.area,
                   [&](Rect cells) { return !viewpoint.isometric && footprint_.meets(cells); });
        add_transformed(drawing_, std::move(stars.marks), [&](Vec place) { return viewpoint.to_floor(place); });
    }

    void draw_grass_or_waves(Rect sheet) const {
        constexpr int spacing = 3;
        const Random all(scene_.dungeon.recipe.seed, "ground");
        const Rect area = intersection(sheet.grown(-1), scene_.area);
        const Pen pen{scene_.style.monochrome ? scene_.palette.grid : darker(colours_.ground, 0.25), 0.07};
        for (const Point patch : Rect{area.x / spacing, area.y / spacing, area.w / spacing + 2, area.h / spacing + 2}) {
            Random random = all.fork(patch.x, patch.y);
            const Vec at{(patch.x + random.real(0, 1)) * spacing, (patch.y + random.real(0, 1)) * spacing};
            const Rect cell = cell_rect(cell_at(at));
            if (!area.contains(cell) || footprint_.meets(cell.grown(1))) continue;
            const Canvas spot = canvas_.at(at);
            if (setting_.footing == GroundKind::water) {
                spot.polyline({{-0.9, 0}, {-0.45, -0.25}, {0, 0}, {0.45, -0.25}, {0.9, 0}}, pen);
            } else if (random.chance(22) && !scene_.style.monochrome && sheet.contains(cell.grown(2)) &&
                       !footprint_.meets(cell.grown(2))) {
                draw_treetop(spot, random);
            } else {
                for (const double lean : {-0.25, 0.0, 0.25}) spot.line({lean * 0.4, 0}, {lean, -0.35}, pen);
            }
        }
    }

    void draw_treetop(const Canvas& canvas, Random& random) const {
        constexpr int boughs = 7;
        const Colour leaves = mixed(colours_.ground, rgb(0x2f6135), 0.7);
        const double turn = random.real(0, full_turn);
        const double size = random.real(0.45, 0.7);
        for (const auto& [colour, rim] : {std::pair(darker(leaves, 0.6), 0.08), std::pair(leaves, 0.0)}) {
            for (int i = 0; i < boughs; ++i)
                canvas.disc(heading(turn + full_turn * i / boughs) * (1.4 * size), size + rim, colour);
        }
        canvas.disc(Vec{-0.2, -0.2} * size, 1.2 * size, lighter(leaves, 0.12));
    }

    /// From a corner, south-east on the plan is straight down on the page.
    void draw_sides(const std::vector<Ring>& hull) const {
        const double depth = setting_.footing == GroundKind::space ? 2.4 : 0.6;
        const Vec down{depth, depth};
        std::vector<Segment> seen;
        for_each_side(hull, [&](Segment side) {
            if ((side.to - side.from).turned().dot(down) < 0) seen.push_back(side);
        });
        std::ranges::sort(seen, {}, [](Segment side) { return side.from.x + side.from.y + side.to.x + side.to.y; });
        for (const auto& [from, to] : seen) {
            const double shade = scene_.style.outlines_only ? 0 : 0.3 + 0.15 * unit_vector(to - from).y;
            canvas_.polygon({from, to, to + down, from + down}, darker(colours_.hull, shade), Pen{colours_.line, 0.1});
            if (is_metal_) canvas_.dashed(from + down * 0.5, to + down * 0.5, {colours_.trim, 0.22}, 1.6);
        }
    }

    /// Solar wings stand north and south of the lattice's first and last columns.
    void draw_fittings() const {
        const Lattice& lattice = footprint_.lattice();
        const Rect sheet = scene_.level.extent().grown(-1);
        const size_t first = drawing_.marks.size();
        for (const int x : {0, lattice.columns - 1}) {
            for (const Side side : {Side::north, Side::south}) {
                Point slot{x, side == Side::north ? footprint_.slots().y : footprint_.slots().bottom() - 1};
                while (footprint_.slots().contains(slot) && !footprint_.is_built(slot)) slot += step(opposite(side));
                if (!footprint_.is_built(slot)) continue;
                const Rect cells = footprint_.cells(slot);
                const int length = intersection(beyond(cells, side, 2 * cells.h), sheet).h;
                const Vec root = centre_of(cells) + vec(step(side)) * (cells.h / 2.0);
                if (length >= 5 && !has_way_out(cells, side))
                    draw_solar_wing(canvas_.at(root, across_when_facing(side)), length, cells.w * 0.8, rgb(0xa9b2c0),
                                    scene_.palette.ink);
            }
        }
        for (const Opening& opening : scene_.level.openings) {
            const std::optional<Canvas> outside = frame_outside(opening);
            if (!outside || scene_.level.rooms[opening.room].kind != RoomKind::corridor) continue;
            const Rect berth = cells_around(std::array{outside->place({-4, -0.9}), outside->place({4, -4.6})});
            // On the players' map, other doors lead on to rooms that they have not seen.
            if (sheet.contains(berth) && !footprint_.meets(berth) && is_entrance(opening))
                draw_shuttle(outside->at({0, -0.7}), colours_.trim, scene_.palette.ink);
        }
        MonochromeFilter(scene_).tone(drawing_, first);
    }

    bool has_way_out(Rect cells, Side side) const {
        return std::ranges::any_of(scene_.level.openings, [&](const Opening& opening) {
            return !opening.other && opening.cells().overlaps(beyond(cells, side));
        });
    }

    bool is_entrance(const Opening& opening) const {
        const Lattice& lattice = footprint_.lattice();
        return std::ranges::any_of(scene_.level.features, [&](const Feature& feature) {
            return feature.is(ObjectRole::entrance) &&
                   lattice.slots_of(opening.cells()).contains(lattice.slot_at(feature.at));
        });
    }

    /// For a door in the edge of the footprint. The outside lies towards -y.
    std::optional<Canvas> frame_outside(const Opening& opening) const {
        if (opening.other || opening.width() == 0) return std::nullopt;
        for (const Edge edge : {opening.edge(0), opening.edge(0).flipped()}) {
            if (!footprint_.meets(cell_rect(edge.flipped().cell)))
                return canvas_.at(vec(opening.from + opening.to) * 0.5, across_when_facing(edge.side));
        }
        return std::nullopt;
    }

    void draw_porch(const Canvas& canvas, double half) const {
        const Pen pen{colours_.line, 0.07};
        if (is_metal_) return canvas.box({-half - 0.3, -1}, {half + 0.3, -0.3}, colours_.trim, pen);
        for (const double stride : {1.0, 0.66, 0.33})
            canvas.box({-half - stride / 2, -stride}, {half + stride / 2, 0},
                       lighter(colours_.wall, 0.7 - 0.3 * stride), pen);
    }

    /// Pipes run between the rooms of a hull, and joints across a terrace.
    void draw_ducts() const {
        const auto is_open = [&](Point cell) { return geometry_.plan().room_at(cell) == FloorPlan::rock; };
        const Pen pen{scene_.style.outlines_only ? colours_.trim : mixed(colours_.hull, colours_.wall, 0.6),
                      is_metal_ ? 0.24 : 0.06};
        for (const Point slot : intersection(footprint_.slots(), footprint_.lattice().slots_of(scene_.area).grown(1))) {
            for (const Side side : {Side::north, Side::west}) {
                if (!footprint_.is_built(slot) || !footprint_.is_built(slot + step(side))) continue;
                for (const Point outer : beyond(footprint_.cells(slot), side)) {
                    const Point inner = outer - step(side);
                    const auto is_passage = [&](Point by) {
                        return is_open(outer + by) && is_open(inner + by) && footprint_.meets(cell_rect(outer + by)) &&
                               footprint_.meets(cell_rect(inner + by));
                    };
                    if (!is_passage({})) continue;
                    const Canvas duct = canvas_.at(vec(inner), vec(along(side)));
                    const Vec from{is_passage(along(side) * -1) ? 0 : 0.6, 0};
                    const Vec to{is_passage(along(side)) ? 1 : 0.4, 0};
                    if (!is_metal_) duct.line(from, to, pen);
                    if (!is_metal_) continue;
                    for (const Vec aside : {Vec{0, -0.3}, Vec{0, 0.3}}) duct.line(from + aside, to + aside, pen);
                    if ((inner.x + inner.y) % 3 == 0) duct.line({0.5, -0.55}, {0.5, 0.55}, {colours_.wall, 0.2});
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
                    while (end < pieces && geometry_.plan().room_at(cell_at(at(end + 0.5))) == FloorPlan::rock) ++end;
                    if (end > start) draw_side(at(start), at(end));
                }
            });
        };
        trace(0.12, [&](Vec from, Vec to) { canvas_.line(from, to, {colours_.line, 0.46}); });
        trace(0.12, [&](Vec from, Vec to) { canvas_.line(from, to, {colours_.wall, 0.3}); });
        if (is_metal_) trace(0.72, [&](Vec from, Vec to) { canvas_.dashed(from, to, {colours_.trim, 0.16}, 2.2); });
    }

    /// A band along every wall that has no floor behind it.
    void draw_outer_walls() const {
        const std::vector<Segment> faces = geometry_.rock_faces(geometry_.walls());
        std::map<std::pair<double, double>, Vec> leaving;
        std::map<std::pair<double, double>, Vec> arriving;
        for (const auto& [from, to] : faces) leaving[{from.x, from.y}] = arriving[{to.x, to.y}] = to - from;
        Shape band{{}, colours_.wall};
        Strokes edge{{colours_.line, 0.16}};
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
        drawing_.add(std::move(edge));
        drawing_.add(std::move(band));
    }

    Drawing& drawing_;
    Canvas canvas_;
    const Scene& scene_;
    const LevelGeometry& geometry_;
    std::shared_ptr<const RegionRules> rules_;
    const WorldSettings& setting_;
    ExteriorColours colours_;
    Footprint footprint_;
    bool is_metal_;
};

}  // namespace

void draw_exterior(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry) {
    ExteriorPainter(drawing, scene, geometry).draw();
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
