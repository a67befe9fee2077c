#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "params/json.hpp"

// Small maps in other tools' formats, written for these tests.
namespace undercroft::test {

/// A hall, a rotunda east of it behind a door, a vault behind a lock, and a closet behind a secret door.
inline Json watabou_map() {
    return Json::parse(R"({"version": "1.2.5", "title": "Hall of the Tallow King", "story": "The candles still burn.",
      "rects": [{"x": 1, "y": -1, "w": 4, "h": 3}, {"x": 0, "y": 0, "w": 1, "h": 1}, {"x": 5, "y": 0, "w": 1, "h": 1},
        {"x": 6, "y": -2, "w": 5, "h": 5, "rotunda": true}, {"x": 8, "y": 3, "w": 1, "h": 1},
        {"x": 8, "y": 4, "w": 1, "h": 1}, {"x": 7, "y": 4, "w": 1, "h": 1}, {"x": 6, "y": 4, "w": 1, "h": 1},
        {"x": 5, "y": 4, "w": 1, "h": 1}, {"x": 2, "y": 3, "w": 3, "h": 3, "ending": true},
        {"x": 2, "y": -2, "w": 1, "h": 1}, {"x": 1, "y": -4, "w": 3, "h": 2}, {"x": 1, "y": 4, "w": 1, "h": 1},
        {"x": 3, "y": 2, "w": 1, "h": 1}, {"x": 8, "y": 4, "w": 1, "h": 1}],
      "doors": [{"x": 0, "y": 0, "dir": {"x": 1, "y": 0}, "type": 3}, {"x": 5, "y": 0, "dir": {"x": 1, "y": 0}, "type": 1},
        {"x": 8, "y": 3, "dir": {"x": 0, "y": 1}, "type": 4}, {"x": 7, "y": 4, "dir": {"x": -1, "y": 0}, "type": 9},
        {"x": 5, "y": 4, "dir": {"x": -1, "y": 0}, "type": 5}, {"x": 2, "y": -2, "dir": {"x": 0, "y": -1}, "type": 6},
        {"x": 1, "y": 4, "dir": {"x": -1, "y": 0}, "type": 8}, {"x": 3, "y": 2, "dir": {"x": 0, "y": 1}, "type": 7}],
      "notes": [{"text": "A wax key in a drawer.", "ref": "2", "pos": {"x": 2.5, "y": -3}},
        {"text": "The king, half melted.", "ref": "1", "pos": {"x": 3.5, "y": 4.5}}],
      "columns": [{"x": 2, "y": 0}, {"x": 9.56, "y": 1.56}],
      "water": [{"x": 2, "y": 5}, {"x": 3, "y": 5}, {"x": 3, "y": 6}]})");
}

/// A donjon file with these cells and no rooms yet. A digit is a room, `.` a corridor, `<` and `>` stairs, and the
/// first letters of arch, door, locked, trapped, secret and portcullis are those.
inline Json donjon_cells(const std::vector<std::string>& rows) {
    constexpr std::string_view marked = "adltsp><";
    Json file = Json::parse(R"({"cell_bit": {"room": 2, "corridor": 4, "room_id": 65472, "arch": 65536, "door": 131072,
      "locked": 262144, "trapped": 524288, "secret": 1048576, "portcullis": 2097152, "stair_down": 4194304,
      "stair_up": 8388608}})");
    for (const std::string& row : rows) {
        std::vector<int> cells;
        for (const char c : row) {
            const size_t mark = marked.find(c);
            cells.push_back(mark != marked.npos ? 4 | 65536 << mark : c == '.' ? 4 : c == ' ' ? 0 : 2 | (c - '0') << 6);
        }
        file["cells"].push_back(cells);
    }
    return file;
}

/// Its bleed is 1.
inline Json donjon_map() {
    Json file =
        donjon_cells({"  .                ", "  .                ", "  a                ", " 111 22222s3333333 ",
                      " 111l22222 3333333 ", " 111 22222 3333333 ", "  t  22222 3333333 ", "  .  22222 3333333 ",
                      "  .    p   3333333 ", "  ......>  3333333 "});
    file.update(Json::parse(R"json({"settings": {"name": "The Salt Cells", "bleed": 1, "seed": 7, "level": "2"},
      "details": {"history": "Dug by salters.", "illumination": "Dark", "special": null},
      "wandering_monsters": {"2": "3 x Brine Rat", "1": "1 x Lost Salter"},
      "rooms": [null,
        {"id": "1", "shape": "square", "contents": {"summary": "Empty"}, "doors": {
          "east": [{"row": 3, "col": 3, "type": "locked", "desc": "Locked Iron Door (DC 15)", "out_id": 2}],
          "south": [{"row": 5, "col": 1, "type": "trapped", "desc": "Trapped and Unlocked Stone Door",
            "trap": "Salt Spray: DC 12;\n    blinds"}]}},
        {"id": 2, "shape": "circle", "contents": {"summary": "2 x Brine Hag", "inhabited": "2 x Brine Hag", "detail": {
            "monster": ["2 x Brine Hag (cr 2)", "--", "Treasure: 9 gp"], "room_features": "A dry trough"}},
          "doors": {"west": [{"row": 3, "col": 3, "type": "locked", "desc": "Locked Iron Door (DC 15)", "out_id": 1}]}},
        {"id": 3, "shape": "polygon", "polygon": 6, "contents": {"summary": "Hidden Treasure",
            "detail": {"hidden_treasure": ["A loose slab", "--", "40 sp"]}},
          "doors": {"west": [{"row": 2, "col": 9, "type": "secret", "desc": "Secret Locked Stone Door",
            "secret": "Behind a salt crust"}]}}],
      "stairs": [{"row": 8, "col": 7, "key": "down", "dir": "west"}],
      "egress": [{"row": 0, "col": 1, "dir": "north", "depth": 0, "type": "corridor"}],
      "corridor_features": {"a": {"key": "a", "summary": "Pit", "detail": "Pit: 10 ft. deep",
        "marks": [{"row": 9, "col": 4}, {"row": 7, "col": 2}]}}})json"));
    return file;
}

/// The second cave has cut the first in two.
inline Json donjon_cave() {
    Json file = donjon_cells({"  ...            ", " 11111221   3333 ", ".11111221...3333 ", ".1111122222 3333 ",
                              " 1111122222.3333 ", " 1111122222  ..  "});
    file["rooms"] =
        Json::parse(R"([null, {"id": 1, "composite": 1}, {"id": 2, "composite": 1}, {"id": 3, "composite": 1}])");
    return file;
}

}  // namespace undercroft::test
