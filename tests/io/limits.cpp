#include "params/limits.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "io/import/open.hpp"
#include "io/png/png.hpp"
#include "model/dungeon_json.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

std::string repeated_piece(std::string_view piece, size_t count) {
    std::string whole(piece);
    while (whole.size() < piece.size() * count) whole += whole;
    return whole.erase(piece.size() * count);
}

OpenedFile open_json_text(std::string_view content) {
    return open_content(content, "typed.json");
}

}  // namespace

TEST_CASE("a preset that starts with a comment is still a preset, whatever its name", "[limits]") {
    const std::string preset = R"({"format": "undercroft-recipe", "technique": "mission"})";
    for (const char* comment : {"// mine\n", "/* mine */ ", "/**/ // two\r\n"})
        CHECK(open_content(comment + preset, "mine.txt").recipe.technique == "mission");
    CHECK(open_content("/* moat " + preset, "mine.txt").recipe.technique == "shorthand");
    CHECK(open_content(R"({"technique": "mission"})", "mine.jsonc").recipe.technique == "mission");
}

TEST_CASE("a parameter in the wrong part of a preset is told where it belongs", "[limits]") {
    const auto warnings = open_content(R"({"technique": "mission", "params": {"view.style": "blue"},
                                           "view": {"levels": 2}})",
                                       "mine.json")
                              .warnings;
    REQUIRE(warnings.size() == 2);
    CHECK_THAT(warnings[0], Contains(R"("style" within "view")"));
    CHECK_THAT(warnings[1], Contains("'levels'") && Contains(R"(to "params")"));
}

TEST_CASE("JSON past a limit is refused with that limit", "[limits]") {
    const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    CHECK_NOTHROW(parse_json(nested(deepest_json)));

    CHECK((*parse_json(R"(["a\\", "\",]", "",])")).size() == 3);
    CHECK_THROWS_WITH(parse_json(nested(deepest_json + 1)), Contains("more than 64 deep"));
    CHECK_THROWS_WITH(parse_json(std::string(100, ']') + nested(100)), Contains("not valid JSON"));
    CHECK_NOTHROW(parse_json('"' + nested(100) + "\" /*" + nested(100) + "*/"));
    CHECK_THROWS_WITH(parse_json('[' + repeated_piece("0,", most_json_values) + "0]"), Contains("5,000,000 values"));
    CHECK_THROWS_WITH(parse_json('{' + repeated_piece("\"a\":0,", most_json_members + 1) + '}'),
                      Contains("10,000 names"));
    for (const size_t size : {largest_text + 1, 2 * largest_text + 1}) {
        CHECK_THROWS_WITH(open_json_text(R"({"technique": "shorthand", "text": ")" + std::string(size, 'x') + "\"}"),
                          Contains("larger than 16 MB"));
    }
}

TEST_CASE("JSON is read as its library reads it, in order and with the later of two names", "[limits]") {
    std::string wide = "{";
    for (int i = 0; i < 200; ++i) wide += fmt::format(R"("n{}": [{}, {{}}, []], )", i * 7 % 90, i);
    wide += R"("last": {"b": -1.5, "a": [null, true, "\u00e9", 18446744073709551615], "b": 2}})";
    CHECK((*parse_json(wide)).dump() == Json::parse(wide).dump());
    CHECK_THROWS_WITH(parse_json("{\n\"seed\":\n1e999}"), Contains("line 3") && Contains("overflow"));
}

TEST_CASE("an endless file and a picture that unpacks without end are refused", "[limits]") {
    CHECK_THROWS_WITH(open_file("/dev/zero"), Contains("larger than 256 MB"));
    const std::string bomb = encode_png(Picture(1, 1), payload_chunks(std::string(65 * megabyte, ' ')));
    CHECK(bomb.size() < megabyte);
    CHECK_THROWS_WITH(open_content(bomb, "bomb.png"), Contains("bomb.png") && Contains("larger than 64 MB"));
}

