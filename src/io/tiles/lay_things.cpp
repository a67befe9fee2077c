#include "io/tiles/lay_things.hpp"

#include <fmt/core.h>

#include <string>
#include <vector>

#include "io/tiles/class_tiles.hpp"
#include "model/passing.hpp"

namespace undercroft::tiles {
namespace {

using Classes = std::vector<std::string>;

Classes classes_of(Barrier barrier) {
    if (barrier == Barrier::door) return {};
    // A chasm is a terrain too.
    return {barrier == Barrier::chasm ? "chasm_lock" : std::string(name_of(barrier))};
}

Classes classes_of(const Opening& opening) {
    if (opening.kind == OpeningKind::grate) return {"grate", "portcullis", "bars"};
    Classes classes = classes_of(opening.barrier);
    const bool has_leaf = opening.kind != OpeningKind::open && opening.kind != OpeningKind::doorway &&
                          opening.kind != OpeningKind::stairs;
    if ((opening.key && !has_leaf) || (opening.keyless_lock && opening.kind == OpeningKind::door))
        classes.emplace_back("locked");
    if (opening.kind == OpeningKind::door && is_iron(opening.material)) classes.emplace_back("iron_door");
    classes.emplace_back(name_of(opening.kind == OpeningKind::open ? OpeningKind::doorway : opening.kind));
    if (opening.kind == OpeningKind::stairs) {
        classes.emplace_back("steps");
    } else if (has_leaf || opening.key) {
        classes.insert(classes.end(), {classes.back() + "_door", "door"});
    }
    return classes;
}

Classes classes_of(const StairsEnd& end) {
    const std::string_view direction = name_of(end.direction);
    Classes classes;
    if (is_drop(*end.stairs) && end.direction == StairsDirection::down) classes.emplace_back("drop");
    if (end.stairs->door) classes.insert(classes.end(), {fmt::format("trapdoor_{}", direction), "trapdoor"});
    classes.insert(classes.end(), {fmt::format("stairs_{}", direction), "stairs"});
    return classes;
}

Classes classes_of(const Feature& feature) {
    Classes classes;
    if (feature.key_kind == KeyKind::lever) {
        classes = {"switch", "lever"};
    } else if (feature.key_kind != KeyKind::plain) {
        classes = {fmt::format("{}_key", name_of(feature.key_kind))};
    }
    classes.push_back(feature.kind->name);
    if (!feature.is(ObjectRole::unknown)) classes.emplace_back(name_of(feature.kind->role));
    classes.emplace_back("object");
    return classes;
}

void lay_openings(TileMapDraft& draft, const Level& level, const TileChoice& wall) {
    ClassPainter painter(draft);
    // Grates are apart from doors, since they alone bar the way.
    for (const bool grates : {true, false}) {
        draft.start_layer(grates ? "grates" : "doors");
        for (size_t i = 0; i < level.openings.size(); ++i) {
            const Opening& opening = level.openings[i];
            const Rect tiles = draft.grid().openings[i];
            if (tiles.empty() || (opening.kind == OpeningKind::grate) != grates) continue;
            const Side facing = opening.edge(0).side == Side::north ? Side::north : Side::east;
            const bool walls_up = grates && !wall.empty();
            const ClassRequest request{classes_of(opening), tiles, facing, true, true};
            if (painter.paint(request, walls_up ? "drawn as wall" : "left open") || !walls_up || !opening.other)
                continue;
            for (const Point at : tiles) draft.put(at, draft.entry_of(wall.tiles().front()));
        }
    }
}

}  // namespace

void lay_things(TileMapDraft& draft, const Dungeon& dungeon, int level, const TileChoice& wall) {
    lay_openings(draft, dungeon.level(level), wall);
    ClassPainter painter(draft);
    draft.start_layer("stairways");
    const std::vector<StairsEnd> stairs = stairs_on(dungeon, level);
    for (size_t i = 0; i < stairs.size(); ++i)
        painter.paint({.classes = classes_of(stairs[i]), .tiles = draft.grid().stairs[i], .fills = true});
    const std::vector<Feature>& features = dungeon.level(level).features;
    // A key may lie on a table.
    for (const bool scenery : {true, false}) {
        draft.start_layer(scenery ? "objects" : "items");
        for (size_t i = 0; i < features.size(); ++i) {
            const Feature& feature = features[i];
            if ((feature.kind->is_scenery() || feature.is(ObjectRole::unknown)) == scenery)
                painter.paint({classes_of(feature), draft.grid().features[i], feature.facing});
        }
    }
}

}  // namespace undercroft::tiles
