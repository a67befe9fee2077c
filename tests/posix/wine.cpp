// The program as the Windows installer leaves it. scripts/test-windows installs it, and runs these.
#include "base/files.hpp"
#include "generate/presets.hpp"
#include "io/import/open.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

namespace fs = std::filesystem;

fs::path windows_profile() {
    const char* folder = std::getenv("UNDERCROFT_WINE_PROFILE");
    if (!folder) FAIL("Run scripts/test-windows, which installs the program under Wine.");
    return folder;
}

std::string installed(std::string_view name) {
    return windows_profile() / "AppData/Local/Programs/Undercroft" / name;
}

/// Through files, since Wine's own programs would keep a pipe open.
Outcome run_under_wine(const Scratch& folder, const std::vector<std::string>& command) {
    std::vector<std::string> words{"sh", "-c", R"(exec wine "$@" >out 2>errors)", "sh"};
    words.insert(words.end(), command.begin(), command.end());
    const int status = ChildProcess(words, {"DISPLAY="}, folder.path()).finish();
    return {status, content_of(folder / "out"), content_of(folder / "errors")};
}

/// Wine's desktop stays on the display where it started.
std::vector<std::string> window_launcher() {
    ChildProcess({"wineserver", "--kill"}).finish();
    return {"wine", installed("undercroft.exe")};
}

}  // namespace

TEST_CASE("wine: every preset gives the same dungeon and the same picture as on Linux", "[.wine]") {
    const Scratch folder;
    for (const std::string& name : built_in_names()) {
        CAPTURE(name);
        const Outcome theirs = run_under_wine(folder, {installed("undercroft.com"), "generate", name, "-o", "-"});
        const Outcome ours = run_cli({"generate", name, "-o", "-"});
        CHECK(theirs.status == ours.status);
        CHECK((theirs.out == ours.out));
    }
    const std::string graph = folder.put("quest.dot", "graph { gate -- hall -- vault }");
    CHECK(run_under_wine(folder, {installed("undercroft.com"), "generate", "quest.dot", "-o", "-"}).out ==
          run_cli({"generate", graph, "-o", "-"}).out);
    for (const std::string style : {"view.style=ink", "view.style=battlemat"}) {
        run_under_wine(folder, {installed("undercroft.com"), "generate", "cave-lair", "--set", style, "-o", "a.png"});
        run_cli({"generate", "cave-lair", "--set", style, "-o", folder / "b.png"});
        CHECK(difference(read_png(folder / "a.png"), read_png(folder / "b.png")) < 0.01);
    }
}

TEST_CASE("wine: the command line takes any letters in a path, and names what Windows refuses", "[.wine]") {
    const Scratch folder;
    fs::create_directory(folder / "地図 🐉");
    folder.put("地図 🐉/стих.txt", "башня ворота\r\nсклеп");
    const Outcome made = run_under_wine(
        folder, {installed("undercroft.com"), "generate", "地図 🐉\\стих.txt", "-o", "地図 🐉\\χάρτης.json"});
    CHECK(made.status == 0);
    CHECK_THAT(made.out, Contains("地図 🐉\\χάρτης.json"));
    CHECK(open_file(folder / "地図 🐉/χάρτης.json").dungeon->level(0).rooms[0].label == "башня");

    CHECK(run_under_wine(folder, {installed("undercroft.com"), "check", "地図 🐉\\*.json"}).status == 0);

    const Outcome refused =
        run_under_wine(folder, {installed("undercroft.com"), "generate", "cave", "-o", "day:1.png"});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, Contains("cannot hold :"));
}

TEST_CASE("wine: the window opens a poem from a Cyrillic folder, saves it twice and exports it", "[.wine]") {
    const Scratch folder;
    fs::create_directory(folder / "Стихи");
    folder.put("Стихи/осень.txt", "башня ворота\r\nсклеп");
    Window window(folder, {"Стихи\\осень.txt"}, {1280, 720}, window_launcher());
    CHECK_THAT(window.state(), Contains("3 rooms"));
    const auto add_word = [&](const std::string& word) {
        window.click("text");
        window.keys("ctrl+End");
        window.type(" " + word);
        window.settle();
    };
    const auto saved_text = [&] { return std::string(open_file(folder / "Стихи/map.json").recipe.text_or_nothing()); };

    add_word("well");
    window.choose_file("ctrl+s", "map");
    window.await("notice: Saved");
    CHECK_THAT(saved_text(), Contains("склеп well"));
    add_word("crypt");
    window.keys("ctrl+s");
    window.await("notice: Saved");
    CHECK_THAT(saved_text(), Contains("склеп well crypt"));

    for (const char* name : {"map.png", "map.pdf"}) {
        window.choose_file("ctrl+e", name);
        window.await("notice: Exported");
    }
    CHECK(open_file(folder / "Стихи/map.png").recipe.text_or_nothing() == saved_text());
    CHECK_THAT(output_of_script(folder, "pdftotext Стихи/map.pdf -; pdffonts Стихи/map.pdf"),
               Contains("склеп") && Contains("EBGaramond"));

    window.keys("ctrl+q");
    CHECK(window.exit_status() == 0);
    CHECK_FALSE(fs::is_empty(windows_profile() / "AppData/Roaming/undercroft"));
}

TEST_CASE("wine: the window saves and exports in a shared folder", "[.wine]") {
    const Scratch folder;
    // Wine takes this link for \\nas\maps, and asks no network.
    const fs::path server = windows_profile() / "../../../dosdevices/unc/nas";
    fs::create_directories(server);
    fs::remove(server / "maps");
    fs::create_directory_symlink(folder.path(), server / "maps");
    fs::create_directory(folder / "crypts");
    Window window(folder, {"cave-lair"}, {1280, 720}, window_launcher());
    window.choose_file("ctrl+s", R"(\\nas\maps\crypts\lair)");
    window.await("notice: Saved");
    CHECK(open_file(folder / "crypts/lair.json").recipe.technique == "cave");
    window.choose_file("ctrl+e", "lair.png");
    window.await("notice: Exported");
    CHECK(fs::exists(folder / "crypts/lair.png"));
}

TEST_CASE("wine: a new map is saved in Documents, and the dialog lists the drives", "[.wine]") {
    const Scratch folder;
    const fs::path saved = windows_profile() / "Documents/undercroft-test.json";
    fs::remove(saved);
    Window window(folder, {}, {1280, 720}, window_launcher());
    window.keys("ctrl+s");
    CHECK(window.item("drive C:").w > 0);
    // The dialog stays open after a name that Windows refuses.
    window.type("what?\n");
    window.keys("ctrl+a");
    window.type("%USERPROFILE%\\Documents\\undercroft-test\n");
    window.await("notice: Saved");
    CHECK(fs::remove(saved));
    window.keys("F12");
    window.await("notice: Saved");
    CHECK(fs::remove(saved.parent_path() / "undercroft-screenshot-1.png"));
}

}  // namespace undercroft::test
