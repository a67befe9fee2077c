#include "render/scene/world_scene.hpp"

#include "model/places.hpp"
#include "render/scene/region_view.hpp"

namespace undercroft {

RoomLook look_of(const Room& room, const regions::RegionRules& rules) {
    RoomLook look{rgb(rules.setting.inside)};
    for (const std::string& keyword : room.keywords) {
        const regions::KeywordRule* rule = rules.rule_for(keyword);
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
        if (region.kind != solid_region && region.kind != unexplored_region) continue;
        const RoomId mark = region.kind == solid_region ? WorldScene::solid : WorldScene::unexplored;
        for (const RegionPart& part : region.parts) world.rooms.fill(lattice.slots_of(part.rect), mark);
    }
    for (RoomId id = 0; id < std::ssize(scene.level.rooms); ++id) {
        const std::optional<Point> slot = slot_filled_by(scene.level.rooms[id], lattice);
        if (!slot) return std::nullopt;
        world.rooms[*slot] = id;
    }
    for (const Stairs& stairs : scene.dungeon.stairs) {
        if (stairs.to || stairs.from.room.level != scene.level_index) continue;
        const Place* place = place_with_handle(scene.dungeon, stairs.place);
        world.entrances[stairs.from.room.room] = {stairs.from.rect(),
                                                  place && place->dungeon ? place->dungeon->name : ""};
    }
    return world;
}

std::string WorldScene::name_of(RoomId id) const {
    const Room& named = scene.level.rooms[id];
    if (!scene.view.labels) return "";
    if (!named.name.empty()) return named.name;
    const auto entrance = entrances.find(id);
    if (entrance != entrances.end() && !entrance->second.place_name.empty()) return entrance->second.place_name;
    return is_lettered() ? named.label : "";
}

bool is_metal_interior(const Dungeon& dungeon, const Level& level) {
    return level.indoors && regions::rules_of(dungeon.recipe)->setting.fabric == regions::WallMaterial::metal;
}

Colour indoor_floor_colour(const Scene& scene, const Room& room) {
    // The picture of the layers brings its own colours.
    if (scene.style.monochrome || picture_on(scene.level, scene.view_values) == RegionPicture::layers)
        return room.kind == RoomKind::room ? scene.palette.floor : scene.palette.corridor;
    return look_of(room, *regions::rules_of(scene.dungeon.recipe)).tint;
}

}  // namespace undercroft
