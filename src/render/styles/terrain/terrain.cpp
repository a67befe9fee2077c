#include "render/styles/terrain/terrain.hpp"

#include "base/wording.hpp"
#include "model/describe.hpp"
#include "model/object_catalog.hpp"
#include "model/passing.hpp"
#include "model/terrain_plan.hpp"
#include "render/marks/contrast.hpp"
#include "render/paint/text.hpp"
#include "render/styles/terrain/borders.hpp"
#include "render/styles/terrain/land_terrain.hpp"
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
          page_(drawing),
          borders_(world),
          water_(monochrome_ ? scene_.palette.paper : rgb(world.setting().ground)),
          bank_(monochrome_ ? scene_.palette.ink : darker(water_, 0.6)) {}

    void draw() {
        if (!scene_.view.transparent) draw_sea();
        trace(coasts_, {monochrome_ ? bank_ : darker(water_, 0.7), 1.04});
        draw_land();
        draw_land_terrain(ground_, world_, borders_,
                          monochrome_ ? scene_.palette.water : lighter(water_, 0.15).faded(0.9));
        trace(coasts_, {monochrome_ ? scene_.palette.floor : sand, 0.8});
        draw_frontiers();
        for (const Region& region : scene_.level.regions) draw_river(region);
        viewpoint_.lay(drawing_, std::move(ground_.marks));
        const size_t first = drawing_.marks.size();
        if (world_.shows(0.28)) draw_standing_things();
        if (world_.shows(0.5)) draw_passes();
if (world_.shows(0.5)) draw_one_way_arrows();
        filter_.tone(drawing_, first);
        if (scene_.view.labels) draw_names();
    }

