#pragma once

#include <functional>
#include <map>
#include <stop_token>

#include "generate/layout/loops/ways_out.hpp"
#include "generate/layout/place/attach_branch.hpp"
#include "generate/layout/place/place_room.hpp"

namespace undercroft::layout {

/// A branch of up to this many rooms is grown in place, room by room. A larger one is laid out apart, and attached
/// whole.
inline constexpr int largest_grown_branch = 12;

/// Those of a stretch of a path, and of all that grows from it.
int rooms_from(const LayoutPlan& plan, NodeId first, NodeId last);

/// Whether that stretch should run straight.
bool is_axial(const LayoutPlan& plan, NodeId first, NodeId last, const RoomDesigner& designer);

/// One attempt at laying out a level. It follows a path room by room, and adds what grows from each as it goes.
class LayoutAttempt {
public:
    LayoutAttempt(const LayoutPlan& plan, const LayoutSettings& settings, const RoomDesigner& designer, Random random,
                  const std::stop_token& stop);

    using GiveUpPredicate = std::function<bool(const RoomLayout&)>;

    /// It is left unfinished if `give_up` says so of the layout so far. Only templates and clusters can make it fail.
    std::optional<BranchLayout> lay_path(NodeId first, NodeId last, const GiveUpPredicate& give_up = {});

    /// The same from a node to the end of its path, but it cannot fail. The plan must have the order of its links.
    RoomLayout lay_in_rows(NodeId first);

    /// The rooms that had to be drawn in rows, since their loops would not close.
    int rooms_in_rows() const { return rooms_in_rows_; }

private:
    struct PathState {
        LayoutSpace space;
        PlacementCosts costs;
        /// Which try at the present step this is.
        int attempt = 0;
        Rect reserved;
        std::vector<Rect> claims;
        WaysOut ways_out;
        /// The room that the path has reached.
        int current = 0;
    };
    enum class Progress : uint8_t { goes_on, finished, failed };

    // Along the path: layout_attempt.cpp.
    LayoutSpace space_for(NodeId first, int variant) const;
    PlacementCosts costs_for(NodeId first, NodeId last);
    int tries_at(NodeId node) const;
    Progress begin_with_cluster(PathState& state, NodeId last);
    Progress advance(PathState& state, NodeId last);
    Progress try_to_advance(PathState& state, NodeId last);
    Progress pass_through_cluster(PathState& state, NodeId last);
    Progress advance_along_lane(PathState& state, NodeId last);
    Progress build_cluster_on_lane(PathState& state, NodeId last);
    bool attach_somehow(PathState& state, NodeId from, NodeId first);
    static void turn_onward_door(PathState& state);
    static bool choose_onward_door(PathState& state, int index);

    // Off to its sides: add_branches.cpp.
    PlacementRequest request_for(const PathState& state, NodeId node) const;
    bool add_room(PathState& state, int from, const PlacementRequest& request);
    bool add_path(PathState& state, int from, PathId id, std::optional<int> rejoins, std::vector<int>& unbranched,
                  const DoorSpots* doors = nullptr);
    bool add_detour(PathState& state, int from, int to, std::vector<int>& unbranched);
    bool add_cluster(PathState& state, ClusterId id, NodeId exit = no_node);
    bool add_part(PathState& state, const EarPart& part, const DoorSpots& doors);
    bool add_outer_branches(PathState& state, std::vector<NodeId> nodes);
    bool add_outer_branches_at(PathState& state, NodeId node);
    bool add_branches(PathState& state, const std::vector<int>& rooms);
    bool add_branches(PathState& state, int from);
    bool add_branch(PathState& state, int from, PathId branch, const DoorSpots* doors = nullptr);
    bool add_branch_among_loops(PathState& state, NodeId from, PathId branch, const DoorSpots& doors);
    bool attach_among_loops(PathState& state, NodeId from, NodeId first, const DoorSpots& doors);
    bool keep_unless_in_the_way(PathState& state, const LayoutSpace::Checkpoint& before);
    bool attach_by_any_route(PathState& state, NodeId from, const DoorSpots& doors, NodeId first, int longest);
    std::vector<PathId> heaviest_first(NodeId node) const;
    /// A path from this node on, and all that grows from it, laid out apart. Null if that failed.
    const BranchLayout* layout_from(NodeId first);

    const LayoutPlan& plan_;
    const LayoutSettings& settings_;
    const RoomDesigner& designer_;
    Random random_;
    const std::stop_token& stop_;
    int most_tries_at_a_loop_;
    int64_t work_left_;
    int rooms_in_rows_ = 0;
    int depth_ = 0;
    std::map<NodeId, std::optional<BranchLayout>> branch_layouts_;
};

}  // namespace undercroft::layout
