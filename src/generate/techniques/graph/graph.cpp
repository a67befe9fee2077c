// A designer's own graph: find what must cross, choose the rooms, lay each level out, and carve them.
#include "generate/techniques/graph/graph.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/check_quest.hpp"
#include "base/embedded.hpp"
#include "base/wording.hpp"
#include "generate/common/dungeon_name.hpp"
#include "generate/layout/carve/record_placements.hpp"
#include "generate/layout/plan/layout_settings.hpp"
#include "generate/techniques/graph/carve/carve.hpp"
#include "generate/techniques/graph/levels/lay_out_levels.hpp"
#include "generate/techniques/graph/levels/wishes.hpp"
#include "generate/templates/template_table.hpp"

namespace undercroft::graph {
namespace {

constexpr std::string_view technique_name = "graph";

struct LaidGraph {
    /// The layouts point into these.
    std::shared_ptr<const std::vector<RoomTemplate>> templates;
    std::vector<DoorRoute> routes;
    LevelLayouts layouts;
};

std::shared_ptr<const LaidGraph> lay_out_graph(const Recipe& recipe, const std::stop_token& stop) {
    const std::shared_ptr<const GraphQuest> quest = quest_of(recipe);
    LaidGraph laid{templates_of(recipe), routes_of_doors(*quest)};
    laid.layouts = lay_out_levels(
        recipe, laid.routes, wishes_of(*quest, laid.routes, *laid.templates, Random(recipe.seed, "templates")), stop);
    return std::make_shared<const LaidGraph>(std::move(laid));
}

template <class Make>
std::shared_ptr<const LaidGraph> remembered(const Dungeon& dungeon, const Make& make) {
    return dungeon.memo.find_or_make<const LaidGraph>([](const LaidGraph&) { return true; }, make);
}

void note_crossings(Dungeon& dungeon, const GraphQuest& quest, const std::vector<DoorRoute>& routes) {
    const auto count = std::ranges::count(routes, DoorRoute::under_level);
    if (count == 0) return;
    const GraphDoor& first = quest.graph.doors[std::ranges::find(routes, DoorRoute::under_level) - routes.begin()];
    dungeon.notes.push_back({fmt::format(
        "The graph cannot lie flat without crossings, so {} through the level below, by stairs{} '{}' to '{}'.",
        count == 1 ? "one door passes" : with_commas(count) + " doors pass", count == 1 ? ":" : ". The first is",
        shortened(first.from), shortened(first.to))});
}

void note_lost_circles(Dungeon& dungeon, const GraphQuest& quest) {
    const std::vector<RoomRef> rooms = rooms_of(quest);
    for (NodeId node = 0; node < quest.node_count(); ++node) {
        const Room& room = dungeon.room(rooms[node]);
        if (quest.graph.rooms[node].shape != RoomShape::round || room.shape || room.design) continue;
        dungeon.notes.push_back({fmt::format(
            "The doors of '{}' would not fit round a circle, so it has straight walls.", shortened(room.node))});
        return;
    }
}

void note_repeated_roles(Dungeon& dungeon, const GraphQuest& quest) {
    for (const auto& [role, holder] : {std::pair(start_role, quest.start), std::pair(goal_role, quest.goal)}) {
        if (std::ranges::count(quest.graph.rooms, role, &GraphRoom::role) < 2) continue;
        dungeon.notes.push_back({fmt::format("Several nodes have the role {0}. Only the first, '{1}', is the {0}.",
                                             role, shortened(quest.graph.rooms[holder].id))});
    }
}

void record(Recording& recording, const GraphQuest& quest, const LevelLayouts& layouts, const Dungeon& dungeon) {
    if (recording.level < 0 || recording.level >= quest.level_count) return;
    const std::vector<RoomRef> rooms = rooms_of(quest);
    std::vector<RoomId> order;
    for (const layout::PlacedRoom& room : layouts.levels[recording.level].rooms) order.push_back(rooms[room.node].room);
    layout::record_placements(recording, dungeon.level(recording.level), order, [&](int turn) {
        return capitalised(room_name(dungeon, {recording.level, order[turn]})) + " takes its place";
    });
}

Dungeon generate(const Recipe& recipe, const RunContext& run) {
    const std::shared_ptr<const GraphQuest> quest = quest_of(recipe);
    std::shared_ptr<const LaidGraph> laid = lay_out_graph(recipe, run.stop);
    const int layout_seed = layout::layout_schema().read(recipe.params).layout_seed;
    Dungeon dungeon = carve(*quest, laid->routes, laid->layouts, Random(recipe.seed, "carving").fork(layout_seed));
    dungeon.name = dungeon_name(Random(recipe.seed, "name"));
    note_crossings(dungeon, *quest, laid->routes);
    note_lost_circles(dungeon, *quest);
    note_repeated_roles(dungeon, *quest);
    if (run.recording) record(*run.recording, *quest, laid->layouts, dungeon);
    remembered(dungeon, [&] { return laid; });
    return dungeon;
}

std::vector<RoomRef> cave_rooms(const Dungeon& dungeon) {
    const std::shared_ptr<const GraphQuest> quest = quest_of(dungeon.recipe);
    const std::vector<RoomRef> rooms = rooms_of(*quest);
    std::vector<RoomRef> caves;
    for (NodeId node = 0; node < quest->node_count(); ++node) {
        if (quest->graph.rooms[node].shape == RoomShape::cave) caves.push_back(rooms[node]);
    }
    return caves;
}

}  // namespace

void keep_layout(Recipe& next, const Dungeon& shown) {
    if (shown.recipe.technique != technique_name) return;
    write_kept_layout(next, shown.recipe, remembered(shown, [&] { return lay_out_graph(shown.recipe, {}); })->layouts);
}

Technique technique() {
    return {.name = std::string(technique_name),
            .summary = "Builds your own graph of rooms, doors and keys, and proves that no player can get stuck in it.",
            .params = layout::layout_schema().params(),
            .tables = {{room_graph_table().name, parse_json(embedded_file("presets/tables/graph.json"))}},
            .table_descriptions = {&room_graph_table(), &kept_layout_table()},
            .capabilities = {Capability::paths, Capability::room_graph, Capability::templates},
            .generate = generate,
            .check = check_quest,
            .cave_rooms = cave_rooms};
}

}  // namespace undercroft::graph
