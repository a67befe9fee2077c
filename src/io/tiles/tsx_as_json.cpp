#include "io/tiles/tsx_as_json.hpp"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "base/parse_text.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"

namespace undercroft::tiles {
namespace {

/// Anything but a number stays text, for the reader to complain of.
Json number_or_text(std::string_view text) {
    if (text.find_first_of("[{") != std::string_view::npos) return text;
    Json number = Json::parse(text, nullptr, false);
    return number.is_number() ? number : Json(text);
}

/// A corner with no terrain is left empty.
Json list_of_numbers(std::string_view text) {
    Json list = Json::array();
    for (const std::string_view part : split_text(text, ","))
        list.push_back(part.empty() ? Json(-1) : number_or_text(part));
    return list;
}

Json attributes_of(pugi::xml_node node) {
    constexpr auto texts = names("name", "type", "class", "color", "value", "orientation");
    constexpr auto flags = names("hflip", "vflip", "rotate", "preferuntransformed");
    constexpr size_t most_attributes = 64;
    Json object = Json::object();
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (object.size() == most_attributes) break;
        const std::string_view name = attribute.name();
        Json& value = object[attribute.name()];
        if (std::ranges::count(texts, name) > 0) {
            value = attribute.value();
        } else if (std::ranges::count(flags, name) > 0) {
            value = attribute.as_bool();
        } else if (name == "wangid" || name == "terrain") {
            value = list_of_numbers(attribute.value());
        } else {
            value = number_or_text(attribute.value());
        }
    }
    return object;
}

Json list_of(pugi::xml_node parent, const char* name, Json (*convert)(pugi::xml_node) = attributes_of) {
    Json list = Json::array();
    for (const pugi::xml_node child : parent.children(name)) list.push_back(convert(child));
    return list;
}

/// A tileset or a tile.
Json with_image(pugi::xml_node node) {
    Json object = attributes_of(node);
    object["properties"] = list_of(node.child("properties"), "property");
    const pugi::xml_node image = node.child("image");
    if (!image) return object;
    object["image"] = image.attribute("source").value();
    object["imagewidth"] = image.attribute("width").as_int();
    object["imageheight"] = image.attribute("height").as_int();
    if (const std::string clear = image.attribute("trans").value(); !clear.empty())
        object["transparentcolor"] = clear.starts_with('#') ? clear : '#' + clear;
    return object;
}

Json wang_set_as_json(pugi::xml_node node) {
    Json set = attributes_of(node);
    set["colors"] = list_of(node, "wangcolor");
    set["wangtiles"] = list_of(node, "wangtile");
    return set;
}

}  // namespace

SharedJson tsx_as_json(std::string_view utf8) {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(utf8.data(), utf8.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        throw Error("its XML is broken on line {} ({}). Save it again from Tiled.",
                    line_at(utf8, std::min(static_cast<size_t>(result.offset), utf8.size())),
                    ascii_lower(result.description()));
    }
    const pugi::xml_node root = document.document_element();
    Json tileset = with_image(root);
    tileset["type"] = root.name();
    for (const char* name : {"tileoffset", "transformations", "grid"}) {
        if (root.child(name)) tileset[name] = attributes_of(root.child(name));
    }
    tileset["tiles"] = list_of(root, "tile", with_image);
    tileset["terrains"] = list_of(root.child("terraintypes"), "terrain");
    tileset["wangsets"] = list_of(root.child("wangsets"), "wangset", wang_set_as_json);
    return SharedJson(std::move(tileset));
}

}  // namespace undercroft::tiles
