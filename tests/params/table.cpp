#include "params/table.hpp"

#include <nlohmann/json.hpp>

#include "generate/generate.hpp"
#include "generate/saved.hpp"
#include "model/dungeon_json.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

struct Post {
    std::string name;
    int height = 3;
    Side facing = Side::north;
    bool lit = false;
    std::optional<Point> at;
    NamedValues<int> signs;
    TerrainPatch ground;
};

TypedTable<std::vector<Post>> posts_table(UnknownFields unknown) {
    const auto rects = [](auto& one) -> auto& {
        return one.ground.rects;
    };
    const auto post = record_type<Post>(
        unknown, {{&Post::name, text_type("Give it a name."), {.name = "name", .presence = FieldPresence::required}},
                  {&Post::height, whole_type(1, 9), {.name = "height"}},
                  {&Post::facing, {.name = "facing"}},
                  {&Post::lit, {.name = "lit", .presence = FieldPresence::always_written}},
                  {&Post::at, point_type(0, 9), {.name = "at"}},
                  {&Post::signs, map_type(whole_type(0, 5)), {.name = "signs"}},
                  {rects, list_type(rect_type(0, 9, 4)), {.name = "rects"}}});
    return {list_type(post, {.most = 2, .advice_if_empty = "Add a post."}), {.name = "posts"}};
}

Recipe with_posts(std::string_view json) {
    return {.tables = {{"posts", parse_json(json)}}};
}

}  // namespace

TEST_CASE("a described table is written as it was read, without its defaults", "[tables]") {
    const auto table = posts_table(UnknownFields::refused());
    const auto rewritten = [&](std::string_view json) { return (*table.write(table.read(with_posts(json)))).dump(); };
    const std::string full =
        R"([{"name":"a","height":4,"facing":"west","lit":true,"at":[0,0],"signs":{"z":1,"b":2},"rects":[[1,2,3,4]]}])";
    CHECK(rewritten(full) == full);
    CHECK(rewritten(R"([{"name":"a","height":3,"facing":"North","at":null,"rects":[]}])") ==
          R"([{"name":"a","lit":false}])");
    CHECK(table.read(Recipe()).empty());
}

TEST_CASE("a described table names the place, the cause and the fix of a mistake", "[tables]") {
    const auto [json, message] = GENERATE(Catch::Generators::table<std::string, std::string>(
        {{"[]", "tables.posts is empty. Add a post."},
         {"[{}, {}, {}]", "tables.posts has more than 2 entries. Remove some."},
         {"[3]", "tables.posts[0] must be an object in { }."},
         {"[{}]", "tables.posts[0].name is missing. Add it."},
         {R"([{"name": ""}])", "tables.posts[0].name is empty. Give it a name."},
         {R"([{"name": "a", "hieght": 1}])", "tables.posts[0].hieght is not a field. Did you mean 'height'?"},
         {R"([{"name": "a", "facing": "wets"}])", "tables.posts[0].facing cannot be 'wets'. Did you mean 'west'?"},
         {R"([{"name": "a", "at": [1]}])", "tables.posts[0].at must be a list of 2 values."},
         {R"([{"name": "a", "signs": {"b": 6}}])",
          "tables.posts[0].signs.b must be a whole number from 0 to 5, not 6."}}));
    CHECK_THROWS_WITH(posts_table(UnknownFields::refused()).read(with_posts(json)), message);
}

TEST_CASE("a lenient table warns once of a name that it does not know", "[tables]") {
    std::vector<std::string> warnings;
    posts_table(UnknownFields::warned_of())
        .read(with_posts(R"([{"name": "a", "hieght": 1}, {"name": "b", "hieght": 2}])"), &warnings);
    CHECK(warnings ==
          std::vector<std::string>{
              "tables.posts[0].hieght: there is no field 'hieght' here, so it was ignored. Did you mean 'height'?"});
}

TEST_CASE("a table's description gives each field's kind, range and default", "[tables]") {
    const auto table = posts_table(UnknownFields::refused());
    const FieldDescription& post = table.parts.at(0);
    const FieldDescription& height = *post.part("height");
    CHECK(std::tuple(height.label, height.kind, height.max) == std::tuple("Height", FieldKind::whole, 9));
    CHECK(**height.initial == 3);
    CHECK(post.part("facing")->choices == all_names<Side>());
    CHECK_FALSE(post.part("at")->initial);
    CHECK_FALSE(post.part("width"));
}

TEST_CASE("a name that another program added to every item is warned of once for each list", "[tables]") {
    Json file = Json::parse(write_dungeon(generate({.technique = "classic"})));
    for (const char* list : {"rooms", "openings"}) {
        for (Json& item : file[list]) item["owner"] = 1;
    }
    const std::string text = file.dump();
    std::vector<std::string> warnings;
    read_saved(bytes_in_memory(text), warnings);
    REQUIRE(warnings.size() == 2);
    CHECK_THAT(warnings[0], Contains("rooms[0].owner: there is no field 'owner' here"));
    CHECK_THAT(warnings[1], Contains("openings[0].owner"));
}

}  // namespace undercroft::test
