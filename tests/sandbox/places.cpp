#include "generate/edits/edit.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/regions/edit.hpp"
#include "generate/techniques.hpp"
#include "model/dungeon_json.hpp"
#include "model/object_catalog.hpp"
#include "render/page/audience.hpp"
#include "render/page/visible_level.hpp"
#include "render/scene/view.hpp"
#include "render/scene/world_scene.hpp"
#include "sandbox/shell/export/export_choices.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/state/discovery.hpp"
#include "sandbox/state/known_places.hpp"
#include "sandbox/state/stencil.hpp"
#include "support/test.hpp"
#include "support/window.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <thread>

namespace undercroft::test {
namespace {

using namespace sandbox;

/// With its smallest dungeons, to be quick.
Recipe small_realm() {
    Recipe recipe = completed(*built_in("realm"));
    recipe.params.at("first_place_rooms") = 6;
    recipe.params.at("last_place_rooms") = 10;
    return recipe;
}

/// The realm, open in the window's state.
class OpenRealm {
public:
    OpenRealm() : app({.content = {.recipe = small_realm()}}, folder / "config", [] {}), workspace(app.workspace) {
        finish();
    }

    void finish() {
        for (app.update(); workspace.busy() || app.io.busy(); app.update()) std::this_thread::yield();
        REQUIRE(workspace.failure().empty());
    }
    void enter(size_t index) {
        app.go_to_place({world().places.at(index).handle});
        finish();
    }
    const Dungeon& world() const { return *workspace.built_world()->dungeon; }

