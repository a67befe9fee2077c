#include "render/scene/landscape.hpp"

#include "base/wording.hpp"
#include "render/scene/region_view.hpp"
#include "render/symbols/furniture.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::regions {

Landscape::Dress Landscape::dress_of(const Room& room) const {
    Dress dress{rgb(setting().inside)};
    for (const std::string& keyword : room.keywords) {
        const KeywordRule* rule = world->rule_for(keyword);
        if (!rule) continue;
        if (rule->tint) dress.tint = rgb(*rule->tint);
        if (!rule->scenery.empty()) dress.scenery = &rule->scenery;
        dress.water |= rule->water;
    }
    return dress;
}

std::optional<Point> slot_filled_by(const Room& room, const Lattice& lattice) {
    if (room.rects.size() != 1) return std::nullopt;
    const Point slot = lattice.slot_at(room.rects[0].corner());
    if (!lattice.slots().contains(slot) || lattice.cells_of(cell_rect(slot)) != room.rects[0]) return std::nullopt;
    return slot;
}

const KeywordRule* leading_rule(const Region& region, const RegionRules& world) {
    if (region.parts.empty() || region.parts[0].keywords.empty()) return nullptr;
    return world.rule_for(region.parts[0].keywords[0]);
}

std::optional<Landscape> landscape_of(const Scene& scene) {
    if (!scene.level.lattice) return std::nullopt;
    const Lattice& lattice = *scene.level.lattice;
    const RegionPicture picture = region_view_schema().read(scene.view_values).picture;
    Landscape land{
        .scene = scene,
        .lattice = lattice,
        .world = rules_of(scene.dungeon.recipe),
        .rooms = Grid<RoomId>(lattice.slots(), Landscape::outside),
        .slots = scene.area.empty() ? Rect() : intersection(lattice.slots_of(scene.area).grown(1), lattice.slots()),
        .under_layers = picture == RegionPicture::layers};
    for (const Region& region : scene.level.regions) {
        if (region.kind != solid_region) continue;
        for (const RegionPart& part : region.parts) land.rooms.fill(lattice.slots_of(part.rect), Landscape::solid);
    }
    for (RoomId id = 0; id < std::ssize(scene.level.rooms); ++id) {
        const std::optional<Point> slot = slot_filled_by(scene.level.rooms[id], lattice);
        if (!slot) return std::nullopt;
        land.rooms[*slot] = id;
    }
    return land;
}

void draw_standing(const Canvas& canvas, const Palette& palette, const Feature& feature) {
    if (feature.kind == "reward") {
        canvas.disc({0, -0.7}, 1.25, rgb(0xffd84d).faded(0.55));
        canvas.polygon({{-0.6, -0.1}, {-0.8, -1.15}, {-0.35, -0.7}, {0, -1.4}, {0.35, -0.7}, {0.8, -1.15}, {0.6, -0.1}},
                       rgb(0xf2bd2c), Pen{palette.ink, 0.08});
        canvas.disc({0, -0.42}, 0.14, rgb(0xb0352f));
    } else if (feature.kind == "key") {
        canvas.line({-0.35, -0.7}, {0.6, -0.7}, {palette.floor.faded(0.85), 1.45});
        ink::draw_feature(canvas.at({-0.1, -0.7}, {1.25, 0}), palette, feature, {0.5, 0.5});
    } else if (!furniture::draw_upright(canvas, feature.kind, palette.ink)) {
        ink::draw_feature(canvas.at({0, -0.7}), palette, feature, {0.9, 0.9});
    }
}

void add_landmarks_to_legend(const Scene& scene, Legend& legend) {
    for (const Feature& feature : scene.level.features) {
        std::string caption = feature.kind == "entrance" ? "Entrance" : feature.kind == "reward" ? "Goal" : "";
        if (feature.kind == "key") caption = feature.label.empty() ? "Key" : feature.label;
        if (feature.stocked && !feature.label.empty()) caption = as_title(feature.kind);
        if (caption.empty()) continue;
        legend.add(caption, [&feature, palette = scene.palette](const Canvas& canvas) {
            draw_standing(canvas.at({0, 0.75}, {1.05, 0}), palette, feature);
        });
    }
}

}  // namespace undercroft::regions
