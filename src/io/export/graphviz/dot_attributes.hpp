#pragma once

#include <string>

#include "model/room_graph.hpp"

namespace undercroft {

/// For within the quotes of a label, where Graphviz reads escapes such as \N and entities such as &lt;.
std::string escaped_label(std::string_view text);

/// A node's name or an attribute's value, in quotes.
std::string dot_quoted(std::string_view text);

/// What `read_dot` needs to give them back, apart from the label. Each attribute follows a comma.
std::string dot_attributes(const GraphRoom& room);
std::string dot_attributes(const GraphDoor& door);

}  // namespace undercroft
