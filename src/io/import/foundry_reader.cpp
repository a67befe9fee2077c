#include <string>

#include "base/error.hpp"
#include "base/name_parts.hpp"
#include "io/import/reader.hpp"

namespace undercroft {

FileReader foundry_scene_reader() {
    return {{std::string(foundry_ending)},
            [](std::string_view) { return false; },
            largest_file,
            [](std::string_view, const std::filesystem::path&, const Encoding&) -> OpenedFile {
                throw Error(
                    "a Foundry scene holds walls and lights, but no dungeon. Open the .json or .png that the map was "
                    "saved as. In Foundry, right-click a scene and choose Import Data.");
            }};
}

}  // namespace undercroft
