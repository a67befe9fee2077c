#pragma once

#include <string>
#include <vector>
#include "render/scene/map_style.hpp"

namespace undercroft {

const std::vector<MapStyle>& styles();
std::vector<std::string> style_names();
/// Throws a UsageError if there is none.
const MapStyle& style_named(std::string_view name);

}  // namespace undercroft
