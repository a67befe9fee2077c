#include "io/import/maps/read_map.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "io/import/maps/donjon.hpp"
#include "io/import/maps/watabou.hpp"

namespace undercroft {

ImportedMap read_map(const Field& file) {
    // More than one name tells each kind, so that a file that has lost one is refused for that.
    const auto has = [&](const char* name) { return file.json().contains(name); };
    if (has("cell_bit") || (has("cells") && has("rooms"))) return read_donjon(file);
    if (has("rects") || (has("doors") && has("story"))) return read_watabou(file);
    throw Error(
        R"(it is not an Undercroft file, nor a map of a known kind. The JSON files that open are a preset ("format": )"
        R"("undercroft-recipe"), a saved dungeon ("undercroft-dungeon"), and the maps that Watabou's One Page )"
        R"(Dungeon and donjon export.)");
}

}  // namespace undercroft
