#include <cstdlib>
#include <set>

#include "charts/graph/draw_graph.hpp"
#include "generate/generate.hpp"
#include "generate/graph_of.hpp"
#include "generate/presets.hpp"
#include "generate/regions/edit.hpp"
#include "io/export/graphviz/dot.hpp"
#include "io/import/open.hpp"
#include "render/page/draw.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

Dungeon mission(uint32_t seed = 1) {
    return generate({.technique = "mission", .seed = seed, .params = {{"hidden_chance", 30}, {"detour_chance", 40}}});
}

/// A leads to B by a corridor with a secret door, and a forked corridor joins B, C and D.
Dungeon four_rooms() {
    Level level = level_from({"A11B22C",  //
                              "     2 ",  //
                              "     D "});
    level.openings = {{{1, 0}, {1, 1}, OpeningKind::door, 0, 4},
                      {{3, 0}, {3, 1}, OpeningKind::secret, 4, 1},
                      {{4, 0}, {4, 1}, OpeningKind::door, 1, 5},
                      {{6, 0}, {6, 1}, OpeningKind::door, 5, 2},
                      {{5, 2}, {6, 2}, OpeningKind::door, 5, 3}};
    Dungeon dungeon{.recipe = {.technique = "shorthand"}, .start = RoomRef{0, 0}};
    dungeon.add_level(level);
    return dungeon;
}

std::multiset<std::string> words_in(const Drawing& drawing) {
    std::multiset<std::string> texts;
    for (const Mark& mark : drawing.marks) {
        if (const auto* text = std::get_if<Text>(&mark)) texts.insert(text->text);
    }
    return texts;
}

int shapes_in(const Drawing& drawing, Colour colour) {
    return static_cast<int>(std::ranges::count_if(drawing.marks, [&](const Mark& mark) {
        const auto* shape = std::get_if<Shape>(&mark);
        return shape && shape->colour.faded(0) == colour.faded(0);
    }));
}

void require_tidy(const Graph& graph) {
    const GraphLayout arrangement = arrange(graph);
    REQUIRE(arrangement.centres.size() == graph.nodes.size());
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        const Vec centre = arrangement.centres[node];
        REQUIRE(arrangement.node_at(centre) == node);
        REQUIRE((arrangement.page.grown(-1).contains(cell_at(centre)) && centre.y < arrangement.legend.y));
    }
    REQUIRE(!arrangement.node_at({0, 0}));
}

TEST_CASE("The graph of which rooms meet looks through corridors") {
    const Graph graph = graph_of(four_rooms(), 0);
    std::string links;
    for (const Graph::Link& link : graph.links)
        links += graph.nodes[link.from].label + (link.secret ? "~" : "-") + graph.nodes[link.to].label + ",";
    CHECK(links == "A~B,B-,-C,-D,");
    CHECK(graph.nodes[0].role == "Start");
}

TEST_CASE("A mission's graph has its rooms, its locks and their keys") {
    const Dungeon dungeon = mission();
    const Graph graph = graph_of(dungeon, 0);
    const auto count_of = [&](PathKind kind) { return std::ranges::count(dungeon.paths, kind, &Path::kind); };
    CHECK(std::ssize(graph.nodes) == dungeon.room_count());
    CHECK(std::ssize(graph.links) == dungeon.room_count() - 1 + count_of(PathKind::detour));
    CHECK(std::ranges::count(graph.links, true, &Graph::Link::secret) == count_of(PathKind::hidden));
    std::multiset<int> locks;
    std::multiset<int> keys;
    for (const Graph::Link& link : graph.links) {
        if (link.lock) locks.insert(*link.lock);
    }
    for (const Graph::Node& node : graph.nodes) keys.insert(node.keys.begin(), node.keys.end());
    CHECK(std::ssize(keys) == count_of(PathKind::key));
    CHECK(locks == keys);
}

TEST_CASE("A mission's graph runs down the page, with the critical path straight") {
    const Graph graph = graph_of(mission(GENERATE(range(1U, 11U))), 0);
    require_tidy(graph);
    const GraphLayout arrangement = arrange(graph);
    for (const Graph::Link& link : graph.links)
        CHECK(arrangement.centres[link.to].y > arrangement.centres[link.from].y);
    for (int node = 1; node < 8; ++node) CHECK(arrangement.centres[node].x == arrangement.centres[0].x);
}

