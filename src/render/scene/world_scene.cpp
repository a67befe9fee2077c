#include "render/scene/world_scene.hpp"

#include "render/scene/region_view.hpp"

namespace undercroft {

WorldScene::RoomLook WorldScene::look_of(const Room& room) const {
    RoomLook look{rgb(setting().inside)};
    for (const std::string& keyword : room.keywords) {
        const regions::KeywordRule* rule = rules->rule_for(keyword);
        if (!rule) continue;
        if (rule->tint) look.tint = rgb(*rule->tint);
        if (!rule->scenery.empty()) look.scenery = &rule->scenery;
        look.water |= rule->water;
    }
    return look;
}

std::optional<Point> slot_filled_by(const Room& room, const Lattice& lattice) {
    if (room.rects.size() != 1) return std::nullopt;
    const Point slot = lattice.slot_at(room.rects[0].corner());
    if (!lattice.slots().contains(slot) || lattice.cells_of(cell_rect(slot)) != room.rects[0]) return std::nullopt;
    return slot;
}

const regions::KeywordRule* leading_rule(const Region& region, const regions::RegionRules& rules) {
    if (region.parts.empty() || region.parts[0].keywords.empty()) return nullptr;
    return rules.rule_for(region.parts[0].keywords[0]);
}

std::optional<WorldScene> world_scene_of(const Scene& scene) {
    if (!scene.level.lattice) return std::nullopt;
    const Lattice& lattice = *scene.level.lattice;
    const RegionPicture picture = region_view_schema().read(scene.view_values).picture;
    WorldScene world{
        .scene = scene,
        .lattice = lattice,
        .rules = regions::rules_of(scene.dungeon.recipe),
        .rooms = Grid<RoomId>(lattice.slots(), WorldScene::outside),
        .slots = scene.area.empty() ? Rect() : intersection(lattice.slots_of(scene.area).grown(1), lattice.slots()),
        .under_layers = picture == RegionPicture::layers};
    for (const Region& region : scene.level.regions) {
        if (region.kind != solid_region) continue;
        for (const RegionPart& part : region.parts) world.rooms.fill(lattice.slots_of(part.rect), WorldScene::solid);
    }
    for (RoomId id = 0; id < std::ssize(scene.level.rooms); ++id) {
        const std::optional<Point> slot = slot_filled_by(scene.level.rooms[id], lattice);
        if (!slot) return std::nullopt;
        world.rooms[*slot] = id;
    }
    return world;
}

}  // namespace undercroft
