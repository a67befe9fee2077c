#include "base/files.hpp"
#include "generate/generate.hpp"
#include "io/import/open.hpp"
#include "model/dungeon_json.hpp"
#include "support/window.hpp"

namespace undercroft::test::saving {
namespace {

std::string saved_map(const Scratch& folder) {
    return folder.put("map.json", write_dungeon(generate(completed({.technique = "classic"}))));
}

void set_seed(Window& window, int seed) {
    window.click("seed");
    window.type(std::to_string(seed) + "\n");
    window.await("seed " + std::to_string(seed));
}

void pick_technique(Window& window, const std::string& name) {
    window.click("technique");
    window.click("row " + name);
    window.settle();
}

uint32_t seed_in(const std::string& file) {
    return open_file(file).recipe.seed;
}

}  // namespace

TEST_CASE("saving: a file that another window has saved is not replaced unasked", "[window]") {
    const Scratch folder;
    const std::string file = saved_map(folder);
    Window first(folder, {file});
    Window second(folder, {file});
    set_seed(first, 11);
    set_seed(second, 22);
    first.keys("ctrl+s");
    first.keys("ctrl+s");
    first.await("notice: Saved");
    first.await("notice: Saved");

    second.keys("ctrl+s");
    second.click("Cancel");
    second.settle();
    CHECK(seed_in(file) == 11);
    second.keys("ctrl+s");
    second.click("Replace");
    second.await("notice: Saved");
    CHECK(seed_in(file) == 22);

    first.keys("ctrl+s");
    first.click("Save as…");
    first.settle();
    first.type("other\n");
    first.await("notice: Saved");
    CHECK(seed_in(file) == 22);
    CHECK(seed_in(folder / "other.json") == 11);
}

TEST_CASE("saving: quitting asks about every document that was left with changes", "[window]") {
    const Scratch folder;
    const std::string file = saved_map(folder);
    Window window(folder, {file});
    set_seed(window, 11);
    pick_technique(window, "Mission");
    set_seed(window, 22);
    pick_technique(window, "Regions");
    window.keys("ctrl+q");
    window.click("Save");
    window.await("notice: Saved");
    window.click("Save");
    window.settle();
    window.type("mission\n");
    CHECK(window.exit_status() == 0);
    CHECK(seed_in(file) == 11);
    CHECK(seed_in(folder / "mission.json") == 22);
}

TEST_CASE("saving: the work of every killed window is offered until there is an answer", "[window]") {
    const Scratch folder;
    {
        Window first(folder, {"classic"});
        set_seed(first, 11);
        first.await("kept unsaved work");
        Window second(folder, {"mission"});
        CHECK_FALSE(second.on_show().contains("Restore"));
        set_seed(second, 22);
        second.await("kept unsaved work");
    }
    Window(folder).click("Not now");
    {
        Window window(folder);
        window.click("Restore");
        std::set<std::string> shown{window.state().substr(0, 22)};
        window.keys("ctrl+z");
        shown.insert(window.state().substr(0, 22));
        CHECK(shown == std::set<std::string>{"shown: classic seed 11", "shown: mission seed 22"});
        window.keys("ctrl+q");
        window.click("Quit without saving");
        REQUIRE(window.exit_status() == 0);
    }
    CHECK_FALSE(Window(folder).on_show().contains("Restore"));
}

TEST_CASE("saving: unsaved work on a saved map comes back with that map", "[window]") {
    const Scratch folder;
    Dungeon dungeon = generate(completed({.technique = "classic"}));
    dungeon.name = "A name that no seed gives";
    {
        Window killed(folder, {folder.put("map.json", write_dungeon(dungeon))});
        killed.click("tab Look");
        killed.click("style Blue");
        killed.await("kept unsaved work");
    }
    Window window(folder);
    window.click("Restore");
    window.settle();
    window.choose_file("ctrl+s", "back");
    const OpenedFile back = open_file(folder / "back.json");
    CHECK(back.dungeon->name == dungeon.name);
    CHECK(back.recipe.view.at("style") == Value("blue"));
}

TEST_CASE("saving: past a limit on the size of files, the window says so and keeps the work", "[window]") {
    const Scratch folder;
    const std::string file = saved_map(folder);
    Window window(
        folder, {file}, {1280, 720},
        {"bash", "-c", R"(ulimit -f 8; MESA_SHADER_CACHE_DISABLE=true exec "$@")", "bash", program_path().string()});
    set_seed(window, 11);
    window.keys("ctrl+s");
    CHECK_THAT(window.await("notice: Cannot write"), Contains("larger than this disk or your limits allow"));
    CHECK_THAT(window.state(), Contains("seed 11"));
    CHECK(seed_in(file) == 1);
}

TEST_CASE("saving: the export dialog does not replace the open file by less", "[window]") {
    const Scratch folder;
    Window window(folder, {folder.put("tower.txt", "porch\n\nloft")});
    window.keys("ctrl+e");
    window.click("export Level 1");
    window.click("file name");
    window.keys("ctrl+a");
    window.type("tower.txt\n");
    CHECK_THAT(window.await("export refused: "), Contains("the open file"));
    CHECK(content_of(folder / "tower.txt") == "porch\n\nloft");
}

TEST_CASE("window: a text is read again in the encoding that is chosen", "[window]") {
    const Scratch folder;
    Window window(folder, {folder.put("river.txt",
                                      "\xF8"
                                      "eka mill")});
    window.click("menu File");
    window.click("command Text encoding");
    window.click("encoding Central European");
    window.settle();
    window.choose_file("ctrl+s", "read");
    CHECK(**open_file(folder / "read.json").recipe.text == "řeka mill");
}

TEST_CASE("window: a text that the detector cannot read opens in the encoding that is named", "[window]") {
    const Scratch folder;
    folder.put("wide.txt", std::string("o\0x\0 \0e\0l\0k\0", 12));
    Window window(folder);
    window.keys("ctrl+o");
    window.click("encoding");
    window.click("row Unicode, 16 bits");
    window.click("file name");
    window.type("wide.txt\n");
    window.await("2 rooms");
    window.choose_file("ctrl+s", "read");
    CHECK(**open_file(folder / "read.json").recipe.text == "ox elk");
}

TEST_CASE("saving: a preset does not replace the open dungeon", "[window]") {
    const Scratch folder;
    const std::string file = saved_map(folder);
    Window window(folder, {file});
    window.keys("ctrl+shift+p");
    window.settle();
    window.type(file + "\n");
    window.click("confirm");
    window.await("by less than it holds");
    CHECK(open_file(file).dungeon);
}

}  // namespace undercroft::test::saving