    Scratch folder;
    AppState app;
    Workspace& workspace;
};

bool have_same_rooms(const Dungeon& a, const Dungeon& b) {
    return std::ranges::equal(a.levels, b.levels, [](const LevelEntry& one, const LevelEntry& other) {
        return std::ranges::equal(one.level->rooms, other.level->rooms, {}, &Room::rects, &Room::rects);
    });
}

void double_click(Window& window, const std::string& name) {
    window.settle();
    window.point_at(window.within(name));
    window.xdotool({"click", "--repeat", "2", "--delay", "20", "1"});
}

}  // namespace

TEST_CASE("places: a change inside one leaves the rest of the world alone, and undo goes to it", "[places]") {
    OpenRealm realm;
    Workspace& workspace = realm.workspace;
    const Dungeon before = realm.world();
    realm.enter(2);
    CHECK(realm.app.dungeon()->name == before.places[2].dungeon->name);
    CHECK_FALSE(workspace.unsaved());

    workspace.step_seed(1);
    realm.finish();
    CHECK(workspace.unsaved());
    CHECK(workspace.world_recipe().seed == before.recipe.seed);
    CHECK_FALSE(have_same_rooms(*realm.app.dungeon(), *before.places[2].dungeon));
    CHECK(realm.world().levels[0].level == before.levels[0].level);
    for (const size_t other : {0, 1, 3, 7})
        CHECK(realm.world().places[other].dungeon->levels[0].level == before.places[other].dungeon->levels[0].level);
    CHECK(have_same_rooms(*generate(workspace.world_recipe()).places[2].dungeon, *realm.app.dungeon()));
    const Dungeon changed = *realm.app.dungeon();

    realm.app.go_to_place({});
    realm.finish();
    CHECK(realm.app.selection.selected == stairs_into(before, before.places[2])->from.room);
    workspace.undo();
    realm.finish();
    CHECK(workspace.place() == PlacePath{before.places[2].handle});
    CHECK(have_same_rooms(*realm.app.dungeon(), *before.places[2].dungeon));
    CHECK_FALSE(workspace.unsaved());

    realm.enter(0);
    workspace.redo();
    realm.finish();
    CHECK(have_same_rooms(*realm.app.dungeon(), changed));
    workspace.reset_place();
    realm.finish();
    CHECK(workspace.world_recipe() == small_realm());
    CHECK(have_same_rooms(*realm.app.dungeon(), *before.places[2].dungeon));
}

TEST_CASE("places: hand edits to the world and to a place give the map that their recipe does", "[places]") {
    OpenRealm realm;
    Workspace& workspace = realm.workspace;
    const auto name_start = [&] {
        const Dungeon& map = *realm.app.dungeon();
        const edits::NameRoom naming{map.room(*map.start).largest_rect().centre(), "Porch"};
        Recipe recipe = workspace.recipe();
        recipe.edits.push_back(edits::write_edit({map.start->level, naming}));
        workspace.edit(recipe);
        realm.finish();
        CHECK(realm.app.dungeon()->room(*realm.app.dungeon()->start).name == "Porch");
    };
    name_start();
    realm.enter(3);
    name_start();
    workspace.step_seed(1);
    realm.finish();
    CHECK(workspace.world_recipe().edits.size() == 1);
    CHECK(workspace.recipe().edits.size() == 1);
    const std::string afresh = write_dungeon(generate(workspace.world_recipe()));
    CHECK((write_dungeon(realm.world()) == afresh));
    CHECK((write_dungeon(workspace.world_source()({})) == afresh));
}

TEST_CASE("places: the look is the world's, and a title is one map's", "[places]") {
    OpenRealm realm;
    realm.enter(1);
    realm.workspace.set_view("style", std::string("blue"));
    CHECK(realm.workspace.world_recipe().tables == small_realm().tables);
    CHECK(to_text(realm.workspace.world_recipe().view.at("style")) == "blue");

    realm.workspace.set_view("title_text", std::string("The Cellar"));
    realm.finish();
    CHECK(to_text(realm.workspace.view().at("title_text")) == "The Cellar");
    CHECK(known_places(realm.world(), realm.workspace.world_recipe().view).at(2).name == "The Cellar");
    realm.enter(0);
    CHECK(to_text(realm.workspace.view().at("title_text")).empty());
    CHECK(to_text(realm.workspace.view().at("style")) == "blue");
}

TEST_CASE("places: another technique, and another seed for the world, lose nothing", "[places]") {
    OpenRealm realm;
    Workspace& workspace = realm.workspace;
    realm.enter(0);
    const PlacePath path = workspace.place();
    const Dungeon first = *realm.app.dungeon();
    for (const Technique& technique : techniques()) {
        CAPTURE(technique.name);
        workspace.switch_technique(technique.name);
        realm.finish();
        CHECK(workspace.place() == path);
        CHECK(realm.app.dungeon()->recipe.technique == technique.name);
    }
    workspace.switch_technique(first.recipe.technique);
    realm.finish();
    CHECK(have_same_rooms(*realm.app.dungeon(), first));

    workspace.step_seed(1);
    Recipe reseeded = workspace.world_recipe();
    ++reseeded.seed;
    workspace.edit_world(reseeded);
    realm.finish();
    CHECK(dungeon_at(realm.world(), workspace.place()));
    workspace.undo();
    realm.finish();
    CHECK(workspace.place() == path);
    CHECK(workspace.recipe().seed == first.recipe.seed + 1);
}

TEST_CASE("places: players are told only of those whose entrances they have seen", "[places]") {
    OpenRealm realm;
    const auto known = [&] { return known_places(realm.world(), realm.workspace.world_recipe().view); };
    CHECK(known().size() == 9);
    show_to_players(realm.workspace, true);
    set_fog(realm.workspace, true);
    const Place& found = realm.world().places[5];
    set_explored(realm.workspace, stairs_into(realm.world(), found)->from.room, true);
    const std::vector<KnownPlace> told = known();
    CHECK(told.size() < 9);
    CHECK(std::ranges::count(told, PlacePath{found.handle}, &KnownPlace::path) == 1);
    CHECK(std::ranges::all_of(told, &std::string::empty, &KnownPlace::detail));
}

TEST_CASE("places: exploring is no change, and a reset keeps the title and the players' progress", "[places]") {
    OpenRealm realm;
    Workspace& workspace = realm.workspace;
    const auto changed = [&] {
        realm.finish();
        return workspace.built_world()->changed_places.size();
    };
    for (size_t index = 0; index < realm.world().places.size(); ++index) {
        realm.enter(index);
        set_explored(workspace, {0, 1}, true);
        CHECK(changed() == 0);
    }
    workspace.set_view("title_text", std::string("The Cellar"));
    CHECK(changed() == 0);
    const Dungeon before = *realm.app.dungeon();
    const Values view = workspace.recipe().view;

    workspace.step_seed(1);
    CHECK(changed() == 1);
    workspace.reset_place();
    CHECK(changed() == 0);
    CHECK(have_same_rooms(*realm.app.dungeon(), before));
    CHECK(workspace.recipe().view == view);

    // Its map stays under the players' feet, and says so.
    Recipe larger = workspace.world_recipe();
    larger.params.at("last_place_rooms") = 20;
    workspace.edit_world(larger);
    realm.finish();
    CHECK(workspace.built_world()->changed_places.contains(workspace.place()));
    workspace.reset_place();
    realm.finish();
    CHECK(realm.app.dungeon()->room_count() > before.room_count());
    CHECK(workspace.recipe().view == view);
}

TEST_CASE("places: a change to one leaves the place round it unchanged, and outlasts its reset", "[places]") {
    OpenRealm realm;
    Workspace& workspace = realm.workspace;
    Recipe nested = small_realm();
    Json recipes = **nested.shared_table("recipes");
    for (Json& recipe : recipes) {
        recipe = Json::parse(R"({"technique": "mission", "params": {"overlay": true}, "tables": {"catalog": [
            {"name": "Hall", "any": ["theme", "condition", "holder"]},
            {"name": "Shaft", "roles": ["GOAL"], "any": ["theme", "condition", "holder"], "place": "mission"}]}})");
    }
    nested.tables.insert_or_assign("recipes", SharedJson(std::move(recipes)));
    workspace.edit_world(nested);
    realm.finish();
    const Place outer = realm.world().places.at(0);
    const PlacePath inner{outer.handle, outer.dungeon->places.at(0).handle};
    const auto change = [&](const PlacePath& path) {
        realm.app.go_to_place(path);
        realm.finish();
        workspace.set_param("round_rooms", 77);
        realm.finish();
        return workspace.built_world()->changed_places.size();
    };
    CHECK(change(inner) == 1);
    CHECK(change({outer.handle}) == 2);
    workspace.reset_place();
    realm.finish();
    CHECK(workspace.built_world()->changed_places.size() == 1);
    CHECK(workspace.built_world()->changed_places.contains(inner));
}

