#include "render/styles/battlemat/symbols.hpp"

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "geometry/vec.hpp"
#include "model/describe.hpp"
#include "model/passing.hpp"
#include "render/paint/text.hpp"
#include "render/scene/terrain_shapes.hpp"
#include "render/styles/battlemat/props.hpp"
#include "render/styles/battlemat/terrain_props.hpp"
#include "render/styles/battlemat/textures.hpp"
#include "render/styles/battlemat/wall_plan.hpp"
#include "render/symbols/door_signs.hpp"
#include "render/symbols/key_symbols.hpp"
#include "render/symbols/object_art.hpp"
#include "render/symbols/passing_signs.hpp"
#include "render/symbols/place_signs.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::battlemat {
namespace {

void draw_pit(const Canvas& canvas, Vec half) {
    const Vec rim = half - Vec{0.1, 0.1};
    const Vec hole = rim - Vec{0.08, 0.08};
    const double fall = std::min(hole.x, hole.y);
    draw_block(canvas, rim * -1, rim, material_named("stone"));
    draw_relief(
        canvas,
        {box_corners(hole * -1, hole), 0, {rgb(0x5c5650), Grain::stone, 0.16, fall * 0.6, 0.012, -1.3}, prop_outline});
    add_glow(canvas, box_corners(hole * -1, hole, fall * 0.3), 0, fall * 0.3, rgb(0x060508));
}

void draw_pool(const Canvas& canvas, Point at, double size) {
    Random random = Random(0, "pool").fork(at.x, at.y);
    const double tilt = random.real(0, 6.3);
    const double lobe = random.real(0, 6.3);
    std::vector<Vec> shore(24);
    for (size_t i = 0; i < shore.size(); ++i) {
        const double angle = full_turn * static_cast<double>(i) / static_cast<double>(shore.size());
        shore[i] =
            heading(angle) * (size * (0.72 + 0.1 * std::sin(2 * angle + tilt) + 0.08 * std::sin(3 * angle + lobe)));
    }
    add_glow(canvas, shore, 0.08, 0.12, rgb(0x1c2416).faded(0.7));
    draw_relief(canvas, {shore, 0, {rgb(0x2c6478).faded(0.85), Grain::water, 0.13, 0.22, 0.012, -0.9}});
    for (size_t i = 0; i < shore.size(); i += random.between(2, 6))
        draw_heap(canvas.at(shore[i] * 1.06), material_named("rock"), 0.1, 3, 0.06, random);
}

/// The blocks of a row, from one end of the feature to the other.
void draw_row(const Canvas& canvas, double half, double near, double far, Material material, double lift) {
    const int count = std::max(2, static_cast<int>(half * 4));
    draw_relief(canvas, {box_corners({-half, near}, {half, far}), 0, material_named("ink")}, lift);
    for (int i = 0; i < count; ++i) {
        draw_block(canvas, {half * (2.0 * i / count - 1), near}, {half * (2.0 * (i + 1) / count - 1), far},
                   material.toned(1 + 0.08 * std::sin(i * 2.4)));
    }
}

void draw_ledge(const Canvas& canvas, Vec half) {
    draw_row(canvas, half.x - 0.1, 0.05, 0.28, material_named("rock").toned(0.65), 0.16);
    draw_row(canvas, half.x - 0.1, -0.42, 0.12, material_named("stone").toned(1.15), 0.04);
}

void draw_low_wall(const Canvas& canvas, Vec half) {
    draw_row(canvas, half.x - 0.08, -0.16, 0.16, material_named("rock"), 0.11);
}

void draw_bars(const Canvas& canvas, Vec half) {
    const double end = half.x - 0.16;
    draw_rod(canvas, {-end, 0}, {end, 0}, 0.07, material_named("iron"), 0.09);
    const int gaps = std::max(2, static_cast<int>(end * 9));
    for (int i = 0; i <= gaps; ++i) {
        const Vec at{end * (2.0 * i / gaps - 1), 0};
        draw_rod(canvas, at, at, 0.13, material_named("steel"), 0.06);
    }
}

/// The treads shorten and darken towards the lower end.
void draw_steps(const Canvas& canvas, Vec half) {
    const double depth = std::min(half.y, 0.7) * 0.9;
    for (int i = 3; i >= 0; --i) {
        const double reach = half.x * (0.9 - 0.08 * i);
        draw_block(canvas, {-reach, depth * (0.5 - 0.5 * i)}, {reach, depth * (1 - 0.5 * i)},
                   material_named("stone").toned(1.2 - 0.16 * i), 0.05);
    }
}

/// A kind with no art is a plinth that bears its name.
void draw_plinth(const Canvas& canvas, const Feature& feature, Vec half) {
    draw_block(canvas, Vec{0.05, 0.05} - half, half - Vec{0.05, 0.05}, material_named("marble").toned(1.1), 0.08);
    symbols::draw_name_of(canvas, feature.kind, half * 0.76, rgb(0x241f1c));
}

bool is_token(const Feature& feature) {
    return feature.is(ObjectRole::key) || feature.is(ObjectRole::monster) || feature.is(ObjectRole::trap) ||
           feature.is(ObjectRole::entrance);
}

void draw_feature(const Canvas& canvas, const Feature& feature, Vec half, PropPainter& props) {
    if (symbols::draw_picture(canvas, feature.kind, half)) return;
    switch (feature.kind->symbol) {
    case ObjectSymbol::key: return draw_key(canvas.upright(), feature.key.value_or(1), feature.key_kind);
    case ObjectSymbol::pool: return draw_pool(canvas.upright(), feature.at, std::min(half.x, half.y));
    case ObjectSymbol::pit: return draw_pit(canvas, half);
    case ObjectSymbol::ledge: return draw_ledge(canvas, half);
    case ObjectSymbol::low_wall: return draw_low_wall(canvas, half);
    case ObjectSymbol::bars: return draw_bars(canvas, half);
    case ObjectSymbol::steps: return draw_steps(canvas, half);
    default: break;
    }
    const int count =
        feature.kind->symbol == ObjectSymbol::boulder ? std::max(1, static_cast<int>(half.x / half.y)) : 1;
    for (int i = 0; i < count; ++i) {
        const Canvas one = canvas.at({(2 * i - count + 1) * half.y, 0});
        const bool drawn = is_token(feature)
                               ? props.draw(one.upright(), feature, {std::min(half.x, 0.75), std::min(half.y, 0.75)})
                               : props.draw(one, feature, half);
        if (!drawn) draw_plinth(one, feature, half);
    }
}

constexpr double finest_symbol = 3;

bool in_sight(const Scene& scene, Rect rect) {
    return scene.pixels_per_cell >= finest_symbol && rect.overlaps(scene.area);
}

bool in_sight(const Scene& scene, const Opening& opening) {
    return scene.pixels_per_cell >= finest_symbol && scene.is_visible(opening);
}

void draw_features(Drawing& drawing, const Scene& scene, bool tokens) {
    PropPainter props;
    const symbols::DoorSigns signs(scene);
    for (const Feature& feature : scene.level.features) {
        if (is_token(feature) != tokens || !in_sight(scene, feature.rect()) || !symbols::is_drawn(scene, feature))
            continue;
        const Canvas canvas(drawing, feature.centre() + signs.shift_of(feature),
                            across_when_facing(symbols::facing_of(feature)));
        draw_feature(canvas, feature, symbols::half_size_of(feature), props);
        symbols::draw_stand_in_sign(canvas, scene.palette, feature, symbols::half_size_of(feature));
    }
}

/// A barrier's number stands at `aside`, so as not to hide it.
void draw_opening_token(const Canvas& canvas, const Opening& opening, Vec aside) {
    if (opening.kind == OpeningKind::secret) return draw_secret_token(canvas, 0.38);
    if (opening.keyless_lock) symbols::draw_keyless_lock(canvas.at(barrier_in(opening) ? aside : Vec{}), 0.26);
    if (opening.key)
        symbols::draw_lock_badge(canvas.at(barrier_in(opening) ? aside : Vec{}), *opening.key, opening.passing, 0.3);
}

/// The frame runs from -1 to 1.
void draw_stairs_token(const Canvas& canvas, const StairsEnd& end, double half) {
    const Stairs& stairs = *end.stairs;
    if (stairs.door == OpeningKind::secret) draw_secret_token(canvas.at({-0.6, -0.6}), 0.45);
    if (stairs.key && !is_foot_of_drop(stairs, end.direction)) {
        const double aside = stairs.barrier == Barrier::door ? 0.8 : 0.8 + 0.25 / half;
        symbols::draw_lock_badge(canvas.at({aside, -aside}), *stairs.key, stairs.passing, 0.36 / half);
    }
}

void mark_repair(const Canvas& canvas, Vec half) {
    add_glow(canvas, box_corners(half * -1, half), 0, 0.15, rgb(0xff9a2e).faded(0.8));
}

/// In the legend each symbol stands on a patch of the floor.
void draw_floor_patch(const Canvas& canvas, const Scene& scene) {
    const Colour floor = colour_of(paving_of(scene.view.room_floor.value_or(FloorType::flagstone)));
    draw_relief(canvas, {box_corners({-1.2, -1.2}, {1.2, 1.2}, 0.15), 0.15, {floor, Grain::stone, 0.04}});
}

void opening_symbol(const Canvas& canvas, const Scene& scene, const Opening& opening) {
    draw_floor_patch(canvas, scene);
    const Canvas large = canvas.at({}, {1.6, 0});
    if (opening.kind == OpeningKind::secret) {
        draw_row(large, 0.7, -0.16, 0.16, wall_material(scene.view.wall_style.value_or(WallStyle::rock)), 0.05);
    } else {
        if (const auto barrier = barrier_in(opening)) draw_barrier_ground(large.at({}, {0.8, 0}), *barrier, 0.5);
        draw_opening(large, scene, opening, 0.55);
    }
    if (!barrier_in(opening)) draw_opening_token(large, opening, {});
}

void stairs_symbol(const Canvas& canvas, const Scene& scene, const StairsEnd& end) {
    draw_floor_patch(canvas, scene);
    draw_stairs(canvas, *end.stairs, end.direction);
    if (end.stairs->barrier == Barrier::door) draw_stairs_token(canvas, end, 1);
}

void feature_symbol(const Canvas& canvas, const Scene& scene, const Feature& feature) {
    draw_floor_patch(canvas, scene);
    const double scale = feature.is(ObjectRole::key) ? 1.3 : 1.6;
    PropPainter props;
    draw_feature(canvas.at({}, {scale, 0}), feature, {0.7, 0.7}, props);
}

}  // namespace

