#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "model/adventure_json.hpp"
#include "model/colour_text.hpp"
#include "model/dungeon_json.hpp"
#include "model/geometry_json.hpp"
#include "model/joined_world.hpp"

namespace undercroft {
namespace {

Json range_of(TextRange range) {
    return Json::array({range.begin, range.end});
}

void add_passing(Json& json, PassingRules passing, const Json& from, const Json& to) {
    // In an excerpt, the room that stairs are passed from may be left out.
    Json side = passing.one_way == Travel::forwards ? from : to;
    if (passing.one_way && !side.is_null()) json["one_way"] = std::move(side);
    if (passing.stays_open) json["stays_open"] = true;
    if (passing.spends) json["spends"] = true;
}

void add_details(Json& json, const Details& details) {
    if (!details.empty()) json["details"] = details_json(details);
}

/// Writes item by item, since a novel as one JSON tree would take gigabytes.
class DungeonWriter {
public:
    DungeonWriter(const JoinedWorld& world, const ByteSink& sink)
        : world_(world), dungeon_(world.whole), sink_(sink), first_room_{0} {
        for (const LevelEntry& entry : dungeon_.levels) {
            first_room_.push_back(first_room_.back() + static_cast<int>(entry.level->rooms.size()));
        }
    }

    void run() && {
        out_ = fmt::format("{{\n\"format\": \"{}\", \"version\": {}, \"cell_feet\": {}", dungeon_format,
                           dungeon_version, cell_feet);
        write_heading(dungeon_);
        if (!world_.places.empty()) write_places();
        open_list("levels");
        for (level_ = 0; level_ < dungeon_.level_count(); ++level_) item(json_of(dungeon_.levels[level_]));
        close_list();
        list_by_level("rooms", &Level::rooms);
        list_by_level("openings", &Level::openings);
        list("stairs", dungeon_.stairs);
        list_by_level("features", &Level::features);
        if (!world_.stand_ins.empty()) write_stand_ins();
        if (has_any(&Level::terrain)) list_by_level("terrain", &Level::terrain);
        if (!dungeon_.paths.empty()) list("paths", dungeon_.paths);
        if (has_any(&Level::regions)) {
            list_by_level("regions", &Level::regions);
            list("catalog", dungeon_.catalog);
        }
        list_by_level("captions", &Level::captions);
        if (!dungeon_.skipped_edits.empty()) list("misfits", dungeon_.skipped_edits);
        write_notes();
        sink_(out_ + "\n}\n");
    }

private:
    void member(std::string_view name, const Json& value) { out_ += fmt::format(",\n\"{}\": {}", name, dump(value)); }