TEST_CASE("places: in the dark, mist covers the land and sea that the players have not seen", "[places]") {
    const Dungeon world = generate(small_realm());
    Values view = world.recipe.view;
    set_audience(view, Audience::player);
    const auto slots_in_mist = [&] {
        const std::shared_ptr<const Level> seen = level_for_players(world, 0, view)->level;
        const auto mist = std::ranges::find(seen->regions, unexplored_region, &Region::kind);
        if (mist == seen->regions.end()) return size_t{0};
        for (const RegionPart& part : mist->parts)
            CHECK(std::ranges::none_of(seen->rooms, [&](const Room& room) { return room.holds(part.rect.centre()); }));
        return mist->parts.size();
    };
    CHECK(slots_in_mist() == 0);
    view["fog"] = true;
    CHECK(slots_in_mist() > world.level(0).rooms.size());
    view["explored"] = std::string("all");
    CHECK(slots_in_mist() == 0);
}

TEST_CASE("places: an export takes the place on screen or the whole world", "[places]") {
    const Scratch folder;
    const Dungeon world = generate(small_realm());
    const Place& place = world.places[1];
    ExportChoices choices{.scope = LevelScope::all,
                          .folder = folder / "",
                          .name = "map.svg",
                          .place_on_screen = {place.handle},
                          .level_count = place.dungeon->level_count()};
    const ExportDryRun one = dry_run_of(world, choices);
    REQUIRE(one.refusal.empty());
    CHECK(std::ssize(one.files) == place.dungeon->level_count());
    CHECK(one.previews.front().dungeon->name == place.dungeon->name);

    choices.whole_world = true;
    choices.level_count = maps_of(world).back().levels.last + 1;
    CHECK(std::ssize(dry_run_of(world, choices).files) == choices.level_count);
}

TEST_CASE("stencil: a stroke is one piece, and its mirror images are painted with it", "[places]") {
    Stencil stencil = stencil_of({"·····", "", "....", "2"});
    CHECK(rows_of(stencil) == std::vector<std::string>{".....", ".....", ".....", "2...."});
    paint_line(stencil, {0, 0}, {1, 2}, {.mirrors_left_right = true});
    CHECK(rows_of(stencil) == std::vector<std::string>{"#...#", "##.##", ".#.#.", "2...."});
    paint_line(stencil, {-3, 0}, {9, 0}, {.mark = outside_stencil, .mirrors_top_bottom = true});
    CHECK(rows_of(stencil) == std::vector<std::string>{".....", "##.##", ".#.#.", "....."});
    CHECK(rows_of(stretched(stencil_of({"#."}), {4, 2})) == std::vector<std::string>{"##..", "##.."});
}