TEST_CASE("a picture with its dungeon in a text chunk opens, however that is packed", "[limits]") {
    using namespace std::string_literals;
    const std::string recipe = R"({"technique": "classic", "seed": 5})";
    const std::string ours = payload_chunks(recipe);
    const std::string packed = ours.substr(8, ours.size() - 12);
    for (const std::string& chunk : {"tEXtundercroft\0"s + recipe, "zTXtundercroft\0\0"s + packed,
                                     "iTXtundercroft\0\0\0\0\0"s + recipe, "iTXtundercroft\0\1\0en\0map\0"s + packed}) {
        const std::string picture =
            std::string(png_signature) + "\0\0\0"s + static_cast<char>(chunk.size() - 4) + chunk + "CRC!";
        CHECK(open_content(picture, "map.png").recipe.seed == 5);
    }
}

TEST_CASE("a word that is no JSON is quoted in the refusal", "[limits]") {
    CHECK_THROWS_WITH(parse_json("{\n“seed”: 1}"), Contains("line 2") && Contains("“seed” is not"));
    CHECK_THROWS_WITH(parse_json(R"({"doors": True})"), Contains("(True is not"));
    CHECK_THROWS_WITH(parse_json(R"({"doors": tru, "a": 1})"), Contains("(tru is not"));
    CHECK_THROWS_WITH(parse_json("```json\n{}"), Contains("(```json is not"));
}

