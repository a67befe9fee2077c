#include <nlohmann/json.hpp>

#include "base/embedded.hpp"
#include "base/unicode.hpp"
#include "fuzz/targets.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "io/import/open.hpp"
#include "io/png/png.hpp"
#include "model/dungeon_json.hpp"
#include "render/page/draw.hpp"
#include "support/extremes.hpp"
#include "support/foreign_maps.hpp"
#include "support/random_edits.hpp"

namespace undercroft::fuzz {
namespace {

/// A small map of each technique, plain and then with an overlay, hand edits and another look.
const std::vector<Dungeon>& small_dungeons() {
    static const std::vector<Dungeon> all = [] {
        std::vector<Dungeon> dungeons;
        Random random(1, "seeds");
        for (Recipe recipe : std::vector<Recipe>{
                 {.technique = "classic", .params = {{"width", 22}, {"height", 16}, {"levels", 2}}},
                 {.technique = "mission",
                 .params = {{"critical_rooms", 4}, {"obstacle_chance", 70}, {"detour_chance", 60}, {"max_depth", 1}}},
                 {.technique = "regions", .params = {{"columns", 4}, {"floors", 3}}},
                 {.technique = "shorthand", .text = SharedText("gate, /font/ cho*ir (?loot) --tomb\n\nup & pit")}}) {
            recipe = completed(recipe);
            dungeons.push_back(generate(recipe));
            if (recipe.params.contains("overlay")) recipe.params["overlay"] = true;
            test::mix_extremes(recipe.view, view_params(), 40, random);
            for (int i = 0; i < 10; ++i)
                recipe.edits.push_back(edits::write_edit(test::random_edit(generate(recipe), random)));
            dungeons.push_back(generate(recipe));
        }
        return dungeons;
    }();
    return all;
}

/// A long list is cut short.
Json first_of_many(Json table) {
    constexpr int kept = 4;
    if (table.is_array() && table.size() > kept) table.erase(table.begin() + kept, table.end());
    return table;
}

/// Every value of a document, with the name it stands under. The items of a list go by the list's name.
void gather(Json& json, const std::string& name, std::vector<std::pair<std::string, Json*>>& places) {
    places.emplace_back(name, &json);
    if (!json.is_structured()) return;
    for (auto item = json.begin(); item != json.end(); ++item)
        gather(*item, json.is_object() ? item.key() : name + "[]", places);
}

using Borrowings = std::map<std::string, std::vector<Json>>;

const Borrowings& borrowings_of(const Target& target) {
    static std::map<std::string_view, Borrowings> all;
    const auto [found, fresh] = all.try_emplace(target.name);
    if (!fresh) return found->second;
    for (const std::string& seed : target.seeds()) {
        Json json = Json::parse(seed, nullptr, false, true);
        std::vector<std::pair<std::string, Json*>> places;
        gather(json, "", places);
        for (const auto& [name, value] : places) found->second[name].push_back(*value);
    }
    for (const Param& param : view_params()) {
        for (const Value& value : test::extremes_of(param)) found->second[param.name].push_back(to_json(value));
    }
    return found->second;
}

/// Plans, art and phrases are languages within a text, so a text also changes by a few characters at a time.
void splice_text(std::string& text, const std::string& other, Random& random) {
    const auto place_in = [&](const std::string& whole) { return random.between(0, static_cast<int>(whole.size())); };
    const int length = random.between(0, 3);
    const int from = place_in(other);
    const std::string piece = random.chance(25) ? std::string(length, random.pick(std::string_view(" +/\\{}|;-.09")))
                                                : other.substr(from, length);
    const int at = place_in(text);
    const std::string spliced = std::string(text).replace(at, random.chance(60) ? length : random.below(4), piece);
    if (!first_bad_byte(spliced)) text = spliced;
}

void mutate_value(Json& value, const Json& borrowed, Random& random) {
    static const Json wild = Json::parse(R"([0, 1, -1, 2, 100, 101, 1000, 2048, 10000, 65536, 10000000, -10000000,
        2147483647, -2147483648, 4294967296, 1e300, 0.5, true, false, null, "", " ", "7", "%s{}<&\"\\\n\u0000", [], {}])");
    const int roll = random.below(10);
    if (value.is_string() && borrowed.is_string() && random.chance(40)) {
        splice_text(value.get_ref<std::string&>(), borrowed.get_ref<const std::string&>(), random);
    } else if (roll < 3 || (roll >= 5 && (value.is_string() || value.is_number_float()))) {
        value = borrowed;
    } else if (roll < 5 || value.empty()) {
        value = random.pick(wild);
    } else if (value.is_number_integer()) {
        value = static_cast<int64_t>(value.get<int>()) + random.between(-4, 4);
    } else if (value.is_boolean()) {
        value = !value.get<bool>();
    } else if (value.is_structured()) {
        const auto item = std::next(value.begin(), random.below(static_cast<int>(value.size())));
        if (roll < 7) {
            value.erase(item);
        } else if (value.is_array()) {
            value.push_back(
                Json(roll == 7 && borrowed.is_array() && !borrowed.empty() ? random.pick(borrowed) : *item));
        } else if (borrowed.is_object() && !borrowed.empty()) {
            const auto member = std::next(borrowed.begin(), random.below(static_cast<int>(borrowed.size())));
            value[member.key()] = *member;
        }
    }
}

}  // namespace

