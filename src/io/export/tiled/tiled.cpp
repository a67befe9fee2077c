#include "io/export/tiled/tiled.hpp"

#include <nlohmann/json.hpp>

#include "analysis/level_geometry.hpp"
#include "analysis/read_aloud_texts.hpp"
#include "base/error.hpp"
#include "base/wording.hpp"
#include "io/export/format/picture.hpp"
#include "io/export/format/titles.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "io/export/tiled/cut_tiles.hpp"
#include "io/png/png.hpp"
#include "model/describe.hpp"
#include "model/passing.hpp"
#include "render/scene/lights.hpp"

namespace undercroft::tiled {
namespace {

constexpr int usual_tile_size = 64;
constexpr std::string_view wall_type = "wall";
constexpr const char* tileset_suffix = "-tiles.png";

/// Tiled's custom properties. What is empty or false is left out.
class TiledProperties {
public:
    TiledProperties& text(const char* name, std::string_view value) {
        return value.empty() ? *this : add(name, "string", value);
    }
    TiledProperties& flag(const char* name, bool value) { return value ? add(name, "bool", true) : *this; }
    TiledProperties& number(const char* name, std::optional<int> value) {
        return value ? add(name, "int", *value) : *this;
    }

    /// Rooms are the first objects, so a room's id is its number on the map.
    TiledProperties& room(const char* name, std::optional<RoomId> id) {
        return id ? add(name, "object", *id + 1) : *this;
    }

    TiledProperties& rules(PassingRules passing) {
        return flag("stays_open", passing.stays_open).flag("spends", passing.spends);
    }
    TiledProperties& words(const char* name, const std::vector<std::string>& words) {
        std::string all;
        for (const std::string& word : words) all += (all.empty() ? "" : ",") + word;
        return text(name, all);
    }

    TiledProperties& add(const char* name, const char* type, Json value) {
        list_.push_back({{"name", name}, {"type", type}, {"value", std::move(value)}});
        return *this;
    }

    void give_to(Json& owner) const {
        if (!list_.empty()) owner["properties"] = list_;
    }

private:
    Json list_ = Json::array();
};

class TiledWriter {
public:
    TiledWriter(const FormatRequest& request, int level, int tile_pixels)
        : dungeon_(request.shown),
          for_gm_(request.view.audience == Audience::gm),
          index_(level),
          level_(dungeon_.level(level)),
          cells_(tabletop::exported_cells(level_)),
          pixels_(tile_pixels) {}

    std::string write(const CutTiles& tileset, const std::string& image) {
        for (const CutLayer& layer : tileset.layers()) {
            Json& tiles = add_layer("tilelayer", layer.name, true);
            tiles.update({{"width", cells_.w}, {"height", cells_.h}, {"data", layer.tiles.cells()}});
        }
        add_rooms();
        add_terrain();
        add_links();
        add_features();
        add_regions();
        add_walls_and_lights();
        Json map{{"type", "map"},
                 {"version", "1.8"},
                 {"orientation", "orthogonal"},
                 {"renderorder", "right-down"},
                 {"infinite", false},
                 {"width", cells_.w},
                 {"height", cells_.h},
                 {"tilewidth", pixels_},
                 {"tileheight", pixels_},
                 {"nextlayerid", layers_.size() + 1},
                 {"nextobjectid", objects_ + 1}};
        TiledProperties()
            .text("title", title_of(dungeon_))
            .number("level", index_ + 1)
            .number("cell_feet", cell_feet)
            .text("view", name_of(level_.view))
            .text("story", dungeon_.story)
            .give_to(map);
        map["tilesets"] = Json::array({described(tileset, image)});
        map["layers"] = std::move(layers_);
        return map.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
    }

private:
    Json described(const CutTiles& tileset, const std::string& image) const {
        const Point extent = tileset.extent();
        Json tiles = Json::array();
        for (const CutTile& tile : tileset.tiles()) {
            tiles.push_back({{"id", tiles.size()}, {"type", tile.type}});
            TiledProperties()
                .flag("solid", tile.type == "rock" && !tile.symbol)
                .text("walls", tile.walls)
                .text("terrain", tile.terrain.kind ? name_of(*tile.terrain.kind) : "")
                .flag("bridged", tile.terrain.bridged)
                .flag("impassable", !tile.terrain.is_passable())
                .give_to(tiles.back());
        }
        return {{"firstgid", 1},
                {"name", "dungeon"},
                {"image", image},
                {"imagewidth", extent.x * pixels_},
                {"imageheight", extent.y * pixels_},
                {"tilewidth", pixels_},
                {"tileheight", pixels_},
                {"columns", extent.x},
                {"tilecount", extent.x * extent.y},
                {"margin", 0},
                {"spacing", 0},
                {"tiles", std::move(tiles)}};
    }

    Json& add_layer(const char* type, const std::string& name, bool visible) {
        layers_.push_back({{"id", layers_.size() + 1},
                           {"name", name},
                           {"type", type},
                           {"x", 0},
                           {"y", 0},
                           {"opacity", 1},
                           {"visible", visible}});
        return layers_.back();
    }

