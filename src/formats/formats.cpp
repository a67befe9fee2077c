#include "dungeon/dungeon_json.hpp"
#include "formats/as_shorthand.hpp"
#include "formats/dot.hpp"
#include "formats/export.hpp"
#include "formats/key.hpp"
#include "formats/map_picture.hpp"

namespace undercroft {

const std::vector<Format>& formats() {
    static const std::vector<Format> all{
        {.ending = ".png", .name = "Picture", .level_writer = map_picture_writer, .vet = vet_picture_size},
        {.ending = ".json", .name = "Dungeon", .write_whole = write_dungeon},
        {.ending = ".dot", .name = "Graphviz graph", .write_whole = write_dot},
        {.ending = ".txt",
         .name = "Shorthand",
         .write_whole = [](const Dungeon& dungeon) { return as_shorthand(dungeon).text; },
         .losses = [](const Dungeon& dungeon) { return as_shorthand(dungeon).losses; }},
        {.ending = ".md", .name = "Room key", .write_whole = write_key},
    };
    return all;
}

}  // namespace undercroft
