#include <fmt/core.h>
#include <pugixml.hpp>

#include "base/unicode.hpp"
#include "io/export/tiled/tiled_map.hpp"
#include "io/tiles/xml_element.hpp"

namespace undercroft::tiled {
namespace {

using tiles::XmlElement;

/// Writes an element at a time, since a large map's tree would not fit in memory. Only our own words bypass pugixml.
class TmxWriter : pugi::xml_writer {
public:
    explicit TmxWriter(const ByteSink& sink) : sink_(sink) {}

    void write_map(const TiledMap& map, const WriteProgress& progress) {
        sink_(fmt::format(
            R"({}<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{}" height="{}" )"
            R"(tilewidth="{}" tileheight="{}" infinite="0" nextlayerid="{}" nextobjectid="{}">{})",
            tiles::xml_declaration, map.size.x, map.size.y, map.tile_size.x, map.tile_size.y, map.layer_count() + 1,
            map.object_count() + 1, '\n'));
        add_properties(document_, map.properties);
        XmlElement(document_, "tileset").set("firstgid", 1).set("source", map.tileset_source);
        flush(1);
        const auto next_layer = [&] {
            progress.reach(static_cast<double>(layers_) / static_cast<double>(map.layer_count()));
            return ++layers_;
        };
        for (const GidLayer& layer : map.tile_layers) write_tiles(map, layer, next_layer());
        for (const ObjectLayer& layer : map.object_layers) {
            sink_(fmt::format(
                R"( <objectgroup id="{}" name="{}" color="{}" opacity="{}" visible="{:d}" draworder="index">{})",
                next_layer(), layer.name, layer.colour, object_layer_opacity, layer.visible, '\n'));
            for (const TiledObject& object : layer.objects) write_object(object);
            sink_(" </objectgroup>\n");
        }
        sink_("</map>\n");
    }

private:
    void write(const void* data, size_t size) override { sink_({static_cast<const char*>(data), size}); }

    void flush(unsigned depth) {
        document_.print(*this, " ", pugi::format_indent, pugi::encoding_utf8, depth);
        document_.remove_children();
    }

    static void add_properties(pugi::xml_node owner, const std::vector<TiledProperty>& properties) {
        if (properties.empty()) return;
        const pugi::xml_node list = owner.append_child("properties");
        for (const TiledProperty& property : properties) {
            XmlElement element(list, "property");
            element.set("name", property.name);
            if (property.type != PropertyType::text) element.set("type", name_of(property.type));
            element.set("value", printable(to_text(property.value)));
        }
    }

    void write_tiles(const TiledMap& map, const GidLayer& layer, int id) {
        sink_(fmt::format(" <layer id=\"{}\" name=\"{}\" width=\"{}\" height=\"{}\">\n  <data encoding={}>\n", id,
                          layer.name, map.size.x, map.size.y,
                          map.packed ? R"("base64" compression="zlib")" : R"("csv")"));
        if (map.packed) {
            sink_(packed_text(map, layer));
        } else {
            write_numbers(map, layer, "\n", sink_);
        }
        sink_("\n</data>\n </layer>\n");
    }

    void write_object(const TiledObject& object) {
        XmlElement element(document_, "object");
        element.set("id", ++objects_);
        if (!object.name.empty()) element.set("name", printable(object.name));
        element.set("type", printable(object.type)).set("x", object.at.x).set("y", object.at.y);
        if (object.shape == ObjectShape::box) element.set("width", object.size.x).set("height", object.size.y);
        add_properties(element.node(), object.properties);
        if (object.shape != ObjectShape::box) {
            XmlElement shape(element.node(), std::string(name_of(object.shape)).c_str());
            if (!object.points.empty()) shape.set_points(object.points);
        }
        flush(2);
    }

    const ByteSink& sink_;
    pugi::xml_document document_;
    int layers_ = 0;
    int objects_ = 0;
};

}  // namespace

void write_tmx(const TiledMap& map, const WriteProgress& progress, const ByteSink& sink) {
    TmxWriter(sink).write_map(map, progress);
}

}  // namespace undercroft::tiled
