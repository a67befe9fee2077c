#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "io/export/unused_settings.hpp"
#include "io/import/open.hpp"
#include "model/dungeon_json.hpp"
#include "render/page/draw.hpp"
#include "support/extremes.hpp"
#include "support/test.hpp"

namespace undercroft::test::warnings {
namespace {

/// All that the command line says of this recipe, whether or not it takes it.
std::string said_of(const std::string& recipe, std::vector<std::string> more = {}) {
    const Scratch folder;
    more.insert(more.begin(), {"generate", folder.put("recipe.json", recipe)});
    const Outcome outcome = run_cli(more);
    return outcome.out + outcome.errors;
}

std::string map_of(const Recipe& recipe) {
    Dungeon dungeon = generate(recipe);
    dungeon.recipe = {};
    return write_dungeon(dungeon);
}

std::string contents_of(const ExportPlan& plan) {
    std::string all;
    for (const PlannedFile& file : plan.batches.at(0).plan.files) all += file.content();
    return all;
}

Value another(const Param& param, const Value& value) {
    for (const Value& extreme : extremes_of(param)) {
        if (extreme != value) return extreme;
    }
    return value;
}

}  // namespace

TEST_CASE("warnings: every table names an unknown field or kind by its place, with the nearest known one",
          "[warnings]") {
    const auto [technique, tables, place,
                nearest] = GENERATE(table<const char*, const char*, const char*, const char*>({
        {"classic", R"("special_rooms": [{"name": "a", "plan": ["+aa", " aa"], "rooms": {"a": {"purpos": "den"}}}])",
         "special_rooms[0].rooms.a.purpos", "'purpose'"},
        {"classic",
         R"("special_rooms": [{"name": "a", "plan": ["+aa", " aa"], "rooms": {"a": {"purpose": "den"}}, "featurs": {}}])",
         "special_rooms[0].featurs", "'features'"},
        {"classic",
         R"("special_rooms": [{"name": "a", "plan": ["+aA", " aa"], "rooms": {"a": {"purpose": "den"}}, "features": {"A": "alter"}}])",
         "special_rooms[0].features.A", "'altar'"},
        {"classic", R"("pins": [{"level": 0, "rects": [[4, 4, 5, 5]], "reserve": []}])", "pins[0].reserve",
         "'reserved'"},
        {"classic", R"("stocked_rooms": [{"level": 0, "at": [4, 4], "descripton": "Damp"}])",
         "stocked_rooms[0].descripton", "'description'"},
        {"classic", R"("stocking": {"purposes": [{"name": "den", "head": "thrown"}]})", "purposes[0].head", "'throne'"},
        {"classic",
         R"("stocking": {"purposes": [{"name": "dairy"}]}, "special_rooms": [{"name": "a", "plan": ["+aa", " aa"], "rooms": {"a": {"purpose": "diary"}}}])",
         "no purpose 'diary'", "'dairy'"},
        {"classic", R"("stocking": {"monstres": []})", "stocking.monstres", "'monsters'"},
        {"mission", R"("obstacles": [{"obstacle": "moat", "key": "plank", "keys": "boat"}])", "obstacles[0].keys",
         "'key'"},
        {"regions", R"("catalog": [{"name": "Den", "furnitur": []}])", "catalog[0].furnitur", "'furniture'"},
        {"regions", R"("catalog": [{"name": "Den", "furniture": ["barel"]}])", "catalog[0].furniture", "'barrel'"},
        {"regions", R"("catalogue": [])", "catalogue", "'catalog'"},
    }));
    CHECK_THAT(said_of(fmt::format(R"({{"technique": "{}", "params": {{"stock": true}}, "tables": {{{}}}}})", technique,
                                   tables)),
               Contains(place) && Contains(nearest));
}

TEST_CASE("warnings: so does a saved dungeon, and a name that is given twice", "[warnings]") {
    Json dungeon = Json::parse(write_dungeon(generate(completed({.technique = "classic"}))));
    CHECK_THAT(said_of(dungeon.dump()), !Contains("Warning"));
    dungeon["rooms"][2]["nme"] = "Den";
    CHECK_THAT(said_of(dungeon.dump()), Contains("rooms[2].nme") && Contains("'name'"));
    dungeon["openings"][0]["nme"] = "Gate";
    CHECK_THAT(said_of(dungeon.dump()), Contains("rooms[2].nme") && Contains("openings[0].nme"));
    CHECK_THAT(
        said_of(R"({"technique": "classic", "edits": [{"edit": "object", "kind": "chset", "rect": [3, 3, 1, 1]}]})"),
        Contains("edits[0].kind") && Contains("'chest'"));
    CHECK_THAT(said_of(R"({"technique": "classic", "seed": 2, "seed": 3})"), Contains("Warning") && Contains("'seed'"));
}

TEST_CASE("warnings: a setting that has no effect on the run says so", "[warnings]") {
    const Scratch folder;
    const auto warned = [&](const std::vector<std::string>& settings, const std::string& file) {
        std::vector<std::string> arguments{"generate", "classic",   "--set", "width=24",
                                           "--set",    "height=24", "-o",    folder / file};
        for (const std::string& setting : settings) arguments.insert(arguments.end(), {"--set", setting});
        return run_cli(arguments).errors;
    };
    CHECK_THAT(warned({"view.tile_pixels=2048"}, "a.uvtt"),
               Contains("view.tile_pixels has no effect") && Contains(".png"));
    CHECK(warned({"view.tile_pixels=2048"}, "a.png").empty());
    CHECK_THAT(warned({"view.quality=50", "view.pixels_per_cell=8"}, "a.uvtt"), Contains("view.quality has no effect"));
    CHECK(warned({"view.quality=50", "view.pixels_per_cell=8", "view.style=battlemat"}, "a.uvtt").empty());
    CHECK_THAT(warned({"view.isometric=true", "view.style=battlemat"}, "a.png"),
               Contains("view.isometric has no effect"));
    CHECK_THAT(warned({"view.isometric=true"}, "a.tmj"), Contains("view.isometric has no effect"));
    CHECK(warned({"view.isometric=true"}, "a.svg").empty());
    CHECK_THAT(warned({"stock=false", "stock_theme=tomb"}, "a.json"), Contains("stock_theme has no effect"));
}

TEST_CASE("warnings: a parameter that is said to have no effect has none", "[warnings]") {
    int claims = 0;
    for (const Technique& technique : techniques()) {
        Random random(1, technique.name);
        for (int round = 0; round < 6; ++round) {
            Recipe recipe = completed({.technique = technique.name, .seed = static_cast<uint32_t>(round)});
            std::vector<Param> switches = technique.params;
            std::erase_if(switches, [](const Param& one) {
                return one.type != ParamType::flag && one.type != ParamType::choice;
            });
            mix_extremes(recipe.params, switches, 50, random);
            const std::string usual = map_of(recipe);
            for (const Param& param : technique.params) {
                if (why_unused(param, recipe).empty()) continue;
                Recipe changed = recipe;
                changed.params[param.name] = another(param, recipe.params.at(param.name));
                if (why_unused(param, changed).empty()) continue;
                CAPTURE(technique.name, round, param.name);
                CHECK((map_of(changed) == usual));
                ++claims;
            }
        }
    }
    CHECK(claims > 50);
}

TEST_CASE("warnings: a view parameter that is said to have no effect on a file has none", "[warnings]") {
    const std::string ending = GENERATE(".svg", ".pdf", ".uvtt", ".tmj");
    const Recipe recipe =
        GENERATE(Recipe{.technique = "mission", .params = {{"critical_rooms", 3}, {"max_rooms", 5}, {"stock", true}}},
                 Recipe{.technique = "regions", .params = {{"columns", 5}, {"floors", 4}}});
    Dungeon dungeon = generate(completed(recipe));
    dungeon.recipe.view["pixels_per_cell"] = 4;
    const ExportRequest request{.paths = {"map" + ending}};
    const std::string usual = contents_of(plan_export(dungeon, request));
    int claims = 0;
    for (const Param& param : view_params()) {
        Dungeon changed = dungeon;
        changed.recipe.view[param.name] = another(param, dungeon.recipe.view.at(param.name));
        if (param.name == "audience" || param.name == "pixels_per_cell") continue;
        const ExportPlan plan = plan_export(changed, request);
        if (why_view_is_unused(param, changed.recipe, plan).empty()) continue;
        CAPTURE(ending, recipe.technique, param.name);
        CHECK((contents_of(plan) == usual));
        ++claims;
    }
    CHECK(claims > 5);
}

TEST_CASE("warnings: characters that no font has are named, with a font that has them", "[warnings]") {
    const Scratch folder;
    folder.put("fonts.conf",
               "<fontconfig><dir>/usr/share/fonts/opentype/ebgaramond</dir><cachedir>cache</cachedir></fontconfig>");
    const auto said = [&](const std::string& title) {
        return output_of_script(folder,
                                "FONTCONFIG_FILE=$PWD/fonts.conf undercroft generate classic --set "
                                "view.pixels_per_cell=4 -o map.png --set view.title_text=" +
                                    title);
    };
    CHECK_THAT(said("우물"), Contains("No installed font has 우물") && Contains("Noto Sans CJK"));
    CHECK_THAT(said("Café"), Contains("Wrote") && !Contains("Warning"));
}

TEST_CASE("warnings: a stencil in two pieces says that one was dropped", "[warnings]") {
    const auto said = [](const char* row) {
        return said_of(fmt::format(
            R"({{"technique": "regions", "params": {{"columns": 6, "floors": 3}}, "tables": {{"catalog": [], "layers": [
            {{"name": "zone", "method": "zone", "outline": "stencil", "stencil": ["{}"], "keywords": [{{"keyword": "LAND"}}]}}]}}}})",
            row));
    };
    CHECK_THAT(said("###·##"), Contains("in several pieces") && Contains("6 slots are dropped"));
    CHECK_THAT(said("#####·"), Contains("15 rooms") && !Contains("pieces"));
}

TEST_CASE("the list of presets has the user's own", "[warnings]") {
    const Scratch folder;
    std::filesystem::create_directories(folder / "config/undercroft/presets");
    folder.put("config/undercroft/presets/friday.json", R"({"technique": "mission", "description": "For the club."})");
    CHECK_THAT(output_of_script(folder, "undercroft presets"), Contains("friday (mission)"));
    CHECK_THAT(output_of_script(folder, "undercroft generate firday"), Contains("'friday'"));
}

}  // namespace undercroft::test::warnings
