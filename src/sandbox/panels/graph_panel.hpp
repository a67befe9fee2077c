#pragma once

#include "charts/graph/arrange.hpp"
#include "sandbox/panels/page_view.hpp"
#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox {

/// The dungeon's graph, linked to the map: pointing at a node lights its rooms, and the reverse.
class GraphPanel {
public:
    explicit GraphPanel(const Wake& wake) : painted_(wake), job_(wake) {}

    /// Fills the rest of the pane. With `grown`, only that many nodes are there yet.
    void draw(Desk& desk, std::optional<int> grown);
    /// For when it goes out of sight.
    void rest();
    bool busy() const { return job_.busy() || painted_.busy(); }

private:
    struct Chart {
        std::shared_ptr<const Built> built;
        Graph graph;
        Arrangement arrangement;
        std::map<RoomRef, int> node_of;
    };

    void update(const Desk& desk, std::optional<int> grown);
    void link_to_map(Desk& desk);
    /// What Fit shows, with this node in it.
    Rect part_around(int node) const;
    void bring_into_view(int node);
    void ring(int node, Colour colour) const;

    PageView canvas_;
    PaintedView painted_;
    std::pair<std::shared_ptr<const Built>, int> requested_;
    std::shared_ptr<const Chart> chart_;
    std::optional<int> grown_;
    std::optional<RoomRef> followed_;
    LatestJob<Chart> job_;
};

}  // namespace undercroft::sandbox
