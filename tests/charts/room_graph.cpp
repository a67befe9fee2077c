#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "charts/graph/draw_room_graph.hpp"
#include "charts/graph/place_rooms.hpp"
#include "generate/generate.hpp"
#include "io/import/open.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

RoomGraphChart chart_of(MappedRoomGraph mapped, const Dungeon& dungeon) {
    const std::vector<Point> places = place_rooms(mapped, dungeon);
    for (size_t room = 0; room < places.size(); ++room) mapped.graph.rooms[room].drawn_at = places[room];
    return RoomGraphChart(std::move(mapped));
}

RoomGraphChart chart_of_dot(const std::string& dot, uint32_t seed = 1) {
    Recipe recipe = open_content(dot, "quest.dot").recipe;
    recipe.seed = seed;
    const Dungeon dungeon = generate(recipe);
    return chart_of(room_graph_of(dungeon), dungeon);
}

int crossings_in(const RoomGraphChart& chart) {
    const auto parts = [](Segment line, Segment other) {
        const Vec normal = (line.to - line.from).turned();
        return normal.dot(other.from - line.from) * normal.dot(other.to - line.from) < -1e-6;
    };
    int count = 0;
    for (int a = 0; a < std::ssize(chart.ends); ++a) {
        for (int b = 0; b < a; ++b) count += parts(chart.line(a), chart.line(b)) && parts(chart.line(b), chart.line(a));
    }
    return count;
}

}  // namespace

TEST_CASE("A graph of many loops is drawn without crossings, and each part can be pointed at", "[graph editor]") {
    std::string grid = "graph {";
    for (const Point at : Rect{0, 0, 4, 4}) {
        if (at.x < 3) grid += fmt::format(" r{}{} -- r{}{}", at.x, at.y, at.x + 1, at.y);
        if (at.y < 3 && (at.x + at.y) % 3 != 1) grid += fmt::format(" r{}{} -- r{}{}", at.x, at.y, at.x, at.y + 1);
    }
    const RoomGraphChart chart = chart_of_dot(grid + " r11 [holds=rope] }", GENERATE(1U, 2U, 3U));
    CHECK(crossings_in(chart) == 0);
    for (int room = 0; room < 16; ++room) {
        CHECK(chart.part_at(chart.centre(room), 0.5) == GraphPart{room});
        if (chart.keys_shown(room) > 0) CHECK(chart.part_at(chart.key_place(room, 0), 0.5) == GraphPart{room, 0});
    }
    for (int door = 0; door < std::ssize(chart.ends); ++door)
        CHECK(chart.part_at((chart.line(door).from + chart.line(door).to) * 0.5, 0.5) == GraphPart{.door = door});
}

TEST_CASE("A door goes round the rooms in its way, and is pointed at where it is drawn", "[graph editor]") {
    RoomGraph graph{{}, {{"a", "b"}, {"b", "c"}, {"c", "d"}, {"d", "a"}}};
    for (const char* id : {"a", "b", "c", "d"})
        graph.rooms.push_back({.id = id, .drawn_at = Point{0, 6 * drawn_steps_per_unit * (*id - 'a')}});
    const RoomGraphChart chart(mapped_onto(graph, {}));
    CHECK(chart.route(1).size() == 2);
    const std::vector<Vec> corners = chart.route(3);
    REQUIRE(corners.size() == 4);
    const Segment middle{corners[1], corners[2]};
    for (const int room : {1, 2}) CHECK(middle.distance_to(chart.centre(room)) > 2);
    CHECK(chart.part_at((middle.from + middle.to) * 0.5, 0.5) == GraphPart{.door = 3});
    CHECK(chart.part_at((chart.centre(1) + chart.centre(2)) * 0.5, 0.5) == GraphPart{.door = 1});
    CHECK(chart.page().contains(cell_at(middle.from)));
}

TEST_CASE("Rooms that have places keep them, and the rest find their own, even with no map", "[graph editor]") {
    RoomGraph graph{{{.id = "a", .drawn_at = Point{3, 4}}, {.id = "b"}, {.id = "c"}, {.id = "alone"}},
                    {{"a", "b"}, {"a", "c"}}};
    const RoomGraphChart chart = chart_of(mapped_onto(graph, {}), {});
    CHECK(chart.graph().rooms[0].drawn_at == Point{3, 4});
    for (int room = 1; room < 4; ++room) {
        for (int other = 0; other < room; ++other) CHECK((chart.centre(room) - chart.centre(other)).length() > 4);
    }
}

TEST_CASE("A designer's graph is drawn with its names, roles, levels and key numbers", "[graph editor]") {
    const Drawing drawing = draw_room_graph(chart_of_dot(R"(graph {
        gate [label="Old gate", holds="boss key"]; den [level=2, role=boss]
        gate -- hall; hall -- den [lock="boss key"] })"));
    std::multiset<std::string> words;
    for (const Mark& mark : drawing.marks) {
        if (const auto* text = std::get_if<Text>(&mark)) words.insert(text->text);
    }
    CHECK(words == std::multiset<std::string>{"Old gate", "Start", "hall", "den", "Boss", "Level 1", "Level 2", "1",
                                              "1", "1", "2", "1"});
}

}  // namespace undercroft::test
