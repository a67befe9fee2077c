#include <fmt/format.h>

#include "base/error.hpp"
#include "generate/generate.hpp"
#include "generate/room_graph_of.hpp"
#include "io/export/graphviz/dot.hpp"
#include "io/import/open.hpp"
#include "io/import/read_dot.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

using Texts = std::vector<std::string>;

RoomGraph graph_in(std::string_view dot) {
    Texts warnings;
    RoomGraph graph = read_dot(dot, warnings).graph;
    CAPTURE(warnings);
    CHECK(warnings.empty());
    return graph;
}

Texts dot_warnings(std::string_view dot) {
    Texts warnings;
    read_dot(dot, warnings);
    return warnings;
}

std::string numbered_nodes(char prefix, int count, std::string_view between) {
    std::string nodes = fmt::format("{}0", prefix);
    for (int index = 1; index < count; ++index) nodes += fmt::format("{}{}{}", between, prefix, index);
    return nodes;
}

}  // namespace

TEST_CASE("A lock whose key differs only in its capitals gets a warning", "[dot]") {
    CHECK(dot_warnings(R"(graph { a [holds="Red Key"]; a -- b [lock="red key"]; a -- c [lock="Red Key"] })") ==
          Texts{R"(Capitals count in the name of a key: 'Red Key' does not open lock="red key".)"});
    CHECK(dot_warnings("graph { a [holds=\"A,a\"]; a -- b [lock=a]; a -- c [lock=A] }").empty());
}

TEST_CASE("Every attribute of a DOT file reaches its room or door", "[dot]") {
    const RoomGraph graph = graph_in(R"(graph {
        gate [label="The Gate", role=Start, holds="small key, small key,red\, rusty", size=huge, shape=circle];
        den [template="lair", keywords="wet, dark", shape=cave, level=2, drawn_at="-5,40"];
        well [shape=box, color=red];
        gate -- den [door=secret, lock="small key", spends=true];
        well -- den [oneway=yes];
        well -- gate [shortcut=true, spends=false];
    })");
    const RoomGraph expected{{{.id = "gate",
                               .label = "The Gate",
                               .role = "start",
                               .holds = {"small key", "small key", "red, rusty"},
                               .shape = RoomShape::round,
                               .size = RoomSize::huge},
                              {.id = "den",
                               .template_name = "lair",
                               .keywords = {"wet", "dark"},
                               .shape = RoomShape::cave,
                               .level = 2,
                               .drawn_at = Point{-5, 40}},
                              {.id = "well"}},
                             {{"gate", "den", OpeningKind::secret, "small key", true},
                              {.from = "well", .to = "den", .direction = DoorDirection::one_way},
                              {.from = "well", .to = "gate", .direction = DoorDirection::shortcut}}};
    CHECK(graph == expected);
}

TEST_CASE("Subgraphs, defaults, chains and comments are read as Graphviz reads them", "[dot]") {
    const RoomGraph graph = graph_in(R"(strict digraph "A quest" { // one
        a:n -> b -> {c d} /* two */
        subgraph cluster_cellar { node [level=2]; edge [door=barred]; e -> f }
        d -> e
    })");
    REQUIRE(graph.rooms.size() == 6);
    REQUIRE(graph.doors.size() == 5);
    CHECK(graph.rooms[3].level == 1);
    CHECK(graph.rooms[4].level == 2);
    CHECK(graph.doors[2] == GraphDoor{"b", "d"});
    CHECK(graph.doors[3] == GraphDoor{"e", "f", OpeningKind::barred});
}

