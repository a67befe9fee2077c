#include "render/symbols/passing_signs.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "model/passing.hpp"
#include "render/symbols/key_symbols.hpp"
#include "render/symbols/monochrome.hpp"

namespace undercroft::symbols {
namespace {

constexpr double arrow_shaft = 0.11;

/// A head towards -y, on a shaft that starts `gap` from the wall.
std::vector<Vec> arrow_head(double gap) {
    const double base = std::max(gap + 0.16, 0.3);
    return {{-arrow_shaft, -gap}, {-arrow_shaft, -base}, {-0.42, -base},     {0, -base - 0.6},
            {0.42, -base},        {arrow_shaft, -base},  {arrow_shaft, -gap}};
}

std::vector<Vec> arrow_tail(double gap) {
    const double end = std::max(gap + 0.6, 0.85);
    return {
        {-arrow_shaft, gap}, {-arrow_shaft, end - 0.42}, {-0.27, end - 0.27},       {-0.27, end},      {0, end - 0.18},
        {0.27, end},         {0.27, end - 0.27},         {arrow_shaft, end - 0.42}, {arrow_shaft, gap}};
}

void draw_arrow_with_gap(const Canvas& frame, SignColours colours, bool is_shortcut, double gap) {
    const Canvas canvas = frame.as(MarkRole::badge);
    const Canvas back = is_shortcut ? canvas.at({}, {-1, 0}) : canvas;
    const std::vector<Vec> head = arrow_head(gap);
    const std::vector<Vec> rear = is_shortcut ? head : arrow_tail(gap);
    const Pen halo{colours.edge, 0.13};
    canvas.polygon(head, std::nullopt, halo);
    back.polygon(rear, std::nullopt, halo);
    const Pen pen{colours.fill, 0.06};
    back.polygon(rear, is_shortcut ? colours.edge : colours.fill, is_shortcut ? pen : Pen{colours.fill, 0.02});
    canvas.polygon(head, colours.fill, Pen{colours.fill, 0.02});
}

/// How far from the wall's line its symbol reaches.
double depth_of_symbol(const Opening& opening) {
    if (opening.barrier != Barrier::door) return opening.barrier == Barrier::portcullis ? 0.5 : 0.72;
    if (opening.kind == OpeningKind::secret || opening.kind == OpeningKind::barred) return 0.7;
    if (opening.key) return 0.58;
    if (opening.kind == OpeningKind::open || opening.kind == OpeningKind::doorway ||
        opening.kind == OpeningKind::stairs)
        return 0;
    return is_thick(opening.material) ? 0.56 : 0.4;
}

void draw_arrow_on_level(Drawing& drawing, const Scene& scene, const Opening& opening, Side heading) {
    const Vec middle = vec(opening.from + opening.to) * 0.5;
    const SignColours colours = sign_colours_of(scene);
    if (!scene.viewpoint.isometric)
        return draw_passing_arrow(Canvas(drawing, middle, across_when_facing(heading)), colours, opening);
    // A door would hide an arrow on the floor behind it, so this one floats over the door, or beside a secret one's
    // sign.
    const double top = std::clamp(scene.view.wall_height / 100.0, 1.0, 1.4) + 0.2;
    const double over_the_door = opening.barrier == Barrier::door ? top + 0.55 : top + 1.3;
    const double height = opening.kind == OpeningKind::secret ? top * 0.45
                          : depth_of_symbol(opening) > 0      ? over_the_door
                                                              : 0;
    Drawing flat;
    draw_arrow_with_gap(Canvas(flat, middle, across_when_facing(heading)), colours, opening.passing.stays_open,
                        opening.kind == OpeningKind::secret ? 0.5 : 0);
    add_transformed(drawing, std::move(flat.marks), [&](Vec place) {
        return scene.viewpoint.to_page(place) - Vec{0, height};
    });
}

struct SmallKeyPlace {
    Vec at;
    int key = 0;
};

/// The small keys of a level, and the locks that use them up.
std::vector<SmallKeyPlace> small_key_places(const Level& level, std::span<const StairsEnd> stairs) {
    std::vector<SmallKeyPlace> places;
    for (const Opening& opening : level.openings) {
        if (opening.key && opening.passing.spends)
            places.push_back({vec(opening.from + opening.to) * 0.5 + Vec{0.5, 0.45}, *opening.key});
    }
    for (const StairsEnd& end : stairs) {
        if (end.stairs->key && end.stairs->passing.spends && !is_foot_of_drop(*end.stairs, end.direction))
            places.push_back(
                {centre_of(end.here.rect()) + Vec{0.4, -0.4} * end.here.size + Vec{0.45, 0.4}, *end.stairs->key});
    }
    for (const Feature& feature : level.features) {
        if (feature.key && feature.key_kind == KeyKind::small)
            places.push_back({centre_of(feature.rect()) + Vec{-0.25, 0.45}, *feature.key});
    }
    return places;
}

void number_small_keys(Drawing& drawing, const Scene& scene, std::span<const StairsEnd> stairs) {
    const std::vector<SmallKeyPlace> places = small_key_places(scene.level, stairs);
    if (places.empty()) return;
    const auto has_another_sort = [&](const LevelEntry& entry) {
        return std::ranges::any_of(entry.level->features, [&](const Feature& feature) {
            return feature.key_kind == KeyKind::small && feature.key != places.front().key;
        });
    };
    const bool are_alike = std::ranges::count(places, places.front().key, &SmallKeyPlace::key) == std::ssize(places);
    if (are_alike && std::ranges::none_of(scene.dungeon.levels, has_another_sort)) return;
    const size_t first = drawing.marks.size();
    for (const SmallKeyPlace& place : places) {
        if (scene.area.contains(cell_at(place.at)))
            draw_key_number(Canvas(drawing, scene.viewpoint.to_page(place.at)), place.key, 0.25);
    }
    MonochromeFilter::for_symbols(scene).tone(drawing, first);
}

}  // namespace

SignColours sign_colours_of(const Scene& scene) {
    if (scene.style.textured) return {rgb(0xffe08a), rgb(0x1c1410)};
    return {scene.palette.ink, scene.palette.floor};
}

void draw_passing_arrow(const Canvas& canvas, SignColours colours, const Opening& opening) {
    if (opening.passing.one_way)
        draw_arrow_with_gap(canvas, colours, opening.passing.stays_open, depth_of_symbol(opening));
}

void draw_stairs_sign(const Canvas& frame, SignColours colours, const StairsEnd& end) {
    const PassingRules passing = passing_from(end);
    if (!passing.one_way || is_drop(*end.stairs)) return;
    const Canvas canvas = frame.upright().as(MarkRole::badge).at({}, {0.42, 0});
    const Colour figure = passing.stays_open ? colours.fill : colours.edge;
    canvas.disc({}, 1.14, colours.edge);
    canvas.disc({}, 0.92, passing.stays_open ? colours.edge : colours.fill, Pen{colours.fill, 0.16});
    const double down = end.direction == StairsDirection::down ? 1 : -1;
    if (passing.allows(Travel::forwards)) {
        canvas.arrow({0, -0.52 * down}, {0, 0.72 * down}, {figure, 0.28}, 0.85);
    } else {
        canvas.box({-0.62, -0.18}, {0.62, 0.18}, figure);
    }
}

void draw_passing_signs(Drawing& drawing, const Scene& scene) {
    for (const Opening& opening : scene.level.openings) {
        if (!opening.passing.one_way || !scene.is_visible(opening)) continue;
        if (const auto heading = one_way_heading(scene.level, opening))
            draw_arrow_on_level(drawing, scene, opening, *heading);
    }
    const std::vector<StairsEnd> stairs = stairs_on(scene.dungeon, scene.level_index);
    for (const StairsEnd& end : stairs) {
        if (!end.stairs->passing.one_way || !end.here.rect().overlaps(scene.area)) continue;
        const Vec corner = centre_of(end.here.rect()) + Vec{-1, 1} * (0.35 * end.here.size + 0.24);
        draw_stairs_sign(Canvas(drawing, scene.viewpoint.to_page(corner)), sign_colours_of(scene), end);
    }
    number_small_keys(drawing, scene, stairs);
}

void add_passing_signs_to_legend(const Scene& scene, Legend& legend) {
    const SignColours colours = sign_colours_of(scene);
    for (const bool is_shortcut : {false, true}) {
        const auto is_such = [&](const Opening& opening) {
            return opening.passing.one_way && opening.passing.stays_open == is_shortcut;
        };
        if (std::ranges::none_of(scene.level.openings, is_such)) continue;
        legend.add(is_shortcut ? "Shortcut, opened from the left" : "One way only",
                   [colours, is_shortcut](const Canvas& canvas) {
                       draw_arrow_with_gap(canvas.at({}, {0, 1.35}), colours, is_shortcut, 0);
                   });
    }
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index)) {
        const PassingRules passing = passing_from(end);
        if (!passing.one_way || is_drop(*end.stairs)) continue;
        const bool is_entry = passing.allows(Travel::forwards);
        const char* const shortcut = is_entry ? "Shortcut, opened from here" : "Shortcut, opened from beyond";
        const char* const one_way = is_entry ? "One way, from here" : "No way back";
        legend.add(passing.stays_open ? shortcut : one_way, [colours, end](const Canvas& canvas) {
            draw_stairs_sign(canvas.at({}, {2, 0}), colours, end);
        });
    }
}

}  // namespace undercroft::symbols
