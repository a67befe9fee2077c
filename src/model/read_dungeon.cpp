#include <nlohmann/json.hpp>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/error.hpp"
#include "model/adventure_json.hpp"
#include "model/dungeon_json.hpp"
#include "model/geometry_json.hpp"
#include "model/joined_world.hpp"
#include "model/level_item_reader.hpp"
#include "model/object_catalog.hpp"
#include "model/places.hpp"

namespace undercroft {
namespace {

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
        void (LevelItemReader::*read)(const Field&);
    };
    static const std::array<ListReader, 10> lists;

    static const ListReader* list_named(std::string_view name) {
        const auto found = std::ranges::find(lists, name, &ListReader::name);
        return found == lists.end() ? nullptr : &*found;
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
        items_.begin_list();
        return [this, list, warnings = std::make_shared<FieldWarnings>(warnings_)](const Json& item, size_t index) {
            (items_.*list->read)(Field(item, fmt::format("{}[{}]", list->name, index), warnings));
        };
    }

    Dungeon finish(const Field& file) && {
        file.warn_of_others({"$schema",  "format", "version",  "cell_feet", "name",      "story",    "wanderers",
                             "details",  "start",  "goal",     "excerpt",   "recipe",    "levels",   "rooms",
                             "openings", "stairs", "features", "paths",     "regions",   "catalog",  "captions",
                             "misfits",  "notes",  "terrain",  "places",    "stand_ins", "adventure"});
        if (const auto feet = file.find("cell_feet"); feet && to_text(feet->value()) != std::to_string(cell_feet))
            feet->warn(fmt::format("a cell is always {} feet, so this was ignored.", cell_feet));
        read_outline(file, dungeon_);
        std::vector<JoinedPlace> places = read_places(file);
        items_.move_levels_to_dungeon();
        require_within_limits(dungeon_);
        return split_places({std::move(dungeon_), std::move(places), items_.take_stand_ins()});
    }

    /// What a dungeon and a place both have, apart from the recipe and the notes.
    void read_outline(const Field& field, Dungeon& dungeon) {
        dungeon.name = field.text_or("name");
        dungeon.story = field.text_or("story");
        for (const Field& line : field.items_of("wanderers")) dungeon.wanderers.push_back(line.text());
        dungeon.details = read_details(field);
        if (const auto adventure = field.find("adventure"))
            dungeon.adventure = read_adventure(*adventure, [&](const Field& id) { return items_.room_of(id); });
        if (const auto excerpt = field.find("excerpt")) {
            const Point ends = read_point(*excerpt, 0, longest_level_side);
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
        const std::vector<int>& place_of_level = items_.place_of_level();
        if (std::ssize(fields) > most_places) file["places"].fail(fmt::format("has more than {} places.", most_places));
        if (!std::ranges::is_sorted(place_of_level) ||
            (!place_of_level.empty() && (place_of_level.front() >= 0 || place_of_level.back() >= std::ssize(fields))))
            file["levels"].fail(
                "must list the world's own levels first, and then those of each of its places in turn.");
        std::vector<JoinedPlace> places;
        std::vector<int> depths;
        for (const Field& field : fields) {
            const int index = static_cast<int>(places.size());
            const auto [first, end] = std::equal_range(place_of_level.begin(), place_of_level.end(), index);
            if (first == end) field.fail("has no level. Give one this `place`.");
            JoinedPlace& place = places.emplace_back(read_place(field));
            place.levels = {static_cast<int>(first - place_of_level.begin()),
                            static_cast<int>(end - place_of_level.begin()) - 1};
            const int outer = place_of_level[place.entrance.level];
            if (outer >= index) field["entrance"].fail("must be a room of the world or of an earlier place.");
            if (outer >= 0) place.within = outer;
            if (depths.emplace_back(outer < 0 ? 1 : depths[outer] + 1) > deepest_place)
                field.fail(fmt::format("lies more than {} entrances deep.", deepest_place));
        }
        return places;
    }

    JoinedPlace read_place(const Field& field) {
        field.warn_of_others({"handle", "within", "entrance", "name", "story", "wanderers", "details", "start", "goal",
                              "recipe", "keys", "paths", "catalog", "misfits", "notes", "adventure"});
        JoinedPlace place{{.recipe = read_recipe(field["recipe"], warnings_)}, field["handle"].text()};
        if (place.handle.empty()) field["handle"].fail("is empty. Give each place its own.");
        place.entrance = items_.room_of(field["entrance"]);
        read_outline(field, place.outline);
        for (const Field& pair : field.items_of("keys"))
            place.keys[read_id(pair.items(2)[0])] = read_id(pair.items(2)[1]);
        for (const Field& note : field.items_of("notes"))
            place.outline.notes.push_back(note_of(note, place.outline.recipe.text_or_nothing().size()));
        return place;
    }

    std::optional<RoomRef> optional_room(const Field& field, std::string_view name) const {
        const auto member = field.find(name);
        return member ? std::optional(items_.room_of(*member)) : std::nullopt;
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
        std::unordered_set<int> ids;
        for (const Field& field : fields) {
            field.warn_of_others({"id", "kind", "parent", "from", "to", "rooms", "key"});
            require_new_id(field, ids);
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
            for (const Field& room : field["rooms"].items()) path.rooms.push_back(items_.room_of(room));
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
    LevelItemReader items_{dungeon_, objects_};
};

const std::array<DungeonReader::ListReader, 10> DungeonReader::lists{
    {{"levels", "", &LevelItemReader::read_level},
     {"rooms", "levels", &LevelItemReader::read_room},
     {"openings", "rooms", &LevelItemReader::read_opening},
     {"stairs", "rooms", &LevelItemReader::read_stairs},
     {"features", "rooms", &LevelItemReader::read_feature},
     {"stand_ins", "rooms", &LevelItemReader::read_stand_in},
     {"terrain", "levels", &LevelItemReader::read_terrain},
     {"regions", "levels", &LevelItemReader::read_region},
     {"captions", "levels", &LevelItemReader::read_caption},
     {"notes", "levels", &LevelItemReader::read_note}}};

}  // namespace

DungeonFile read_dungeon(const ByteSource& source, std::vector<std::string>& warnings) {
    return DungeonReader(source, warnings).run();
}

}  // namespace undercroft
