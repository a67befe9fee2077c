#include <unordered_map>
#include <unordered_set>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "dungeon/colour_text.hpp"
#include "dungeon/dungeon_json.hpp"
#include "dungeon/floor_plan.hpp"
#include "dungeon/geometry_json.hpp"

namespace undercroft {
namespace {

constexpr int farthest = 10'000'000;
constexpr int longest_opening = 10'000;
/// A slip of a few cells is for the check to explain. Anything further outside its level is refused.
constexpr int farthest_astray = 100;
constexpr int64_t most_cells_in_all = 1'000'000'000;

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

Lattice read_lattice(const Field& field) {
    const int floors = field["floors"].integer(1, 1000);
    return {read_point(field["origin"], 0, 1000), read_point(field["slot"], 1, 100), field["columns"].integer(1, 1000),
            floors, field["ground"].integer(0, floors - 1)};
}

void require_distinct_ids(const std::vector<Field>& items) {
    std::unordered_set<int> seen;
    for (const Field& item : items) {
        if (!seen.insert(read_id(item["id"])).second) item["id"].fail("is used twice. Give each its own id.");
    }
}

class Reader {
public:
    Dungeon run(const Field& file, std::vector<std::string>& warnings) && {
        require_version(file, dungeon_version);
        dungeon_.recipe = read_recipe(file["recipe"], warnings);
        dungeon_.name = file.text_or("name");
        dungeon_.story = file.text_or("story");
        for (const Field& line : file.items_of("wanderers")) dungeon_.wanderers.push_back(line.text());
        if (const auto excerpt = file.find("excerpt")) {
            const Point ends = read_point(*excerpt, 0, farthest);
            dungeon_.excerpt = {ends.x, ends.y};
        }
        for (const Field& level : file["levels"].items()) read_level(level);
        for (const Field& room : identified(file["rooms"].items())) read_room(room);
        for (const Field& opening : identified(file["openings"].items())) read_opening(opening);
        for (const Field& stairs : identified(file.items_of("stairs"))) read_stairs(stairs);
        for (const Field& feature : file.items_of("features")) read_feature(feature);
        for (const Field& region : file.items_of("regions")) read_region(region);
        for (const Field& entry : file.items_of("catalog"))
            dungeon_.catalog.push_back({entry["name"].text(), read_keywords(entry)});
        for (const Field& note : file.items_of("notes")) read_note(note);
        for (const Field& caption : file.items_of("captions")) read_caption(caption);
        for (const Field& misfit : file.items_of("misfits")) read_misfit(misfit);
        read_paths(identified(file.items_of("paths")));
        dungeon_.start = optional_room(file, "start");
        dungeon_.goal = optional_room(file, "goal");
        for (Level& level : levels_) {
            require_sane_size(level);
            dungeon_.add_level(std::move(level));
        }
        return std::move(dungeon_);
    }

private:
    static std::vector<Field> identified(std::vector<Field> items) {
        require_distinct_ids(items);
        return items;
    }

