#include "io/export/tiled/object_layers.hpp"

#include <fmt/format.h>

#include <cmath>
#include <future>
#include <map>
#include <utility>

#include "analysis/level_geometry.hpp"
#include "analysis/read_aloud_texts.hpp"
#include "io/export/format/titles.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "io/export/tiled/tiled_properties.hpp"
#include "model/describe.hpp"
#include "model/passing.hpp"
#include "render/scene/lights.hpp"

namespace undercroft::tiled {
namespace {

constexpr std::string_view wall_type = "wall";

class ObjectLister {
public:
    ObjectLister(TiledMap& map, const FormatRequest& request, int level, const ObjectFrame& frame)
        : map_(map),
          dungeon_(request.shown),
          for_gm_(request.view.audience == Audience::gm),
          index_(level),
          level_(dungeon_.level(level)),
          frame_(frame),
          layout_(frame.grid ? frame.grid->layout : frame.layout_of(level)) {}

    void add_all() {
        TiledProperties properties;
        properties.text("title", title_of(dungeon_)).number("level", index_ + 1).number("cell_feet", cell_feet);
        properties.text("view", name_of(level_.view)).text("story", dungeon_.story);
        if (frame_.grid) properties.number("tiles_per_cell", layout_.columns.tiles_per_cell);
        map_.properties = properties.list();
        add_rooms();
        add_terrain();
        add_openings();
        add_stairs();
        add_features();
        add_regions();
        add_walls();
        add_lights();
    }

private:
    const TileLayout& layout_of(int level) {
        const auto known = other_layouts_.find(level);
        return known != other_layouts_.end() ? known->second : other_layouts_[level] = frame_.layout_of(level);
    }

    /// The objects added next go on it.
    void start_objects(const char* name, const char* colour, bool visible = true) {
        // In Tiled their labels and arrows would bury what whole tiles show already.
        map_.object_layers.push_back({name, colour, visible && !frame_.grid});
    }

    Vec in_pixels(Vec tiles) const {
        return {std::round(tiles.x * map_.tile_size.x * 100) / 100, std::round(tiles.y * map_.tile_size.y * 100) / 100};
    }

    Polyline in_tiles(Polyline line) const {
        for (Vec& place : line) place = layout_.place_of(place);
        return line;
    }

    /// A side that lies between cells keeps to the room's own tiles, and out of the wall that was put in there.
    Polyline outline_in_tiles(const Polyline& ring) const {
        constexpr double nudge = 1e-9;
        const double inwards = signed_area(ring) > 0 ? nudge : -nudge;
        Polyline line;
        for (size_t i = 0; i < ring.size(); ++i) {
            const Vec run = ring[(i + 1) % ring.size()] - ring[(i + ring.size() - 1) % ring.size()];
            const Vec corner = vec(cell_at(ring[i]));
            line.push_back(ring[i] +
                           Vec{corner.x == ring[i].x ? -run.y : 0, corner.y == ring[i].y ? run.x : 0} * inwards);
        }
        return in_tiles(std::move(line));
    }

    TiledObject& add_object(ObjectShape shape, std::string_view type, std::string_view name, Vec tile,
                            const TiledProperties& properties) {
        TiledObject& object = map_.object_layers.back().objects.emplace_back(
            TiledObject{std::string(type), std::string(name), shape, in_pixels(tile)});
        object.properties.reserve(properties.list().size() + 1);
        object.properties = properties.list();
        // Godot's importer, YATI, makes a solid body of any object that does not say otherwise.
        const TiledProperty node_type{"godot_node_type", PropertyType::text,
                                      std::string(type == wall_type ? "staticbody" : "area")};
        object.properties.push_back(node_type);
        return object;
    }

    void add_tiles(std::string_view type, std::string_view name, Rect tiles, const TiledProperties& properties) {
        add_object(ObjectShape::box, type, name, vec(tiles.corner()), properties).size = {tiles.w * map_.tile_size.x,
                                                                                          tiles.h * map_.tile_size.y};
    }

    void add_box(std::string_view type, std::string_view name, Rect cells, const TiledProperties& properties) {
        add_tiles(type, name, layout_.tiles_of(cells), properties);
    }

    void add_point(std::string_view type, std::string_view name, Vec place, const TiledProperties& properties) {
        add_object(ObjectShape::point, type, name, layout_.place_of(place), properties);
    }

