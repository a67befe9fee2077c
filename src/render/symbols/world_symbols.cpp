#include "render/symbols/world_symbols.hpp"

#include "base/wording.hpp"
#include "model/describe.hpp"
#include "render/symbols/object_art.hpp"
#include "render/symbols/passing_signs.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft {

void draw_standing(const Canvas& canvas, const Palette& palette, const Feature& feature) {
    if (feature.is(ObjectRole::reward)) {
        canvas.disc({0, -0.7}, 1.25, rgb(0xffd84d).faded(0.55));
        canvas.polygon({{-0.6, -0.1}, {-0.8, -1.15}, {-0.35, -0.7}, {0, -1.4}, {0.35, -0.7}, {0.8, -1.15}, {0.6, -0.1}},
                       rgb(0xf2bd2c), Pen{palette.ink, 0.08});
        canvas.disc({0, -0.42}, 0.14, rgb(0xb0352f));
    } else if (feature.is(ObjectRole::key)) {
        canvas.line({-0.35, -0.7}, {0.6, -0.7}, {palette.floor.faded(0.85), 1.45});
        symbols::draw_feature(canvas.at({-0.1, -0.7}, {1.25, 0}), palette, feature, {0.5, 0.5});
    } else if (!symbols::draw_side_art(canvas, feature.kind, palette.ink)) {
        symbols::draw_feature(canvas.at({0, -0.7}), palette, feature, {0.9, 0.9});
    }
}

void add_landmarks_to_legend(const Scene& scene, Legend& legend) {
    for (const Feature& feature : scene.level.features) {
        std::string caption = feature.is(ObjectRole::entrance) ? "Entrance"
                              : feature.is(ObjectRole::reward) ? "Goal"
                                                               : "";
        if (feature.is(ObjectRole::key))
            caption = feature.label.empty() ? as_title(describe(feature.key_kind)) : feature.label;
        if (feature.stocked && !feature.label.empty()) caption = as_title(feature.kind->name);
        if (caption.empty()) continue;
        legend.add(caption, [&feature, palette = scene.palette](const Canvas& canvas) {
            draw_standing(canvas.at({0, 0.75}, {1.05, 0}), palette, feature);
        });
    }
    symbols::add_passing_signs_to_legend(scene, legend);
}

}  // namespace undercroft
