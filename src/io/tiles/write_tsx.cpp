#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "io/tiles/tileset_file.hpp"
#include "io/tiles/xml_element.hpp"
#include "model/colour_text.hpp"

namespace undercroft::tiles {
namespace {

void add_tile_properties(pugi::xml_node owner, const Tile& tile) {
    const auto add = [&](const char* name, const char* type, auto value) {
        if (!owner.child("properties")) owner.append_child("properties");
        XmlElement(owner.child("properties"), "property").set("name", name).set("type", type).set("value", value);
    };
    if (tile.facing) add("facing", "string", name_of(*tile.facing));
    if (tile.repeats) add("repeat", "bool", true);
    if (tile.span == Point{1, 1}) return;
    add("width", "int", tile.span.x);
    add("height", "int", tile.span.y);
}

/// Some engines take only rectangles.
bool is_upright_box(const Ring& ring) {
    if (ring.size() != 4) return false;
    for (size_t i = 0; i < ring.size(); ++i) {
        const Vec next = ring[(i + 1) % ring.size()];
        if (ring[i].x != next.x && ring[i].y != next.y) return false;
    }
    return true;
}

void add_collision(pugi::xml_node owner, const std::vector<Ring>& shapes) {
    if (shapes.empty()) return;
    const pugi::xml_node group = XmlElement(owner, "objectgroup").set("draworder", "index").node();
    int id = 0;
    for (const Ring& ring : shapes) {
        XmlElement object(group, "object");
        object.set("id", ++id);
        if (is_upright_box(ring)) {
            object.set("x", std::min(ring[0].x, ring[2].x)).set("y", std::min(ring[0].y, ring[2].y));
            object.set("width", std::abs(ring[2].x - ring[0].x)).set("height", std::abs(ring[2].y - ring[0].y));
        } else {
            XmlElement(object.set("x", 0).set("y", 0).node(), "polygon").set_points(ring);
        }
    }
}

void add_wang_set(pugi::xml_node sets, const WangSet& set) {
    const pugi::xml_node node =
        XmlElement(sets, "wangset").set("name", set.name).set("type", name_of(set.kind)).set("tile", -1).node();
    for (const WangColour& colour : set.colours) {
        XmlElement element(node, "wangcolor");
        element.set("name", colour.name).set("color", colour_text(colour.colour)).set("tile", -1).set("probability", 1);
    }
    for (const WangTile& tile : set.tiles)
        XmlElement(node, "wangtile").set("tileid", tile.tile).set("wangid", fmt::join(tile.colours, ","));
}

}  // namespace

std::string tsx_of(const Tileset& tileset) {
    pugi::xml_document document;
    XmlElement root(document, "tileset");
    root.set("version", "1.8").set("name", tileset.name);
    root.set("tilewidth", tileset.tile_size.x).set("tileheight", tileset.tile_size.y);
    root.set("spacing", tileset.spacing).set("margin", tileset.margin);
    root.set("tilecount", tileset.tile_count).set("columns", tileset.columns);
    if (const Transformations& allowed = tileset.transformations; allowed != Transformations()) {
        XmlElement element(root.node(), "transformations");
        element.set("hflip", +allowed.flip_across).set("vflip", +allowed.flip_down).set("rotate", +allowed.rotate);
        element.set("preferuntransformed", +allowed.prefer_untransformed);
    }
    XmlElement image(root.node(), "image");
    image.set("source", tileset.image.path.filename().string());
    image.set("width", tileset.image.size.x).set("height", tileset.image.size.y);
    for (const auto& [id, tile] : tileset.tiles) {
        XmlElement element(root.node(), "tile");
        element.set("id", id);
        if (!tile.type.empty()) element.set("type", tile.type);
        if (tile.probability != 1) element.set("probability", tile.probability);
        add_tile_properties(element.node(), tile);
        add_collision(element.node(), tile.collision);
    }
    const pugi::xml_node sets = root.node().append_child("wangsets");
    for (const WangSet& set : tileset.wang_sets) add_wang_set(sets, set);
    std::ostringstream text;
    text << xml_declaration;
    document.save(text, " ", pugi::format_indent | pugi::format_no_declaration);
    return text.str();
}

}  // namespace undercroft::tiles