    static std::string dump(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

    void open_list(std::string_view name) {
        out_ += fmt::format(",\n\"{}\": [", name);
        id_ = 0;
    }

    void item(const Json& value) {
        out_ += id_++ == 0 ? "\n  " : ",\n  ";
        out_ += dump(value);
        if (out_.size() < megabyte) return;
        sink_(out_);
        out_.clear();
    }

    void close_list() { out_ += id_ == 0 ? "]" : "\n]"; }

    template <class Item>
    void list(std::string_view name, const std::vector<Item>& items) {
        open_list(name);
        for (const Item& each : items) item(json_of(each));
        close_list();
    }

    template <class Item>
    void list_by_level(std::string_view name, std::vector<Item> Level::*items) {
        open_list(name);
        for (level_ = 0; level_ < dungeon_.level_count(); ++level_) {
            for (const Item& each : dungeon_.level(level_).*items) item(json_of(each));
        }
        close_list();
    }

    template <class Item>
    bool has_any(std::vector<Item> Level::*items) const {
        return std::ranges::any_of(dungeon_.levels,
                                   [&](const LevelEntry& entry) { return !(*entry.level.*items).empty(); });
    }

    void write_heading(const Dungeon& dungeon) {
        if (!dungeon.name.empty()) member("name", dungeon.name);
        if (!dungeon.story.empty()) member("story", dungeon.story);
        if (!dungeon.wanderers.empty()) member("wanderers", dungeon.wanderers);
        if (!dungeon.details.empty()) member("details", details_json(dungeon.details));
        if (dungeon.adventure)
            member("adventure", adventure_json(*dungeon.adventure, [&](RoomRef ref) { return id_of(ref); }));
        member("start", id_of(dungeon.start));
        if (dungeon.goal) member("goal", id_of(dungeon.goal));
        if (dungeon.excerpt) member("excerpt", Json::array({dungeon.excerpt->first, dungeon.excerpt->last}));
        out_ += ",\n\"recipe\": " + write_recipe(dungeon.recipe);
        out_.pop_back();
    }

    void write_places() {
        out_ += ",\n\"places\": [";
        for (const JoinedPlace& place : world_.places) {
            const Dungeon& outline = place.outline;
            out_ += fmt::format("{}\n{{\"handle\": {}", &place == world_.places.data() ? "" : ",", dump(place.handle));
            if (place.within) member("within", *place.within);
            member("entrance", id_of(place.entrance));
            write_heading(outline);
            if (!place.keys.empty()) member("keys", place.keys);
            if (!outline.paths.empty()) list("paths", outline.paths);
            if (!outline.catalog.empty()) list("catalog", outline.catalog);
            if (!outline.skipped_edits.empty()) list("misfits", outline.skipped_edits);
            open_list("notes");
            for (const Note& note : outline.notes) item(json_of(note, 0));
            close_list();
            out_ += "}";
        }
        out_ += "\n]";
    }

    void write_stand_ins() {
        open_list("stand_ins");
        for (const StandIn& stand_in : world_.stand_ins) {
            level_ = stand_in.level;
            item(json_of(stand_in.feature));
        }
        close_list();
    }

    void write_notes() {
        open_list("notes");
        for (const Note& note : dungeon_.notes) item(json_of(note, 0));
        for (level_ = 0; level_ < dungeon_.level_count(); ++level_) {
            for (const Note& note : dungeon_.level(level_).notes) {
                Json json = json_of(note, dungeon_.levels[level_].text_offset);
                json["level"] = level_;
                item(json);
            }
        }
        close_list();
    }

    Json id_of(std::optional<RoomRef> ref) const { return ref ? Json(first_room_[ref->level] + ref->room) : Json(); }
    Json local_id(std::optional<RoomId> room) const { return room ? Json(first_room_[level_] + *room) : Json(); }

    Json json_of(const LevelEntry& entry) const {
        const Level& level = *entry.level;
        Json json{{"width", level.width}, {"height", level.height}};
        const auto holds_it = [&](const JoinedPlace& place) { return place.levels.contains(level_); };
        if (const auto place = std::ranges::find_if(world_.places, holds_it); place != world_.places.end())
            json["place"] = place - world_.places.begin();
        if (level.view != Projection::plan) json["view"] = name_of(level.view);
        if (level.shift != Point{}) json["shift"] = pair_of(level.shift);
        if (level.cropped) json["cropped"] = true;
        if (const Lattice* lattice = level.region_lattice()) {
            json["lattice"] = {{"origin", pair_of(lattice->origin)},
                               {"slot", pair_of(lattice->slot)},
                               {"columns", lattice->columns},
                               {"floors", lattice->floors},
                               {"ground", lattice->ground}};
            if (level.indoors) json["lattice"]["indoors"] = {{"template_designs", level.indoors->template_designs}};
        }
        return json;
    }

    Json json_of(const Room& room) const {
        Json json{{"id", id_}, {"level", level_}, {"kind", name_of(room.kind)}, {"rects", Json::array()}};
        for (const Rect& rect : room.rects) json["rects"].push_back(quad_of(rect));
        for (const HalfCell& half : room.halves) json["halves"].push_back(triple_of(half));
        if (!room.label.empty()) json["label"] = room.label;
        if (room.source) json["source"] = range_of(room.source->moved(dungeon_.levels[level_].text_offset));
        if (!room.keywords.empty()) json["keywords"] = room.keywords.get();
        if (!room.keywords.empty() || room.design) json["template"] = room.design ? Json(*room.design) : Json();
        if (room.added) json["added"] = true;
        if (!room.node.empty()) json["node"] = room.node.get();
        if (!room.roles.empty()) json["roles"] = room.roles.get();
        if (!room.name.empty()) json["name"] = room.name.get();
        if (!room.purpose.empty()) json["purpose"] = room.purpose.get();
        if (!room.description.empty()) json["description"] = room.description.get();
        add_details(json, room.details);
        if (room.faction) json["faction"] = *room.faction;
        if (room.drawn) json["drawn"] = true;
        if (room.surfaces.floor) json["floor"] = name_of(*room.surfaces.floor);
        if (room.surfaces.walls) json["walls"] = name_of(*room.surfaces.walls);
        if (room.surfaces.drawn) json["surfaces_drawn"] = true;
        if (room.shape) json["shape"] = name_of(*room.shape);
        for (const Ring& ring : room.outline) json["outline"].push_back(list_of(ring));
        for (const Ring& ring : room.guides) json["guides"].push_back(list_of(ring));
        return json;
    }

    Json json_of(const Opening& opening) const {
        Json json{{"id", id_},
                  {"level", level_},
                  {"from", pair_of(opening.from)},
                  {"to", pair_of(opening.to)},
                  {"kind", name_of(opening.kind)},
                  {"rooms", Json::array({local_id(opening.room), local_id(opening.other)})}};
        if (opening.key) json["key"] = *opening.key;
        if (!opening.style.empty()) json["style"] = opening.style.get();
        if (opening.material != DoorMaterial::wood) json["material"] = name_of(opening.material);
        if (opening.barrier != Barrier::door) json["barrier"] = name_of(opening.barrier);
        if (opening.barred_side) json["barred_side"] = local_id(opening.barred_side);
        if (opening.added) json["added"] = true;
        if (opening.keyless_lock) json["keyless_lock"] = true;
        add_passing(json, opening.passing, local_id(opening.room), local_id(opening.other));
        add_details(json, opening.details);
        return json;
    }

    Json json_of(const Stairs& stairs) const {
        Json json{{"id", id_}, {"kind", stairs.door ? "trapdoor" : "stairs"}};
        if (stairs.door) json["door"] = name_of(*stairs.door);
        if (!stairs.style.empty()) json["style"] = stairs.style;
        if (stairs.material != DoorMaterial::wood) json["material"] = name_of(stairs.material);
        if (stairs.barrier != Barrier::door) json["barrier"] = name_of(stairs.barrier);
        json["direction"] = name_of(stairs.direction);
        json["room"] = id_of(stairs.from.room);
        json["at"] = pair_of(stairs.from.at);
        if (stairs.from.size != 1) json["size"] = stairs.from.size;
        json["to_room"] = stairs.to ? id_of(stairs.to->room) : Json();
        if (stairs.to) json["to_at"] = pair_of(stairs.to->at);
        if (stairs.to && stairs.to->size != 1) json["to_size"] = stairs.to->size;
        if (stairs.key) json["key"] = *stairs.key;
        if (stairs.added) json["added"] = true;
        add_passing(json, stairs.passing, id_of(stairs.from.room), stairs.to ? id_of(stairs.to->room) : Json());
        add_details(json, stairs.details);
        return json;
    }

    Json json_of(const Feature& feature) const {
        Json json{{"kind", feature.kind->name}, {"room", local_id(feature.room)}, {"at", pair_of(feature.at)}};
        if (feature.size != Point{1, 1}) json["size"] = pair_of(feature.size);
        if (feature.offset != Point{}) json["offset"] = pair_of(feature.offset);
        if (feature.facing) json["facing"] = name_of(*feature.facing);
        if (feature.key) json["key"] = *feature.key;
        if (!feature.label.empty()) json["label"] = feature.label.get();
        if (feature.stocked) json["stocked"] = true;
        if (feature.key_kind != KeyKind::plain) json["key_kind"] = name_of(feature.key_kind);
        if (feature.location != FeatureLocation::here) json["location"] = name_of(feature.location);
        if (feature.outer_key) json["outer_key"] = *feature.outer_key;
        if (!feature.description.empty()) json["description"] = feature.description.get();
        add_details(json, feature.details);
        if (feature.stats) json["stats"] = *write_stats(*feature.stats);
        if (feature.part) json["part"] = name_of(*feature.part);
        return json;
    }

    Json json_of(const TerrainPatch& patch) const {
        Json json{{"kind", name_of(patch.kind)}, {"level", level_}, {"rects", Json::array()}};
        for (const Rect& rect : patch.rects) json["rects"].push_back(quad_of(rect));
        if (patch.key) json["key"] = *patch.key;
        if (patch.facing) json["facing"] = name_of(*patch.facing);
        return json;
    }

    Json json_of(const Path& path) const {
        Json json{{"id", id_},
                  {"kind", name_of(path.kind)},
                  {"parent", path.parent ? Json(*path.parent) : Json()},
                  {"from", id_of(path.from)}};
        if (path.to) json["to"] = id_of(path.to);
        json["rooms"] = Json::array();
        for (const RoomRef room : path.rooms) json["rooms"].push_back(id_of(room));
        if (path.key) json["key"] = *path.key;
        return json;
    }

    Json json_of(const Region& region) const {
        Json json{
            {"id", id_}, {"kind", region.kind}, {"name", region.name}, {"level", level_}, {"parts", Json::array()}};
        for (const RegionPart& part : region.parts)
            json["parts"].push_back({{"rect", quad_of(part.rect)}, {"keywords", part.keywords}});
        if (!region.handle.empty()) json["handle"] = region.handle;
        if (region.colour) json["colour"] = colour_text(*region.colour);
        return json;
    }

    Json json_of(const Caption& caption) const {
        Json json{{"level", level_}, {"text", caption.text}, {"at", pair_of(caption.at)}};
        if (caption.stocked) json["stocked"] = true;
        if (!caption.note.empty()) json["note"] = caption.note;
        return json;
    }

    static Json json_of(const SkippedEdit& skipped) { return {{"edit", skipped.edit}, {"reason", skipped.reason}}; }

    static Json json_of(const CatalogEntry& entry) { return {{"name", entry.name}, {"keywords", entry.keywords}}; }

    static Json json_of(const Note& note, int text_offset) {
        Json json{{"message", note.message}};
        if (note.kind != NoteKind::general) json["kind"] = name_of(note.kind);
        if (note.amount > 0) json["amount"] = note.amount;
        if (note.source) json["source"] = range_of(note.source->moved(text_offset));
        return json;
    }

    const JoinedWorld& world_;
    const Dungeon& dungeon_;
    const ByteSink& sink_;
    std::vector<int> first_room_;
    std::string out_;
    int level_ = 0;
    int id_ = 0;
};

}  // namespace

void write_dungeon(const Dungeon& dungeon, const ByteSink& sink, const std::stop_token& stop) {
    DungeonWriter(join_places(dungeon), [&](std::string_view part) {
        throw_if_stopped(stop);
        sink(part);
    }).run();
}

std::string write_dungeon(const Dungeon& dungeon) {
    std::string content;
    write_dungeon(dungeon, [&](std::string_view part) { content += part; });
    return content;
}

}  // namespace undercroft
