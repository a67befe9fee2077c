#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/parallel.hpp"
#include "base/unicode.hpp"
#include "io/export/tiled/tiled_map.hpp"
#include "io/tiles/xml_element.hpp"

// It is written as text, like the .tmj: for a large map, pugixml's tree takes longer than laying the tiles.
namespace undercroft::tiled {
namespace {

class XmlText {
public:
    /// Only for our own words.
    [[gnu::always_inline]] XmlText& markup(std::string_view words) {
        // Inlined, a short word is copied with no call.
        const size_t end = text_.size();
        text_.resize(end + words.size());
        std::ranges::copy(words, text_.data() + end);
        return *this;
    }

    template <class Held>
    [[gnu::always_inline]] XmlText& attribute(std::string_view name, const Held& held) {
        return markup(" ").markup(name).markup("=\"").value(held).markup("\"");
    }

    std::string text() const { return fmt::to_string(text_); }

private:
    template <class Ours>
    XmlText& value(const Ours& number_or_word) {
        fmt::format_to(fmt::appender(text_), FMT_COMPILE("{}"), number_or_word);
        return *this;
    }

    XmlText& value(const std::string& words) {
        const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '&' && c != '<' && c != '"'; };
        if (std::ranges::all_of(words, is_plain)) return markup(words);
        for (const char c : printable(words))
            markup(c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '"' ? "&quot;" : std::string_view(&c, 1));
        return *this;
    }

    XmlText& value(const Value& any) {
        return std::visit([this](const auto& held) -> XmlText& { return value(held); }, any);
    }

    XmlText& value(const std::vector<Vec>& points) {
        for (const Vec& point : points)
            markup(&point == points.data() ? "" : " ").value(point.x).markup(",").value(point.y);
        return *this;
    }

    fmt::memory_buffer text_;
};

void add_properties(XmlText& xml, const std::vector<TiledProperty>& properties, std::string_view indent) {
    if (properties.empty()) return;
    xml.markup(indent).markup("<properties>\n");
    for (const TiledProperty& property : properties) {
        xml.markup(indent).markup(" <property").attribute("name", property.name);
        if (property.type != PropertyType::text) xml.attribute("type", name_of(property.type));
        xml.attribute("value", property.value).markup(" />\n");
    }
    xml.markup(indent).markup("</properties>\n");
}

void add_object_element(XmlText& xml, const TiledObject& object, size_t id) {
    xml.markup("  <object").attribute("id", id);
    if (!object.name.empty()) xml.attribute("name", object.name);
    xml.attribute("type", object.type).attribute("x", object.at.x).attribute("y", object.at.y);
    if (object.shape == ObjectShape::box) xml.attribute("width", object.size.x).attribute("height", object.size.y);
    add_properties(xml.markup(">\n"), object.properties, "   ");
    if (object.shape != ObjectShape::box) {
        xml.markup("   <").markup(name_of(object.shape));
        if (!object.points.empty()) xml.attribute("points", object.points);
        xml.markup(" />\n");
    }
    xml.markup("  </object>\n");
}

void write_object_elements(std::span<const TiledObject> objects, size_t first_id, const ByteSink& sink) {
    constexpr size_t batch = 500;
    const auto make = [&](size_t index) {
        XmlText elements;
        for (size_t i = index * batch; i < std::min(objects.size(), (index + 1) * batch); ++i)
            add_object_element(elements, objects[i], first_id + i);
        return elements.text();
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
    XmlText head;
    add_properties(head, map.properties, " ");
    head.markup(" <tileset").attribute("firstgid", 1).attribute("source", map.tileset_source).markup(" />\n");
    sink(fmt::format(R"({}<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{}" height="{}" )"
                     R"(tilewidth="{}" tileheight="{}" infinite="0" nextlayerid="{}" nextobjectid="{}">)"
                     "\n{}",
                     tiles::xml_declaration, map.size.x, map.size.y, map.tile_size.x, map.tile_size.y,
                     map.layer_count() + 1, map.object_count() + 1, head.text()));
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