void draw_contents(Drawing& drawing, const Scene& scene, const TerrainPlan& terrain) {
    for (const Opening& opening : scene.level.openings) {
        const std::optional<Barrier> barrier = barrier_in(opening);
        if (!barrier || !in_sight(scene, opening)) continue;
        // Where the terrain of the lock shows, that is enough.
        if (!terrain.at(opening.edge(0).cell).is_lock && !terrain.at(opening.edge(0).flipped().cell).is_lock)
            draw_barrier_ground(symbols::frame_of(drawing, scene.level, opening), *barrier, opening.width() / 2.0);
    }
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index)) {
        if (!in_sight(scene, end.here.rect())) continue;
        const Canvas canvas = symbols::frame_of(drawing, scene.level, end).at({}, {end.here.size / 2.0, 0});
        if (end.stairs->added && scene.view.repairs) mark_repair(canvas, {1.15, 1.15});
        draw_stairs(canvas, *end.stairs, end.direction);
    }
    draw_features(drawing, scene, false);
}

void draw_object(const Canvas& canvas, const Feature& feature, Vec half) {
    PropPainter props;
    draw_feature(canvas, feature, half, props);
}

void draw_openings(Drawing& drawing, const Scene& scene) {
    for (const Opening& opening : scene.level.openings) {
        if (is_unframed(scene.level, opening) || opening.kind == OpeningKind::secret || !in_sight(scene, opening))
            continue;
        const Canvas canvas = symbols::frame_of(drawing, scene.level, opening);
        if (opening.added && scene.view.repairs) mark_repair(canvas, {opening.width() / 2.0, 0.5});
        draw_opening(canvas, scene, opening, opening.width() / 2.0);
    }
}

