#include "base/wording.hpp"
#include "generate/techniques.hpp"
#include "io/import/open.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

bool shows(Window& window, const std::string& control) {
    window.settle();
    return window.on_show().contains(control);
}

}  // namespace

TEST_CASE("window: every technique's Map and Look tabs fit at 1280 by 720", "[window][folding]") {
    const Scratch folder;
    Window window(folder);
    const int foot = window.item("left edge").bottom();
    for (const Technique& technique : techniques()) {
        INFO(technique.name);
        for (const std::string& control : {std::string("technique"), "row " + as_title(technique.name)})
            window.click(control);
        window.click("tab Map");
        REQUIRE(shows(window, "section Tables"));
        CHECK(window.item("section Tables").bottom() <= foot);
        for (const Param& param : technique.params) {
            if (param.type == ParamType::whole && param.group != "Stocking")
                CHECK(window.on_show().contains(param.name + " slider") == param.essential);
        }
        window.click("tab Look");
        REQUIRE(shows(window, "section Overlays"));
        CHECK(window.item("section Overlays").bottom() <= foot);
    }
}

TEST_CASE("window: a folded section counts its changed values", "[window][folding]") {
    const Scratch folder;
    Window window(folder, {folder.put("wet.json", R"({"technique": "classic", "params": {"flood": 20, "lava": 1}})")});
    CHECK(shows(window, "2 changed in Terrain"));
    CHECK_FALSE(shows(window, "flood slider"));
    for (const char* control : {"section Terrain", "flood reset", "section Terrain"}) window.click(control);
    CHECK(shows(window, "1 changed in Terrain"));
    window.choose_file("ctrl+s", "dry");
    CHECK(open_file(folder / "dry.json").recipe.params.at("flood") == Value(0));
}

TEST_CASE("window: a section opened at the foot of its pane scrolls into sight", "[window][folding]") {
    const Scratch folder;
    Window window(folder, {"mission"});
    window.click("section Tables");
    CHECK(shows(window, "row Objects…"));
}

TEST_CASE("window: the lab has a tab for its gallery, and the shortcuts can be closed", "[window][folding]") {
    const Scratch folder;
    Window window(folder, {folder.put("one.txt", "fort hill")});
    window.keys("F1");
    REQUIRE(shows(window, "close"));
    window.click("close");
    window.click("Lab");
    window.click("lab Histograms");
    window.await("lab: Histograms");
    REQUIRE(shows(window, "lab Gallery"));
    window.click("lab Gallery");
    window.await("lab: Gallery");
}

TEST_CASE("window: Export folds its rarer settings, and greys Quality for a scene in a PNG", "[window][folding]") {
    const Scratch folder;
    Window window(folder, {folder.put("one.txt", "fort hill")});
    window.keys("ctrl+e");
    CHECK(shows(window, "view.grid switch"));
    CHECK_FALSE(shows(window, "view.transparent switch"));
    for (const char* control : {"section More settings", "view.transparent switch", "section More settings"})
        window.click(control);
    CHECK(shows(window, "1 changed in More settings"));

    for (const char* control : {"made for", "row Foundry, 100 pixels a square"}) window.click(control);
    CHECK(shows(window, "view.quality greyed"));
    for (const char* control : {"view.style choice", "row Battlemat"}) window.click(control);
    CHECK(shows(window, "view.quality slider"));
    CHECK_FALSE(shows(window, "view.quality greyed"));
}

TEST_CASE("window: Export offers a tile map from the Tiles view, and keeps the other views' format",
          "[window][folding][tiles]") {
    const Scratch folder;
    Window window(folder, {folder.put("one.txt", "fort hill")});
    for (const char* control : {"export", "format .png", "format .svg", "cancel", "view Tiles"}) window.click(control);
    window.choose_file("ctrl+e", "level");
    CHECK_THAT(window.await("notice: Exported"), Contains("level.tmx"));
    window.click("view Map");
    window.choose_file("ctrl+e", "page");
    CHECK_THAT(window.await("notice: Exported"), Contains("page.svg"));
}

}  // namespace undercroft::test
