#include "generate/techniques/classic/pins.hpp"

#include <nlohmann/json.hpp>

#include "generate/edits/apply.hpp"
#include "generate/techniques/classic/passages.hpp"
#include "generate/techniques/classic/settings/settings.hpp"
#include "generate/techniques/classic/special_rooms/special_rooms.hpp"
#include "model/geometry_json.hpp"
#include "model/object_catalog.hpp"

namespace undercroft::classic {
namespace {

Pin read_pin(const Field& field) {
    constexpr int least = -longest_side;
    constexpr int most = 2 * longest_side;
    field.warn_of_others({"level", "rects", "halves", "purpose", "features", "reserved", "drawn_on"});
    Pin pin;
    if (const auto level = field.find("level")) pin.level = level->integer(0, 9999);

    for (const Field& rect : field.items_of("reserved")) pin.reserved.push_back(read_rect(rect, least, most, most));
    if (!pin.reserved.empty() && !field.find("rects")) return pin;
    for (const Field& rect : field["rects"].items()) pin.room.rects.push_back(read_rect(rect, least, most, most));
    if (const auto seed = field.find("drawn_on")) {
        if (!seed->json().is_number_unsigned() || seed->json().get<uint64_t>() > UINT32_MAX)
            seed->fail("must be a seed");
        pin.drawn_on = seed->json().get<uint32_t>();
        pin.room.drawn = true;
    }
    if (pin.room.rects.empty()) field["rects"].fail("must hold at least one [x, y, width, height]");
    for (const Field& half : field.items_of("halves")) pin.room.halves.push_back(read_half(half, least, most));
    pin.room.purpose = field.text_or("purpose");
    for (const Field& entry : field.items_of("features")) {
        entry.warn_of_others({"kind", "at", "size", "facing"});
        Feature feature{.kind = feature_kind_type().read(entry["kind"]), .at = read_point(entry["at"], least, most)};
        if (const auto size = entry.find("size")) feature.size = read_point(*size, 1, most);
        if (const auto facing = entry.find("facing")) feature.facing = facing->choice<Side>();
        if (!pin.room.holds(feature.at)) entry["at"].fail("must lie in the pinned room");
        pin.features.push_back(std::move(feature));
    }
    return pin;
}

Json pin_json(const Pin& pin) {
    Json json{{"level", pin.level}};
    for (const Rect& rect : pin.room.rects) json["rects"].push_back(quad_of(rect));
    for (const HalfCell& half : pin.room.halves) json["halves"].push_back(triple_of(half));
    for (const Rect& rect : pin.reserved) json["reserved"].push_back(quad_of(rect));
    if (pin.drawn_on) json["drawn_on"] = *pin.drawn_on;
    if (!pin.room.purpose.empty()) json["purpose"] = pin.room.purpose;
    for (const Feature& feature : pin.features) {
        Json entry{{"kind", feature.kind->name}, {"at", pair_of(feature.at)}, {"size", pair_of(feature.size)}};
        if (feature.facing) entry["facing"] = name_of(*feature.facing);
        json["features"].push_back(std::move(entry));
    }
    return json;
}

bool overlaps(const Pin& pin, int level, const Room& room) {
    return pin.level == level && std::ranges::any_of(pin.room.rects, [&](Rect a) {
               return std::ranges::any_of(room.rects, [&](Rect b) { return a.overlaps(b); });
           });
}

bool is_of(const Pin& pin, const Dungeon& dungeon, RoomRef ref) {
    return pin.level == ref.level && same_floor(pin.room, dungeon.room(ref));
}

/// Stocking and hand edits put their own things back, so a pin keeps only what a special room's plan gave it.
void keep_fixtures(Pin& pin, const std::string& purpose, const SpecialRooms& specials) {
    const Point corner = pin.room.bounds().corner();
    for (const SpecialRoom& special : specials) {
        for (const SpecialRoomLayout& layout : special.rotations) {
            for (RoomId id = 0; id < std::ssize(layout.plan.rooms); ++id) {
                if (purpose.empty() || layout.plan.rooms[id].purpose != purpose) continue;
                Level placed = layout.plan;
                placed.move_content(corner - placed.rooms[id].bounds().corner());
                if (!same_floor(placed.rooms[id], pin.room)) continue;
                pin.room.purpose = purpose;
                std::erase_if(placed.features, [&](const Feature& feature) { return feature.room != id; });
                const auto stands = [&](const Feature& feature) {
                    return std::ranges::any_of(pin.features, [&](const Feature& seen) {
                        return seen.kind == feature.kind && seen.at == feature.at;
                    });
                };
                if (!std::ranges::all_of(placed.features, stands)) continue;
                pin.features = std::move(placed.features);
                return;
            }
        }
    }
    pin.features.clear();
}

}  // namespace

std::vector<Pin> pins_of(const Recipe& recipe, std::vector<std::string>* warnings) {
    std::vector<Pin> pins;
    if (const auto table = recipe.table(pin_table, warnings)) {
        for (const Field& field : table->items()) pins.push_back(read_pin(field));
    }
    return pins;
}

Recipe with_pins(Recipe recipe, const std::vector<Pin>& pins) {
    Json table = Json::array();
    for (const Pin& pin : pins) table.push_back(pin_json(pin));
    recipe.tables.insert_or_assign(std::string(pin_table), SharedJson(std::move(table)));
    return recipe;
}

bool can_pin(const Dungeon& dungeon, RoomRef ref) {
    const Room& room = dungeon.room(ref);
    return dungeon.recipe.technique == "classic" && room.kind == RoomKind::room && !room.rects.empty();
}

bool is_pinned(const Dungeon& dungeon, RoomRef ref) {
    return can_pin(dungeon, ref) &&
           std::ranges::any_of(pins_of(dungeon.recipe), [&](const Pin& pin) { return is_of(pin, dungeon, ref); });
}

Recipe with_pin(Recipe recipe, const Dungeon& dungeon, RoomRef ref) {
    if (!can_pin(dungeon, ref)) return recipe;
    const Room& room = dungeon.room(ref);
    Pin pin{ref.level, {.rects = room.rects, .halves = room.halves}, dungeon.level(ref.level).features};
    keep_fixtures(pin, room.purpose, *specials_of(recipe));
    std::vector<Pin> pins = pins_of(without_pin(recipe, dungeon, ref));
    pins.push_back(std::move(pin));
    return with_pins(std::move(recipe), pins);
}

Recipe without_pin(Recipe recipe, const Dungeon& dungeon, RoomRef ref) {
    std::vector<Pin> pins = pins_of(recipe);
    if (std::erase_if(pins, [&](const Pin& pin) { return overlaps(pin, ref.level, dungeon.room(ref)); }) == 0)
        return recipe;
    return with_pins(std::move(recipe), pins);
}

Recipe without_pins(Recipe recipe) {
    return with_pins(std::move(recipe), {});
}

Recipe with_pin_toggled(Recipe recipe, const editing::RoomOrigins& origins, RoomRef ref) {
    const editing::RoomOrigin origin = origins.of(ref);
    if (!can_pin(*origin.map, origin.room)) return recipe;
    if (is_pinned(*origin.map, origin.room))
        return with_passages_reserved(without_pin(std::move(recipe), *origin.map, origin.room), *origins.unedited());
    std::vector<Pin> pins = pins_of(with_pin(recipe, *origin.map, origin.room));
    Level now{.rooms = {origins.dungeon()->room(ref)}};
    now.move_content(edits::Offsets(recipe.edits).of(ref.level) * -1);
    Pin& pin = pins.back();
    if (!same_floor(now.rooms[0], pin.room)) {
        pin.reserved = now.rooms[0].rects;
        for (const HalfCell& half : now.rooms[0].halves) pin.reserved.push_back(cell_rect(half.at));
    }
    if (!origin.map->recipe.edits.empty() || origin.map->room(origin.room).drawn) pin.drawn_on = recipe.seed;
    return with_passages_reserved(with_pins(std::move(recipe), pins), *origins.unedited());
}

std::vector<RoomRef> pinned_rooms(const editing::RoomOrigins& origins) {
    const Dungeon& dungeon = *origins.dungeon();
    const std::vector<Pin> pins = pins_of(dungeon.recipe);
    std::vector<RoomRef> pinned;
    for (int level = 0; level < dungeon.level_count() && !pins.empty(); ++level) {
        for (RoomId id = 0; id < std::ssize(dungeon.level(level).rooms); ++id) {
            if (!can_pin(dungeon, {level, id})) continue;
            const editing::RoomOrigin origin = origins.of({level, id});
            if (std::ranges::any_of(pins, [&](const Pin& pin) { return is_of(pin, *origin.map, origin.room); }))
                pinned.push_back({level, id});
        }
    }
    return pinned;
}

bool same_floor(const Room& a, const Room& b) {
    if (a.bounds() != b.bounds() || a.area_in_cells() != b.area_in_cells()) return false;
    int64_t unshared = 0;
    for (const Rect& one : a.rects) {
        unshared += one.area();
        for (const Rect& other : b.rects) unshared -= intersection(one, other).area();
    }
    return unshared == 0 && std::ranges::is_permutation(a.halves, b.halves);
}

}  // namespace undercroft::classic