TEST_CASE("window: a place is entered, changed, saved with its world and opened again", "[window][places]") {
    const Scratch folder;
    const Dungeon world = generate(small_realm());
    const Place& place = world.places[1];
    const auto seed_shown = [&](uint32_t by) { return fmt::format("seed {},", place.dungeon->recipe.seed + by); };
    Window window(folder, {folder.put("realm.json", write_recipe(small_realm()))}, {1400, 900});
    double_click(window, "entrance 2");
    window.await("place: " + place.handle);
    CHECK_THAT(window.state(), Contains(seed_shown(0)));
    CHECK_FALSE(window.on_show().contains("reset place"));

    window.keys("F5");
    CHECK_THAT(window.state(), Contains(seed_shown(1)));
    window.click("trail 0");
    window.await("place: the world");
    window.keys("ctrl+z");
    CHECK_THAT(window.state(), Contains(seed_shown(0)));
    window.keys("ctrl+y");
    window.choose_file("ctrl+shift+s", "saved");
    window.await("notice: Saved");
    const std::shared_ptr<const Dungeon> saved = open_file(folder / "saved.json").dungeon;
    CHECK(have_same_rooms(*saved, world));
    CHECK(have_same_rooms(*saved->places.at(0).dungeon, *world.places[0].dungeon));

    window.choose_file("ctrl+o", "saved.json");
    window.await("place: the world");
    window.keys("alt+Right");
    window.settle();
    window.keys("alt+Right");
    CHECK_THAT(window.state(), Contains(seed_shown(1)));
    window.click("reset place");
    CHECK_THAT(window.state(), Contains(seed_shown(0)));
    double_click(window, "way in");
    window.await("place: the world");

    // The entrance is selected on the way out, and players who have not seen it are taken out again.
    window.click("go in");
    window.await("place: " + place.handle);
    window.click("menu Play");
    window.click("command Start dark");
    window.keys("F9");
    window.await("notice: The players have not found that place.");
    window.await("place: the world");
}

TEST_CASE("window: a new world is painted, and given an object with its own picture", "[window][places]") {
    const Scratch folder;
    Window window(folder, {"classic"}, {1400, 980});
    const auto click_all = [&](std::initializer_list<const char*> controls) {
        for (const char* control : controls) {
            window.click(control);
            window.settle();
        }
    };
    window.screenshot();
    click_all({"menu File", "command New world", "clear stencil"});
    window.drag(window.within("stencil", {0.01, 0.65}), window.within("stencil", {0.99, 0.65}));
    window.settle();
    click_all({"tab Map", "section Tables", "row Objects…", "add object", "object Picture"});
    window.type("undercroft-screenshot-1.png\n");
    window.item("object Picture remove");
    window.choose_file("ctrl+shift+s", "saved");
    window.await("/saved.json");

    const Recipe saved = open_file(folder / "saved.json").recipe;
    const std::vector<std::string> stencil = regions::layers_of(saved).front().stencil;
    const auto is_painted = [](const std::string& row) { return row.find('#') != std::string::npos; };
    CHECK(std::ranges::count_if(stencil, is_painted) == 1);
    CHECK(stencil[stencil.size() / 2].find('.') == std::string::npos);
    CHECK(ObjectCatalog(saved)["new object"]->picture.text().starts_with("data:image/png"));
}

TEST_CASE("window: sizes follow the units, the graph is clear of its button, and players get no tables",
          "[window][places]") {
    const Scratch folder;
    Recipe recipe = small_realm();
    recipe.view["units"] = std::string("metres");
    Window window(folder, {folder.put("realm.json", write_recipe(recipe))}, {1400, 950});
    window.settle();
    window.point_at(window.within("entrance 1"));
    window.item("room size 9 × 9 metres  ·  81 sq m");
    CHECK(window.within("first node").y > window.item("edit graph").bottom());

    window.click("tab Map");
    window.click("section Tables");
    window.item("row World…");
    window.keys("F9");
    window.await("audience: player");
    window.settle();
    CHECK_FALSE(window.on_show().contains("section Tables"));
}

TEST_CASE("window: a map with roles alone has the See page", "[window][places]") {
    const Scratch folder;
    const Recipe recipe{.technique = "mission", .view = {{"roles", true}}};
    Window window(folder, {folder.put("roles.json", write_recipe(recipe))});
    window.click("tab Regions");
    window.item("section Legend");
    CHECK_FALSE(window.on_show().contains("page Draw"));
}

}  // namespace undercroft::test