TEST_CASE("Any graph can be arranged") {
    for (const char* technique : {"shorthand", "mission", "regions", "classic"})
        require_tidy(graph_of(generate({.technique = technique}), 0));
    require_tidy({});
    // A circle, a node that links to itself, and one on its own.
    require_tidy({.nodes = std::vector<Graph::Node>(7), .links = {{0, 1}, {1, 2}, {2, 0}, {3, 4}, {4, 3}, {5, 5}}});

    const Graph tree{.nodes = {{"Castle"}, {"Tower"}, {"Cellars"}, {"Belfry"}}, .links = {{0, 1}, {0, 2}, {1, 3}}};
    require_tidy(tree);
    const GraphLayout outline = arrange(tree);
    CHECK(outline.label_placement == NodeLabelPlacement::beside);
    CHECK(outline.centres[3].y < outline.centres[2].y);
}

TEST_CASE("An environment tree has a row for each theme, and letters both ends of each loop") {
    Recipe recipe = built_in_preset(GENERATE("castle", "overworld"));
    recipe.params["loops"] = 100;
    recipe.params["locked_chance"] = 0;
    const Dungeon dungeon = generate(recipe);
    const Graph graph = graph_of(dungeon, 0);
    const GraphLayout arrangement = arrange(graph, theme_colours(dungeon, graph));
    std::set<double> rows;
    for (const Vec centre : arrangement.centres) rows.insert(centre.y);
    CHECK(rows.size() == graph.nodes.size());
    REQUIRE(arrangement.loops.size() == graph.links.size() + 1 - graph.nodes.size());
    const auto texts = words_in(draw_graph(graph, arrangement));
    CHECK(texts.count("B") == 2);
    CHECK((texts.contains("Start") && texts.contains("Goal") && texts.contains("Loop ends")));
}

TEST_CASE("A theme has the same colour in the tree, on the map and in Graphviz") {
    const Recipe recipe = built_in_preset("castle");
    const std::vector<Region> all = generate(recipe).level(0).regions;
    const Region& throne = *std::ranges::find(all, "Throne room", &Region::name);
    const Dungeon dungeon = generate(regions::recolour_region(recipe, throne.handle, 0x123456));
    const Graph graph = graph_of(dungeon, 0);
    const std::vector<Colour> colours = theme_colours(dungeon, graph);
    for (size_t node = 0; node < graph.nodes.size(); ++node)
        CHECK((colours.at(node) == rgb(0x123456)) == (graph.nodes[node].label == "Throne room"));
    CHECK_THAT(write_dot(dungeon), Contains("#123456"));
    CHECK(theme_colours(mission(), graph_of(mission(), 0)).empty());
}

TEST_CASE("The tree marks each part that a deleted staircase cuts off") {
    const Recipe tower{.technique = "regions", .params = {{"columns", 1}, {"floors", 2}, {"cellars", 0}}};
    const Dungeon whole = generate(tower);
    const Region& stairs = *std::ranges::find(whole.level(0).regions, "staircase", &Region::kind);
    Dungeon broken = generate(regions::delete_region(tower, stairs.handle));
    broken.goal.reset();
    const Graph graph = graph_of(broken, 0);
    REQUIRE(graph.nodes.size() == 2);
    CHECK(graph.nodes[0].role == "Start");
    CHECK(graph.nodes[1].role == "Cut off");
}

TEST_CASE("A huge environment tree stays narrow, and is shown a part at a time") {
    const Dungeon dungeon = generate({.technique = "regions", .params = {{"columns", 60}, {"floors", 60}}});
    const Graph graph = graph_of(dungeon, 0);
    const GraphLayout arrangement = arrange(graph, theme_colours(dungeon, graph));
    CHECK(arrangement.page.w < 40);
    for (int node = 0; node < std::ssize(graph.nodes); node += 37) {
        const Rect part = arrangement.part_around(node, 40);
        CHECK((part.h == 40 && arrangement.page.contains(part) && part.contains(cell_at(arrangement.centres[node]))));
        CHECK(arrangement.node_at(arrangement.centres[node]) == node);
    }
    CHECK(arrangement.part_around(0, arrangement.page.h) == arrangement.page);
}

TEST_CASE("A graph's drawing shows what has grown and what is in focus") {
    const Graph graph = graph_of(mission(), 0);
    const GraphLayout arrangement = arrange(graph);
    const std::string last = graph.nodes.back().label;
    REQUIRE(last.size() == 2);
    const auto whole = words_in(draw_graph(graph, arrangement));
    for (const char* text : {"Start", "Goal", "Critical path", "Key path", "Lock", last.c_str()})
        CHECK(whole.contains(text));
    CHECK(!whole.contains("Dead end"));

    const auto young = words_in(draw_graph(graph, arrangement, {}, 8));
    CHECK((young.contains("Goal") && !young.contains(last)));
    const auto top = words_in(draw_graph(graph, arrangement, {Rect{0, 0, arrangement.page.w, 4}}));
    CHECK((top.contains("Start") && !top.contains("Goal")));
}

