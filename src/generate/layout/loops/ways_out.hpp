#pragma once

#include <functional>
#include <map>

#include "generate/layout/loops/link_order.hpp"

namespace undercroft::layout {

/// Remembers a way to open rock for each link that is still to be built. A piece far from a room can close the mouth of
/// its bay, and this finds that out without searching again from every room.
class WaysOut {
public:
    /// What is to be done about a link that has no way out yet.
    enum class Policy : uint8_t { ignore, keep_if_known, keep };
    using PolicyForLink = std::function<Policy(NodeId from, NodeId to)>;

    /// Finds new ways for those that new pieces in this area have cut. `near` are the open links round it. False if one
    /// is shut in.
    bool keep_open(const LayoutSpace& space, const LayoutPlan& plan, Rect added, std::span<const OpenLink> near,
                   const PolicyForLink& policy, int64_t& work_left);

    /// Adds the stretches of winding ways that lie in an area, since those are the ones that are easily cut.
    void add_claims(const LayoutSpace& space, Rect area, const PolicyForLink& policy, std::vector<Rect>& claims) const;

    void forget(NodeId from, NodeId to) { ways_.erase({from, to}); }

private:
    struct Way {
        /// Where its room stood, since that may have been taken back since.
        GridPose pose;
        ConnectorCorridor corridor;
    };
    using Link = std::pair<NodeId, NodeId>;

    static bool is_current(const LayoutSpace& space, Link link, const Way& way);

    std::map<Link, Way> ways_;
};

}  // namespace undercroft::layout
