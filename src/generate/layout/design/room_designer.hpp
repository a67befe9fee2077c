#pragma once

#include "base/random.hpp"
#include "generate/layout/design/outline.hpp"
#include "generate/layout/plan/layout_plan.hpp"
#include "generate/layout/plan/layout_settings.hpp"

namespace undercroft::layout {

/// How a room is meant to look, and how far it is meant to stand from the one before it.
struct RoomSpec {
    RoomOutline outline;
    int approach = 1;
    /// It is entered in the middle of its wall, whatever that costs.
    bool centred_entrance = false;
};

/// Chooses the rooms' shapes. Each seed favours a few, which gives each dungeon its own style.
class RoomDesigner {
public:
    RoomDesigner(const LayoutPlan& plan, const LayoutSettings& settings, Random random);

    /// Each variant is another design for the same room. Later ones are plainer, and so easier to place.
    RoomSpec design(NodeId node, int variant) const;

    /// Whether the critical path should run straight, along one axis.
    bool prefers_axis() const { return prefers_axis_; }
    /// The length of its ideal layout, as a percentage of the width.
    int proportion() const { return proportion_; }
    /// From the middle of an ordinary room to that of the next, in cells.
    int pitch() const { return settings_.room_size / cell_feet + 2; }

private:
    enum class RoomForm : uint8_t { octagon, apse, cross, tee, ell, pillared, niched, plain };

    /// A length meant for a dungeon of the usual room size, as an odd number of cells in this one.
    int cells(int usual) const;
    RoomOutline outline(RoomForm form, int size_class, Random& random) const;
    RoomOutline long_room(NodeId node, Random& random) const;
    RoomOutline wished_room(NodeId node, int variant, Random& random) const;
    RoomOutline goal_room(Random& random) const;
    NodeId mirror_partner(NodeId node) const;
    bool has_wish(NodeId node) const {
        const RoomWish& wish = plan_.nodes[node].wish;
        return wish.design || wish.shape || wish.size || (plan_.has_link_order() && plan_.further_links(node) > 3);
    }

    const LayoutPlan& plan_;
    const LayoutSettings& settings_;
    Random random_;
    std::array<int, 7> form_weights_{};
    /// Of the long rooms, the share that are one cell wide.
    int passage_share_ = 0;
    /// The share of rooms that stand back at the end of a corridor.
    int setback_share_ = 0;
    bool prefers_axis_ = false;
    int proportion_ = 100;
};

}  // namespace undercroft::layout