TEST_CASE("Each mission overlay adds its marks and its legend, and only to missions") {
    const auto [name, caption] = GENERATE(table<std::string, std::string>({{"critical_path", "Way to the goal"},
                                                                           {"path_kinds", "Key path"},
                                                                           {"key_arrows", "From lock to key"},
                                                                           {"key_areas", "Opened by key 1"}}));
    const Dungeon dungeon = mission();
    CHECK(!words_in(draw_level(dungeon, 0, {})).contains(caption));
    CHECK(words_in(draw_level(dungeon, 0, {{name, true}})).contains(caption));
    CHECK(draw_level(dungeon, 0, {{name, true}, {"legend", false}}).marks.size() >
          draw_level(dungeon, 0, {{"legend", false}}).marks.size());

    const Param& param = *find_param(view_params(), name);
    CHECK(!param.unmet_need(dungeon.recipe));
    CHECK(param.unmet_need({.technique = "shorthand"}).has_value());
    CHECK(draw_level(four_rooms(), 0, {{name, true}}).marks.size() == draw_level(four_rooms(), 0, {}).marks.size());
}

TEST_CASE("The overlays tint rooms in the colours of the graph and of the keys") {
    const Dungeon dungeon = generate({.technique = "mission",
                                      .params = {{"critical_rooms", 3},
                                                 {"obstacle_chance", 100},
                                                 {"subpath_chance", 0},
                                                 {"hidden_chance", 0},
                                                 {"max_depth", 1},
                                                 {"subpath_max", 1}}});
    const auto with = [&](const char* overlay) { return draw_level(dungeon, 0, {{overlay, true}, {"legend", false}}); };
    // Each room is tinted with the connector that leads to it.
    CHECK(shapes_in(with("path_kinds"), group_colour(graph_of(dungeon, 0).nodes[0].group)) == 3 + 2);
    CHECK(shapes_in(with("path_kinds"), group_colour(graph_of(dungeon, 0).nodes[3].group)) == 2 + 2);
    const Drawing plain = with("grid");
    CHECK(shapes_in(with("key_areas"), key_colour(1)) - 2 * shapes_in(plain, key_colour(1)) == 2 + 2);
    CHECK(shapes_in(with("key_areas"), key_colour(2)) - 2 * shapes_in(plain, key_colour(2)) == 1 + 1);
}

std::string through_graphviz(const Scratch& scratch, const std::string& file) {
    REQUIRE(ChildProcess({"dot", "-Tsvg", "-o", scratch / "graph.svg", file}).finish() == 0);
    return content_of(scratch / "graph.svg");
}

TEST_CASE("The legend and the Graphviz file say what each lock and key is") {
    const Scratch scratch;
    const std::string preset =
        scratch.put("chasms.json",
                    R"({"technique": "mission", "params": {"obstacle_chance": 100, "critical_rooms": 3, "max_depth": 1},
        "tables": {"obstacles": [{"obstacle": "chasm", "key": "rope"}]}})");
    REQUIRE(run_cli({"generate", preset, "-o", scratch / "graph.dot"}).status == 0);
    CHECK_THAT(content_of(scratch / "graph.dot"), Contains("Lock 1: chasm") && Contains("Key 1: rope"));
    const Dungeon dungeon = generate(open_file(preset).recipe);
    const auto entries_with = [&](const Values& view) {
        return words_in(draw_level(dungeon, 0, view)).count("Chasm / rope");
    };
    CHECK(entries_with({}) > 0);
    CHECK(entries_with({{"critical_path", true}}) == entries_with({}));
}

TEST_CASE("Graphviz reads the graph of each technique") {
    const std::string technique = GENERATE("shorthand", "mission", "regions", "classic");
    const Scratch scratch;
    REQUIRE(run_cli({"generate", technique, "-o", scratch / "graph.dot"}).status == 0);
    const std::string picture = through_graphviz(scratch, scratch / "graph.dot");
    CHECK_THAT(picture, Contains("class=\"node\"") && Contains("class=\"edge\""));
    if (technique == "mission") CHECK_THAT(picture, Contains("Lock 1") && Contains("Key 1") && Contains("Goal"));
}

TEST_CASE("A label stays text in Graphviz") {
    Dungeon dungeon = four_rooms();
    Level level = dungeon.level(0);
    level.rooms[1].label = R"("];x[\N)";
    level.rooms[2].label = "&lt;b>\\";
    dungeon.levels.clear();
    dungeon.add_level(level);
    const Scratch scratch;
    CHECK_THAT(through_graphviz(scratch, scratch.put("graph.dot", write_dot(dungeon))),
               Contains(R"(>&quot;];x[\N<)") && Contains(">&amp;lt;b&gt;\\<"));
}

}  // namespace
}  // namespace undercroft::test
