#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include "base/parallel.hpp"
#include "base/unicode.hpp"
#include "io/export/tiled/tiled_map.hpp"
#include "io/tiles/xml_element.hpp"

// It is written a few elements at a time, since a large map's tree would not fit in memory. Only our own words bypass
// pugixml.
namespace undercroft::tiled {
namespace {

using tiles::XmlElement;

std::string text_of_elements(const pugi::xml_document& elements, unsigned depth) {
    struct TextWriter : pugi::xml_writer {
        void write(const void* data, size_t size) override { text.append(static_cast<const char*>(data), size); }
        std::string text;
    } writer;
    for (const pugi::xml_node element : elements)
        element.print(writer, " ", pugi::format_indent, pugi::encoding_utf8, depth);
    return std::move(writer.text);
}

void add_properties(pugi::xml_node owner, const std::vector<TiledProperty>& properties) {
    if (properties.empty()) return;
    const pugi::xml_node list = owner.append_child("properties");
    for (const TiledProperty& property : properties) {
        XmlElement element(list, "property");
        element.set("name", property.name);
        if (property.type != PropertyType::text) element.set("type", name_of(property.type));
        element.set("value", printable(to_text(property.value)));
    }
}

void add_object_element(pugi::xml_node owner, const TiledObject& object, size_t id) {
    XmlElement element(owner, "object");
    element.set("id", id);
    if (!object.name.empty()) element.set("name", printable(object.name));
    element.set("type", printable(object.type)).set("x", object.at.x).set("y", object.at.y);
    if (object.shape == ObjectShape::box) element.set("width", object.size.x).set("height", object.size.y);
    add_properties(element.node(), object.properties);
    if (object.shape == ObjectShape::box) return;
    XmlElement shape(element.node(), std::string(name_of(object.shape)).c_str());
    if (!object.points.empty()) shape.set_points(object.points);
}

void write_object_elements(std::span<const TiledObject> objects, size_t first_id, const ByteSink& sink) {
    constexpr size_t batch = 500;
    const auto make = [&](size_t index) {
        pugi::xml_document elements;
        for (size_t i = index * batch; i < std::min(objects.size(), (index + 1) * batch); ++i)
            add_object_element(elements, objects[i], first_id + i);
        return text_of_elements(elements, 2);
    };
    map_in_order(static_cast<int64_t>((objects.size() + batch - 1) / batch), objects.size() > batch ? 0 : 1, 4, make,
                 [&](int64_t, const std::string& text) {
                     sink(text);
                     return true;
                 });
}

void write_layer_element(const TiledMap& map, const GidLayer& layer, int id, const ByteSink& sink) {
    sink(fmt::format(" <layer id=\"{}\" name=\"{}\" width=\"{}\" height=\"{}\">\n  <data encoding={}>\n", id,
                     layer.name, map.size.x, map.size.y,
                     layer.packed.empty() ? R"("csv")" : R"("base64" compression="zlib")"));
    if (layer.packed.empty()) {
        write_numbers(map, layer, "\n", sink);
    } else {
        sink(layer.packed);
    }
    sink("\n</data>\n </layer>\n");
}

}  // namespace

void write_tmx(const TiledMap& map, const WriteProgress& progress, const ByteSink& sink) {
    pugi::xml_document head;
    add_properties(head, map.properties);
    XmlElement(head, "tileset").set("firstgid", 1).set("source", map.tileset_source);
    sink(fmt::format(R"({}<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{}" height="{}" )"
                     R"(tilewidth="{}" tileheight="{}" infinite="0" nextlayerid="{}" nextobjectid="{}">)"
                     "\n{}",
                     tiles::xml_declaration, map.size.x, map.size.y, map.tile_size.x, map.tile_size.y,
                     map.layer_count() + 1, map.object_count() + 1, text_of_elements(head, 1)));
    int layers = 0;
    const auto next_layer = [&] {
        progress.reach(static_cast<double>(layers) / static_cast<double>(map.layer_count()));
        return ++layers;
    };
    for (const GidLayer& layer : map.tile_layers) write_layer_element(map, layer, next_layer(), sink);
    size_t objects = 0;
    for (const ObjectLayer& layer : map.object_layers) {
        sink(fmt::format(R"( <objectgroup id="{}" name="{}" color="{}" opacity="{}" visible="{:d}" draworder="index">)"
                         "\n",
                         next_layer(), layer.name, layer.colour, object_layer_opacity, layer.visible));
        write_object_elements(layer.objects, objects + 1, sink);
        objects += layer.objects.size();
        sink(" </objectgroup>\n");
    }
    sink("</map>\n");
}

}  // namespace undercroft::tiled