private:
    struct UprightSymbol {
        Vec foot;
        double scale = 1;
        std::optional<ObjectKind> scenery;
        const Feature* feature = nullptr;
        bool landmark = false;
    };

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
             world_.shows(0.25) ? Rect{area.x / spacing, area.y / spacing, area.w / spacing + 2, area.h / spacing + 2}
                                : Rect()) {
            Random random = all.fork(patch.x, patch.y);
            const Vec at{(patch.x + random.real(0, 0.8)) * spacing, (patch.y + random.real(0, 0.8)) * spacing};
            if (!sheet.grown(-2).contains(cell_at(at)) || world_.is_room(world_.lattice.slot_at(cell_at(at)))) continue;
            ground_canvas_.at(at).polyline({{-0.9, 0}, {-0.45, -0.25}, {0, 0}, {0.45, -0.25}, {0.9, 0}},
                                           {monochrome_ ? scene_.palette.grid : darker(water_, 0.18), 0.08});
        }
        ground_canvas_.box(vec(sheet.corner()), far_corner(sheet), std::nullopt,
                           Pen{text_colour_on(drawing_, scene_.palette), 0.14});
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

    void draw_land() const {
        for (const Point slot : world_.slots) {
            if (!world_.is_room(slot)) continue;
            const Colour tint = land_tint(scene_, world_.look_of(world_.room(slot)).tint);
            // The outline in its own colour hides the seam between one slot and the next.
            ground_canvas_.as(MarkRole::land)
                .polygon(borders_.outline(slot), tint, Pen{tint, 1.5 / scene_.pixels_per_cell});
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
        if (rule->spread != PatchSpread::trail || region.parts.size() == 1) {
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
        std::vector<Vec> course;
        const Point mouth = world_.lattice.slot_at(region.parts[0].rect.centre());
        for (const Side side : all_sides) {
            if (!course.empty() || !world_.is_room(mouth) || world_.is_room(mouth + step(side))) continue;
            const std::vector<Vec> coast = borders_.edge(mouth, side);
            course.push_back(coast[coast.size() / 2] + vec(step(side)) * 0.5);
        }
        for (const RegionPart& part : region.parts) course.push_back(centre_of(part.rect));
        // Chaikin's corner cutting.
        for (int round = 0; round < 3; ++round) {
            std::vector<Vec> smooth{course.front()};
            for (size_t i = 1; i < course.size(); ++i)
                smooth.insert(smooth.end(),
                              {course[i - 1] * 0.75 + course[i] * 0.25, course[i - 1] * 0.25 + course[i] * 0.75});
            smooth.push_back(course.back());
            course = std::move(smooth);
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

    void add_scenery(std::vector<UprightSymbol>& things, Point slot, const std::vector<Rect>& features) const {
        const WorldScene::RoomLook look = world_.look_of(world_.room(slot));
        if (!look.scenery) return;
        const Rect cells = world_.cells(slot);
        Random random = world_.random("scenery").fork(slot.x, slot.y);
        std::array<Point, 9> places{{{0, 0}, {1, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}};
        random.shuffle(places);
        for (size_t i = 0; i < std::min(places.size(), look.scenery->size()); ++i) {
            const Point place = places[i];
            const Point beyond = place - Point{1, 1};
            const Vec foot{cells.x + cells.w * (place.x + random.real(0.25, 0.75)) / 3,
                           cells.y + cells.h * (place.y + random.real(0.6, 1.1)) / 3};
            const ObjectKind kind = objects_[(*look.scenery)[i]];
            // Peaks tower over woods, and only they need to keep back from a frontier.
            const bool great = kind->width > 2;
            const double scale = random.real(0.95, 1.25) * (great ? 1.3 : 1);
            const auto is_hidden = [&](Rect rect) {
                return Rect{rect.x - great, rect.y + 1, rect.w + 2 * great, rect.h + great}.contains(cell_at(foot));
            };
            const auto is_foreign = [&](Point by) {
                return great ? borders_.country(slot + by) != borders_.country(slot) : !world_.is_room(slot + by);
            };
            const bool on_border =
                is_foreign({beyond.x, 0}) || is_foreign({0, beyond.y}) || (great && is_foreign(beyond));
            const bool in_water =
                (look.water && (beyond.x == 0 || beyond.y == 0)) || terrain_.at(cell_at(foot - Vec{0, 0.3})).kind;
            if (!on_border && !in_water && std::ranges::none_of(features, is_hidden))
                things.push_back({foot, scale, kind});
        }
    }

    /// From the north, so that each stands before those behind it.
    void draw_standing_things() const {
        std::vector<UprightSymbol> things;
        Grid<std::vector<Rect>> features(world_.slots);
        for (const Feature& feature : scene_.level.features) {
            const Rect cells = feature.rect();
            const Point slot = world_.lattice.slot_at(feature.at);
            if (!features.contains(slot)) continue;
            features[slot].push_back(cells);
            const bool landmark = feature.key || feature.is(ObjectRole::entrance) || feature.is(ObjectRole::reward);
            things.push_back(
                {{centre_of(cells).x, 1.0 * cells.bottom()}, landmark ? 1.5 : 1.15, {}, &feature, landmark});
        }
        for (const Point slot : world_.slots) {
            if (world_.is_room(slot)) add_scenery(things, slot, features[slot]);
        }
        for (UprightSymbol& thing : things) {
            // From a corner, a thing stands in the middle of its cell and not on its southern edge.
            if (viewpoint_.isometric) thing.foot = viewpoint_.to_page(thing.foot - Vec{0, 0.5});
        }
        std::ranges::stable_sort(things, {},
                                 [](const UprightSymbol& thing) { return std::pair(thing.landmark, thing.foot.y); });
        for (const UprightSymbol& thing : things) {
            const Canvas canvas = page_.at(thing.foot, {thing.scale, 0});
            if (thing.feature) draw_standing(canvas, scene_.palette, *thing.feature);
            if (thing.scenery) symbols::draw_side_art(canvas, *thing.scenery, scene_.palette.ink);
        }
    }

    void draw_passes() const {
        for (const Point slot : world_.slots) {
            for (const Side side : {Side::east, Side::south}) {
                const Opening* pass = borders_.pass(slot, side);
                if (!pass) continue;
                const std::vector<Vec> line = borders_.edge(slot, side);
                const Vec middle = (line[line.size() / 2] + line[(line.size() - 1) / 2]) * 0.5;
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
    symbols::draw_passing_arrow(page_.at(viewpoint_.to_page(middle), across), symbols::sign_colours_of(scene_), opening);
}
}
/// Only places with something built on them are named, until the map is close enough to name them all.
    void draw_names() const {
        const double size = 1.05 * scene_.view.label_size / 100;
        if (!world_.shows(size / 7)) return;
        for (const Point slot : world_.slots) {
            if (!world_.is_room(slot)) continue;
            const Room& room = world_.room(slot);
            const auto builds = [&](const std::string& keyword) {
                const KeywordRule* rule = world_.rules->rule_for(keyword);
                return rule && !rule->furniture.empty();
            };
            const bool notable = !room.name.empty() || std::ranges::any_of(room.keywords, builds);
            if (room.name.empty() && (room.label.empty() || !world_.is_lettered())) continue;
            if (!notable && !world_.shows(1 / 30.0)) continue;
            const Rect cells = world_.cells(slot);
            const std::string name = shortened(room.name.empty() ? room.label : room.name);
            const double fitted = fitted_size(name, Typeface::italic, notable ? size : size * 0.6, cells.w - 0.2);
            const Vec at = viewpoint_.isometric ? viewpoint_.to_page(centre_of(cells)) + Vec{0, 1.6}
                                                : Vec{centre_of(cells).x, cells.bottom() - 0.35};
            const Vec half{text_width(name, Typeface::italic) * fitted / 2, 0};
            page_.line(at - half, at + half, {scene_.palette.floor.faded(0.8), fitted * 1.15});
            page_.as(MarkRole::label).text({name, at, fitted, scene_.palette.ink, Typeface::italic});
        }
    }

    Drawing& drawing_;
    const WorldScene& world_;
    const Scene& scene_;
    ObjectCatalog objects_{scene_.dungeon.recipe};
    Viewpoint viewpoint_;
    MonochromeFilter filter_;
    bool monochrome_;
    /// What lies flat is drawn from above with `ground_canvas_`, and what stands is drawn on the page.
    Drawing ground_;
    Canvas ground_canvas_;
    Canvas page_;
    CountryBorders borders_;
    TerrainPlan terrain_{scene_.level,
                         intersection(terrain_bounds(scene_.level), world_.lattice.cells_of(world_.slots))};
    Colour water_;
    Colour bank_;
    std::vector<std::vector<Vec>> coasts_ = borders_.coasts();
};

void add_lands_to_legend(const WorldScene& world, Legend& legend) {
    const Palette palette = world.scene.palette;
    const ObjectCatalog objects(world.scene.dungeon.recipe);
    for (const Region& region : world.scene.level.regions) {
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
    MonochromeFilter(scene).tone(legend.entries);
    top_down::add_terrain_to_legend(scene, legend);
}

}  // namespace undercroft::terrain
