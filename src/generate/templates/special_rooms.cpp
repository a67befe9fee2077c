#include "generate/templates/special_rooms.hpp"

#include "generate/templates/interpret_plan.hpp"
#include "generate/templates/marks.hpp"
#include "generate/templates/template_table.hpp"

namespace undercroft {
namespace {

Grid<char> turned_clockwise(const Grid<char>& cells) {
    const Rect area = cells.area();
    Grid<char> result({0, 0, area.h, area.w});
    for (const Point at : area) result[{area.h - 1 - at.y, at.x}] = cells[at];
    return result;
}

/// The marks are turned, and read again, since the order of the rooms and the places of their doors follow from that.
std::shared_ptr<const std::vector<SpecialRoomTurns>> read_specials(const Field& table) {
    std::vector<WrittenTemplate> entries = special_room_table().read(table);
    const std::vector<Field> fields = table.items();
    std::vector<SpecialRoomTurns> specials(entries.size());
    for (size_t i = 0; i < entries.size(); ++i) {
        WrittenTemplate& written = entries[i];
        for (size_t turn = 0; turn < specials[i].size(); ++turn) {
            if (turn > 0) {
                written.plan = rows_of(turned_clockwise(marks_of(written.plan)));
                interpret_plan(fields[i], written);
            }
            specials[i][turn] = {.turns = false, .plan = written.built.plan, .doors = written.built.doors};
        }
    }
    return std::make_shared<const std::vector<SpecialRoomTurns>>(std::move(specials));
}

}  // namespace

const TypedTable<std::vector<WrittenTemplate>>& special_room_table() {
    static const TypedTable table(
        list_type(special_room_type()),
        {.name = "special_rooms", .help = "Rooms and groups of rooms that are built to a plan."});
    return table;
}

std::shared_ptr<const std::vector<SpecialRoomTurns>> specials_of(const Recipe& recipe) {
    // Reading the table takes longer than making a small map.
    static const auto built_in = read_specials(Field(*built_in_specials()));
    const std::optional<SharedJson> own = recipe.shared_table(special_room_table().name);
    if (!own || *own == built_in_specials()) return built_in;
    return read_specials(*recipe.table(special_room_table().name));
}

std::shared_ptr<const std::vector<RoomTemplate>> built_in_templates() {
    static const auto all = [] {
        std::vector<RoomTemplate> templates;
        for (WrittenTemplate& written : special_room_table().read(Field(*built_in_specials()))) {
            std::vector<std::string>& keywords = written.built.keywords;
            for (const auto& [mark, legend] : written.rooms) {
                if (std::ranges::count(keywords, legend.room.purpose) == 0) keywords.push_back(legend.room.purpose);
            }
            templates.push_back(std::move(written.built));
        }
        return std::make_shared<const std::vector<RoomTemplate>>(std::move(templates));
    }();
    return all;
}

const SharedJson& built_in_specials() {
    static const SharedJson table = parse_json(R"json([
{"name": "cell block",
 "plan": ["     aaabbbaaa",
          " ggggaaabbbaaa",
          " ggggggggggggg",
          "+ggggggggggggg",
          " ggggggggggggg",
          " ggggbbbaaabbb",
          "     bbbaaabbb"],
 "rooms": {"g": {"purpose": "guardroom"}, "a": {"purpose": "cell", "door": "barred"},
           "b": {"purpose": "cell", "door": "barred"}}},
{"name": "officers' rooms",
 "plan": [" aaabbbaaa ",
          " aaabbbaaa ",
          " aaabbbaaa ",
          " mmmmmmmmm ",
          "+mmmmmmmmm+",
          " mmmmmmmmm ",
          " bbbbbcccc ",
          " bbbbbcccc ",
          " bbbbbcccc "],
 "rooms": {"m": {"purpose": "mess hall"}, "a": {"purpose": "quarters"}, "b": {"purpose": "quarters"},
           "c": {"purpose": "armoury"}}},
{"name": "pillared hall",
 "plan": ["      +      ",
          " hhhhhhhhhhh ",
          " hohohhhohoh ",
          " hhhhhhhhhhh ",
          "+hhhhhhhhhhh+",
          " hhhhhhhhhhh ",
          " hohohhhohoh ",
          " hhhhhhhhhhh ",
          "      +      "],
 "rooms": {"h": {"purpose": "hall"}},
 "features": {"o": "pillar"}},
{"name": "crypt",
 "plan": ["  x x x x   ",
          "  x x x x   ",
          " cccccccccc ",
          "+ccccccccccs",
          " cccccccccc ",
          "  x x x x   ",
          "  x x x x   "],
 "rooms": {"c": {"purpose": "crypt"}},
 "features": {"x": "coffin", "s": "statue"}},
{"name": "temple",
 "plan": ["       +     ",
          "      ttt    ",
          " ttttttttttt\\",
          " totototttttt",
          "+ttttttttttAt",
          " totototttttt",
          " ttttttttttt/",
          "      ttt    ",
          "       +     "],
 "rooms": {"t": {"purpose": "temple"}},
 "features": {"o": "pillar", "A": "altar"}},
{"name": "throne room",
 "plan": [" ttttttttt   ",
          " totototttvvv",
          " tttttttttvvv",
          "+ttttttttTvvv",
          " tttttttttvvv",
          " totototttvvv",
          " ttttttttt   "],
 "rooms": {"t": {"purpose": "throne room"}, "v": {"purpose": "treasury", "door": "secret"}},
 "features": {"o": "pillar", "T": "throne"}},
{"name": "rotunda",
 "plan": ["    +    ",
          "  /rrr\\  ",
          " /orrro\\ ",
          " rrrrrrr ",
          "+rrrrrrr+",
          " rrrrrrr ",
          " \\orrro/ ",
          "  \\rrr/  ",
          "    +    "],
 "rooms": {"r": {"purpose": "shrine"}},
 "features": {"o": "pillar"}},
{"name": "library",
 "plan": [" lBBlBBlBBl    ",
          " llllllllllsss ",
          "+llllllllllsss ",
          " llllllllllsss ",
          " lBBlBBlBBl    "],
 "rooms": {"l": {"purpose": "library"}, "s": {"purpose": "study"}},
 "features": {"B": "bookcase"}}
])json");
    return table;
}

}  // namespace undercroft
