#include "generate/presets.hpp"
#include "io/import/open.hpp"
#include "sandbox/shell/presets/preset_list.hpp"
#include "support/window.hpp"

namespace undercroft::test {

TEST_CASE("presets: each is in one group, with a picture of its own and a description", "[presets]") {
    const Scratch folder;
    std::vector<std::shared_ptr<const Picture>> pictures;
    for (const sandbox::PresetGroup& group : sandbox::preset_groups(folder.path(), Audience::gm)) {
        for (const sandbox::PresetEntry& entry : group.entries) {
            INFO(entry.title());
            const sandbox::PresetPreview preview = sandbox::preview_of(entry, {120, 80}, {});
            REQUIRE(preview.picture);
            CHECK(preview.description == entry.built_in->recipe.description);
            for (const auto& other : pictures) CHECK(difference(*other, *preview.picture) > 0.1);
            pictures.push_back(preview.picture);
        }
    }
    CHECK(pictures.size() == built_in_presets().size());
}

TEST_CASE("presets: the players' picture of one has no secret rooms, and they are not told its size", "[presets]") {
    const Scratch folder;
    folder.put("mine.json", R"({"technique": "mission", "params": {"hidden_chance": 100, "max_rooms": 20}})");
    const auto seen_by = [&](Audience audience) {
        return sandbox::preview_of(sandbox::preset_groups(folder.path(), audience)[0].entries[0], {120, 80}, {});
    };
    const sandbox::PresetPreview whole = seen_by(Audience::gm);
    const sandbox::PresetPreview known = seen_by(Audience::player);
    CHECK_THAT(whole.description, Contains("Mission, ") && Contains(" rooms"));
    CHECK(known.description == "Mission");
    CHECK(difference(*whole.picture, *known.picture) > 0.1);
}

TEST_CASE("window: a preset is picked by its picture, and unsaved work is kept", "[window][presets]") {
    const Scratch folder;
    Window window(folder);
    window.click("seed");
    window.type("4242\n");
    window.click("preset");
    window.item("picture of Flooded Crypt");
    window.click("presets Worlds");
    window.item("picture of The Petrel");
    CHECK_FALSE(window.on_show().contains("card Flooded Crypt"));
    window.click("card The Petrel");
    CHECK_THAT(window.state(), Contains("regions"));

    window.keys("ctrl+q");
    window.click("Cancel");
    window.settle();
    window.keys("ctrl+z");
    CHECK_THAT(window.state(), Contains("shorthand seed 4242"));
}

TEST_CASE("window: the arrows move through the presets by rows and columns", "[window][presets]") {
    const Scratch folder;
    Window window(folder);
    const auto ring_after = [&](const char* key) {
        window.keys(key);
        window.settle();
        const auto is_ring = [](const std::string& line) { return line.starts_with("ring: "); };
        const auto last = std::find_if(window.lines().rbegin(), window.lines().rend(), is_ring);
        return last == window.lines().rend() ? std::string() : last->substr(6);
    };
    window.keys("ctrl+p");
    window.settle();
    const std::string first = ring_after("Right");
    CHECK(first == "A Crypt for Tonight");
    const std::string beside = ring_after("Right");
    CHECK(window.item("card " + beside).y == window.item("card " + first).y);
    const std::string below = ring_after("Down");
    CHECK(window.item("card " + below).x == window.item("card " + beside).x);
    CHECK(ring_after("Up") == beside);
    window.keys("Escape");
    CHECK_THAT(window.state(), Contains("shorthand"));

    window.keys("ctrl+p");
    window.settle();
    // The last row starts out of sight.
    std::string ringed;
    for (int rows = 0; rows < 12 && ringed != "The Drowned Abbey"; ++rows) ringed = ring_after("Down");
    CHECK(ring_after("Right") == "The Salt Ballad");
    window.keys("Return");
    window.settle();
    window.choose_file("ctrl+s", "picked");
    CHECK(open_file(folder / "picked.json").recipe.name == "The Salt Ballad");
}

TEST_CASE("window: the user's own presets come first, and a broken one spoils nothing", "[window][presets]") {
    const Scratch folder;
    std::filesystem::create_directories(folder / "config/undercroft/presets");
    folder.put("config/undercroft/presets/broken.json", "{oops");
    folder.put("config/undercroft/presets/den.json", R"({"technique": "cave", "seed": 77})");
    Window window(folder);
    window.keys("ctrl+p");
    CHECK(window.item("picture of den").y < window.item("picture of Flooded Crypt").y);
    CHECK_FALSE(window.on_show().contains("picture of broken"));
    window.click("card broken");
    CHECK_THAT(window.await("notice: Cannot open"), Contains("broken.json"));
    window.click("preset");
    window.click("card den");
    CHECK_THAT(window.state(), Contains("cave seed 77"));
}

}  // namespace undercroft::test
