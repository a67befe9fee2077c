#include "sandbox/tools/graph_tool/edited_graph.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "charts/graph/place_rooms.hpp"
#include "generate/graph_recipe.hpp"
#include "generate/techniques.hpp"
#include "generate/techniques/graph/graph.hpp"

namespace undercroft::sandbox::graph_tool {
namespace {

GraphPart part_with_ids(const RoomGraph& graph, const std::vector<std::string>& ids) {
    for (int room = 0; ids.size() == 1 && room < std::ssize(graph.rooms); ++room) {
        if (graph.rooms[room].id == ids[0]) return {room};
    }
    for (int door = 0; ids.size() == 2 && door < std::ssize(graph.doors); ++door) {
        if (std::minmax(graph.doors[door].from, graph.doors[door].to) == std::minmax(ids[0], ids[1]))
            return {.door = door};
    }
    return {};
}

}  // namespace

void EditedGraph::update() {
    const Workspace& workspace = app_.workspace;
    if (std::exchange(document_, workspace.document()) != workspace.document()) {
        found_places_.clear();
        selected_ids_.clear();
        table_.reset();
        graph_.reset();
        chart_.reset();
        ++arrangements_;
    }
    const std::optional<SharedJson> table = offers(workspace.recipe(), Capability::room_graph)
                                                ? workspace.recipe().shared_table(room_graph_table().name)
                                                : std::nullopt;
    const bool is_new_graph = std::exchange(table_, table) != table;
    const bool is_new_map = std::exchange(built_, workspace.built()) != workspace.built();
    if (is_new_graph) read_table();
    take_places();
    if (is_new_graph || is_new_map || !chart_) make_chart();
    if (chart_) follow_selection();
}

void EditedGraph::read_table() {
    placing_.cancel();
    graph_.reset();
    try {
        if (table_) graph_ = room_graph_table().read(app_.workspace.recipe());
    } catch (const Error&) {
        // The generator meets the same mistake, and the status line names it.
        return;
    }
}

std::shared_ptr<const Dungeon> EditedGraph::map() const {
    const bool is_ours = built_ && built_->document == document_ && !built_->unfinished;
    return is_ours ? built_->dungeon : std::make_shared<const Dungeon>();
}

void EditedGraph::find_places(RoomGraph graph, bool is_arrangement) {
    placing_.request(
        [graph = std::move(graph), dungeon = map(), table = *table_, is_arrangement](const std::stop_token& stop) {
            return FoundPlaces{table, place_rooms(mapped_onto(graph, *dungeon), *dungeon, stop), is_arrangement};
        });
}

void EditedGraph::arrange() {
    if (chart_) find_places(without_places(*graph_), true);
}

void EditedGraph::take_places() {
    const auto outcome = placing_.take();
    if (!outcome || !outcome->result || outcome->result->table != table_) return;
    const std::vector<Point>& places = outcome->result->places;
    if (outcome->result->is_arrangement) {
        ++arrangements_;
        change([&](RoomGraph& graph) {
            for (size_t room = 0; room < places.size(); ++room) graph.rooms[room].drawn_at = places[room];
        });
        return;
    }
    for (size_t room = 0; room < places.size(); ++room) found_places_[graph_->rooms[room].id] = places[room];
}

void EditedGraph::make_chart() {
    chart_.reset();
    parts_.clear();
    selected_ = {};
    if (!graph_) return;
    RoomGraph placed = *graph_;
    for (GraphRoom& room : placed.rooms) {
        if (const auto found = found_places_.find(room.id); !room.drawn_at && found != found_places_.end())
            room.drawn_at = found->second;
    }
    if (std::ranges::any_of(placed.rooms, [](const GraphRoom& room) { return !room.drawn_at; })) {
        // The places are taken from the map, so they wait for it.
        if (!app_.workspace.busy() && !placing_.busy()) find_places(std::move(placed), false);
        return;
    }
    chart_ = std::make_shared<const RoomGraphChart>(mapped_onto(std::move(placed), *map()));
    const MappedRoomGraph& mapped = chart_->mapped;
    for (int room = 0; room < std::ssize(mapped.rooms); ++room) {
        for (const RoomRef ref : mapped.rooms[room]) parts_[ref] = {room};
    }
    for (int door = 0; door < std::ssize(mapped.connectors); ++door) {
        for (const RoomRef ref : mapped.connectors[door]) parts_[ref] = {.door = door};
    }
    selected_ = part_with_ids(mapped.graph, selected_ids_);
    // A new map numbers its rooms afresh.
    if (!selected_ids_.empty()) show_selection_on_map();
}

void EditedGraph::show_selection_on_map() {
    const std::vector<RoomRef> rooms =
        selected_.door ? chart_->mapped.connectors[*selected_.door] : rooms_of(selected_);
    app_.selection.selected = selected_on_map_ = rooms.empty() ? std::nullopt : std::optional(rooms.front());
}

void EditedGraph::follow_selection() {
    const std::optional<RoomRef> on_map = app_.selection.selected;
    if (on_map == selected_on_map_) return;
    select(on_map ? part_of(*on_map) : GraphPart());
    app_.selection.selected = selected_on_map_ = on_map;
}

void EditedGraph::select(GraphPart part) {
    const RoomGraph& graph = chart_->graph();
    selected_ = {.room = part.room, .door = part.door};
    selected_ids_.clear();
    if (part.room) selected_ids_ = {graph.rooms[*part.room].id};
    if (part.door) selected_ids_ = {graph.doors[*part.door].from, graph.doors[*part.door].to};
    show_selection_on_map();
}

void EditedGraph::go_to(GraphPart part) {
    select(part);
    const std::vector<RoomRef> rooms = rooms_of(part);
    if (rooms.empty()) return;
    app_.selection.level = rooms.front().level;
    app_.selection.sought = rooms.front();
}

std::vector<RoomRef> EditedGraph::rooms_of(GraphPart part) const {
    const MappedRoomGraph& mapped = chart_->mapped;
    if (part.room) return mapped.rooms[*part.room];
    if (!part.door) return {};
    std::vector<RoomRef> rooms = mapped.connectors[*part.door];
    if (!rooms.empty()) return rooms;
    for (const int end : {chart_->ends[*part.door].first, chart_->ends[*part.door].second})
        rooms.insert(rooms.end(), mapped.rooms[end].begin(), mapped.rooms[end].end());
    return rooms;
}

GraphPart EditedGraph::part_of(RoomRef room) const {
    const auto found = parts_.find(room);
    return found == parts_.end() ? GraphPart() : found->second;
}

bool EditedGraph::change(const std::function<void(RoomGraph&)>& edit, UndoGroup gesture) {
    // Undo may have come earlier in this frame.
    if (!chart_ || app_.workspace.recipe().shared_table(room_graph_table().name) != table_) return false;
    RoomGraph changed = chart_->graph();
    const auto write = [&](Recipe& recipe) {
        edit(changed);
        if (changed == chart_->graph()) return;
        room_graph_table().write(recipe, changed);
        if (without_places(changed) != without_places(chart_->graph())) graph::keep_layout(recipe, *map());
    };
    if (!app_.try_edit(write, gesture)) return false;
    if (changed == chart_->graph()) return true;
    placing_.cancel();
    table_ = app_.workspace.recipe().shared_table(room_graph_table().name);
    graph_ = std::move(changed);
    make_chart();
    return true;
}

}  // namespace undercroft::sandbox::graph_tool
