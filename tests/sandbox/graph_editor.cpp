#include "base/error.hpp"
#include "io/import/open.hpp"
#include "sandbox/tools/graph_tool/graph_edits.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

RoomGraph saved_graph(Window& window, const Scratch& folder, const std::string& name) {
    window.choose_file("ctrl+shift+s", name);
    window.await("notice: Saved");
    return room_graph_table().read(open_file(folder / name).recipe);
}

}  // namespace

TEST_CASE("Edits keep a graph sound", "[graph editor]") {
    using namespace sandbox::graph_tool;
    RoomGraph graph{{{.id = "4", .role = "start", .level = 2}}};
    CHECK_THROWS_WITH(remove_room(graph, 0), Contains("needs one room"));
    CHECK(add_room(graph, {60, 0}, 0) == 1);
    CHECK(graph.rooms[1] == GraphRoom{.id = "5", .level = 2, .drawn_at = Point{60, 0}});
    CHECK(join_rooms(graph, 1, 0) == 0);
    CHECK_THROWS_AS(join_rooms(graph, 1, 1), Error);
    set_role(graph, 1, "Start");
    CHECK((graph.rooms[0].role.empty() && graph.rooms[1].role == "start"));

    add_key(graph, 0, "rope");
    set_lock(graph, 0, suggested_lock(graph));
    CHECK((graph.doors[0].lock == "rope" && !graph.doors[0].spends));
    set_lock(graph, 0, "small key");
    CHECK(graph.doors[0].spends);
    set_lock(graph, 0, "boss key");
    CHECK(suggested_key(graph) == "boss key");

    std::string directions;
    for (int presses = 0; presses < 5; ++presses) {
        next_direction(graph, 0);
        directions += graph.doors[0].from + ":" + std::string(name_of(graph.doors[0].direction)) + " ";
    }
    CHECK(directions == "4:one_way 5:one_way 4:shortcut 5:shortcut 4:both ");
    remove_room(graph, 0);
    CHECK(graph.doors.empty());
}

TEST_CASE("window: a graph is drawn with the pointer and the keys, and undone", "[window][graph editor]") {
    const Scratch folder;
    Window window(folder, {folder.put("quest.dot", R"(graph {
        a [drawn_at="0,0"]; b [drawn_at="100,0"]; c [drawn_at="100,100"]; a -- b -- c })")});
    const Point a = window.within("node a");
    const Point b = window.within("node b");
    const Point c = window.within("node c");
    window.click(a);
    window.keys("shift+k");
    window.settle();
    window.drag(window.within("join handle"), c);
    window.keys("shift+l");
    window.keys("shift+d");
    window.click(b);
    window.settle();
    window.drag(window.within("join handle"), {a.x, c.y});
    CHECK_THAT(window.state(), Contains("4 rooms"));
    window.keys("F2");
    window.settle();
    window.type("Vault");
    window.keys("Return");
    window.settle();
    CHECK((window.within("node a") == a && window.within("node c") == c));
    window.drag(b, {(a.x + b.x) / 2, b.y});
    window.keys("Delete");
    CHECK_THAT(window.state(), Contains("3 rooms"));
    window.keys("ctrl+z");

    const RoomGraph expected{
        {{.id = "a", .holds = {"small key"}, .drawn_at = Point{0, 0}},
         {.id = "b", .drawn_at = Point{50, 0}},
         {.id = "c", .drawn_at = Point{100, 100}},
         {.id = "4", .label = "Vault", .drawn_at = Point{0, 100}}},
        {{"a", "b"}, {"b", "c"}, {"a", "c", {}, "small key", true, DoorDirection::one_way}, {"b", "4"}}};
    const RoomGraph saved = saved_graph(window, folder, "drawn.json");
    INFO(pretty(*room_graph_table().write(saved)));
    CHECK(saved == expected);
}

TEST_CASE("window: a mission becomes a graph and back, and a DOT file reloads", "[window][graph editor]") {
    const Scratch folder;
    Window window(folder, {"mission"});
    window.click("edit graph");
    CHECK_THAT(window.state(), Contains("graph seed 1"));
    window.item("node 1");
    window.keys("ctrl+z");
    CHECK_THAT(window.state(), Contains("mission seed 1"));

    folder.put("quest.dot", "graph { a -- b }");
    window.choose_file("ctrl+o", "quest.dot");
    const Point a = window.within("node a");
    folder.put("quest.dot", "graph { a -- b -- c }");
    window.await("notice: Reloaded");
    window.item("node c");
    CHECK(window.within("node a") == a);
}

}  // namespace undercroft::test
