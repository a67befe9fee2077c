#include <nlohmann/json.hpp>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "model/adventure_json.hpp"
#include "model/colour_text.hpp"
#include "model/dungeon_json.hpp"
#include "model/floor_plan.hpp"
#include "model/geometry_json.hpp"
#include "model/joined_world.hpp"
#include "model/object_catalog.hpp"
#include "model/places.hpp"
#include "params/limits.hpp"

namespace undercroft {
namespace {

constexpr int farthest = 100'000'000;
constexpr int longest_opening = 10'000;
/// A slip of a few cells is for the check to explain. Anything further outside its level is refused.
constexpr int farthest_astray = 100;
/// Checking takes time for every cell that a level spans, so a small file may not ask for endless vast ones.
constexpr int64_t most_cells_in_all = 1'000'000'000;
constexpr int64_t more_cells_for_each_room = 10'000;

int read_id(const Field& field) {
    return field.integer(INT32_MIN, INT32_MAX);
}

std::optional<int> read_key(const Field& field) {
    const auto key = field.find("key");
    return key ? std::optional(read_id(*key)) : std::nullopt;
}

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

std::vector<std::string> read_keywords(const Field& field) {
    std::vector<std::string> keywords;
    for (const Field& keyword : field.items_of("keywords")) keywords.push_back(keyword.text());
    return keywords;
}

/// Returns the cells that a field gave, unless they are wild.
Rect near_level(const Level& level, const Field& field, Rect cells) {
    if (Rect{0, 0, level.width, level.height}.grown(farthest_astray).contains(cells)) return cells;
    field.fail(fmt::format("reaches far outside its level, which is {} by {} cells. Move it inside.", level.width,
                           level.height));
}

Point read_cell(const Level& level, const Field& field) {
    return near_level(level, field, cell_rect(read_point(field, -farthest, farthest))).corner();
}

Rect read_cells(const Level& level, const Field& field) {
    return near_level(level, field, read_rect(field, -farthest, farthest, farthest));
}

/// In cells that the check visits. A cell may have a bridge over other terrain, and lie in several rooms' bounds.
double work_of_curves_and_terrain(const Level& level) {
    double cells = 0;
    for (const TerrainPatch& patch : level.terrain) {
        for (const Rect rect : patch.rects) cells += static_cast<double>(rect.area()) / 2;
    }
    for (const Room& room : level.rooms) {
        if (!room.outline.empty()) cells += static_cast<double>(room.bounds().area()) / 16;
        for_each_side(room.outline, [&](Segment side) { cells += (side.to - side.from).length(); });
    }
    return cells;
}

void read_curves(const Level& level, const Field& field, Room& room) {
    const Rect within = Rect{0, 0, level.width, level.height}.grown(farthest_astray);
    if (const auto shape = field.find("shape")) room.shape = shape->choice<RoomShape>();
    for (const Field& corners : field.items_of("outline")) {
        Ring& ring = room.outline.emplace_back(read_ring(corners, within));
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

void require_new_id(const Field& item, std::unordered_set<int>& seen) {
    if (!seen.insert(read_id(item["id"])).second) item["id"].fail("is used twice. Give each its own id.");
}

/// Each list is read once those that it refers to have been. We write them in that order, and any other order costs
/// another pass over the file.
class DungeonReader {
public:
    DungeonReader(const ByteSource& source, std::vector<std::string>& warnings)
        : source_(source), warnings_(warnings) {}

    DungeonFile run() && {
        const SharedJson json =
            parse_json(source_, warnings_, [this](std::string_view name, const Json& earlier) -> ItemReader {
                if (!list_named(name) || (earlier.contains("technique") && !is_dungeon(earlier))) return {};
                if (earlier.contains(name)) throw Error("it has two lists named {}. Join them.", name);
                if (!begun_ && is_dungeon(earlier) && earlier.contains("version") && earlier.contains("recipe"))
                    begin(Field(earlier));
                return reader_of(name);
            });
        if (!is_dungeon(*json)) return {json};
        const Field file(*json, {}, std::make_shared<FieldWarnings>(warnings_));
        if (!begun_) begin(file);
        for (const char* needed : {"levels", "rooms", "openings"}) file[needed];
        const auto is_unread = [&](const ListReader& list) {
            const std::optional<Field> member = file.find(list.name);
            if (member && !member->json().is_array()) member->fail("must be a list in [ ].");
            return member && !read_.contains(list.name);
        };
        for (int pass = 0; pass < 3 && std::ranges::any_of(lists, is_unread); ++pass) {
            std::vector<std::string> repeated;
            parse_json(source_, repeated, [this](std::string_view name, const Json&) { return reader_of(name); });
        }
        return {json, std::move(*this).finish(file)};
    }

private:
    struct ListReader {
        std::string_view name;
        std::string_view after;
        void (DungeonReader::*read)(const Field&);
    };
    static const std::array<ListReader, 10> lists;

    static const ListReader* list_named(std::string_view name) {
        const auto* found = std::ranges::find(lists, name, &ListReader::name);
        return found == lists.end() ? nullptr : found;
    }

    static bool is_dungeon(const Json& file) {
        return file.is_object() && file.contains("format") && file["format"] == dungeon_format;
    }

    void begin(const Field& file) {
        require_version(file, dungeon_version);
        dungeon_.recipe = read_recipe(file["recipe"], warnings_);
        // A mistake in this table refuses the file, since the table says which objects are secret.
        objects_ = ObjectCatalog(dungeon_.recipe);
        begun_ = true;
    }

    ItemReader reader_of(std::string_view name) {
        const ListReader* list = list_named(name);
        const bool ready = list && begun_ && (list->after.empty() || read_.contains(list->after));
        if (!ready || !read_.insert(list->name).second) return [](const Json&, size_t) {};
        ids_ = {};
        return [this, list, warnings = std::make_shared<FieldWarnings>(warnings_)](const Json& item, size_t index) {
            (this->*list->read)(Field(item, fmt::format("{}[{}]", list->name, index), warnings));
        };
    }

    Dungeon finish(const Field& file) && {
        file.warn_of_others({"$schema", "format",   "version", "cell_feet", "name",     "story",    "wanderers",
                             "start",   "goal",     "excerpt", "recipe",    "levels",   "rooms",    "openings",
                             "stairs",  "features", "paths",   "regions",   "catalog",  "captions", "misfits",
                             "notes",   "terrain",  "places",  "stand_ins", "adventure"});
        if (const auto feet = file.find("cell_feet"); feet && to_text(feet->value()) != std::to_string(cell_feet))
            feet->warn(fmt::format("a cell is always {} feet, so this was ignored.", cell_feet));
        read_outline(file, dungeon_, -1);
        std::vector<JoinedPlace> places = read_places(file);
        for (Level& level : levels_) dungeon_.add_level(std::move(level));
        require_within_limits(dungeon_);
        return split_places({std::move(dungeon_), std::move(places), std::move(stand_ins_)});
    }

    /// What a dungeon and a place both have, apart from the recipe and the notes. The world is place -1.
    void read_outline(const Field& field, Dungeon& dungeon, int place) {
        dungeon.name = field.text_or("name");
        dungeon.story = field.text_or("story");
        for (const Field& line : field.items_of("wanderers")) dungeon.wanderers.push_back(line.text());
        if (const auto adventure = field.find("adventure"))
            dungeon.adventure = read_adventure(*adventure, [&](const Field& id) { return room_within(place, id); });
        if (const auto excerpt = field.find("excerpt")) {
            const Point ends = read_point(*excerpt, 0, farthest);
            dungeon.excerpt = {ends.x, ends.y};
        }
        for (const Field& entry : field.items_of("catalog")) {
            entry.warn_of_others({"name", "keywords"});
            dungeon.catalog.push_back({entry["name"].text(), read_keywords(entry)});
        }
        for (const Field& skipped : field.items_of("misfits")) read_skipped_edit(skipped, dungeon);
        dungeon.paths = read_paths(field.items_of("paths"));
        dungeon.start = optional_room(field, "start");
        dungeon.goal = optional_room(field, "goal");
    }

    std::vector<JoinedPlace> read_places(const Field& file) {
        const std::vector<Field> fields = file.items_of("places");
        if (std::ssize(fields) > most_places) file["places"].fail(fmt::format("has more than {} places.", most_places));
        if (!std::ranges::is_sorted(place_of_level_) ||
            (!levels_.empty() && (place_of_level_.front() >= 0 || place_of_level_.back() >= std::ssize(fields))))
            file["levels"].fail(
                "must list the world's own levels first, and then those of each of its places in turn.");
        std::vector<JoinedPlace> places;
        std::vector<int> depths;
        for (const Field& field : fields) {
            const int index = static_cast<int>(places.size());
            const auto [first, end] = std::equal_range(place_of_level_.begin(), place_of_level_.end(), index);
            if (first == end) field.fail("has no level. Give one this `place`.");
            JoinedPlace& place = places.emplace_back(read_place(field, index));
            place.levels = {static_cast<int>(first - place_of_level_.begin()),
                            static_cast<int>(end - place_of_level_.begin()) - 1};
            const int outer = place_of_level_[place.entrance.level];
            if (outer >= index) field["entrance"].fail("must be a room of the world or of an earlier place.");
            if (outer >= 0) place.within = outer;
            if (depths.emplace_back(outer < 0 ? 1 : depths[outer] + 1) > deepest_place)
                field.fail(fmt::format("lies more than {} entrances deep.", deepest_place));
        }
        return places;
    }

    JoinedPlace read_place(const Field& field, int index) {
        field.warn_of_others({"handle", "within", "entrance", "name", "story", "wanderers", "start", "goal", "recipe",
                              "keys", "paths", "catalog", "misfits", "notes", "adventure"});
        JoinedPlace place{{.recipe = read_recipe(field["recipe"], warnings_)}, field["handle"].text()};
        if (place.handle.empty()) field["handle"].fail("is empty. Give each place its own.");
        place.entrance = room_of(field["entrance"]);
        read_outline(field, place.outline, index);
        for (const Field& pair : field.items_of("keys"))
            place.keys[read_id(pair.items(2)[0])] = read_id(pair.items(2)[1]);
        for (const Field& note : field.items_of("notes"))
            place.outline.notes.push_back(note_of(note, place.outline.recipe.text_or_nothing().size()));
        return place;
    }

    /// Lists grow by doubling, and the spare halves would take a third of a novel's memory.
    template <class Item>
    Item& add_to(int level, std::vector<Item> Level::*list) {
        if ((levels_[level].*list).empty() && level > 0) (levels_[level - 1].*list).shrink_to_fit();
        return (levels_[level].*list).emplace_back();
    }

    int level_of(const Field& field) const {
        if (levels_.empty()) field.fail("names a level, but the file has none.");
        return field.integer(0, static_cast<int>(levels_.size()) - 1);
    }

    RoomRef room_of(const Field& field) const {
        const auto found = rooms_.find(read_id(field));
        if (found == rooms_.end()) field.fail(fmt::format("names room {}, and no room has that id.", read_id(field)));
        return found->second;
    }

    /// Among the place's own levels.
    RoomRef room_within(int place, const Field& field) const {
        const RoomRef ref = room_of(field);
        if (place_of_level_[ref.level] != place) field.fail("names a room of another place. Correct the id.");
        return {ref.level - static_cast<int>(std::ranges::find(place_of_level_, place) - place_of_level_.begin()),
                ref.room};
    }

    std::optional<RoomRef> optional_room(const Field& field, std::string_view name) const {
        const auto member = field.find(name);
        return member ? std::optional(room_of(*member)) : std::nullopt;
    }

    RoomId room_on(int level, const Field& field) const {
        const RoomRef ref = room_of(field);
        if (ref.level != level) field.fail("names a room on another level.");
        return ref.room;
    }

    /// A place's own text is not known yet, so split_places checks its sources.
    size_t text_size_on(std::optional<int> level) const {
        return level && place_of_level_[*level] >= 0 ? largest_text : dungeon_.recipe.text_or_nothing().size();
    }

    static std::optional<TextRange> read_source(const Field& field, size_t text_size) {
        const auto source = field.find("source");
        if (!source) return std::nullopt;
        const Point ends = read_point(*source, 0, static_cast<int>(text_size));
        if (ends.x > ends.y) source->fail("ends before it begins.");
        return TextRange{ends.x, ends.y};
    }

    void read_level(const Field& field) {
        field.warn_of_others({"width", "height", "view", "shift", "cropped", "lattice", "place"});
        const auto place = field.find("place");
        place_of_level_.push_back(place ? place->integer(0, most_places - 1) : -1);
        Level& level = levels_.emplace_back();
        level.width = field["width"].integer(1, farthest);
        level.height = field["height"].integer(1, farthest);
        if (const auto view = field.find("view")) level.view = view->choice<Projection>();
        level.cropped = field.flag_or("cropped", false);
        if (const auto shift = field.find("shift")) {
            level.shift = read_point(*shift, 0, farthest);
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

    void read_room(const Field& field) {
        field.warn_of_others({"id",          "level",    "kind",     "rects", "halves",         "label",
                              "source",      "keywords", "template", "added", "name",           "purpose",
                              "description", "drawn",    "floor",    "walls", "surfaces_drawn", "shape",
                              "outline",     "guides",   "node",     "roles", "details",        "faction"});
        const int level = level_of(field["level"]);
        if (!rooms_.emplace(read_id(field["id"]), RoomRef{level, static_cast<RoomId>(levels_[level].rooms.size())})
                 .second)
            field["id"].fail("is used twice. Give each its own id.");
        Room& room = add_to(level, &Level::rooms);
        room.kind = field["kind"].choice<RoomKind>();
        for (const Field& rect : field["rects"].items()) room.rects.push_back(read_cells(levels_[level], rect));
        for (const Field& half : field.items_of("halves")) {
            room.halves.push_back(read_half(half, -farthest, farthest));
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
        if (const auto faction = field.find("faction")) room.faction = faction->integer(0, INT32_MAX);
        room.drawn = field.flag_or("drawn", false);
        room.node = field.text_or("node");
        for (const Field& role : field.items_of("roles")) room.roles.push_back(role.text());
        if (const auto floor = field.find("floor")) room.surfaces.floor = floor->choice<FloorType>();
        if (const auto walls = field.find("walls")) room.surfaces.walls = walls->choice<WallStyle>();
        room.surfaces.drawn = field.flag_or("surfaces_drawn", false);
        read_curves(levels_[level], field, room);
    }

    void read_opening(const Field& field) {
        field.warn_of_others({"id", "level", "from", "to", "kind", "rooms", "key", "style", "material", "barrier",
                              "barred_side", "added", "one_way", "stays_open", "spends", "details"});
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
        opening.passing = read_passing(field, rooms[0], rooms[1]);
    }

    Landing read_landing(const Field& field, const std::string& prefix) const {
        const auto size = field.find(prefix + "size");
        const RoomRef room = room_of(field[prefix + "room"]);
        return {room, read_cell(levels_[room.level], field[prefix + "at"]), size ? size->integer(1, 100) : 1};
    }

    void read_stairs(const Field& field) {
        field.warn_of_others({"id", "kind", "door", "style", "material", "barrier", "direction", "room", "at", "size",
                              "to_room", "to_at", "to_size", "key", "added", "one_way", "stays_open", "spends",
                              "details"});
        require_new_id(field, ids_);
        Stairs& stairs = dungeon_.stairs.emplace_back();
        const std::string kind = field["kind"].text();
        if (kind != "stairs" && kind != "trapdoor") field["kind"].fail_choice({"stairs", "trapdoor"});
        if (kind == "trapdoor")
            stairs.door = field.find("door") ? field["door"].choice<OpeningKind>() : OpeningKind::door;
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

    void read_feature(const Field& field) {
        const RoomRef room = room_of(field["room"]);
        add_to(room.level, &Level::features) = feature_of(field, room);
    }

    void read_stand_in(const Field& field) {
        const RoomRef room = room_of(field["room"]);
        stand_ins_.push_back({room.level, feature_of(field, room)});
    }

    Feature feature_of(const Field& field, RoomRef room) const {
        field.warn_of_others({"kind", "room", "at", "size", "facing", "key", "label", "stocked", "key_kind", "location",
                              "outer_key", "description", "details", "stats", "part"});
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
        if (const auto stats = field.find("stats")) feature.stats = SharedStats(read_stats(*stats));
        if (const auto part = field.find("part")) feature.part = part->choice<StoryPart>();
        return feature;
    }

    void read_terrain(const Field& field) {
        field.warn_of_others({"kind", "level", "rects", "key", "facing"});
        Level& level = levels_[level_of(field["level"])];
        TerrainPatch& patch = level.terrain.emplace_back();
        patch.kind = field["kind"].choice<TerrainKind>();
        for (const Field& rect : field["rects"].items()) patch.rects.push_back(read_cells(level, rect));
        patch.key = read_key(field);
        if (const auto facing = field.find("facing")) patch.facing = facing->choice<Side>();
    }

    void read_region(const Field& field) {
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

    void read_note(const Field& field) {
        const auto level = field.find("level") ? std::optional(level_of(field["level"])) : std::nullopt;
        Note& note = level ? add_to(*level, &Level::notes) : dungeon_.notes.emplace_back();
        note = note_of(field, text_size_on(level));
    }

    static Note note_of(const Field& field, size_t text_size) {
        field.warn_of_others({"message", "kind", "amount", "source", "level"});
        Note note{field["message"].text(), read_source(field, text_size)};
        if (const auto kind = field.find("kind")) note.kind = kind->choice<NoteKind>();
        if (const auto amount = field.find("amount")) note.amount = amount->integer(0, INT32_MAX);
        return note;
    }

    void read_caption(const Field& field) {
        field.warn_of_others({"level", "text", "at", "stocked"});
        Level& level = levels_[level_of(field["level"])];
        level.captions.push_back(
            {field["text"].text(), read_cell(level, field["at"]), field.flag_or("stocked", false)});
    }

    static void read_skipped_edit(const Field& field, Dungeon& dungeon) {
        field.warn_of_others({"edit", "reason"});
        const int edit = field["edit"].integer(0, INT32_MAX);
        if (edit >= std::ssize(dungeon.recipe.edits)) field["edit"].fail("names an edit that is not in the recipe.");
        dungeon.skipped_edits.push_back({edit, field["reason"].text()});
    }

    std::vector<Path> read_paths(const std::vector<Field>& fields) {
        std::vector<Path> paths;
        std::unordered_map<int, int> index_of;
        ids_ = {};
        for (const Field& field : fields) {
            field.warn_of_others({"id", "kind", "parent", "from", "to", "rooms", "key"});
            require_new_id(field, ids_);
            index_of.emplace(read_id(field["id"]), static_cast<int>(index_of.size()));
        }
        for (const Field& field : fields) {
            Path& path = paths.emplace_back();
            path.kind = field["kind"].choice<PathKind>();
            if (const auto parent = field.find("parent")) {
                if (!index_of.contains(read_id(*parent))) parent->fail("names a path that is not in the file.");
                path.parent = index_of[read_id(*parent)];
            }
            path.from = optional_room(field, "from");
            path.to = optional_room(field, "to");
            for (const Field& room : field["rooms"].items()) path.rooms.push_back(room_of(room));
            path.key = read_key(field);
        }
        return paths;
    }

    const ByteSource& source_;
    std::vector<std::string>& warnings_;
    bool begun_ = false;
    std::set<std::string_view> read_;
    Dungeon dungeon_;
    ObjectCatalog objects_;
    std::vector<Level> levels_;
    /// -1 for the world's own.
    std::vector<int> place_of_level_;
    std::vector<StandIn> stand_ins_;
    std::unordered_map<int, RoomRef> rooms_;
    /// Those of the list being read.
    std::unordered_set<int> ids_;
};

const std::array<DungeonReader::ListReader, 10> DungeonReader::lists{
    {{"levels", "", &DungeonReader::read_level},
     {"rooms", "levels", &DungeonReader::read_room},
     {"openings", "rooms", &DungeonReader::read_opening},
     {"stairs", "rooms", &DungeonReader::read_stairs},
     {"features", "rooms", &DungeonReader::read_feature},
     {"stand_ins", "rooms", &DungeonReader::read_stand_in},
     {"terrain", "levels", &DungeonReader::read_terrain},
     {"regions", "levels", &DungeonReader::read_region},
     {"captions", "levels", &DungeonReader::read_caption},
     {"notes", "levels", &DungeonReader::read_note}}};

}  // namespace

void require_within_limits(const Dungeon& dungeon) {
    int64_t spanned = 0;
    int64_t allowed = most_cells_in_all;
    for (int index = 0; index < dungeon.level_count(); ++index) {
        const Level& level = dungeon.level(index);
        double floor = 0;
        for (const Room& room : level.rooms) floor += room.area_in_cells();
        floor = std::max(floor, work_of_curves_and_terrain(level));
        const int64_t cells = std::max(level.floor_bounds().area(), static_cast<int64_t>(std::min(floor, 1e18)));
        if (std::max(cells, level.extent().area()) > largest_level_cells ||
            std::max(level.width, level.height) > farthest) {
            throw Error("levels[{}] spans more than {} cells. Check its size and its rooms' rects.", index,
                        with_commas(largest_level_cells));
        }
        spanned += cells;
        allowed += more_cells_for_each_room * std::ssize(level.rooms);
    }
    if (spanned > allowed) {
        throw Error("its levels span more than {} cells in all, and {} for each room. Save fewer levels in one file.",
                    with_commas(most_cells_in_all), with_commas(more_cells_for_each_room));
    }
}

DungeonFile read_dungeon(const ByteSource& source, std::vector<std::string>& warnings) {
    return DungeonReader(source, warnings).run();
}

}  // namespace undercroft
