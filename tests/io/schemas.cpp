#include <nlohmann/json.hpp>

#include "base/platform/child.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "io/import/open.hpp"
#include "model/dungeon_json.hpp"
#include "support/foreign_maps.hpp"
#include "support/json_schema.hpp"
#include "support/random_edits.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

/// The published schemas let later releases add fields. Closed, they also show that none is left undescribed.
void close_objects(Json& schema) {
    if (!schema.is_structured()) return;
    for (Json& part : schema) close_objects(part);
    if (schema.contains("properties") && !schema.contains("additionalProperties"))
        schema["additionalProperties"] = false;
}

/// What python-jsonschema says against the files. Empty if they are valid.
std::string schema_complaints(const std::string& kind, const std::vector<std::string>& contents) {
    const Scratch folder;
    Json schema = Json::parse(content_of(source_path("docs/schemas/" + kind + ".schema.json")));
    close_objects(schema);
    std::vector<std::string> command{"jsonschema", folder.put("schema.json", schema.dump())};
    for (const std::string& content : contents)
        command.insert(command.end(), {"-i", folder.put(std::to_string(command.size()) + ".json", content)});
    ChildProcess validator(command, {"PYTHONWARNINGS=ignore"});
    std::string said;
    while (const auto line = validator.next_line(120)) said += line->substr(0, 400) + "\n";
    return validator.finish() == 0 ? "" : "invalid: " + said;
}

Json schemas_of_tables() {
    Json schemas;
    for (const Technique& technique : techniques()) {
        for (const TableDescription* table : tables_read_with(technique)) schemas[table->name] = json_schema_of(*table);
        for (const auto& built_in : technique.tables) CHECK(schemas.contains(built_in.first));
    }
    return schemas;
}

}  // namespace

TEST_CASE("the recipe's schema has the tables as they are described", "[schemas]") {
    const std::filesystem::path path = source_path("docs/schemas/recipe.schema.json");
    Json schema = Json::parse(content_of(path));
    schema["properties"]["tables"]["properties"] = schemas_of_tables();
    if (updating_references()) write_file(path, pretty(schema));
    INFO("Run this test with UNDERCROFT_UPDATE_REFERENCES=1 to rewrite the schema.");
    CHECK((Json::parse(content_of(path)) == schema));
}

TEST_CASE("the schemas describe every field of what we write", "[schemas]") {
    std::vector<std::string> recipes;
    std::vector<std::string> dungeons;
    const auto keep = [&](const Dungeon& dungeon) {
        recipes.push_back(write_recipe(dungeon.recipe));
        dungeons.push_back(write_dungeon(dungeon));
    };
    for (const Preset& preset : built_in_presets()) {
        recipes.push_back(content_of(source_path("presets/" + preset.id + ".json")));
        keep(generate(completed(preset.recipe)));
    }
    for (const Json& file : {watabou_map(), donjon_map()})
        keep(generate(open_content(file.dump(), "theirs.json").recipe));
    Dungeon edited = generate(completed(built_in_preset("three-deeps")));
    keep(excerpt_of(edited, {1, 1}));
    Random random(5, "edits");
    for (int i = 0; i < 120; ++i) edited.recipe.edits.push_back(edits::write_edit(random_edit(edited, random)));
    keep(generate(edited.recipe));
    for (const char* theme : {"tomb", "fortress", "wilds"}) {
        Json table = Json::parse(content_of(source_path(std::string("presets/tables/") + theme + ".json")));
        table.erase("suits");
        recipes.push_back(Json{{"technique", "classic"}, {"tables", {{"stocking", table}}}}.dump());
    }

    CHECK_THAT(schema_complaints("recipe", recipes), Catch::Matchers::Equals(""));
    CHECK_THAT(schema_complaints("dungeon", dungeons), Catch::Matchers::Equals(""));
}

TEST_CASE("the schemas refuse what is wrong", "[schemas]") {
    CHECK_THAT(schema_complaints("recipe", {R"({"technique": "mission", "seed": -1})"}), Contains("minimum"));
    CHECK_THAT(schema_complaints("recipe", {R"({"technique": "regions", "tables": {"world": {"slot": [8, 33]}}})"}),
               Contains("maximum"));
    Json dungeon = Json::parse(write_dungeon(generate({.technique = "classic"})));
    dungeon["openings"][0]["kind"] = "hatch";
    CHECK_THAT(schema_complaints("dungeon", {dungeon.dump()}), Contains("hatch"));
}

}  // namespace undercroft::test
