#include <fmt/format.h>

#include <regex>

#include "base/error.hpp"
#include "generate/generate.hpp"
#include "io/export/chosen_maps.hpp"
#include "io/export/export.hpp"
#include "io/export/place_file_names.hpp"
#include "io/import/open.hpp"
#include "render/page/draw.hpp"
#include "render/page/place_view.hpp"
#include "support/test.hpp"

namespace undercroft::test::worlds {
namespace {

using Names = std::vector<std::string>;

Dungeon small_map(const std::string& name, int levels = 1) {
    Dungeon map =
        generate(completed({.technique = "classic", .params = {{"width", 30}, {"height", 24}, {"levels", levels}}}));
    map.name = name;
    return map;
}

void add_place(Dungeon& outer, Dungeon place, std::optional<OpeningKind> door = {}) {
    const std::string handle = fmt::format("place{}", outer.places.size());
    const Point at =
        outer.room(*outer.start).largest_rect().corner() + Point{static_cast<int>(outer.places.size() % 2), 0};
    outer.stairs.push_back({.from = {*outer.start, at}, .door = door, .place = handle});
    outer.places.push_back({handle, std::make_shared<const Dungeon>(std::move(place))});
}

/// Levels 2 and 3 are the barrow, 4 the crypt within it, and 5 the mine.
Dungeon small_world() {
    Dungeon world = small_map("The Isle");
    std::vector<std::string> warnings;
    world.recipe.view["pixels_per_cell"] = 4;
    complete(world.recipe.view, view_params(), warnings);
    Dungeon barrow = small_map("The Drowned Barrow", 2);
    add_place(barrow, small_map("Crypt"));
    add_place(world, std::move(barrow));
    add_place(world, small_map("Old Mine"));
    return world;
}

Names names_of_plan(const Dungeon& world, const ExportRequest& request) {
    Names names;
    for (const std::filesystem::path& file : plan_export(world, request).files()) names.push_back(file.string());
    return names;
}

std::map<std::string, std::string> contents_of(const Dungeon& world, const ExportRequest& request) {
    std::map<std::string, std::string> files;
    const ExportPlan plan = plan_export(world, request);
    for (const ExportBatch& batch : plan.batches) {
        for (const PlannedFile& file : batch.plan.files) files[file.path.string()] = file.content();
    }
    return files;
}

void add_feature(Dungeon& map, Feature feature) {
    Level level = map.level(map.start->level);
    feature.room = map.start->room;
    feature.at = map.room(*map.start).largest_rect().centre();
    level.features.push_back(std::move(feature));
    map.levels[map.start->level].level = std::make_shared<const Level>(std::move(level));
}

}  // namespace

TEST_CASE("world export: a place shares the world's look, but not what belongs to one map", "[worlds]") {
    const Values world{{"style", std::string("blue")},
                       {"title_text", std::string("Isle")},
                       {"explored", std::string("all")},
                       {"scale", false},
                       {"fog", true}};
    Values view = place_view(world, {.view = {{"revealed", std::string("3")}, {"style", std::string("plain")}}});
    CHECK(view.size() == view_params().size());
    CHECK(to_text(view["style"]) == "blue");
    CHECK(to_text(view["revealed"]) == "3");
    CHECK(to_text(view["title_text"]).empty());
    CHECK(to_text(view["explored"]).empty());
    CHECK(view["fog"] == Value(true));
    CHECK(view["scale"] == Value(true));
    Values bare = world;
    fit_for_tabletop(bare);
    CHECK(place_view(bare, {})["scale"] == Value(false));
}

TEST_CASE("world export: each level's file is named by its place", "[worlds]") {
    const Dungeon world = small_world();
    CHECK(names_of_plan(world, {.paths = {"w.svg"}}) ==
          Names{"w.svg", "w-the-drowned-barrow-1.svg", "w-the-drowned-barrow-2.svg", "w-crypt.svg", "w-old-mine.svg"});
    CHECK(names_of_plan(world, {.paths = {"w.dot", "w.md", "w.json"}}) ==
          Names{"w.dot", "w-the-drowned-barrow.dot", "w-crypt.dot", "w-old-mine.dot", "w.md", "w.json"});
    CHECK(names_of_plan(world, {.paths = {"w.svg"}, .levels = LevelRange{2, 3}}) ==
          Names{"w-the-drowned-barrow-2.svg", "w-crypt.svg"});
    CHECK(names_of_plan(world, {.paths = {"w.svg"}, .levels = LevelRange{4, 4}}) == Names{"w.svg"});
    CHECK(names_of_plan(world, {.paths = {"w.svg"}, .place = place_named(world, "barrow")}) ==
          Names{"w-1.svg", "w-2.svg", "w-crypt.svg"});
    CHECK_THROWS_WITH(plan_export(world, {.paths = {"w.svg"}, .levels = LevelRange{5, 5}}), Contains("has 5 levels"));
    CHECK_THAT(contents_of(world, {.paths = {"w.md"}})["w.md"], Contains("# Crypt") && Contains("# Old Mine"));
}

TEST_CASE("world export: a place's words in a file's name are safe, and never another's", "[worlds]") {
    PlaceFileNames names;
    CHECK(names.next("Éowyn's  ../Tomb: <A>?") == "eowyns-tomb-a");
    CHECK(names.next("Barrow") == "barrow");
    CHECK(names.next("BARROW") == "barrow-no2");
    CHECK(names.next("Barrow no2") == "barrow-no2-no2");
    CHECK(names.next("Barrow 2") == "barrow-2-map");
    CHECK(names.next("Barrow tiles") == "barrow-tiles-map");
    CHECK(names.next("Player Barrow") == "the-player-barrow");
    CHECK(names.next("") == "place");
    CHECK(names.next("墓") == "place-no2");
    CHECK(names.next(std::string(500, 'a')).size() == 48);
}

TEST_CASE("world export: a place is found by its number or its words", "[worlds]") {
    const Dungeon world = small_world();
    CHECK(dungeon_at(world, place_named(world, "2"))->name == "Crypt");
    CHECK(dungeon_at(world, place_named(world, "old mine"))->name == "Old Mine");
    CHECK_THROWS_WITH(place_named(world, "r"), Contains("Several") && Contains("2 (Crypt)") && !Contains("Mine"));
    CHECK_THROWS_WITH(place_named(world, "9"), Contains("no place '9'") && Contains("3 (Old Mine)"));
    CHECK_THROWS_WITH(place_named(small_map("Alone"), "1"), Contains("has no places"));
}

TEST_CASE("world export: the limit on files counts the places", "[worlds]") {
    Dungeon world = small_map("The Isle");
    const Dungeon place = small_map("Pit");
    for (int count = 0; count < most_files_unasked; ++count) add_place(world, place);
    for (const char* name : {"w.svg", "w.dot"})
        CHECK_THROWS_WITH(plan_export(world, {.paths = {name}}), Contains("51 files") && Contains("--place"));
    CHECK(plan_export(world, {.paths = {"w.dot"}, .levels = LevelRange{0, 50}}).files().size() == 51);
    CHECK(plan_export(world, {.paths = {"w.md"}}).files().size() == 1);
}

TEST_CASE("secrecy: the players' files of a world are the same whatever it hides", "[worlds][secrecy]") {
    const auto world_hiding = [](const std::string& secret, const std::string& prize) {
        Dungeon world = small_world();
        // It comes first, and may share its name with one that they know.
        Dungeon hidden = small_map(secret);
        add_place(hidden, small_map("Under " + secret));
        add_place(world, std::move(hidden), OpeningKind::secret);
        std::rotate(world.places.begin(), world.places.end() - 1, world.places.end());
        Dungeon mine = *world.places.back().dungeon;
        mine.story = secret;
        if (!prize.empty()) {
            add_feature(world, {.kind = "key", .key = 7, .label = prize, .location = FeatureLocation::inside});
            add_feature(world, {.kind = "reward", .label = prize, .location = FeatureLocation::inside});
            add_feature(mine, {.kind = "key", .key = 1, .label = prize, .outer_key = 7});
        }
        world.places.back().dungeon = std::make_shared<const Dungeon>(std::move(mine));
        return world;
    };
    for (const Format& format : formats()) {
        if (format.content == FormatContent::record) continue;
        for (const char* layout : {"grid", "booklet", "one_page"}) {
            if (layout != std::string("grid") && format.ending != ".pdf") continue;
            CAPTURE(format.ending, layout);
            const auto files = [&](Dungeon world) {
                world.recipe.view[layout] = true;
                return contents_of(world, {.paths = {"w" + format.ending}, .audiences = ExportAudience::player});
            };
            Dungeon innocent = small_world();
            const auto shown = files(world_hiding("Old Mine", "Hookshot"));
            CHECK((shown == files(world_hiding("Lair of the Traitor", ""))));
            CHECK((shown == files(innocent)));
        }
    }
    Dungeon world = world_hiding("Lair", "");
    const ExportRequest request{.paths = {"w.svg"}, .audiences = ExportAudience::player};
    CHECK(names_of_plan(world, request).size() == 5);
    world.recipe.view["revealed"] = std::string("all");
    CHECK(names_of_plan(world, request).size() == 7);
}

TEST_CASE("world export: the realm from the command line", "[worlds]") {
    const Scratch folder;
    const std::string saved = folder / "realm.json";
    CHECK_THAT(run_cli({"generate", "realm", "-o", saved}).out, Contains("8 places") && Contains("  8. "));
    const Dungeon world = *open_file(saved).dungeon;
    const Dungeon& last = *world.places.back().dungeon;

    REQUIRE(run_cli({"generate", saved, "--place", "8", "--level", "1", "--set", "view.pixels_per_cell=3", "--set",
                     "view.title_text=Mine", "-o", folder / "last.png"})
                .status == 0);
    const OpenedFile reopened = open_file(folder / "last.png");
    CHECK(reopened.dungeon->places.size() == 8);
    CHECK(to_text(reopened.recipe.view.at("title_text")).empty());
    REQUIRE(run_cli({"generate", saved, "--place", last.name, "-o", folder / "last.json"}).status == 0);
    CHECK(open_file(folder / "last.json").dungeon->room_count() == last.room_count());
    CHECK(run_cli({"check", saved, folder / "last.json"}).status == 0);
    CHECK_THAT(run_cli({"generate", saved, "--place", "8", "-o", saved}).errors, Contains("is the input"));
    CHECK_THAT(run_cli({"generate", saved, "--level", "1", "-o", saved}).errors, Contains("is the input"));
    CHECK_THAT(run_cli({"generate", saved, "--level", "1..2", "-o", folder / "x.json"}).errors, Contains("--place"));

    Dungeon dark = world;
    dark.recipe.view["fog"] = true;
    CHECK(names_of_plan(dark, {.paths = {"w.svg"}, .audiences = ExportAudience::player}).size() < 5);
}

TEST_CASE("world export: a booklet is an atlas whose page numbers hold", "[worlds][vector]") {
    const Scratch folder;
    REQUIRE(run_cli({"generate", "realm", "--set", "view.booklet=true", "-o", folder / "atlas.pdf", "-o",
                     folder / "realm.json"})
                .status == 0);
    const Dungeon world = *open_file(folder / "realm.json").dungeon;
    const std::string text = output_of_script(folder, "pdftotext -raw atlas.pdf - | tr '\\n' ' '; echo");
    Names pages{""};
    for (const char c : text) c == '\f' ? pages.push_back("") : pages.back().push_back(c);
    size_t at = text.find("The quest, in order");
    for (size_t number = 1; number <= world.places.size(); ++number) {
        const std::string& name = world.places[number - 1].dungeon->name;
        at = text.find(name, at);
        REQUIRE(at != std::string::npos);
        std::smatch page;
        const std::string rest = text.substr(at, 1500);
        REQUIRE(std::regex_search(rest, page, std::regex(R"(Page (\d+)\.)")));
        CHECK_THAT(pages.at(std::stoi(page.str(1)) - 1), Contains(fmt::format("{}. {}", number, name)));
        CHECK_THAT(text, Contains(fmt::format("p. {}", page.str(1))));
    }
    for (const Feature& key : world.level(0).features) {
        if (key.is_key())
            CHECK_THAT(text, Contains(fmt::format("holds the {}, to open gate {}", key.label.get(), *key.key)));
    }
    CHECK_THAT(text, Contains("The quest ends here."));
}

TEST_CASE("world export: a plain PDF has every level", "[worlds][vector]") {
    const Scratch folder;
    Dungeon world = small_world();
    world.recipe.view["cells_per_inch"] = 8.0;
    folder.put("w.pdf", contents_of(world, {.paths = {"w.pdf"}})["w.pdf"]);
    const std::string text = output_of_script(folder, "pdftotext w.pdf -; echo");
    CHECK(std::ranges::count(text, '\f') == 5);
    CHECK_THAT(text, Contains("The Isle") && Contains("Level 2 of 2") && Contains("Crypt") && Contains("Old Mine"));
}

}  // namespace undercroft::test::worlds