    /// The objects added next go on it.
    void start_objects(const char* name, const char* colour, bool visible = true) {
        add_layer("objectgroup", name, visible)
            .update({{"opacity", 0.4}, {"color", colour}, {"draworder", "index"}, {"objects", Json::array()}});
    }

    double in_pixels(double cells) const { return std::round(cells * pixels_ * 100) / 100; }

    Json& add_object(std::string_view type, std::string_view name, Vec at, Point size, TiledProperties properties) {
        // Godot's importer, YATI, makes a solid body of any object that does not say otherwise.
        properties.text("godot_node_type", type == wall_type ? "staticbody" : "area");
        Json& all = layers_.back()["objects"];
        all.push_back({{"id", ++objects_},
                       {"name", name},
                       {"type", type},
                       {"x", in_pixels(at.x - cells_.x)},
                       {"y", in_pixels(at.y - cells_.y)},
                       {"width", size.x * pixels_},
                       {"height", size.y * pixels_},
                       {"rotation", 0},
                       {"visible", true}});
        properties.give_to(all.back());
        return all.back();
    }

    void add_box(std::string_view type, std::string_view name, Rect cells, const TiledProperties& properties) {
        add_object(type, name, vec(cells.corner()), {cells.w, cells.h}, properties);
    }

    /// `shape` is "polygon" or "polyline".
    void add_line(const char* shape, std::string_view type, std::string_view name, const Polyline& line,
                  const TiledProperties& properties) {
        Json& points = add_object(type, name, line.front(), {}, properties)[shape] = Json::array();
        for (const Vec place : line)
            points.push_back({{"x", in_pixels(place.x - line[0].x)}, {"y", in_pixels(place.y - line[0].y)}});
    }

    void add_rooms() {
        start_objects("rooms", "#2f8fe0");
        std::vector<std::string_view> paths(level_.rooms.size());
        for (const Path& path : dungeon_.paths) {
            for (const RoomRef ref : path.rooms) {
                if (ref.level == index_) paths[ref.room] = name_of(path.kind);
            }
        }
        const std::vector<std::string> descriptions = read_aloud_texts(dungeon_, index_);
        for (RoomId id = 0; id < std::ssize(level_.rooms); ++id) {
            const Room& room = level_.rooms[id];
            TiledProperties properties;
            properties.flag("start", dungeon_.start == RoomRef{index_, id} && (for_gm_ || index_ == 0));
            properties.text("shape", room.shape ? name_of(*room.shape) : "");
            if (for_gm_) {
                properties.number("number", id + 1).flag("goal", dungeon_.goal == RoomRef{index_, id});
                properties.text("path", paths[id]).words("keywords", room.keywords);
                properties.text("template", room.design.value_or("")).flag("added", room.added);
                properties.text("purpose", room.purpose).text("description", descriptions[id]);
                properties.text("node", room.node).words("roles", room.roles);
            }
            const std::string& name = room.name.empty() ? room.label : room.name;
            Polyline outline = room.rects.size() == 1 && room.halves.empty() && room.outline.empty()
                                   ? Polyline()
                                   : outer_edge_of(room);
            if (outline.empty()) {
                add_box(name_of(room.kind), name, room.bounds(), properties);
            } else {
                outline.pop_back();
                add_line("polygon", name_of(room.kind), name, outline, properties);
            }
        }
    }

    void add_terrain() {
        if (level_.terrain.empty()) return;
        start_objects("terrain", "#2fb0c0", false);
        for (const TerrainPatch& patch : level_.terrain) {
            TiledProperties properties;
            properties.flag("impassable", is_impassable(patch.kind) && !patch.key)
                .text("facing", patch.facing ? name_of(*patch.facing) : "");
            if (for_gm_) properties.number("key", patch.key);
            for (const Rect rect : patch.rects) add_box(name_of(patch.kind), "", rect, properties);
        }
    }

    static std::string_view name_of_barrier(Barrier barrier) {
        return barrier == Barrier::door ? "" : name_of(barrier);
    }

    void add_links() {
        start_objects("openings", "#e8890c");
        for (const Opening& opening : level_.openings) {
            TiledProperties properties;
            properties.room("room", opening.room).room("other", opening.other).number("key", opening.key);
            properties.room("barred_side", opening.barred_side).flag("added", opening.added);
            properties.text("barrier", name_of_barrier(opening.barrier));
            properties.room("one_way", one_way_side(opening)).rules(opening.passing);
            // Among doors that all have a style, one without would stand out as locked.
            if (for_gm_) properties.text("style", opening.style);
            add_line("polyline", name_of(opening.kind), "", {vec(opening.from), vec(opening.to)}, properties);
        }
        start_objects("stairs", "#9a5fd0");
        for (const StairsEnd& end : stairs_on(dungeon_, index_)) {
            const Stairs& stairs = *end.stairs;
            TiledProperties properties;
            properties.room("room", end.here.room.room).text("direction", name_of(end.direction));
            properties.text("door", stairs.door ? name_of(*stairs.door) : "").number("key", stairs.key);
            properties.text("barrier", name_of_barrier(stairs.barrier));
            // The room that they are passed from may be in another file, where no property can refer to it.
            const PassingRules passing = passing_from(end);
            if (passing.one_way) properties.text("one_way_end", passing.allows(Travel::forwards) ? "entry" : "exit");
            properties.rules(passing).flag("drop", is_drop(stairs));
            if (for_gm_) properties.text("style", stairs.style);
            if (end.there) {
                const Point at =
                    end.there->at - tabletop::exported_cells(dungeon_.level(end.there->room.level)).corner();
                properties.number("to_level", end.there->room.level + 1).number("to_x", at.x).number("to_y", at.y);
            }
            add_box(stairs.door ? "trapdoor" : "stairs", "", end.here.rect(), properties);
        }
    }

