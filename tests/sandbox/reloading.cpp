#include <thread>

#include "sandbox/state/app_state.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

using namespace sandbox;

/// An AppState on a file that another editor has open too.
class SharedFile {
public:
    SharedFile(std::string name, std::string_view content)
        : name_(std::move(name)),
          app_({folder_.put(name_, content), open_content(content, name_)}, folder_ / "config", [] {}) {
        app_.update();
    }

    AppState& app() { return app_; }
    std::string path() const { return folder_ / name_; }

    void change(const std::function<void(Recipe&)>& how) {
        Recipe recipe = app_.workspace.recipe();
        how(recipe);
        app_.workspace.edit(recipe);
    }

    /// Returns the notice that follows.
    std::string rewrite(std::string_view content) {
        app_.notices = {};
        folder_.put(name_, content);
        for (const Stopwatch waited; app_.notices.all().empty() && waited.milliseconds() < 60'000; app_.update())
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        return app_.notices.all().empty() ? "" : app_.notices.all().front().message;
    }

private:
    Scratch folder_;
    std::string name_;
    AppState app_;
};

}  // namespace

TEST_CASE("a reloaded text keeps the sliders as they are, but never overwrites unsaved typing", "[reloading]") {
    SharedFile file("poem.txt", "fort hill");
    const Workspace& workspace = file.app().workspace;
    file.change([](Recipe& recipe) { recipe.params["gap"] = 25; });
    CHECK_THAT(file.rewrite("fort hill pit"), Contains("Reloaded poem.txt"));
    CHECK(workspace.recipe().text_or_nothing() == "fort hill pit");
    CHECK(workspace.recipe().param_is("gap", 25));

    CHECK_THAT(file.rewrite(""), Contains("now empty"));
    file.change([](Recipe& recipe) { recipe.text = SharedText("my own words"); });
    CHECK_THAT(file.rewrite("their words"), Contains("unsaved work, which is kept"));
    CHECK(workspace.recipe().text_or_nothing() == "my own words");
}

TEST_CASE("a preset saved from the window is followed from then on", "[reloading]") {
    SharedFile file("quest.json", R"({"technique": "mission"})");
    file.change([](Recipe& recipe) { recipe.seed = 5; });
    file.app().file_actions.save_preset(file.path());
    file.app().io.wait_for_all();
    file.change([](Recipe& recipe) { recipe.params["falloff"] = 10; });
    CHECK_THAT(file.rewrite(R"({"technique": "classic"})"), Contains("unsaved work"));
    CHECK_THAT(file.rewrite(R"({"technique": "mission", "seed": 5, "params": {"levels": 2}})"), Contains("Reloaded"));
    const Recipe& recipe = file.app().workspace.recipe();
    CHECK((recipe.seed == 5 && recipe.param_is("levels", 2) && recipe.param_is("falloff", 10)));
}

TEST_CASE("window: a preset changed by another editor reloads as one step, unless it is broken", "[window]") {
    const Scratch folder;
    Window window(folder, {folder.put("quest.json", R"({"technique": "mission", "seed": 3})")});
    CHECK_THAT(window.state(), Contains("mission seed 3"));

    folder.put("quest.json", R"({"technique": "mission", "se)");
    CHECK_THAT(window.await("notice: Cannot open"), Contains("The map stays as it was"));
    CHECK_THAT(window.state(), Contains("mission seed 3"));

    // Many editors save by renaming another file over the old one.
    std::filesystem::rename(folder.put("quest.new", R"({"technique": "mission", "seed": 44, "params": {"levels": 2}})"),
                            folder / "quest.json");
    window.await("shown: mission seed 44, level 1 of 2");
    window.keys("ctrl+z");
    CHECK_THAT(window.state(), Contains("mission seed 3, level 1 of 1"));
}

}  // namespace undercroft::test