void draw_tokens(Drawing& drawing, const Scene& scene) {
    for (const Opening& opening : scene.level.openings) {
        if (!in_sight(scene, opening)) continue;
        const Vec aside = vec(along(opening.edge(0).side)) * -(opening.width() / 2.0 + 0.3);
        draw_opening_token(Canvas(drawing, vec(opening.from + opening.to) * 0.5), opening, aside);
    }
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index)) {
        const double half = end.here.size / 2.0;
        if (in_sight(scene, end.here.rect()))
            draw_stairs_token(Canvas(drawing, centre_of(end.here.rect()), {half, 0}), end, half);
    }
    draw_features(drawing, scene, true);
    if (scene.pixels_per_cell >= finest_symbol) symbols::draw_passing_signs(drawing, scene);
}

void add_to_legend(const Scene& scene, Legend& legend) {
    symbols::add_symbols_to_legend(scene, legend, {opening_symbol, stairs_symbol, feature_symbol, true});
    add_terrain_to_legend(scene, legend);
    symbols::add_locks_to_legend(scene, legend);
}

void add_terrain_to_legend(const Scene& scene, Legend& legend) {
    for (const TerrainKind kind : terrain_kinds_for_legend(scene.level)) {
        legend.add(as_title(describe(kind)), [&scene, kind](const Canvas& canvas) {
            draw_floor_patch(canvas, scene);
            draw_terrain_sample(canvas, kind);
        });
    }
}

void draw_pale_text(Drawing& drawing, Text text) {
    const Vec half{std::max(0.0, text_width(text.text, text.face) / 2 - 0.2) * text.size, 0};
    // Small letters need more behind them.
    const double opacity = text.size < 1.3 ? 0.72 : 0.5;
    add_glow(Canvas(drawing), {text.at - half, text.at + half}, text.size * 0.45, text.size * 0.4,
             rgb(0x0c0a0e).faded(opacity));
    drawing.add(Text{text.text, text.at + Vec{0.03, 0.04} * text.size, text.size, rgb(0x0c0a0e), text.face});
    text.colour = rgb(0xfff6e0);
    drawing.add(std::move(text));
}

}  // namespace undercroft::battlemat