TEST_CASE("A label gives the words that Graphviz would show", "[dot]") {
    const auto label = [](std::string_view typed) {
        return graph_in(fmt::format("graph keep {{ hall [label={}] }}", typed)).rooms.at(0).label;
    };
    CHECK(label(R"("Great\nhall\l")") == "Great hall");
    CHECK(label(R"("\N of the \G")") == "hall of the keep");
    CHECK(label(R"("\N")").empty());
    CHECK(label(R"("Salt &amp; \"ash\" & <b> \\N")") == R"(Salt & "ash" & <b> \N)");
    CHECK(label("<<b>Caf&eacute;</b><br/>cellar>") == "Café cellar");
    CHECK(label("<<table><tr><td>Old</td><td>well</td></tr></table>>") == "Old well");
    CHECK(label("\"e,k\n\"") == "e,k");
}

TEST_CASE("Repeated edges are one door", "[dot]") {
    const auto door = [](std::string_view edges) {
        const RoomGraph graph = graph_in(fmt::format("digraph {{ {} }}", edges));
        REQUIRE(graph.doors.size() == 1);
        return graph.doors[0];
    };
    CHECK(door("a -> b; b -> a; a -> b") == GraphDoor{"a", "b"});
    CHECK(door("a -> b [door=secret]; b -> a [lock=red]") == GraphDoor{"a", "b", OpeningKind::secret, "red"});
    CHECK(door("a -> b; b -> a [oneway=true]") ==
          GraphDoor{.from = "b", .to = "a", .direction = DoorDirection::one_way});
    CHECK(door("edge [oneway=true]; a -> b -> a -> b") == GraphDoor{"a", "b"});
    CHECK_THAT(dot_warnings("graph { a -- b [lock=x]; a -- b [lock=y] }").at(0), Contains("keeps the first lock"));
    CHECK(dot_warnings("graph { a -- a -- b }") == Texts{"An edge from a node to itself was dropped: node 'a'."});
}

TEST_CASE("An attribute that is nearly ours gets one warning", "[dot]") {
    CHECK(dot_warnings("graph { node [hold=x]; a; b [lock=y, color=red]; a -- b [one_way=true, key=red, label=z] }") ==
          Texts{"'hold' on node 'a' was ignored. Did you mean 'holds'?",
                "'lock' on node 'b' was ignored. It belongs on an edge.",
                "'key' on the edge from 'a' to 'b' was ignored. Did you mean 'lock'?",
                "'one_way' on the edge from 'a' to 'b' was ignored. Did you mean 'oneway'?"});
    CHECK_THAT(dot_warnings("graph { a } graph { b }").at(0), Contains("only the first"));
}

TEST_CASE("A bad DOT file is refused with the place and the fix, and the next one is read", "[dot]") {
    const auto [dot, message] = GENERATE(table<std::string, std::string>({
        {"graph {\n a -- b\n b -> c\n}", "line 3 near '->'"},
        {"graph {\n a [label=\"x\ny\"]\n b -- ;\n}", "line 4"},
        {"graph {\n a [label=\"never closed]\n}", "quoted string"},
        {"graph {\n a [label=<never closed]\n}", "HTML string"},
        {"graph { a /* never closed", "comment"},
        {"graph { a }\n}", "line 2"},
        {"// nothing", "no graph"},
        {"graph {}", "no nodes"},
        {"graph { a [size=hug] }", "node 'a' has size=\"hug\". Did you mean 'huge'?"},
        {"graph { a [level=0] }", "from 1 to 50"},
        {"graph { a -- b [oneway=maybe] }", "the edge from 'a' to 'b' has oneway=\"maybe\". Write true or false."},
        {"graph { a -- b [door=locked] }", "Name its key"},
        {"graph { " + numbered_nodes('n', 10'001, "\n") + " }", "more than 10,000 nodes"},
        {"graph { a [b=c]\n" + numbered_nodes('n', 9000, " -- ") + " }", "line 2 is too long"},
        {"graph { {" + numbered_nodes('a', 4000, " ") + "} -- {" + numbered_nodes('b', 4000, " ") + "} }",
         "31,000 edges"},
        {"graph { " + numbered_nodes('a', 4000, ",") + " -- " + numbered_nodes('b', 4000, ",") + " }", "31,000 edges"},
        {"graph { a [" + numbered_nodes('x', 300, "=1 ") + "=1] }", "200 different attributes"},
    }));
    Texts warnings;
    CHECK_THROWS_WITH(read_dot(dot, warnings), Contains(message));
    CHECK(graph_in("graph { x -- y }").doors == std::vector<GraphDoor>{{"x", "y"}});
}

TEST_CASE("A designer's graph goes out as DOT and comes back whole", "[dot]") {
    const std::string odd = R"(%a "b" \N, <c> &amp; \)";
    const RoomGraph graph{{{.id = odd,
                            .label = odd,
                            .role = "start",
                            .holds = {odd, "small key", odd},
                            .size = RoomSize::small,
                            .drawn_at = Point{-10, 20}},
                           {.id = "node", .role = "shop", .shape = RoomShape::cave, .level = 2},
                           {.id = "7", .label = std::string(20'000, 'x'), .shape = RoomShape::round},
                           {.id = "plain"}},
                          {{"node", odd, OpeningKind::secret, odd, true, DoorDirection::shortcut},
                           {"7", odd, OpeningKind::grate},
                           {.from = "plain", .to = "7", .lock = "small key", .direction = DoorDirection::one_way},
                           {odd, "plain"}}};
    Recipe recipe = open_content("graph { a }", "quest.gv").recipe;
    room_graph_table().write(recipe, graph);
    CHECK(graph_in(write_dot(generate(recipe))) == graph);
}

TEST_CASE("The DOT of any dungeon opens as its rooms and doors", "[dot]") {
    const Dungeon dungeon = generate({.technique = GENERATE("shorthand", "mission", "classic", "cave")});
    const OpenedFile opened = open_content(write_dot(dungeon), "-");
    CHECK(opened.kind == FileKind::graph);
    CHECK(opened.warnings.empty());
    CHECK(room_graph_table().read(opened.recipe) == room_graph_of(dungeon).graph);
}

TEST_CASE("A DOT file may be saved as Windows saves it", "[dot]") {
    const auto name_in = [](const std::string& bytes) {
        return room_graph_table().read(open_content(bytes, "quest.DOT").recipe).rooms.at(0).label;
    };
    CHECK(name_in("\xEF\xBB\xBFgraph {\r\n a [label=\"Salle d\xC3\xA9j\"]\r\n}\r\n") == "Salle déj");
    std::string wide = "\xFF\xFE";
    for (const char c : std::string("graph { a [label=\"d\xE9j\"] }")) wide += {c, '\0'};
    CHECK(name_in(wide) == "déj");
    CHECK(name_in("graph {\u00A0a\u00A0[label=Hall] }") == "Hall");
}

}  // namespace undercroft::test