std::vector<std::string> shorthand_seeds() {
    std::vector<std::string> seeds{" grimPIT ironPOT prior's /CRYPT\\ low/crypt\nloft + pit + ?fog kiln & cell",
                                   " a (b [c «d»]) -40 mon#k |20 x_y^z=\n\nup; tomb! and: down\n\naxe",
                                   " Caf\xE9 cr\xE8me\r\nna\xEFve", std::string(" \xFF\xFEo\0x\0 \0p\0i\0t\0", 15)};
    for (const Preset& preset : built_in_presets()) {
        if (preset.recipe.text) seeds.push_back(" " + (**preset.recipe.text).substr(0, 240));
    }
    return seeds;
}

std::vector<std::string> recipe_seeds() {
    std::vector<std::string> seeds;
    for (Preset preset : built_in_presets()) {
        if (preset.recipe.text) preset.recipe.text.emplace("vault: Nook & pit @ mon#k");
        seeds.push_back(write_recipe(preset.recipe));
    }
    for (const Dungeon& dungeon : small_dungeons()) seeds.push_back(write_recipe(dungeon.recipe));
    seeds.emplace_back(R"({"technique": "classic", "params": {"width": 30, "height": 24}, "tables": {
        "pins": [{"level": 0, "rects": [[4, 4, 6, 4]], "halves": [[4, 8, "ne"]], "reserved": [[4, 4, 7, 6]],
                  "purpose": "well", "features": [{"kind": "pool", "at": [5, 5], "size": [2, 2], "facing": "east"}]}],
        "stocked_rooms": [{"level": 0, "at": [6, 6], "roll": 2, "purpose": "crypt", "description": "Dust."}]}})");
    seeds.emplace_back(R"({"technique": "regions", "params": {"columns": 6, "floors": 4}, "tables": {
        "drawn_regions": [{"layer": "condition", "keywords": ["FLOODED"], "rect": [2, 2, 3, 2], "name": "Leak"}],
        "region_edits": [{"handle": "staircase:4,2,1x3", "rect": [5, 2, 1, 3]}, {"handle": "x", "deleted": true}]}})");
    seeds.emplace_back(
        R"({"technique": "shorthand", "text": "ox@en", "tables": {"symbols": {"@": {"feature": "orrery"}},
        "objects": {"orrery": {"width": 2, "light": 3, "isometric": "legs", "side": "l iron 1 5 0 5 9; s gold 5 9 2 5",
            "plan": "t; b wood 1 1 19 9; x 2 1 1; h rock 5 5 3 9 1; c #3a7bd5 1 1 9 1 5 9; a 3; f flame 5 5 2"}}}})");
    for (const EmbeddedFile& file : embedded_files()) {
        if (!file.path.starts_with("presets/tables/") || file.path.ends_with("/graph.json") ||
            file.path.ends_with("/map.json") || file.path.ends_with("/theme_words.json"))
            continue;
        Recipe recipe = small_dungeons().front().recipe;
        recipe.tables.emplace("stocking", parse_json(file.content));
        seeds.push_back(write_recipe(recipe));
    }
    return seeds;
}

