#pragma once

#include <functional>
#include <map>
#include <memory>

#include "charts/graph/room_graph_chart.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/state/latest_job.hpp"

namespace undercroft::sandbox::graph_tool {

/// The recipe's graph with a place for every room, and what is selected in it. It keeps in step with undo, with the
/// map and with the map's selection.
class EditedGraph {
public:
    EditedGraph(AppState& app, const WakeCallback& wake) : app_(app), placing_(wake) {}

    /// Once a frame, before it is used.
    void update();
    bool busy() const { return placing_.busy(); }

    /// Null until the rooms have places, and if the recipe has no sound graph. A change replaces it.
    const std::shared_ptr<const RoomGraphChart>& chart() const { return chart_; }
    const GraphPart& selected() const { return selected_; }
    void select(GraphPart part);
    /// Selects it, and has the map show it.
    void go_to(GraphPart part);

    std::vector<RoomRef> rooms_of(GraphPart part) const;
    GraphPart part_of(RoomRef room) const;

    /// One step of undo, after which the map keeps its layout. An Error becomes a notice. Returns whether it was made.
    bool change(const std::function<void(RoomGraph&)>& edit, UndoGroup gesture = UndoGroup::none);
    /// Places every room afresh, as it lies on the map.
    void arrange();
    /// Rises whenever all the rooms get new places.
    int arrangements() const { return arrangements_; }

private:
    struct FoundPlaces {
        SharedJson table;
        std::vector<Point> places;
        /// They replace the designer's own.
        bool is_arrangement = false;
    };

    void read_table();
    void take_places();
    void find_places(RoomGraph graph, bool is_arrangement);
    void make_chart();
    void follow_selection();
    void show_selection_on_map();
    std::shared_ptr<const Dungeon> map() const;

    AppState& app_;
    std::optional<DocumentId> document_;
    std::optional<SharedJson> table_;
    std::optional<RoomGraph> graph_;
    std::shared_ptr<const BuiltDungeon> built_;
    /// By id, for the rooms that have no `drawn_at`. The first change writes them into the graph.
    std::map<std::string, Point> found_places_;
    std::shared_ptr<const RoomGraphChart> chart_;
    std::map<RoomRef, GraphPart> parts_;
    GraphPart selected_;
    /// By id, the room or the door's two, since indices do not outlast a change.
    std::vector<std::string> selected_ids_;
    std::optional<RoomRef> selected_on_map_;
    int arrangements_ = 0;
    LatestJob<FoundPlaces> placing_;
};

}  // namespace undercroft::sandbox::graph_tool
