#include "io/import/open.hpp"
#include "sandbox/gl/display_text.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

/// Presses the key until the focus ring reaches the control.
void ring_to(Window& window, const std::string& key, const std::string& name) {
    for (int presses = 0; presses < 80; ++presses) {
        window.keys(key);
        if (window.await("ring: ") == "ring: " + name) return window.settle();
    }
    FAIL(key << " never reached " << name);
}

}  // namespace

TEST_CASE("window: a list opens on its choice, and Shift+F1 explains a control", "[window][keyboard]") {
    const Scratch folder;
    Window window(folder, {"classic"});
    ring_to(window, "Tab", "technique");
    window.keys("Return");
    CHECK(window.await("ring: ") == "ring: Classic");
    window.keys("Return");
    ring_to(window, "Tab", "width slider");
    CHECK_THAT(window.state(), Contains("classic"));
    window.keys("shift+F1");
    CHECK_THAT(window.await("item explanation "), Contains("map"));
}

TEST_CASE("window: lists, sliders, boxes and menus work from the keyboard alone", "[window]") {
    const Scratch folder;
    Window window(folder);
    ring_to(window, "Tab", "technique");
    window.keys("Return");
    window.await("ring: Shorthand");
    window.settle();
    ring_to(window, "Down", "Mission");
    window.keys("Return");
    CHECK_THAT(window.state(), Contains("mission seed 1"));

    ring_to(window, "Tab", "critical_rooms entry");
    window.type("11");
    ring_to(window, "Tab", "critical_rooms slider");
    for (const char* key : {"Right", "Right", "Left", "Right"}) window.keys(key);
    window.keys("bracketright");
    CHECK_THAT(window.state(), Contains("selected 1"));

    window.keys("F10");
    window.await("ring: File");
    window.keys("Down");
    window.await("ring: New");
    window.settle();
    ring_to(window, "Down", "Save as…");
    window.keys("Return");
    window.await("ring: file name");
    window.item("file name");
    window.settle();
    window.type("by keys");
    ring_to(window, "Tab", "confirm");
    window.keys("space");
    window.await("notice: Saved");
    CHECK(std::get<int>(open_file(folder / "by keys.json").recipe.params.at("critical_rooms")) == 13);
}

TEST_CASE("window: the arrows pan the map, and Tab enters and leaves the text", "[window]") {
    const Scratch folder;
    Window window(folder, {folder.put("one.txt", "crypt")});
    const Picture before = window.screenshot();
    ring_to(window, "F6", "map");
    window.keys("Right");
    window.keys("Escape");
    CHECK(difference(before, window.screenshot()) > 0.01);

    ring_to(window, "Tab", "text");
    window.type("moor ");
    window.keys("Tab");
    window.settle();
    window.type("2");
    CHECK_THAT(window.state(), Contains("2 rooms"));
    window.choose_file("ctrl+s", "typed");
    window.await("notice: Saved");
    CHECK(open_file(folder / "typed.json").recipe.text_or_nothing() == "moor crypt");
}

TEST_CASE("window: the side view and the file picker's folders work from the keyboard", "[window]") {
    const Scratch folder;
    std::filesystem::create_directory(folder / "deeper");
    Window window(folder, {folder.put("two.txt", "fort\n\nhill")});
    ring_to(window, "shift+Tab", "stack");
    window.keys("Down");
    CHECK_THAT(window.state(), Contains("level 2 of 2"));

    window.keys("ctrl+s");
    window.item("file name");
    window.settle();
    // A row's name starts with its icon.
    const auto reaches_it = [](const std::string& line) {
        return line.starts_with("ring: ") && line.ends_with("deeper");
    };
    for (int presses = 0; presses < 20 && std::ranges::none_of(window.lines(), reaches_it); ++presses) {
        window.keys("shift+Tab");
        window.settle();
    }
    window.keys("Return");
    window.settle();
    window.type("inside\n");
    window.await("notice: Saved");
    CHECK(std::filesystem::exists(folder / "deeper/inside.json"));
}

TEST_CASE("window: the export dialog works from the keyboard alone", "[window][exports]") {
    const Scratch folder;
    Window window(folder, {folder.put("one.txt", "fort hill")});
    window.keys("ctrl+e");
    window.settle();
    window.type("keys");
    ring_to(window, "Tab", "made for");
    window.keys("Return");
    window.await("ring: The map's own settings");
    window.settle();
    // This closes the list, and not the dialog.
    window.keys("Escape");
    window.settle();
    ring_to(window, "Tab", "audience Both");
    window.keys("space");
    window.settle();
    ring_to(window, "Tab", "view.pixels_per_cell entry");
    window.type("7\n");
    ring_to(window, "Tab", "confirm");
    window.keys("Return");
    CHECK_THAT(window.await("notice: Exported"), Contains("keys.png and keys-player.png"));
    CHECK(std::get<int>(open_file(folder / "keys.png").recipe.view.at("pixels_per_cell")) == 7);
}

TEST_CASE("window: shortcuts follow the character typed, on any keyboard", "[window]") {
    const std::string layout = GENERATE("de", "fr");
    const Scratch folder;
    Window window(folder, {folder.put("tower.txt", "porch mill loft\n\ndairy\n\nroof")});
    window.run({"setxkbmap", layout, "-option", "caps:swapescape"});
    window.keys("bracketright");
    window.keys("bracketright");
    CHECK_THAT(window.state(), Contains("selected 2"));
    // By their codes: the key that is ] in the US, then Caps Lock's, then the keypad's End and Home.
    window.keys("35");
    window.keys("Shift_L");
    CHECK_THAT(window.state(), Contains("selected 2"));
    window.keys("66");
    CHECK_THAT(window.state(), Contains("selected 0"));
    window.keys("87");
    CHECK_THAT(window.state(), Contains("level 3 of 3"));
    window.keys("79");
    CHECK_THAT(window.state(), Contains("level 1 of 3"));

    window.click("seed");
    window.type("12");
    window.keys("ctrl+a");
    window.type("7\n");
    CHECK_THAT(window.state(), Contains("seed 7,"));
}

TEST_CASE("labels show Hebrew from the right, and Arabic joined", "[keyboard]") {
    sandbox::StandInTable table;
    CHECK(table.for_display("Room אבג, 2\nDen") == "Room 2 ,גבא\nDen");
    CHECK(table.for_display("باب") == "\uFE8F\uFE8E\uFE91");
}

TEST_CASE("window: editing a title keeps its characters beyond U+FFFF", "[window]") {
    const Scratch folder;
    Window window(folder, {folder.put("a.json", R"({"technique": "classic", "view": {"title_text": "Den 🐉"}})")});
    window.click("tab Look");
    window.click("view.title_text entry");
    for (const char* key : {"ctrl+a", "ctrl+c", "End", "ctrl+v", "Return"}) window.keys(key);
    window.settle();
    window.choose_file("ctrl+s", "map");
    CHECK(open_file(folder / "map.json").recipe.view.at("title_text") == Value("Den 🐉Den 🐉"));
}

}  // namespace undercroft::test