std::vector<std::string> dungeon_seeds() {
    std::vector<std::string> seeds;
    for (const Dungeon& dungeon : small_dungeons()) seeds.push_back(write_dungeon(dungeon));
    return seeds;
}

std::vector<std::string> tables_seeds() {
    std::vector<std::string> seeds{
        R"({"templates": [{"name": "forge", "keywords": ["fire"], "roles": ["goal"], "weight": 9, "turns": true,
            "plan": ["    +    ", " /hhhhh\\ ", " hohhhoh ", " ~~~=~~~ ", "+hhhhhhh+", " hhhhhvv ", " hhhhhvv "],
            "ground": ["", "", "", "", "  ww"], "features": {"o": "pillar"}, "repeats": true,
            "rooms": {"h": {"floor": "marble", "name": "Forge"}, "v": {"door": "secret", "purpose": "vault"}},
            "terrain": {"~": {"kind": "lava"}, "w": {"kind": "water"}, "=": {"kind": "bridge", "over": "lava"}},
            "objects": [{"kind": "altar", "at": [3, 6], "size": [2, 1], "facing": "south", "label": "Anvil"}],
            "notes": [{"text": "Hot", "at": [4, 2]}]}]})",
        R"({"templates": [{"name": "well", "plan": ["  +  ", " rrr ", "+rrr ", " rrr "], "halves": [],
            "rooms": {"r": {"shape": "round", "guides": [[[256, 256], [1024, 256], [1024, 1024], [256, 1024]]]}}}]})",
        R"({"game_rules": {"name": "Lantern",
            "wording": {"monster": "Grit {hp}, armour {ac}, {attack}; {trait}", "save": "{save} {dc}", "coin": "marks",
                        "trap": "spot {notice_dc}; {save} {dc} or {damage}", "checks": {"search": "spot {dc}"},
                        "saves": {"dodge": "Speed", "endure": "Body", "resist": "Will"}},
            "levels": [{"level": 1, "budget": [1, 2, 3], "check": [10, 12, 15], "save": [10, 12, 14],
                        "damage": ["d4", "d6", "2d10"], "treasure": 10}],
            "ranks": {"0": {"xp": 1, "hp": 4, "ac": 0, "attack": "{attack} d6", "hit_dice": "1+1"},
                      "7": {"xp": 8, "hp": 20, "ac": 2, "attack": "{attack} 2d12"}},
            "monsters": {"skeleton": {"ac": 1}},
            "profiles": {"lamp_eater": {"name": "lamp eater", "families": ["undead"], "rank": 4, "attack": "tongue",
                                        "leads": true, "trait": "swallows one light, unless {dodge}"}}}})",
        R"({"stocking": {"based_on": "sewer",
            "monsters": [["{two|three} mudlarks"], ["an eel hound"], ["the bride of {foe}"]]},
            "story": {"title": "The Burnt Abbey", "foe": "Aunt Agatha", "master": "a vampire in curlers"}})"};
    // A small seed is many times as quick, so each has one table, and little of that.
    for (const std::string_view file : {"presets/tables/shared.json", "presets/tables/tomb.json"}) {
        const SharedJson theme = parse_json(embedded_file(file));
        for (const auto& [name, table] : (*theme).items())
            seeds.push_back(Json{{"stocking", {{name, first_of_many(table)}}}}.dump());
    }
    const Tables station = built_in_preset("station").tables;
    for (const auto& [name, object] : (*station.at("objects")).items())
        seeds.push_back(Json{{"objects", {{name, object}}}}.dump());
    const Tables furnace = built_in_preset("furnace-run").tables;
    for (const Json& room : *furnace.at("templates")) seeds.push_back(Json{{"templates", Json::array({room})}}.dump());
    return seeds;
}

