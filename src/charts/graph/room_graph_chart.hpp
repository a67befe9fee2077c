#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "generate/room_graph_of.hpp"
#include "geometry/vec.hpp"

namespace undercroft {

/// A room, one of the keys in it, or a door, by their indices in a RoomGraph.
struct GraphPart {
    std::optional<int> room;
    std::optional<int> key;
    std::optional<int> door;

    bool operator==(const GraphPart&) const = default;
};

/// A designer's graph as it is drawn, in the units of a Drawing. Every room has a `drawn_at`.
struct RoomGraphChart {
    explicit RoomGraphChart(MappedRoomGraph placed);

    const RoomGraph& graph() const { return mapped.graph; }
    Vec centre(int room) const;
    /// Half its width.
    double radius(int room) const;
    Segment line(int door) const { return {centre(ends[door].first), centre(ends[door].second)}; }
    /// The corners of a door's line, which goes round any room in its way. Its signs stand on the middle leg.
    std::vector<Vec> route(int door) const;
    /// The middle of a key's disc. Only the first few of a room are drawn.
    Vec key_place(int room, int key) const;
    int keys_shown(int room) const;
    /// The graph's own word, or else "start" or "goal" if the map has made it that.
    std::string role(int room) const;
    Rect page() const;
    /// A door counts from `reach` away.
    GraphPart part_at(Vec place, double reach) const;

    MappedRoomGraph mapped;
    std::vector<std::pair<int, int>> ends;
    std::map<std::string, KeyKind> key_kinds;
    bool has_levels = false;
};

}  // namespace undercroft
