#include "render/styles/terrain/terrain.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "model/describe.hpp"
#include "model/object_catalog.hpp"
#include "model/passing.hpp"
#include "model/terrain_plan.hpp"
#include "render/marks/contrast.hpp"
#include "render/paint/text.hpp"
#include "render/styles/terrain/borders.hpp"
#include "render/styles/terrain/land_terrain.hpp"
#include "render/styles/terrain/place_names.hpp"
#include "render/styles/terrain/standing_things.hpp"
#include "render/styles/top_down/terrain_marks.hpp"
#include "render/symbols/barrier_symbols.hpp"
#include "render/symbols/key_symbols.hpp"
#include "render/symbols/monochrome.hpp"
#include "render/symbols/object_art.hpp"
#include "render/symbols/passing_signs.hpp"
#include "render/symbols/symbols.hpp"
#include "render/symbols/world_symbols.hpp"

namespace undercroft::terrain {
namespace {

using namespace regions;

constexpr Colour sand = rgb(0xf1e6bd);
constexpr Colour track = rgb(0x7a4a22);
constexpr Colour mist = rgb(0xe4e2dc);

void draw_pass(const Canvas& canvas, const Palette& palette, const Opening& pass) {
    const std::optional<int> key = pass.key;
    canvas.line({-1.7, 0}, {1.7, 0}, {sand, 0.85});
    canvas.dashed({-2, 0}, {2, 0}, {track, 0.2}, 0.8);
    if (pass.barrier != Barrier::door) {
        symbols::draw_barrier(canvas.at({}, {0, 1.6}), palette, pass.barrier, 0.85);
        if (key) symbols::draw_lock_badge(canvas.at({0, -2}), *key, pass.passing, 0.7);
        return;
    }
    if (!key) return;
    canvas.as(MarkRole::key).box({-0.3, -1.35}, {0.3, 1.35}, key_colour(*key), Pen{palette.ink, 0.08});
    symbols::draw_lock_badge(canvas, *key, pass.passing, 0.8);
}

/// With one ink, the land stays pale.
Colour land_tint(const Scene& scene, Colour tint) {
    return scene.style.monochrome ? MonochromeFilter(scene).fill(lighter(tint, 0.4)) : tint;
}

class TerrainPainter {
public:
    TerrainPainter(Drawing& drawing, const WorldScene& world)
        : drawing_(drawing),
          world_(world),
          scene_(world.scene),
          viewpoint_(scene_.viewpoint),
          filter_(scene_),
          monochrome_(scene_.style.monochrome.has_value()),
          ground_canvas_(ground_),
          page_(upright_),
          borders_(world),
          water_(monochrome_ ? scene_.palette.paper : rgb(world.setting().ground)),
          bank_(monochrome_ ? scene_.palette.ink : darker(water_, 0.6)) {}

    void draw() {
        run_together({[&] { draw_upright(); }, [&] { draw_ground(); }});
        drawing_.marks.reserve(drawing_.marks.size() + (ground_.marks.size() + upright_.marks.size()) * 5 / 4);
        viewpoint_.lay(drawing_, std::move(ground_.marks));
        drawing_.add_all(std::move(upright_.marks));
    }

private:
    void draw_ground() {
        if (!scene_.view.transparent) draw_sea();
        draw_mist();
        const bool has_beach = world_.setting().scenery;
        trace(coasts_, {monochrome_ ? bank_ : darker(water_, 0.7), has_beach ? 1.04 : 0.4});
        draw_land();
        draw_land_terrain(ground_, world_, borders_,
                          monochrome_ ? scene_.palette.water : lighter(water_, 0.15).faded(0.9));
        if (has_beach) trace(coasts_, {monochrome_ ? scene_.palette.floor : sand, 0.8});
        draw_frontiers();
        if (monochrome_) draw_edge_of_mist();
        for (const Region& region : scene_.level.regions) draw_river(region);
    }

    void draw_upright() {
        if (world_.shows(0.28)) draw_standing_things();
        if (world_.shows(0.5)) draw_passes();
        if (world_.shows(0.5)) draw_one_way_arrows();
        filter_.tone(upright_);
        if (scene_.view.labels) draw_names();
    }

    void trace(const std::vector<std::vector<Vec>>& lines, Pen pen) const {
        for (const std::vector<Vec>& line : lines) ground_canvas_.polyline(line, pen);
    }