std::vector<std::string> graph_seeds() {
    return {"graph { gate -- hall -- vault }",
            R"(graph quest { label="The \G"; gate [role=start, drawn_at="120,-40"]; store [holds="small key, lever"];
               crypt [holds="boss key", level=2, shape=cave]; throne [label="\N\n&amp; room", role=goal, size=huge];
               gate -- hall -- store; hall -- well [lock="small key", spends=true]; well -- crypt [door=secret];
               well -- gate [shortcut=true]; hall -- throne [lock="boss key", barrier=guardian] })",
            R"(strict digraph { room_names=first_line; node [room_shape=round, keywords="a\,b, c", tags=x];
               subgraph cluster { a [label=<<b>Gate</b><br/>house>] } a:n -> {b c} [oneway=yes];
               b -> a [door=grate, key=1]; c -> c; /* end */ "b" + "" -> 1.5 })"};
}

std::vector<std::string> picture_seeds() {
    std::vector<std::string> seeds;
    for (const std::string& payload :
         {std::string(R"({"technique": "shorthand", "text": "ox, pit"})"),
          write_recipe(small_dungeons().front().recipe), write_dungeon(small_dungeons().back())}) {
        seeds.push_back(payload);
        seeds.push_back(encode_png(Picture(2, 2), payload_chunks(payload)));
    }
    return seeds;
}

std::vector<std::string> import_seeds() {
    return {test::watabou_map().dump(), test::donjon_map().dump(), test::donjon_cave().dump()};
}

std::vector<std::string> tileset_seeds() {
    return {R"(<tileset name="a" tilewidth="8" tileheight="8" tilecount="8" columns="4"><transformations rotate="1"/>
               <image source="a.png" width="32" height="16"/><tile id="2" type="door" probability="0.5"><properties>
               <property name="facing" value="east"/><property name="width" value="2"/></properties></tile>
               <wangsets><wangset name="b" type="corner"><wangcolor name="wall"/><wangcolor name="floor"/>
               <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,1,0,2,0,2,0,1"/>
               </wangset></wangsets></tileset>)",
            R"({"tilewidth": 8, "tileheight": 8, "terrains": [{"name": "wall"}],
                "tiles": [{"id": 4, "image": "a.png", "imagewidth": 8, "imageheight": 8, "terrain": [0, 0, -1, 0]}],
                "wangsets": [{"type": "mixed", "colors": [{"name": "water"}],
                              "wangtiles": [{"tileid": 4, "wangid": [1, 0, 0, 0, 1, 0, 0, 0]}]}]})"};
}

std::vector<std::string> query_seeds() {
    return {"castle", "CASTLE + MUSEUM", "not (library or throne room) and castle", "((not not museum))"};
}

std::string mutated_json(std::string_view text, const Target& target, Random& random) {
    Json json;
    try {
        json = *parse_json(text);
    } catch (const Error&) {
        return {};
    }
    const Borrowings& borrowings = borrowings_of(target);
    for (int left = random.between(1, 3); left > 0; --left) {
        // Choosing a name first keeps a long list of rooms from drawing all the changes.
        std::vector<std::pair<std::string, Json*>> places;
        gather(json, "", places);
        std::map<std::string, std::vector<Json*>> named;
        for (const auto& [name, value] : places) named[name].push_back(value);
        const auto& [name, values] = *std::next(named.begin(), random.below(static_cast<int>(named.size())));
        const auto known = borrowings.find(name);
        Json& value = *random.pick(values);
        const Json borrowed =
            known != borrowings.end() && random.chance(70) ? random.pick(known->second) : *random.pick(values);
        mutate_value(value, borrowed, random);
    }
    return json.dump();
}

}  // namespace undercroft::fuzz
