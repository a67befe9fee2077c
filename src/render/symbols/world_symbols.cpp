#include "render/symbols/world_symbols.hpp"

#include <numbers>
#include "base/wording.hpp"
#include "model/describe.hpp"
#include "render/symbols/object_art.hpp"
#include "render/symbols/passing_signs.hpp"
#include "render/symbols/place_signs.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft {

void draw_standing(const Canvas& canvas, const Palette& palette, const Feature& feature) {
    if (feature.is(ObjectRole::reward)) {
        canvas.disc({0, -0.7}, 1.25, rgb(0xffd84d).faded(0.55));
        canvas.polygon({{-0.6, -0.1}, {-0.8, -1.15}, {-0.35, -0.7}, {0, -1.4}, {0.35, -0.7}, {0.8, -1.15}, {0.6, -0.1}},
                       rgb(0xf2bd2c), Pen{palette.ink, 0.08});
        canvas.disc({0, -0.42}, 0.14, rgb(0xb0352f));
        symbols::draw_stand_in_sign(canvas.at({0, -0.7}), palette, feature, {0.95, 0.95});
    } else if (feature.is(ObjectRole::key)) {
        canvas.line({-0.35, -0.7}, {0.6, -0.7}, {palette.floor.faded(0.85), 1.45});
        symbols::draw_feature(canvas.at({-0.1, -0.7}, {1.25, 0}), palette, feature, {0.5, 0.5});
    } else if (!symbols::draw_side_art(canvas, feature.kind, palette.ink)) {
        symbols::draw_feature(canvas.at({0, -0.7}), palette, feature, {0.9, 0.9});
    }
}

void add_landmarks_to_legend(const Scene& scene, Legend& legend) {
    for (const Feature& feature : scene.level.features) {
        if ((feature.kind->is_scenery() && !feature.stocked) || !symbols::is_drawn(scene, feature)) continue;
        std::string caption = feature.is(ObjectRole::entrance) ? "Entrance"
                              : feature.is(ObjectRole::reward) ? "Goal"
                                                               : "";
        if (feature.is(ObjectRole::key))
            caption = feature.label.empty() ? as_title(describe(feature.key_kind)) : feature.label.get();
        if (feature.stocked && !feature.label.empty()) caption = as_title(feature.kind->name);
        if (caption.empty()) continue;
        legend.add(caption, [&feature, palette = scene.palette](const Canvas& canvas) {
            draw_standing(canvas.at({0, 0.75}, {1.05, 0}), palette, feature);
        });
    }
    symbols::add_passing_signs_to_legend(scene, legend);
}

void draw_portal(const Canvas& canvas, const Palette& palette) {
    constexpr Colour stone = rgb(0xe0d6c0);
    constexpr double spring = 1.5;
    constexpr double inner = 0.95;
    constexpr double outer = 1.5;
    const Pen pen{palette.ink, 0.07};
    const auto on_arch = [](double share, double radius) {
        return Vec{0, -spring} + heading(std::numbers::pi * (1 + share)) * radius;
    };
    std::vector<Vec> dark{{inner, 0}, {-inner, 0}};
    for (int i = 0; i <= 10; ++i) dark.push_back(on_arch(i / 10.0, inner + 0.05));
    canvas.as(MarkRole::hole).polygon(dark, rgb(0x15111a));
    for (int i = 0; i < 3; ++i)
        canvas.box({-0.85 + 0.17 * i, -0.27 * i - 0.2}, {0.85 - 0.17 * i, -0.27 * i}, darker(stone, 0.35 + 0.2 * i));

    constexpr int voussoirs = 7;
    for (int i = 0; i < voussoirs; ++i) {
        const double from = 1.0 * i / voussoirs;
        const double to = (i + 1.0) / voussoirs;
        const bool is_keystone = i == voussoirs / 2;
        const double top = is_keystone ? outer + 0.3 : outer;
        canvas.polygon({on_arch(from, inner), on_arch(from, top), on_arch(to, top), on_arch(to, inner)},
                       is_keystone ? rgb(0xe8b94a) : darker(stone, 0.035 * i), pen);
    }
    for (const double side : {-1.0, 1.0}) {
        for (const double y : {0.0, spring / 2})
            canvas.box({side * inner, -y - spring / 2}, {side * outer, -y}, darker(stone, side > 0 ? 0.2 : 0.04), pen);
        const Canvas torch = canvas.at({side * 1.85, 0});
        torch.line({0, 0}, {0, -1.15}, {palette.ink, 0.11});
        torch.polygon({{0, -1.05}, {-0.24, -1.35}, {-0.1, -1.6}, {0.03, -2}, {0.24, -1.4}}, rgb(0xf58a1f),
                      Pen{palette.ink, 0.05});
        torch.disc({0, -1.36}, 0.1, rgb(0xffe9a0));
    }
}

void draw_cave_mouth(const Canvas& canvas, const Palette& palette) {
    constexpr Colour rock = rgb(0x8f887e);
    const Pen pen{palette.ink, 0.08};
    const std::initializer_list<Vec> knoll{{-2.5, 0},    {-2.25, -1.2}, {-1.7, -1.9}, {-1.35, -2.9}, {-0.4, -3.3},
                                           {0.25, -3.7}, {1.2, -3.1},   {1.6, -2.2},  {2.2, -1.5},   {2.5, 0}};
    canvas.polygon(knoll, rock);
    canvas.polygon({{0.25, -3.7}, {1.2, -3.1}, {1.6, -2.2}, {2.2, -1.5}, {2.5, 0}, {0.6, 0}, {0.55, -2.7}},
                   darker(rock, 0.28));
    canvas.polygon({{-1.35, -2.9}, {-0.4, -3.3}, {0.25, -3.7}, {-0.2, -2.8}, {-1.3, -2.2}}, lighter(rock, 0.25));
    canvas.polygon(knoll, std::nullopt, pen);
    draw_portal(canvas.at({}, {0.82, 0}), palette);
    canvas.polygon({{-0.95, 0}, {0.95, 0}, {1.2, 0.28}, {-1.2, 0.28}}, rgb(0xcfc5ae), Pen{palette.ink, 0.06});
}

void add_entrances_to_legend(const Scene& scene, Legend& legend, void (*draw)(const Canvas&, const Palette&)) {
    for (const Stairs& stairs : scene.dungeon.stairs) {
        if (stairs.to || stairs.from.room.level != scene.level_index) continue;
        return legend.add("Way into a dungeon", [draw, palette = scene.palette](const Canvas& canvas) {
            draw(canvas.at({0, 0.9}, {0.54, 0}), palette);
        });
    }
}

}  // namespace undercroft
