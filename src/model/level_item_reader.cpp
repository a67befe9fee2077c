#include "model/level_item_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "model/adventure_json.hpp"
#include "model/colour_text.hpp"
#include "model/dungeon_json.hpp"
#include "model/floor_plan.hpp"
#include "model/geometry_json.hpp"
#include "model/places.hpp"
#include "params/limits.hpp"

namespace undercroft {
namespace {

constexpr int longest_opening = 10'000;
/// A slip of a few cells is for the check to explain. Anything further outside its level is refused.
constexpr int farthest_astray = 100;

PassingRules read_passing(const Field& field, const Field& from, const std::optional<Field>& to) {
    PassingRules passing{.stays_open = field.flag_or("stays_open", false), .spends = field.flag_or("spends", false)};
    const auto only_from = field.find("one_way");
    if (!only_from) return passing;
    const bool forwards = read_id(*only_from) == read_id(from);
    if (!forwards && (!to || to->is_null() || read_id(*only_from) != read_id(*to)))
        only_from->fail("must name one of the two rooms that it joins.");
    passing.one_way = forwards ? Travel::forwards : Travel::backwards;
    return passing;
}

/// Returns the cells that a field gave, unless they are wild.
Rect near_level(const Level& level, const Field& field, Rect cells) {
    if (Rect{0, 0, level.width, level.height}.grown(farthest_astray).contains(cells)) return cells;
    field.fail(fmt::format("reaches far outside its level, which is {} by {} cells. Move it inside.", level.width,
                           level.height));
}

Point read_cell(const Level& level, const Field& field) {
    return near_level(level, field, cell_rect(read_point(field, -longest_level_side, longest_level_side))).corner();
}

Rect read_cells(const Level& level, const Field& field) {
    return near_level(level, field, read_rect(field, -longest_level_side, longest_level_side, longest_level_side));
}

void read_curves(const Level& level, const Field& field, Room& room) {
    const Rect within = Rect{0, 0, level.width, level.height}.grown(farthest_astray);
    if (const auto shape = field.find("shape")) room.shape = shape->choice<RoomShape>();
    for (const Field& corners : field.items_of("outline")) {
        Ring& ring = room.outline.edit().emplace_back(read_ring(corners, within));
        if ((signed_area(ring) > 0) != (room.outline.size() == 1)) std::ranges::reverse(ring);
    }
    for (const Field& corners : field.items_of("guides")) room.guides.push_back(read_ring(corners, within));
    // Another program's outline is all that an edit has to follow.
    if (room.guides.empty() && !room.is_cave()) room.guides = room.outline;
}

Lattice read_lattice(const Field& field) {
    field.warn_of_others({"origin", "slot", "columns", "floors", "ground", "indoors"});
    const int floors = field["floors"].integer(1, 1000);
    return {read_point(field["origin"], 0, 1000), read_point(field["slot"], 1, 100), field["columns"].integer(1, 1000),
            floors, field["ground"].integer(0, floors - 1)};
}

std::optional<TextRange> read_source(const Field& field, size_t text_size) {
    const auto source = field.find("source");
    if (!source) return std::nullopt;
    const Point ends = read_point(*source, 0, static_cast<int>(text_size));
    if (ends.x > ends.y) source->fail("ends before it begins.");
    return TextRange{ends.x, ends.y};
}

}  // namespace

int read_id(const Field& field) {
    return field.integer(INT32_MIN, INT32_MAX);
}

std::optional<int> read_key(const Field& field) {
    const auto key = field.find("key");
    return key ? std::optional(read_id(*key)) : std::nullopt;
}

std::vector<std::string> read_keywords(const Field& field) {
    std::vector<std::string> keywords;
    for (const Field& keyword : field.items_of("keywords")) keywords.push_back(keyword.text());
    return keywords;
}

void require_new_id(const Field& item, std::unordered_set<int>& seen) {
    if (!seen.insert(read_id(item["id"])).second) item["id"].fail("is used twice. Give each its own id.");
}

Note note_of(const Field& field, size_t text_size) {
    field.warn_of_others({"message", "kind", "amount", "source", "level"});
    Note note{field["message"].text(), read_source(field, text_size)};
    if (const auto kind = field.find("kind")) note.kind = kind->choice<NoteKind>();
    if (const auto amount = field.find("amount")) note.amount = amount->integer(0, INT32_MAX);
    return note;
}

/// Lists grow by doubling, and the spare halves would take a third of a novel's memory.
template <class Item>
Item& LevelItemReader::add_to(int level, std::vector<Item> Level::*list) {
    if ((levels_[level].*list).empty() && level > 0) (levels_[level - 1].*list).shrink_to_fit();
    return (levels_[level].*list).emplace_back();
}

int LevelItemReader::level_of(const Field& field) const {
    if (levels_.empty()) field.fail("names a level, but the file has none.");
    return field.integer(0, static_cast<int>(levels_.size()) - 1);
}

RoomRef LevelItemReader::room_of(const Field& field) const {
    const auto found = rooms_.find(read_id(field));
    if (found == rooms_.end()) field.fail(fmt::format("names room {}, and no room has that id.", read_id(field)));
    return found->second;
}

RoomId LevelItemReader::room_on(int level, const Field& field) const {
    const RoomRef ref = room_of(field);
    if (ref.level != level) field.fail("names a room on another level.");
    return ref.room;
}

/// A place's own text is not known yet, so split_places checks its sources.
size_t LevelItemReader::text_size_on(std::optional<int> level) const {
    return level && place_of_level_[*level] >= 0 ? largest_text : dungeon_.recipe.text_or_nothing().size();
}

void LevelItemReader::read_level(const Field& field) {
    field.warn_of_others({"width", "height", "view", "shift", "cropped", "lattice", "place"});
    const auto place = field.find("place");
    place_of_level_.push_back(place ? place->integer(0, most_places - 1) : -1);
    Level& level = levels_.emplace_back();
    level.width = field["width"].integer(1, longest_level_side);
    level.height = field["height"].integer(1, longest_level_side);
    if (const auto view = field.find("view")) level.view = view->choice<Projection>();
    level.cropped = field.flag_or("cropped", false);
    if (const auto shift = field.find("shift")) {
        level.shift = read_point(*shift, 0, longest_level_side);
        if (level.extent().empty()) shift->fail("lies outside its level.");
    }
    if (level.extent().area() > largest_level_cells)
        field.fail(
            fmt::format("has more than {} cells. Check its width and height.", with_commas(largest_level_cells)));
    if (const auto lattice = field.find("lattice")) {
        level.lattice = read_lattice(*lattice);
        near_level(level, *lattice, level.lattice->cells_of(level.lattice->slots()));
        if (const auto indoors = lattice->find("indoors")) {
            level.indoors = IndoorPlan{*std::exchange(level.lattice, std::nullopt)};
            for (const Field& name : indoors->items_of("template_designs"))
                level.indoors->template_designs.push_back(name.text());
        }
    }
}

void LevelItemReader::read_room(const Field& field) {
    field.warn_of_others({"id",          "level",    "kind",     "rects", "halves",         "label",
                          "source",      "keywords", "template", "added", "name",           "purpose",
                          "description", "drawn",    "floor",    "walls", "surfaces_drawn", "shape",
                          "outline",     "guides",   "node",     "roles", "details",        "faction"});
    const int level = level_of(field["level"]);
    if (!rooms_.emplace(read_id(field["id"]), RoomRef{level, static_cast<RoomId>(levels_[level].rooms.size())}).second)
        field["id"].fail("is used twice. Give each its own id.");
    Room& room = add_to(level, &Level::rooms);
    room.kind = field["kind"].choice<RoomKind>();
    for (const Field& rect : field["rects"].items()) room.rects.push_back(read_cells(levels_[level], rect));
    for (const Field& half : field.items_of("halves")) {
        room.halves.push_back(read_half(half, -longest_level_side, longest_level_side));
        near_level(levels_[level], half, cell_rect(room.halves.back().at));
    }
    room.label = field.text_or("label");
    room.source = read_source(field, text_size_on(level));
    room.keywords = read_keywords(field);
    if (const auto design = field.find("template")) room.design = design->text();
    room.added = field.flag_or("added", false);
    room.name = field.text_or("name");
    room.purpose = field.text_or("purpose");
    room.description = field.text_or("description");
    room.details = read_details(field);
    if (const auto faction = field.find("faction")) room.faction = static_cast<uint8_t>(faction->integer(0, UINT8_MAX));
    room.drawn = field.flag_or("drawn", false);
    room.node = field.text_or("node");
    for (const Field& role : field.items_of("roles")) room.roles.push_back(role.text());
    if (const auto floor = field.find("floor")) room.surfaces.floor = floor->choice<FloorType>();
    if (const auto walls = field.find("walls")) room.surfaces.walls = walls->choice<WallStyle>();
    room.surfaces.drawn = field.flag_or("surfaces_drawn", false);
    read_curves(levels_[level], field, room);
}

void LevelItemReader::read_opening(const Field& field) {
    field.warn_of_others({"id", "level", "from", "to", "kind", "rooms", "key", "style", "material", "barrier",
                          "barred_side", "keyless_lock", "added", "one_way", "stays_open", "spends", "details"});
    require_new_id(field, ids_);
    const int level = level_of(field["level"]);
    Opening& opening = add_to(level, &Level::openings);
    opening.from = read_cell(levels_[level], field["from"]);
    opening.to = read_cell(levels_[level], field["to"]);
    if (opening.width() > longest_opening)
        field.fail(fmt::format("is more than {} cells wide.", with_commas(longest_opening)));
    opening.kind = field["kind"].choice<OpeningKind>();
    const auto rooms = field["rooms"].items(2);
    opening.room = room_on(level, rooms[0]);
    if (!rooms[1].is_null()) opening.other = room_on(level, rooms[1]);
    opening.key = read_key(field);
    opening.style = field.text_or("style");
    if (const auto material = field.find("material")) opening.material = material->choice<DoorMaterial>();
    if (const auto barrier = field.find("barrier")) opening.barrier = barrier->choice<Barrier>();
    if (const auto side = field.find("barred_side")) opening.barred_side = room_on(level, *side);
    opening.added = field.flag_or("added", false);
    opening.details = read_details(field);
    opening.keyless_lock = field.flag_or("keyless_lock", false);
    opening.passing = read_passing(field, rooms[0], rooms[1]);
}

Landing LevelItemReader::read_landing(const Field& field, const std::string& prefix) const {
    const auto size = field.find(prefix + "size");
    const RoomRef room = room_of(field[prefix + "room"]);
    return {room, read_cell(levels_[room.level], field[prefix + "at"]), size ? size->integer(1, 100) : 1};
}

void LevelItemReader::read_stairs(const Field& field) {
    field.warn_of_others({"id", "kind", "door", "style", "material", "barrier", "direction", "room", "at", "size",
                          "to_room", "to_at", "to_size", "key", "added", "one_way", "stays_open", "spends", "details"});
    require_new_id(field, ids_);
    Stairs& stairs = dungeon_.stairs.emplace_back();
    const std::string kind = field["kind"].text();
    if (kind != "stairs" && kind != "trapdoor") field["kind"].fail_choice({"stairs", "trapdoor"});
    if (kind == "trapdoor") stairs.door = field.find("door") ? field["door"].choice<OpeningKind>() : OpeningKind::door;
    stairs.direction = field["direction"].choice<StairsDirection>();
    stairs.from = read_landing(field, "");
    if (field.find("to_room")) stairs.to = read_landing(field, "to_");
    stairs.style = field.text_or("style");
    if (const auto material = field.find("material")) stairs.material = material->choice<DoorMaterial>();
    if (const auto barrier = field.find("barrier")) stairs.barrier = barrier->choice<Barrier>();
    stairs.key = read_key(field);
    stairs.added = field.flag_or("added", false);
    stairs.details = read_details(field);
    stairs.passing = read_passing(field, field["room"], field.find("to_room"));
}

void LevelItemReader::read_feature(const Field& field) {
    const RoomRef room = room_of(field["room"]);
    add_to(room.level, &Level::features) = feature_of(field, room);
}

void LevelItemReader::read_stand_in(const Field& field) {
    const RoomRef room = room_of(field["room"]);
    stand_ins_.push_back({room.level, feature_of(field, room)});
}

Feature LevelItemReader::feature_of(const Field& field, RoomRef room) const {
    field.warn_of_others({"kind", "room", "at", "size", "facing", "key", "label", "stocked", "key_kind", "location",
                          "outer_key", "description", "details", "stats", "part", "offset"});
    Feature feature;
    feature.kind = objects_[field["kind"].text()];
    feature.room = room.room;
    feature.at = read_cell(levels_[room.level], field["at"]);
    if (const auto size = field.find("size")) {
        feature.size = read_point(*size, 1, longest_opening);
        near_level(levels_[room.level], *size, feature.rect());
    }
    if (const auto facing = field.find("facing")) feature.facing = facing->choice<Side>();
    feature.key = read_key(field);
    feature.label = field.text_or("label");
    feature.stocked = field.flag_or("stocked", false);
    if (const auto kind = field.find("key_kind")) feature.key_kind = kind->choice<KeyKind>();
    if (const auto location = field.find("location")) feature.location = location->choice<FeatureLocation>();
    if (const auto outer = field.find("outer_key")) feature.outer_key = read_id(*outer);
    feature.description = field.text_or("description");
    feature.details = read_details(field);
    if (const auto offset = field.find("offset")) feature.offset = read_point(*offset, -50, 50);
    if (const auto stats = field.find("stats")) feature.stats = SharedStats(read_stats(*stats));
    if (const auto part = field.find("part")) feature.part = part->choice<StoryPart>();
    return feature;
}

void LevelItemReader::read_terrain(const Field& field) {
    field.warn_of_others({"kind", "level", "rects", "key", "facing"});
    Level& level = levels_[level_of(field["level"])];
    TerrainPatch& patch = level.terrain.emplace_back();
    patch.kind = field["kind"].choice<TerrainKind>();
    for (const Field& rect : field["rects"].items()) patch.rects.push_back(read_cells(level, rect));
    patch.key = read_key(field);
    if (const auto facing = field.find("facing")) patch.facing = facing->choice<Side>();
}

void LevelItemReader::read_region(const Field& field) {
    field.warn_of_others({"id", "kind", "name", "level", "parts", "handle", "colour"});
    Level& level = levels_[level_of(field["level"])];
    Region& region = level.regions.emplace_back();
    region.kind = field["kind"].text();
    region.name = field.text_or("name");
    region.handle = field.text_or("handle");
    if (const auto colour = field.find("colour")) region.colour = read_colour(*colour);
    for (const Field& part : field["parts"].items()) {
        part.warn_of_others({"rect", "keywords"});
        region.parts.push_back({read_cells(level, part["rect"]), read_keywords(part)});
    }
}

void LevelItemReader::read_note(const Field& field) {
    const auto level = field.find("level") ? std::optional(level_of(field["level"])) : std::nullopt;
    Note& note = level ? add_to(*level, &Level::notes) : dungeon_.notes.emplace_back();
    note = note_of(field, text_size_on(level));
}

void LevelItemReader::read_caption(const Field& field) {
    field.warn_of_others({"level", "text", "at", "stocked", "note"});
    Level& level = levels_[level_of(field["level"])];
    level.captions.push_back(
        {field["text"].text(), read_cell(level, field["at"]), field.flag_or("stocked", false), field.text_or("note")});
}

void LevelItemReader::move_levels_to_dungeon() {
    for (Level& level : levels_) dungeon_.add_level(std::move(level));
    levels_.clear();
}

}  // namespace undercroft