    void require_sane_size(const Level& level) {
        double floor = 0;
        for (const Room& room : level.rooms) floor += room.area_in_cells();
        const int64_t cells = std::max(level.floor_bounds().area(), static_cast<int64_t>(std::min(floor, 1e18)));
        if (cells > largest_level_cells) {
            throw Error("the rooms of levels[{}] span more than {} cells. Check their rects.", dungeon_.level_count(),
                        with_commas(largest_level_cells));
        }
        cells_in_all_ += cells;
        if (cells_in_all_ > most_cells_in_all) {
            throw Error("its levels span more than {} cells in all. Save fewer levels in one file.",
                        with_commas(most_cells_in_all));
        }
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

    std::optional<RoomRef> optional_room(const Field& field, std::string_view name) const {
        const auto member = field.find(name);
        return member ? std::optional(room_of(*member)) : std::nullopt;
    }

    RoomId room_on(int level, const Field& field) const {
        const RoomRef ref = room_of(field);
        if (ref.level != level) field.fail("names a room on another level.");
        return ref.room;
    }

    std::optional<TextRange> read_source(const Field& field) const {
        const auto source = field.find("source");
        if (!source) return std::nullopt;
        const Point ends = read_point(*source, 0, static_cast<int>(dungeon_.recipe.text_or_nothing().size()));
        if (ends.x > ends.y) source->fail("ends before it begins.");
        return TextRange{ends.x, ends.y};
    }

    void read_level(const Field& field) {
        Level& level = levels_.emplace_back();
        level.width = field["width"].integer(1, farthest);
        level.height = field["height"].integer(1, farthest);
        if (const auto view = field.find("view")) level.view = view->choice<Projection>();
        if (const auto shift = field.find("shift")) {
            level.shift = read_point(*shift, 0, farthest);
            if (level.sheet().empty()) shift->fail("lies outside its level.");
        }
        if (level.sheet().area() > largest_level_cells)
            field.fail(
                fmt::format("has more than {} cells. Check its width and height.", with_commas(largest_level_cells)));
        if (const auto lattice = field.find("lattice")) {
            level.lattice = read_lattice(*lattice);
            near_level(level, *lattice, level.lattice->cells_of(level.lattice->slots()));
        }
    }

    void read_room(const Field& field) {
        const int level = level_of(field["level"]);
        rooms_[read_id(field["id"])] = {level, static_cast<RoomId>(levels_[level].rooms.size())};
        Room& room = levels_[level].rooms.emplace_back();
        room.kind = field["kind"].choice<RoomKind>();
        for (const Field& rect : field["rects"].items()) room.rects.push_back(read_cells(levels_[level], rect));
        for (const Field& half : field.items_of("halves")) {
            room.halves.push_back(read_half(half, -farthest, farthest));
            near_level(levels_[level], half, cell_rect(room.halves.back().at));
        }
        room.label = field.text_or("label");
        room.source = read_source(field);
        room.keywords = read_keywords(field);
        if (const auto design = field.find("template")) room.design = design->text();
        room.added = field.flag_or("added", false);
        room.name = field.text_or("name");
        room.purpose = field.text_or("purpose");
        room.description = field.text_or("description");
    }

    void read_opening(const Field& field) {
        const int level = level_of(field["level"]);
        Opening& opening = levels_[level].openings.emplace_back();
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
        if (const auto side = field.find("barred_side")) opening.barred_side = room_on(level, *side);
        opening.added = field.flag_or("added", false);
    }

    Landing read_landing(const Field& field, const std::string& prefix) const {
        const auto size = field.find(prefix + "size");
        const RoomRef room = room_of(field[prefix + "room"]);
        return {room, read_cell(levels_[room.level], field[prefix + "at"]), size ? size->integer(1, 100) : 1};
    }

    void read_stairs(const Field& field) {
        Stairs& stairs = dungeon_.stairs.emplace_back();
        const std::string kind = field["kind"].text();
        if (kind != "stairs" && kind != "trapdoor") field["kind"].fail_choice({"stairs", "trapdoor"});
        if (kind == "trapdoor")
            stairs.door = field.find("door") ? field["door"].choice<OpeningKind>() : OpeningKind::door;
        stairs.direction = field["direction"].choice<Climb>();
        stairs.from = read_landing(field, "");
        if (field.find("to_room")) stairs.to = read_landing(field, "to_");
        stairs.style = field.text_or("style");
        stairs.key = read_key(field);
        stairs.added = field.flag_or("added", false);
    }

    void read_feature(const Field& field) {
        const RoomRef room = room_of(field["room"]);
        Feature& feature = levels_[room.level].features.emplace_back();
        feature.kind = field["kind"].text();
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
    }

    void read_region(const Field& field) {
        Level& level = levels_[level_of(field["level"])];
        Region& region = level.regions.emplace_back();
        region.kind = field["kind"].text();
        region.name = field.text_or("name");
        region.handle = field.text_or("handle");
        if (const auto colour = field.find("colour")) region.colour = read_colour(*colour);
        for (const Field& part : field["parts"].items())
            region.parts.push_back({read_cells(level, part["rect"]), read_keywords(part)});
    }

    void read_note(const Field& field) {
        const auto level = field.find("level");
        (level ? levels_[level_of(*level)].notes : dungeon_.notes)
            .push_back({field["message"].text(), read_source(field)});
    }

    void read_caption(const Field& field) {
        Level& level = levels_[level_of(field["level"])];
        level.captions.push_back(
            {field["text"].text(), read_cell(level, field["at"]), field.flag_or("stocked", false)});
    }

    void read_misfit(const Field& field) {
        const int edit = field["edit"].integer(0, INT32_MAX);
        if (edit >= std::ssize(dungeon_.recipe.edits)) field["edit"].fail("names an edit that is not in the recipe.");
        dungeon_.misfits.push_back({edit, field["reason"].text()});
    }

    void read_paths(const std::vector<Field>& fields) {
        std::unordered_map<int, int> index_of;
        for (const Field& field : fields) index_of.emplace(read_id(field["id"]), static_cast<int>(index_of.size()));
        for (const Field& field : fields) {
            Path& path = dungeon_.paths.emplace_back();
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
    }

    Dungeon dungeon_;
    std::vector<Level> levels_;
    int64_t cells_in_all_ = 0;
    std::unordered_map<int, RoomRef> rooms_;
};

}  // namespace

Dungeon read_dungeon(const Field& file, std::vector<std::string>& warnings) {
    return Reader().run(file, warnings);
}

}  // namespace undercroft