    /// A band along the coast, which draws in where it would cross the frame.
    void trace_shallows(std::vector<Vec> line, Pen pen) const {
        for (Vec& point : line) point = kept_within(scene_.level.extent(), pen.width / 2 + 0.07, point);
        ground_canvas_.polyline(line, pen);
    }

    void draw_sea() const {
        const Rect sheet = scene_.level.extent();
        const Rect area = intersection(sheet, scene_.area);
        if (!monochrome_) ground_canvas_.box(vec(area.corner()), far_corner(area), water_);
        const Random all = world_.random("waves");
        const int spacing = 5;
        for (const Point patch :
             world_.shows(0.25) && world_.setting().scenery
                 ? Rect{area.x / spacing, area.y / spacing, area.w / spacing + 2, area.h / spacing + 2}
                 : Rect()) {
            Random random = all.fork(patch.x, patch.y);
            const Vec at{(patch.x + random.real(0, 0.8)) * spacing, (patch.y + random.real(0, 0.8)) * spacing};
            if (!sheet.grown(-2).contains(cell_at(at)) || world_.is_room(world_.lattice.slot_at(cell_at(at)))) continue;
            ground_canvas_.at(at).polyline({{-0.9, 0}, {-0.45, -0.25}, {0, 0}, {0.45, -0.25}, {0.9, 0}},
                                           {monochrome_ ? scene_.palette.grid : darker(water_, 0.18), 0.08});
        }
        ground_canvas_.box(vec(sheet.corner()), far_corner(sheet), std::nullopt,
                           Pen{text_colour_on(drawing_, scene_.palette), 0.14});
        if (!world_.setting().scenery) return;
        // Shallows, in rings. The wide ones need no detail.
        const WorldSettings& setting = world_.setting();
        const double reach = std::min({1.0, setting.margin / 5.0, setting.headroom / 5.0, setting.footroom / 5.0});
        const auto ring = [&](Pen pen) {
            for (const std::vector<Vec>& coast : coasts_) trace_shallows(coast, pen);
        };
        if (scene_.style.outlines_only) {
            ring({scene_.palette.grid, 2.2 * reach});
            return ring({water_, 2.2 * reach - 0.16});
        }
        for (const auto& [width, pale] : {std::pair(6.4, 0.14), std::pair(4.0, 0.3)}) {
            for (const std::vector<Vec>& coast : coasts_)
                trace_shallows({coast.front(), coast[coast.size() / 2], coast.back()},
                               {lighter(water_, pale), width * reach});
        }
        ring({lighter(water_, 0.55), 2 * reach});
    }

    /// Over what the players have not seen, which they would otherwise take for sea.
    void draw_mist() const {
        const Canvas canvas = ground_canvas_.as(MarkRole::land);
        const Colour fill = land_tint(scene_, mist);
        const Colour rim = monochrome_ ? scene_.palette.grid : darker(mist, 0.2);
        const double radius = 0.7 * std::min(world_.lattice.slot.x, world_.lattice.slot.y);
        for (const auto& [reach, colour] : {std::pair(radius + 0.15, rim), std::pair(radius, fill)}) {
            for (const Point slot : world_.slots) {
                const auto is_clear = [&](Side side) { return !world_.is_unexplored(slot + step(side)); };
                if (!world_.is_unexplored(slot) || std::ranges::none_of(all_sides, is_clear)) continue;
                const Vec centre = kept_within(scene_.level.extent(), radius + 0.2, centre_of(world_.cells(slot)));
                // A battlemat textures only land that is a polygon.
                std::array<Vec, 32> ring;
                for (size_t i = 0; i < ring.size(); ++i)
                    ring[i] = centre + heading(2 * std::numbers::pi * static_cast<double>(i) / ring.size()) * reach;
                canvas.polygon(ring, colour);
            }
        }
        for (const Point slot : world_.slots) {
            if (world_.is_unexplored(slot))
                canvas.polygon(borders_.outline(slot), fill, Pen{fill, 1.5 / scene_.pixels_per_cell});
        }
    }

    void draw_land() const {
        for (const Point slot : world_.slots) {
            if (!world_.is_room(slot)) continue;
            const Colour tint = land_tint(scene_, world_.look_of(world_.room(slot)).tint);
            // The outline in its own colour hides the seam between one slot and the next.
            ground_canvas_.as(MarkRole::land)
                .polygon(borders_.outline(slot), tint, Pen{tint, 1.5 / scene_.pixels_per_cell});
        }
    }