    /// The line is in tiles.
    void add_line(ObjectShape shape, std::string_view type, std::string_view name, const Polyline& line,
                  const TiledProperties& properties) {
        std::vector<Vec>& points = add_object(shape, type, name, line.front(), properties).points;
        // Adding 0 turns -0 into 0.
        for (const Vec place : line) points.push_back(in_pixels(place - line.front()) + Vec());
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
            const std::string& name = room.name.empty() ? room.label : room.name.get();
            Polyline outline = frame_.geometry.get().outlines[id];
            if (outline.empty()) {
                add_box(name_of(room.kind), name, room.bounds(), properties);
            } else {
                outline.pop_back();
                add_line(ObjectShape::polygon, name_of(room.kind), name, outline_in_tiles(outline), properties);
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

    void add_openings() {
        start_objects("openings", "#e8890c");
        for (size_t i = 0; i < level_.openings.size(); ++i) {
            const Opening& opening = level_.openings[i];
            TiledProperties properties;
            properties.room("room", opening.room).room("other", opening.other).number("key", opening.key);
            properties.room("barred_side", opening.barred_side).flag("added", opening.added);
            properties.text("barrier", name_of_barrier(opening.barrier));
            properties.flag("keyless_lock", opening.keyless_lock);
            properties.room("one_way", one_way_side(opening)).rules(opening.passing);
            // Among doors that all have a style, one without would stand out as locked.
            if (for_gm_) properties.text("style", opening.style);
            if (frame_.grid && !frame_.grid->openings[i].empty()) {
                add_tiles(name_of(opening.kind), "", frame_.grid->openings[i], properties);
            } else {
                add_line(ObjectShape::polyline, name_of(opening.kind), "",
                         in_tiles({vec(opening.from), vec(opening.to)}), properties);
            }
        }
    }

    void add_stairs() {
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
                const Point at = layout_of(end.there->room.level).tiles_of(end.there->rect()).corner();
                properties.number("to_level", end.there->room.level + 1).number("to_x", at.x).number("to_y", at.y);
            }
            add_box(stairs.door ? "trapdoor" : "stairs", "", end.here.rect(), properties);
        }
    }

    void add_features() {
        for (const bool keys : {true, false}) {
            if (keys && !for_gm_) continue;
            start_objects(keys ? "keys" : "features", keys ? "#f2bd2c" : "#4fa86a");
            if (!keys) map_.object_layers.back().objects.reserve(level_.features.size());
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
            add_point("note", caption.text, centre_of(cell_rect(caption.at)), {});
    }

    void add_walls() {
        if (frame_.grid) return;
        start_objects("walls", "#d03030", false);
        for (const Polyline& line : tabletop::wall_lines_of(LevelGeometry(level_, tabletop::is_gap)))
            add_line(ObjectShape::polyline, wall_type, "", in_tiles(line), {});
    }

    void add_lights() {
        start_objects("lights", "#ffd84d", false);
        for (const Light& light : frame_.geometry.get().lights) {
            TiledProperties properties;
            properties.add("range", PropertyType::real, std::round(light.range * 100) / 100);
            properties.add("color", PropertyType::colour, fmt::format("#ff{:06x}", light.colour.hex()));
            add_point("light", "", light.at, properties);
        }
    }

    TiledMap& map_;
    const Dungeon& dungeon_;
    bool for_gm_;
    int index_;
    const Level& level_;
    const ObjectFrame& frame_;
    TileLayout layout_;
    std::map<int, TileLayout> other_layouts_;
};

}  // namespace

std::shared_future<ObjectGeometry> find_object_geometry(const FormatRequest& request, int level) {
    return std::async([&request, level] {
        ObjectGeometry found{lights_of(request.shown, level)};
        for (const Room& room : request.shown.level(level).rooms) {
            const bool is_plain = room.rects.size() == 1 && room.halves.empty() && room.outline.empty();
            found.outlines.push_back(is_plain ? Polyline() : outer_edge_of(room));
        }
        return found;
    });
}

void add_objects(TiledMap& map, const FormatRequest& request, int level, const ObjectFrame& frame) {
    ObjectLister(map, request, level, frame).add_all();
}

}  // namespace undercroft::tiled
