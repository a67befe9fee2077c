#include "base/wording.hpp"
#include "model/describe.hpp"
#include "model/passing.hpp"
#include "model/terrain_plan.hpp"
#include "render/paint/text.hpp"
#include "render/styles/side/side.hpp"
#include "render/symbols/barrier_symbols.hpp"
#include "render/symbols/key_symbols.hpp"
#include "render/symbols/passing_signs.hpp"
#include "render/symbols/symbols.hpp"
#include "render/symbols/world_symbols.hpp"

namespace undercroft::side {
namespace {

using namespace regions;

constexpr Colour timber = rgb(0x8a5a30);
constexpr Colour flood = rgb(0x2f8fb8);

struct RoomInterior {
    Vec low;
    Vec high;
};

RoomInterior interior_of(Rect cells) {
    return {{cells.x + half_wall, cells.y + slab}, {cells.right() - half_wall, 1.0 * cells.bottom()}};
}

Colour wall_colour(const WorldScene& world, const Room& room) {
    if (world.scene.style.monochrome) return world.scene.palette.floor;
    return world.under_layers ? lighter(rgb(world.setting().inside), 0.6) : world.look_of(room).tint;
}

void draw_back_wall(const Canvas& canvas, const WorldScene& world, Point slot) {
    const auto [low, high] = interior_of(world.cells(slot));
    const Colour tint = wall_colour(world, world.room(slot));
    canvas.as(MarkRole::back_wall).box(low, high, tint);
    if (!world.shows(0.2)) return;
    canvas.box(low, {high.x, low.y + 0.35}, darker(tint, 0.2));
    const Pen joint{darker(tint, 0.13), 0.06};
    if (world.setting().fabric == WallMaterial::metal) {
        for (int x = 2; x < high.x - low.x - 1; x += 2)
            canvas.line({low.x + x, low.y + 0.35}, {low.x + x, high.y}, joint);
        canvas.line({low.x, high.y - 1.2}, {high.x, high.y - 1.2}, joint);
    } else if (world.setting().fabric == WallMaterial::planks) {
        for (int row = 1; row < high.y - low.y - 0.5; ++row)
            canvas.line({low.x, high.y - row}, {high.x, high.y - row}, joint);
    } else {
        Random random = world.random("stones").fork(slot.x, slot.y);
        for (int i = 0; i < 3; ++i) {
            const Vec at{random.real(low.x + 0.2, high.x - 1.9), random.real(low.y + 0.6, high.y - 1.2)};
            canvas.at(at).polyline({{0, 0}, {1.1, 0}, {1.1, 0.45}, {0.4, 0.45}, {1.7, 0.45}}, joint);
        }
    }
    canvas.box(low, high, std::nullopt, Pen{world.scene.palette.ink, 0.08});
}

Colour tint_beside(const WorldScene& world, const Opening& opening) {
    return wall_colour(world, world.scene.level.rooms[opening.other.value_or(opening.room)]);
}

void draw_lock(const Canvas& canvas, const Opening& opening) {
    if (!opening.key) return;
    const int key = *opening.key;
    if (opening.passing.spends) return symbols::draw_lock_badge(canvas, key, opening.passing, 0.72);
    canvas.arc({0, -0.55}, 0.36, -3.4, 0.3, {darker(key_colour(key), 0.4), 0.17});
    symbols::draw_key_number(canvas, key, 0.64);
}

void draw_stairs(const Canvas& canvas, const WorldScene& world, const Opening& opening) {
    const Palette& palette = world.scene.palette;
    const Vec left = vec(std::min(opening.from, opening.to));
    const double width = opening.width();
    const double height = world.lattice.slot.y;
    const Canvas well = canvas.at(left);
    well.box({0, -0.06}, {width, slab + 0.4}, darker(tint_beside(world, opening), 0.2));
    if (!world.shows(0.36)) return well.line({0, height}, {width, 0}, {timber, 0.5});
    for (const double x : {0.0, width}) well.line({x, 0}, {x, slab}, {palette.ink, 0.08});
    draw_flight(well.at({0, height}), palette, width, height);
    const Pen rail{darker(timber, 0.35), 0.1};
    for (int post = 0; post <= 2 * width; ++post) well.line({post / 2.0, 0}, {post / 2.0, -1}, rail);
    well.line({0, -1}, {width, -1}, {rail.colour, 0.17});
    if (opening.barrier != Barrier::door) {
        symbols::draw_barrier(well.at({width / 2, 0.3}), palette, opening.barrier, width / 2);
    } else if (opening.key)
        well.as(MarkRole::key).box({0, -0.1}, {width, 0.35}, key_colour(*opening.key), Pen{palette.ink, 0.08});
}

void draw_wall_opening(const Canvas& canvas, const WorldScene& world, const Opening& opening) {
    const Vec foot = vec(std::max(opening.from, opening.to));
    const double height = opening.width();
    const Canvas wall = canvas.at(foot);
    const double west = opening.other ? half_wall + 0.06 : outer_wall + 0.14;
    wall.box({-west, -height}, {half_wall + 0.06, -0.04}, tint_beside(world, opening));
    if (!world.shows(0.36)) return;
    wall.box({-west - 0.15, -height - 0.3}, {half_wall + 0.2, -height}, lighter(rgb(world.setting().wall), 0.3),
             Pen{world.scene.palette.ink, 0.07});
    if (opening.kind == OpeningKind::doorway || opening.kind == OpeningKind::open) return;
    if (opening.barrier != Barrier::door) {
        symbols::draw_standing_barrier(wall, world.scene.palette, opening.barrier, 0.8, height);
        draw_lock(wall.at({0, -height - 0.5}), opening);
        return;
    }
    draw_door(wall, world.scene.palette, opening, height);
}

void draw_surface(const Canvas& canvas, Vec from, int length) {
    for (int x = 0; x < length; ++x)
        canvas.at(from + vec({x, 0})).polyline({{0, -0.08}, {0.5, 0.06}, {1, -0.08}}, {darker(flood, 0.3), 0.1});
}

void draw_flood(const Canvas& canvas, Rect cells) {
    const Vec surface{1.0 * cells.x, cells.bottom() - 1.3};
    canvas.box(surface, far_corner(cells), flood.faded(0.5));
    draw_surface(canvas, surface, cells.w);
}

Colour colour_from_the_side(TerrainKind kind) {
    switch (kind) {
    case TerrainKind::water: return flood.faded(0.5);
    case TerrainKind::deep_water: return darker(flood, 0.4).faded(0.6);
    case TerrainKind::ice: return rgb(0xc4e6f6).faded(0.6);
    case TerrainKind::lava: return rgb(0xe8622a).faded(0.9);
    case TerrainKind::chasm: return rgb(0x1a1420).faded(0.9);
    case TerrainKind::bridge: return timber;
    default: return rgb(0x9d9a94);
    }
}

/// Each kind fills its cells. Water has waves where it has air above it.
void draw_terrain_cells(const Canvas& canvas, const WorldScene& world, const TerrainPlan& terrain) {
    for (const TerrainPatch& patch : world.scene.level.terrain) {
        Shape shape{{}, colour_from_the_side(patch.kind)};
        std::vector<Point> surface;
        for (const Rect whole : patch.rects) {
            const Rect rect = intersection(whole, world.scene.area);
            if (rect.empty()) continue;
            shape.add_box(canvas.place(vec(rect.corner())), canvas.place(far_corner(rect)));
            for (const Point above : beyond(rect, Side::north)) {
                if ((is_water(patch.kind) || patch.kind == TerrainKind::ice) && !terrain.at(above).kind)
                    surface.push_back(above + step(Side::south));
            }
        }
        canvas.drawing().add(std::move(shape));
        if (!world.shows(0.36)) continue;
        for (const Point cell : surface) {
            if (patch.kind != TerrainKind::ice) {
                draw_surface(canvas, vec(cell), 1);
                continue;
            }
            canvas.line(vec(cell), vec(cell) + Vec{1, 0}, {darker(flood, 0.3), 0.08});
            if (cell.x % 2 == 0)
                canvas.line(vec(cell) + Vec{0.2, 0.75}, vec(cell) + Vec{0.7, 0.25}, {rgb(0xffffff), 0.1});
        }
    }
}

/// High on the back wall, clear of a flight of stairs.
void draw_name(const Canvas& canvas, const WorldScene& world, const Room& room, const std::string& whole_name,
               std::optional<Rect> flight) {
    const Rect cells = room.rects[0];
    double left = cells.x + 0.7;
    double right = cells.right() - 0.7;
    if (flight && centre_of(*flight).x < centre_of(cells).x) left = flight->right() - 0.5;
    if (flight && centre_of(*flight).x >= centre_of(cells).x) right = flight->x - 0.1;
    const std::string name = shortened(whole_name, 80);
    const double wanted = 1.02 * world.scene.view.label_size / 100;
    // A long name, such as a place's, is larger on two lines.
    constexpr double two_line_share = 0.7;
    const double width = text_width(name, Typeface::serif);
    const bool is_long = width * wanted * two_line_share > right - left && name.find(' ') != std::string::npos;
    std::vector<std::string> lines{name};
    if (is_long) lines = wrapped(name, Typeface::serif, width * 0.75, 3);
    double size = is_long ? wanted * two_line_share : wanted;
    for (const std::string& line : lines) size = fitted_size(line, Typeface::serif, size, right - left);
    Vec at{(left + right) / 2, cells.y + slab + (is_long ? 0.5 : 0.85)};
    for (const std::string& line : lines) {
        canvas.as(MarkRole::label).text({line, at, size, world.scene.palette.ink});
        at.y += size;
    }
}

void draw_portals(const Canvas& canvas, const WorldScene& world) {
    for (const auto& [room, entrance] : world.entrances) {
        const Rect cells = world.scene.level.rooms[room].rects[0];
        const double scale = std::min({1.0, (cells.h - slab - 1.6) / 3.4, cells.w / 5.0});
        const double x = std::clamp(centre_of(entrance.cells).x, cells.x + 2.1 * scale, cells.right() - 2.1 * scale);
        if (cells.overlaps(world.scene.area))
            draw_portal(canvas.at({x, 1.0 * cells.bottom()}, {scale, 0}), world.scene.palette);
    }
}

}  // namespace

void draw_door(const Canvas& canvas, const Palette& palette, const Opening& opening, double height) {
    const std::optional<int> key = opening.key;
    canvas.as(key ? MarkRole::key : MarkRole::door)
        .box({-0.38, -height}, {0.38, 0}, key ? key_colour(*key) : timber, Pen{palette.ink, 0.08});
    for (const double y : {0.2, 0.8}) canvas.line({-0.33, -height * y}, {0.33, -height * y}, {palette.ink, 0.13});
    if (key) {
        draw_lock(canvas.at({0, -height * 0.45}), opening);
    } else {
        canvas.disc({0, -height * 0.48}, 0.13, rgb(0xeab93c));
    }
}

/// It climbs to a half landing and turns back.
void draw_flight(const Canvas& canvas, const Palette& palette, double width, double height) {
    constexpr int treads = 5;
    const double run = (width - 0.4) / treads;
    const double rise = height / 2 / treads;
    canvas.line({width - 0.12, 0}, {width - 0.12, -height / 2}, {darker(timber, 0.35), 0.2});
    for (const bool upper : {true, false}) {
        const auto place = [&](double x, double y) { return upper ? Vec{width - x, -height / 2 - y} : Vec{x, -y}; };
        std::vector<Vec> corners;
        for (int i = 0; i < treads; ++i)
            corners.insert(corners.end(), {place(i * run, i * rise), place(i * run, (i + 1) * rise)});
        corners.insert(corners.end(), {place(width, height / 2), place(width, height / 2 - 0.4),
                                       place(width - 0.5, height / 2 - 0.4), place(0.5, 0)});
        canvas.polygon(corners, upper ? timber : lighter(timber, 0.25), Pen{palette.ink, 0.07});
    }
}

void draw_interiors(Drawing& drawing, const WorldScene& world) {
    const Canvas canvas = building_frame(drawing);
    const Scene& scene = world.scene;
    const TerrainPlan terrain(scene.level,
                              intersection(terrain_bounds(scene.level), world.lattice.cells_of(world.slots)));
    const auto in_focus = [&](const Opening& opening) {
        return united(cell_rect(opening.from), cell_rect(opening.to)).grown(world.lattice.slot.y).overlaps(scene.area);
    };
    for (const Point slot : world.slots) {
        if (world.is_room(slot)) draw_back_wall(canvas, world, slot);
    }
    Grid<std::optional<Rect>> flights(world.slots);
    for (const Opening& opening : scene.level.openings) {
        if (!in_focus(opening)) continue;
        const bool stairs = opening.from.y == opening.to.y;
        (stairs ? draw_stairs : draw_wall_opening)(canvas, world, opening);
        const Point below = world.lattice.slot_at(opening.from);
        if (stairs && flights.contains(below))
            flights[below] = Rect{opening.from.x, opening.from.y, opening.width(), 1};
    }
    if (!world.shows(0.36)) return draw_terrain_cells(canvas, world, terrain);

    // The entrance and the like come first in the level, and must be drawn last. A key put in by hand may come
    // anywhere.
    std::vector<const Feature*> in_view;
    for (const Feature& feature : scene.level.features) {
        if (feature.rect().overlaps(scene.area) && symbols::is_drawn(scene, feature)) in_view.push_back(&feature);
    }
    std::ranges::reverse(in_view);
    for (const bool keys : {false, true}) {
        if (keys) draw_portals(canvas, world);
        for (const Feature* feature : in_view) {
            const Rect cells = feature->rect();
            const bool is_sign =
                feature->is_key() || (!feature->kind->is_scenery() && world.entrances.contains(feature->room));
            if (is_sign == keys)
                draw_standing(canvas.at({centre_of(cells).x, 1.0 * cells.bottom()}), scene.palette, *feature);
        }
    }
    draw_terrain_cells(canvas, world, terrain);
    for (const Point slot : world.slots) {
        if (!world.is_room(slot)) continue;
        const Room& room = world.room(slot);
        const Rect sole = beyond(world.cells(slot), Side::south).moved({0, -1});
        if (world.look_of(room).water && !terrain.at(sole.centre()).kind) draw_flood(canvas, world.cells(slot));
        const std::string name = world.name_of(world.rooms[slot]);
        if (!name.empty() && world.shows(0.15)) draw_name(canvas, world, room, name, flights[slot]);
    }
    for (const Opening& opening : scene.level.openings) {
        if ((!opening.key && !opening.passing.one_way) || !in_focus(opening)) continue;
        const bool stairs = opening.from.y == opening.to.y;
        const Vec middle = vec(opening.from + opening.to) * 0.5 - Vec{0, stairs && opening.key ? 0.7 : 0};
        if (stairs) draw_lock(canvas.at(middle), opening);
        if (const std::optional<Side> heading = one_way_heading(scene.level, opening))
            symbols::draw_passing_arrow(canvas.at(middle, across_when_facing(*heading) * 1.4),
                                        symbols::sign_colours_of(scene), opening);
    }
}

void add_terrain_to_legend(const Scene& scene, Legend& legend) {
    for (const TerrainPatch& patch : scene.level.terrain) {
        legend.add(as_title(describe(patch.kind)), [kind = patch.kind](const Canvas& canvas) {
            canvas.box({-1, -0.6}, {1, 0.8}, colour_from_the_side(kind));
            if (is_water(kind)) draw_surface(canvas, {-1, -0.6}, 2);
        });
    }
}

}  // namespace undercroft::side