    /// With one ink, the land is as pale as the mist.
    void draw_edge_of_mist() const {
        for (const Point slot : world_.slots) {
            for (const Side side : all_sides) {
                if (world_.is_room(slot) && world_.is_unexplored(slot + step(side)))
                    ground_canvas_.polyline(borders_.edge(slot, side), {scene_.palette.faint, 0.1});
            }
        }
    }

    /// Where two countries meet and nobody can cross.
    void draw_frontiers() const {
        const Colour colour = filter_.line(rgb(world_.setting().wall));
        for (const Point slot : world_.slots) {
            for (const Side side : {Side::east, Side::south}) {
                if (!world_.is_room(slot) || !world_.is_room(slot + step(side)) || !borders_.is_border(slot, side))
                    continue;
                const std::vector<Vec> line = borders_.edge(slot, side);
                ground_canvas_.polyline(line, {colour.faded(0.85), 0.16});
                for (size_t i = 1; i < line.size() && world_.shows(0.25); ++i) {
                    const Vec run = line[i] - line[i - 1];
                    const Vec fall =
                        run.turned() * ((side == Side::east ? -0.42 : 0.42) / std::max(0.01, run.length()));
                    for (const double t : {0.25, 0.75})
                        ground_canvas_.line(line[i - 1] + run * t, line[i - 1] + run * t + fall * (t + 0.3),
                                            {colour, 0.08});
                }
            }
        }
    }

    /// A trail of water runs through its parts in order, widest at its mouth. Any other water is a lake in each slot.
    void draw_river(const Region& region) const {
        const KeywordRule* rule = leading_rule(region, *world_.rules);
        if (!rule || !rule->water) return;
        const Colour fresh = lighter(water_, 0.3);
        const std::vector<Vec> course = course_of(region, world_, borders_);
        if (course.empty()) {
            for (const RegionPart& part : region.parts) {
                for (const Point slot : intersection(world_.lattice.slots_of(part.rect), world_.slots)) {
                    const Vec middle = borders_.bent(centre_of(world_.cells(slot)));
                    if (!world_.is_room(slot)) continue;
                    ground_canvas_.line(middle - Vec{0.7, -0.2}, middle + Vec{0.7, -0.2}, {bank_, 2.4});
                    ground_canvas_.line(middle - Vec{0.7, -0.2}, middle + Vec{0.7, -0.2}, {fresh, 2.2});
                }
            }
            return;
        }

        for (const bool bank : {true, false}) {
            for (size_t i = bank ? 4 : 1; i < course.size(); ++i) {
                if (!scene_.area.contains(cell_at(course[i]))) continue;
                const double width = 1.25 - 1.05 * static_cast<double>(i) / static_cast<double>(course.size());
                ground_canvas_.line(borders_.bent(course[i - 1]), borders_.bent(course[i]),
                                    bank ? Pen{bank_, width + 0.18} : Pen{fresh, width});
            }
        }
    }

    void draw_standing_things() {
        for (const StandingThing& thing : standing_things(world_, borders_)) {
            const Canvas canvas = page_.at(thing.foot, {thing.scale, 0});
            if (thing.feature) {
                draw_standing(canvas, scene_.palette, *thing.feature);
            } else if (thing.scenery) {
                symbols::draw_side_art(canvas, *thing.scenery, scene_.palette.ink);
            } else {
                draw_cave_mouth(canvas, scene_.palette);
            }
            if (thing.landmark) signs_.push_back(thing.box());
        }
    }

    void draw_passes() {
        for (const Point slot : world_.slots) {
            for (const Side side : {Side::east, Side::south}) {
                const Opening* pass = borders_.pass(slot, side);
                if (!pass) continue;
                const std::vector<Vec> line = borders_.edge(slot, side);
                const Vec middle = (line[line.size() / 2] + line[(line.size() - 1) / 2]) * 0.5;
                signs_.push_back(box_around(viewpoint_.to_page(middle), {1.3, 1.3}));
                draw_pass(page_.at(viewpoint_.to_page(middle), viewpoint_.to_page(vec(step(side)))), scene_.palette,
                          *pass);
            }
        }
    }