TEST_CASE("a letter under a million accents is read whole", "[limits]") {
    const std::string heap = "x" + repeated_piece("\u0301\u0316", 500'000);
    CHECK(normalised(heap).size() == heap.size());
    CHECK(normalised(repeated_piece("e\u0301", 500)) == repeated_piece("\u00e9", 500));
}

TEST_CASE("a saved dungeon with a wild id or coordinate is refused by its place", "[limits]") {
    static const Json sound = Json::parse(write_dungeon(
        generate({.technique = "mission", .params = {{"levels", 2}, {"obstacle_chance", 100}, {"overlay", true}}})));
    const auto [pointer, value, place] = GENERATE(table<const char*, const char*, const char*>({
        {"/rooms/1/id", "0", "rooms[1].id"},
        {"/rooms/1/id", "18446744073709551615", "rooms[1].id"},
        {"/rooms/1/level", "2", "rooms[1].level"},
        {"/rooms/1/rects/0/0", "5000", "rooms[1].rects[0]"},
        {"/rooms/1/rects/0/2", "2147483647", "rooms[1].rects[0][2]"},
        {"/rooms/1/rects/0/3", "-1", "rooms[1].rects[0][3]"},
        {"/rooms/1/halves", R"([[-9999, 0, "nw"]])", "rooms[1].halves[0]"},
        {"/levels/0/width", "10000000", "levels[0]"},
        {"/levels/0/lattice", R"({"origin": [0, 0], "slot": [99, 99], "columns": 999, "floors": 9, "ground": 0})",
         "levels[0].lattice"},
        {"/openings/0/to", "[9000000, 9000000]", "openings[0].to"},
        {"/openings/0/rooms/1", "-7", "openings[0].rooms[1]"},
        {"/stairs/0/to_at/1", "123456", "stairs[0].to_at"},
        {"/stairs/0/to_room", "99999", "stairs[0].to_room"},
        {"/features/0/at/0", "1e300", "features[0].at[0]"},
        {"/features/0/size", "[9000, 9000]", "features[0].size"},
        {"/regions/0/parts/0/rect/2", "9999999", "regions[0].parts[0].rect"},
        {"/captions/0/at/0", "-9999999", "captions[0].at"},
        {"/paths/1/parent", "99999", "paths[1].parent"},
        {"/start", "99999", "start"},
        {"/version", "3", "Update Undercroft"},
    }));
    Json wild = sound;
    wild[Json::json_pointer(pointer)] = Json::parse(value);
    CHECK_THROWS_WITH(open_json_text(wild.dump()), Contains(place));
}

TEST_CASE("a dungeon opens whole with its members in any order, and beside a recipe's", "[limits]") {
    const std::string saved = write_dungeon(generate(completed({.technique = "mission", .params = {{"levels", 2}}})));
    const Json sound = Json::parse(saved);
    Json reversed{{"technique", "mission"}};
    for (auto member = sound.rbegin(); member != sound.rend(); ++member) reversed[member.key()] = *member;
    CHECK((write_dungeon(*open_json_text(reversed.dump()).dungeon) == write_dungeon(*open_json_text(saved).dungeon)));
}

TEST_CASE("a small file cannot ask for the checking of endless vast levels", "[limits]") {
    Json file = Json::parse(R"({"format": "undercroft-dungeon", "recipe": {"technique": "classic"}, "openings": []})");
    for (int level = 0; level < 20; ++level) {
        file["levels"].push_back({{"width", 8000}, {"height", 8000}});
        file["rooms"].push_back({{"id", level}, {"level", level}, {"kind", "room"}, {"rects", {{0, 0, 8000, 8000}}}});
    }
    CHECK_THROWS_WITH(open_json_text(file.dump()), Contains("1,000,000,000 cells in all"));
}

TEST_CASE("classic refuses sizes that are only too large together", "[limits]") {
    Recipe recipe{.technique = "classic", .params = {{"width", 2048}, {"height", 2048}, {"levels", 20}}};
    CHECK_THROWS_WITH(generate(recipe), Contains("83,886,080 cells") && Contains("levels"));
    recipe.params = {{"width", 2048}, {"height", 2048}, {"room_min", 2}, {"room_max", 2}};
    CHECK_THROWS_WITH(generate(recipe), Contains("the most is 80,000") && Contains("room_max"));
}

TEST_CASE("each habit of typing gives the same recipe", "[limits]") {
    const OpenedFile clean =
        open_json_text(R"({"name": "Café", "technique": "mission", "seed": 7, "params": {"levels": 2}})");
    const std::string typed = GENERATE(
        "\xEF\xBB\xBF{\r\n\"name\": \"Café\",\r\n\"technique\": \"mission\",\r\n\"seed\": 7,\r\n\"params\": "
        "{\"levels\": 2}\r\n}\r\n",
        "// Ours\n{\"name\": \"Café\", /* \" [ */ \"technique\": \"mission\", \"seed\": 7, \"params\": {\"levels\": "
        "2}} // end",
        "{\"name\": \"Café\", \"technique\": \"mission\", \"seed\": 7, \"params\": {\"levels\": 2, // last\n}, "
        "\"edits\": [],}",
        R"({"name": "Café", "version": "2", "technique": "mission", "seed": "7", "params": {"levels": " 2"}})",
        R"({"name": "Café", "version": 2.0, "technique": "mission", "seed": 7.0, "params": {"levels": 2.0}})",
        R"({"$schema": "recipe.json", "name": "Café", "technique": "mission", "seed": 7, "params": {"levels": 2}})",
        R"({"name": "Café", "technique": " Ｍission.", "seed": 7, "params": {"levels": 2}})",
        "```json\n{\"name\": \"Café\", \"technique\": \"mission\", \"seed\": 7, \"params\": {\"levels\": 2}}\n```\n",
        "{\"name\": \"Caf\xE9\", \"technique\": \"mission\", \"seed\": 7, \"params\": {\"levels\": 2}}");
    CAPTURE(typed);
    const OpenedFile opened = open_json_text(typed);
    CHECK(opened.recipe == clean.recipe);
    CHECK(opened.warnings.size() == std::ranges::count(typed, '\xE9'));
}

TEST_CASE("an unknown name gets a warning wherever it stands in a recipe", "[limits]") {
    const OpenedFile opened = open_json_text(
        R"({"technique": "mission", "sede": 1, "params": {"levles": 2}, "view": {"gird": 0}, "tables": {"obstacels": []}})");
    REQUIRE(opened.warnings.size() == 4);
    for (const char* meant : {"'seed'", "'levels'", "'grid'", "'obstacles'"})
        CHECK_THAT(listed(opened.warnings), Contains(meant));
}

}  // namespace undercroft::test
