#include "generate/passes/stocking/theme.hpp"
#include "generate/regions/tables.hpp"
#include "generate/techniques.hpp"
#include "io/import/open.hpp"
#include "model/object_catalog.hpp"
#include "sandbox/state/table_node.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

using sandbox::TableNode;

const TableNode& child(const std::vector<TableNode>& children, const std::string& key) {
    const auto found = std::ranges::find(children, key, &TableNode::key);
    REQUIRE(found != children.end());
    return *found;
}

/// Counts the values that the table gives, each of which must be of its kind.
int visit_all(const TableNode& node) {
    if (!node.is_given()) return 0;
    CAPTURE(node.path());
    REQUIRE(node.value());
    int count = 1;
    const std::vector<TableNode> children = node.children();
    for (const TableNode& part : children) count += visit_all(part);
    return count;
}

}  // namespace

TEST_CASE("table form: every value of a built-in table is of the kind described", "[table-form]") {
    for (const Technique& technique : techniques()) {
        for (const TableDescription* table : technique.table_descriptions) {
            CAPTURE(table->name);
            const auto built_in = technique.tables.find(table->name);
            if (built_in != technique.tables.end()) CHECK(visit_all({*table, &*built_in->second}) > 0);
        }
    }
}

TEST_CASE("table form: a change touches only its own value, and a default is left out", "[table-form]") {
    const Json table =
        Json::parse(R"([{"name": "damp", "method": "patches", "keywords": [{"keyword": "WET", "weight": 7}]}])");
    const TableNode root(regions::layers_table(), &table);
    const std::vector<TableNode> layers = root.children();
    const std::vector<TableNode> fields = layers.at(0).children();
    const std::vector<TableNode> keywords = child(fields, "keywords").children();
    const std::vector<TableNode> rule = keywords.at(0).children();
    CHECK(keywords[0].title() == "WET");
    CHECK(child(rule, "weight").path() == sandbox::TablePath{"0", "keywords", "0", "weight"});

    Json heavier = table;
    heavier[0]["keywords"][0]["weight"] = 9;
    CHECK(child(rule, "weight").table_with(9) == heavier);
    CHECK_FALSE(child(rule, "weight").table_with(regions::KeywordRule{}.weight)[0]["keywords"][0].contains("weight"));
    CHECK(keywords[0].table_with(std::nullopt)[0]["keywords"].empty());
    CHECK(root.with_item(table[0], "Damp")[1]["name"] == "Damp 2");

    // A condition may name a choice of a record further out.
    CHECK(child(rule, "spread").applies({}));
    CHECK_FALSE(child(rule, "height").applies({}));
}

TEST_CASE("table form: a table of the wrong shape reads as unset", "[table-form]") {
    const Json table = Json::parse(R"({"slot": [8], "margin": "wide", "sky": {}})");
    const TableNode root(regions::world_table(), &table);
    const std::vector<TableNode> fields = root.children();
    CHECK(child(fields, "margin").text().empty());
    CHECK(child(fields, "sky").text().empty());
    const std::vector<TableNode> slot = child(fields, "slot").children();
    CHECK(slot.at(1).table_with(6)["slot"] == Json::array({8, 6}));
}

TEST_CASE("window: a table with no panel of its own is edited through its form, with undo", "[window][table-form]") {
    const Scratch folder;
    Window window(folder, {source_path("presets/castle.json").string()}, {1280, 980});
    const auto fill_in = [&](const std::string& box, const std::string& words) {
        window.click(box);
        window.settle();
        window.type(words + "\n");
    };
    const auto saved_world = [&](const std::string& name) {
        window.choose_file("ctrl+shift+s", name);
        window.await("notice: Saved");
        return regions::world_table().read(open_file(folder / name).recipe);
    };
    const auto before = saved_world("before.json");
    window.click("tab Map");
    window.click("section Tables");

    window.click("row World…");
    fill_in("world Margin", "0");
    CHECK_THAT(window.await("notice:"), Contains("Margin is a whole number from 1 to 100"));
    fill_in("world Margin", "33");
    fill_in("world Slot x", "13");
    window.click("world Footing");
    window.click("row Water");
    const auto changed = saved_world("changed.json");
    CHECK(changed.margin == 33);
    CHECK(changed.slot == Point{13, before.slot.y});
    CHECK(name_of(changed.footing) == "water");

    window.keys("ctrl+z");
    window.keys("ctrl+z");
    const auto undone = saved_world("undone.json");
    CHECK(undone.margin == 33);
    CHECK(undone.slot == before.slot);
    CHECK(undone.footing == before.footing);
}

TEST_CASE("window: an object's art is typed a step to a line, and its copies follow a new name",
          "[window][table-form]") {
    const Scratch folder;
    const std::string recipe = R"({"technique": "regions", "tables": {"objects": {"orrery": {}}},
        "edits": [{"edit": "object", "kind": "orrery", "rect": [1, 1, 1, 1]}]})";
    Window window(folder, {folder.put("mine.json", recipe)}, {1280, 980});
    for (const char* control : {"tab Map", "section Tables", "row Objects…", "row orrery", "object Plan"}) {
        window.click(control);
        window.settle();
    }
    window.type("b wood 1 1 9 9\nd gold 5 5 2");
    window.click("object Name");
    window.settle();
    window.type("planetarium\n");
    window.choose_file("ctrl+shift+s", "saved");
    window.await("notice: Saved");
    const Recipe saved = open_file(folder / "saved.json").recipe;
    CHECK(ObjectCatalog(saved)["planetarium"]->plan.text == "b wood 1 1 9 9; d gold 5 5 2");
    CHECK(Field(*saved.edits.at(0))["kind"].text() == "planetarium");
}

TEST_CASE("window: a change to one of the theme's tables keeps the rest of that table", "[window][table-form]") {
    const Scratch folder;
    const Recipe recipe{.technique = "mission", .params = {{"stock", true}, {"stock_theme", std::string("tomb")}}};
    Window window(folder, {folder.put("mine.json", write_recipe(recipe))}, {1280, 980});
    for (const char* control : {"tab Stock", "stock Tables", "theme form", "row Purposes…", "add purpose"}) {
        window.click(control);
        window.settle();
    }
    window.choose_file("ctrl+shift+s", "saved");
    window.await("notice: Saved");
    const Recipe saved = open_file(folder / "saved.json").recipe;
    const Json& own = saved.table("stocking")->json();
    CHECK(own.size() == 1);
    CHECK(own.at("purposes").size() ==
          stocking::table_of({}, stocking::ThemeName::tomb, "purposes")->items().size() + 1);
}

}  // namespace undercroft::test