    /// Open country may lead only one way too, where there is no pass to see.
    void draw_one_way_arrows() const {
        for (const Opening& opening : scene_.level.openings) {
            const std::optional<Side> heading = one_way_heading(scene_.level, opening);
            if (!heading || !scene_.is_visible(opening)) continue;
            const Edge edge = opening.edge(0);
            const Point slot = world_.lattice.slot_at(edge.cell);
            Vec middle = vec(opening.from + opening.to) * 0.5;
            if (borders_.is_border(slot, edge.side)) {
                const std::vector<Vec> line = borders_.edge(slot, edge.side);
                middle = (line[line.size() / 2] + line[(line.size() - 1) / 2]) * 0.5;
            }
            const Vec across = viewpoint_.to_page(vec(step(*heading))).turned() * 1.6;
            symbols::draw_passing_arrow(page_.at(viewpoint_.to_page(middle), across), symbols::sign_colours_of(scene_),
                                        opening);
        }
    }
    void draw_names() const {
        const std::vector<PlaceName> names = place_names(world_, signs_);
        const Canvas canvas = page_.as(MarkRole::label);
        for (const auto& [text, box] : names) {
            const Vec half{text_width(text.text, text.face) * text.size / 2, 0};
            canvas.line(text.at - half, text.at + half, {scene_.palette.floor.faded(0.85), box.size().y});
        }
        for (const PlaceName& name : names) canvas.text(name.text);
    }

    Drawing& drawing_;
    const WorldScene& world_;
    const Scene& scene_;

    Viewpoint viewpoint_;
    MonochromeFilter filter_;
    bool monochrome_;
    /// What lies flat is drawn from above with `ground_canvas_`, and what stands is drawn on the page.
    Drawing ground_;
    Drawing upright_;
    Canvas ground_canvas_;
    Canvas page_;
    CountryBorders borders_;
    /// What names should keep off, on the page.
    std::vector<BoundingBox> signs_;
    Colour water_;
    Colour bank_;
    std::vector<std::vector<Vec>> coasts_ = borders_.coasts();
};

void add_lands_to_legend(const WorldScene& world, Legend& legend) {
    const Palette palette = world.scene.palette;
    const ObjectCatalog objects(world.scene.dungeon.recipe);
    for (const Region& region : world.scene.level.regions) {
        if (region.kind == unexplored_region) {
            legend.add("Unexplored", [palette](const Canvas& canvas) {
                canvas.box({-1.25, -1}, {1.25, 1}, mist, Pen{palette.faint, 0.05});
            });
        }
        const KeywordRule* rule = leading_rule(region, *world.rules);
        if (!rule || (!rule->tint && rule->furniture.empty())) continue;
        const std::vector<std::string>& kinds = rule->furniture.empty() ? rule->scenery : rule->furniture;
        legend.add(keyword_title(rule->keyword),
                   [palette, pale = world.scene.style.monochrome ? 0.4 : 0, tint = rule->tint,
                    kind = kinds.empty() ? ObjectKind() : objects[kinds[0]]](const Canvas& canvas) {
                       if (tint)
                           canvas.box({-1.25, -1}, {1.25, 1}, lighter(rgb(*tint), pale), Pen{palette.faint, 0.05});
                       symbols::draw_side_art(canvas.at({0, 0.75}, {0.78, 0}), kind, palette.ink);
                   });
    }
}

}  // namespace

void draw(Drawing& drawing, const WorldScene& world, Legend& legend) {
    const Scene& scene = world.scene;
    if (!scene.area.empty()) TerrainPainter(drawing, world).draw();
    add_lands_to_legend(world, legend);
    for (const Opening& opening : scene.level.openings) {
        if (opening.kind == OpeningKind::open) continue;
        legend.add(opening.barrier != Barrier::door || opening.passing.spends
                       ? symbols::lock_caption(scene.dungeon, opening)
                   : opening.key ? "Gate"
                                 : "Pass",
                   [&opening, palette = scene.palette](const Canvas& canvas) {
                       draw_pass(canvas.at({}, {0.7, 0}), palette, opening);
                   });
    }
    add_landmarks_to_legend(scene, legend);
    add_entrances_to_legend(scene, legend, draw_cave_mouth);
    MonochromeFilter(scene).tone(legend.entries);
    top_down::add_terrain_to_legend(scene, legend);
}

}  // namespace undercroft::terrain
