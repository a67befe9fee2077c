#include "generate/techniques/classic/special_rooms/special_rooms.hpp"

#include "model/object_catalog.hpp"

namespace undercroft::classic {

namespace {

FieldType<SpecialRoom> special_room_type() {
    const auto room =
        record_type<LegendRoom>(UnknownFields::warned_of(),
                                {{&LegendRoom::purpose, {.name = "purpose", .help = "What stocking furnishes it for."}},
                                 {&LegendRoom::door,
                                  choice_type<OpeningKind>({"door", "barred", "secret"}),
                                  {.name = "door", .help = "The door that leads into it."}}});
    const std::vector<RecordField<SpecialRoom>> fields{
        {&SpecialRoom::name, {.name = "name"}},
        {&SpecialRoom::plan,
         list_type(text_type()),
         {.name = "plan",
          .help = "Rows of marks, with a + where a corridor may arrive.",
          .presence = FieldPresence::required}},
        {&SpecialRoom::rooms,
         map_type(room, check_mark),
         {.name = "rooms", .help = "The marks that are floor.", .presence = FieldPresence::required}},
        {&SpecialRoom::features,
         map_type(feature_kind_type("Name a kind of feature, such as pillar."), check_mark),
         {.name = "features", .help = "The marks that are fixtures."}}};
    return record_type(UnknownFields::warned_of(), fields).then(interpret_plan);
}

}  // namespace

const TypedTable<SpecialRooms>& special_room_table() {
    static const TypedTable table(
        list_type(special_room_type()),
        {.name = "special_rooms", .help = "Rooms and groups of rooms that are built to a plan."});
    return table;
}

std::shared_ptr<const SpecialRooms> specials_of(const Recipe& recipe) {
    // Reading the table takes longer than making a small map.
    static const auto built_in =
        std::make_shared<const SpecialRooms>(special_room_table().read(Field(*built_in_specials())));
    const std::optional<SharedJson> own = recipe.shared_table(special_room_table().name);
    if (!own || *own == built_in_specials()) return built_in;
    return std::make_shared<const SpecialRooms>(special_room_table().read(recipe));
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

}  // namespace undercroft::classic
