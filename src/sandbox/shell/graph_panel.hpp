#pragma once

#include "charts/graph/arrange.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/state/cached_job.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox {

/// The dungeon's graph, linked to the map: pointing at a node lights its rooms, and the reverse.
class GraphPanel {
public:
    explicit GraphPanel(const WakeCallback& wake) : painted_(wake), job_(lay_out, wake) {}

    /// Fills the rest of the pane. With `grown`, only that many nodes are there yet.
    void draw(AppState& app, std::optional<int> grown);
    /// For when it goes out of sight.
    void suspend();
    bool busy() const { return job_.busy() || painted_.busy(); }

private:
    struct ShownGraph {
        std::shared_ptr<const BuiltDungeon> built;
        Graph graph;
        GraphLayout arrangement;
        std::map<RoomRef, int> node_of;
    };

    static ShownGraph lay_out(const BuiltLevel& wanted, const std::stop_token&);
    void update(const AppState& app, std::optional<int> grown);
    void link_to_map(AppState& app);
    /// What Fit shows, with this node in it.
    Rect part_around(int node) const;
    void bring_into_view(int node);
    void ring(int node, Colour colour) const;

    PageView page_view_;
    PaintedView painted_;

    std::shared_ptr<const ShownGraph> layout_;
    std::optional<int> grown_;
    std::optional<RoomRef> followed_;
    CachedJob<BuiltLevel, ShownGraph> job_;
};

}  // namespace undercroft::sandbox
