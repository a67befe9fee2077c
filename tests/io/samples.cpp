#include <nlohmann/json.hpp>

#include "generate/generate.hpp"
#include "generate/saved.hpp"
#include "io/import/open.hpp"
#include "io/png/png.hpp"
#include "model/dungeon_json.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

/// The places at which `now` has lost or changed something that `saved` holds. It may have gained fields.
std::string losses(const Json& saved, const Json& now) {
    std::string places;
    for (const Json& change : Json::diff(saved, now)) {
        const auto place = change["path"].get<std::string>();
        if (change["op"] != "add" && place != "/version" && place != "/recipe/version") places += place + "\n";
    }
    return places;
}

}  // namespace

// These files stand for what users have saved, so they are never written again.
TEST_CASE("a file of every format version opens whole", "[formats]") {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("tests/io/samples"))) {
        if (!entry.is_regular_file()) continue;
        CAPTURE(entry.path());
        const std::string content = content_of(entry.path());
        const Json saved = Json::parse(is_png(content) ? read_payload(content, content.size() * 100).value() : content);
        const OpenedFile opened = open_file(entry.path());
        CHECK(losses(saved, Json::parse(opened.dungeon ? write_dungeon(*opened.dungeon) : write_recipe(opened.recipe)))
                  .empty());
        CHECK(faults_in(opened.dungeon ? *opened.dungeon : generate(opened.recipe)).empty());
        ++count;
    }
    CHECK(count >= 6);
}

TEST_CASE("what format 1 said in words becomes fields", "[formats]") {
    for (const char* name : {"shorthand.json", "mission.json"}) {
        const OpenedFile opened = open_file(source_path("tests/io/samples/version-1") / name);
        for (const Dungeon& dungeon : {*opened.dungeon, generate(opened.recipe)}) {
            auto iron = std::ranges::count(dungeon.stairs, DoorMaterial::iron, &Stairs::material);
            for (const LevelEntry& entry : dungeon.levels) {
                for (const Opening& opening : entry.level->openings) {
                    CHECK(is_iron(opening.material) == (opening.style.get().find("iron") != std::string::npos));
                    iron += is_iron(opening.material);
                }
            }
            CHECK(iron > 0);
        }
    }
    std::vector<std::string> warnings;
    const std::string file = R"({"format": "undercroft-dungeon", "version": 1, "recipe": {"technique": "shorthand",
        "edits": [{"edit": "door", "at": [0, 0], "side": "east", "style": "thick oak"}]},
        "levels": [{"width": 1, "height": 1}], "rooms": [], "openings": [],
        "notes": [{"message": "A repair dug 35 feet of corridor to connect this room.", "level": 0}]})";
    const SavedFile saved = read_saved(bytes_in_memory(file), warnings);
    CHECK((*saved.recipe.edits.at(0))["material"] == "thick_wood");
    CHECK(saved.dungeon->level(0).notes.at(0).kind == NoteKind::dug_corridor);
    CHECK(saved.dungeon->level(0).notes.at(0).amount == 35);
}

}  // namespace undercroft::test
