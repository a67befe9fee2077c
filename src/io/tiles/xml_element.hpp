#pragma once

#include <fmt/format.h>
#include <pugixml.hpp>

#include <iterator>
#include <span>
#include <string>
#include <string_view>

#include "geometry/vec.hpp"

namespace undercroft::tiles {

inline constexpr std::string_view xml_declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// A new element of one of Tiled's files. Its numbers are as short as they can be, which pugixml's are not.
class XmlElement {
public:
    XmlElement(pugi::xml_node parent, const char* name) : node_(parent.append_child(name)) {}

    pugi::xml_node node() const { return node_; }

    template <class Formattable>
    XmlElement& set(const char* name, const Formattable& value) {
        node_.append_attribute(name).set_value(fmt::to_string(value).c_str());
        return *this;
    }

    void set_points(std::span<const Vec> points) {
        std::string text;
        for (const Vec point : points)
            fmt::format_to(std::back_inserter(text), "{}{},{}", text.empty() ? "" : " ", point.x, point.y);
        set("points", text);
    }

private:
    pugi::xml_node node_;
};

}  // namespace undercroft::tiles