    void add_features() {
        for (const bool keys : {true, false}) {
            if (keys && !for_gm_) continue;
            start_objects(keys ? "keys" : "features", keys ? "#f2bd2c" : "#4fa86a");
            for (const Feature& feature : level_.features) {
                if ((feature.is(ObjectRole::key)) != keys) continue;
                TiledProperties properties;
                properties.room("room", feature.room).number("key", feature.key).flag("stocked", feature.stocked);
                properties.text("facing", feature.facing ? name_of(*feature.facing) : "");
                properties.text("key_kind", feature.key_kind == KeyKind::plain ? "" : name_of(feature.key_kind));
                add_box(feature.kind->name, feature.label, feature.rect(), properties);
            }
        }
    }

    void add_regions() {
        if (!for_gm_) return;
        start_objects("regions", "#d0508a", false);
        int number = 0;
        for (const Region& region : level_.regions) {
            ++number;
            for (const RegionPart& part : region.parts)
                add_box(region.kind, region.name, part.rect,
                        TiledProperties().number("region", number).words("keywords", part.keywords));
        }
        start_objects("notes", "#808080", false);
        for (const Caption& caption : level_.captions)
            add_object("note", caption.text, centre_of(cell_rect(caption.at)), {}, {})["point"] = true;
    }

    void add_walls_and_lights() {
        start_objects("walls", "#d03030", false);
        for (const Polyline& line : tabletop::wall_lines_of(LevelGeometry(level_, tabletop::is_gap)))
            add_line("polyline", wall_type, "", line, {});
        start_objects("lights", "#ffd84d", false);
        for (const Light& light : lights_of(dungeon_, index_)) {
            TiledProperties properties;
            properties.add("range", "float", std::round(light.range * 100) / 100);
            properties.add("color", "color", fmt::format("#ff{:06x}", light.colour.hex()));
            add_object("light", "", light.at, {}, properties)["point"] = true;
        }
    }

    const Dungeon& dungeon_;
    bool for_gm_;
    int index_;
    const Level& level_;
    Rect cells_;
    int pixels_;
    Json layers_ = Json::array();
    int objects_ = 0;
};

FormatPlan plan_tiled(const FormatRequest& request) {
    constexpr int64_t most_cells = 16'000'000;
    FormatPlan plan;
    for (const int level : tabletop::levels_to_lay_out(request, plan)) {
        const Rect exported = tabletop::exported_cells(request.shown.level(level));
        if (exported.area() > most_cells) {
            throw UsageError("Level {} has {}, and a Tiled map can have {}. Make the level smaller.", level + 1,
                             counted(exported.area(), "cell"), with_commas(most_cells));
        }
        const auto tileset = std::make_shared<const CutTiles>(request, level);
        const Rect sheet{0, 0, tileset->extent().x, tileset->extent().y};
        const int pixels = pixels_per_cell_of(request, sheet, usual_tile_size);
        const FileSize image_size{checked_picture_size(request, level, sheet, pixels, plan).pixels};
        const std::filesystem::path map = request.file_of(level);
        const std::string image = map.stem().string() + tileset_suffix;
        const auto make_map = [&request, level, pixels, tileset, image](const WriteProgress&, const ByteSink& sink) {
            sink(TiledWriter(request, level, pixels).write(*tileset, image));
        };
        const auto make_image = [pixels, tileset](const WriteProgress& progress, const ByteSink& sink) {
            sink(tileset->image(pixels, progress));
        };
        plan.files.push_back({map, make_map, {{exported.w * pixels, exported.h * pixels}}, level});
        plan.files.push_back({map.parent_path() / image, make_image, image_size});
    }
    return plan;
}

}  // namespace

Format tiled_format() {
    Format format = tabletop::format_with_walls(".tmj", "Tiled map", FormatContent::map_with_walls, plan_tiled);
    format.settings.emplace_back("transparent");
    format.needs->emplace("title_text", nullptr);
    format.needs->emplace("torchlight",
                          [](const Recipe&) { return Need("a whole picture, since tiles are lit evenly"); });
    format.draws_worlds_as_rooms = true;
    format.companion_suffix = tileset_suffix;
    return format;
}

}  // namespace undercroft::tiled
