#include "generate/templates/edit_templates.hpp"
#include "generate/templates/template_table.hpp"
#include "io/import/open.hpp"
#include "sandbox/state/workspace.hpp"
#include "support/window.hpp"

namespace undercroft::test::templates_in_the_window {
namespace {

using Names = std::vector<std::string>;

Names names_in(const Recipe& recipe) {
    const auto templates = templates_of(recipe);
    Names all;
    for (const RoomTemplate& design : *templates) all.push_back(design.name);
    return all;
}

}  // namespace

TEST_CASE("templates go along to another technique, and one that was deleted does not come back", "[templates]") {
    Recipe first = completed({.technique = "blank"});
    const Level level = level_from({"aaa bbbb", "aaa bbbb"});
    save_as_template(first, level, 0);
    save_as_template(first, level, 1);
    sandbox::Workspace workspace({.content = {.recipe = first}}, [] {});
    workspace.switch_technique("classic");
    CHECK(names_in(workspace.recipe()) == Names{"room", "room 2"});
    CHECK(!workspace.unsaved());

    Recipe changed = workspace.recipe();
    change_templates(changed, [](std::vector<WrittenTemplate>& all) { all.erase(all.begin()); });
    rename_template(changed, 0, "hall");
    workspace.edit(changed);
    workspace.switch_technique("cave");
    workspace.switch_technique("blank");
    CHECK(names_in(workspace.recipe()) == Names{"hall"});

    // A preset that never had them takes none away.
    workspace.open({.content = {.recipe = completed({.technique = "mission"})}});
    workspace.switch_technique("classic");
    CHECK(names_in(workspace.recipe()) == Names{"hall"});
}

TEST_CASE("window: a drawn room is saved as a template, changed, and built by classic", "[window][templates]") {
    const Scratch folder;
    Window window(folder, {"blank"});
    const auto click = [&](const auto& what) {
        window.click(what);
        window.settle();
    };
    window.settle();
    click("tab Edit");
    window.drag(window.within("100 cells", {0.525, 0.535}), window.within("100 cells", {0.585, 0.575}));
    window.settle();
    window.keys("bracketright");
    window.settle();
    click("save template");
    click("template name");
    window.type("vault");
    window.keys("Return");
    window.settle();
    click("template repeats");
    click(window.within("template plan", {0.5, 0}));
    click(window.within("template plan", {0.05, 1}));
    click("delete template");
    window.keys("ctrl+z");
    window.settle();
    click("use templates in Classic");
    CHECK_THAT(window.state(), Contains("classic"));

    window.choose_file("ctrl+s", "built");
    const OpenedFile built = open_file(folder / "built.json");
    const RoomTemplate vault = templates_of(built.recipe)->at(0);
    CHECK(vault.plan.extent() == Rect{0, 0, 7, 5});
    CHECK(!vault.repeats);
    CHECK(vault.doors.size() == 4);
    CHECK(std::ranges::count(vault.doors, Edge{{0, 4}, Side::south}, &TemplateDoor::edge) == 1);
    CHECK(std::ranges::count(built.dungeon->level(0).rooms, "vault",
                             [](const Room& room) { return room.design.value_or(""); }) == 1);
}

}  // namespace undercroft::test::templates_in_the_window
