#pragma once

#include "generate/passes/stocking/context.hpp"

namespace undercroft::stocking {

/// The purpose that a room's design, roles, name, node or word of a text calls for. Null if none does.
const RoomPurpose* cued_purpose(const StockingTheme& theme, const Room& room);

/// The most telling thing about where a room lies.
RoomPosition position_of(const StockingContext& context, const PlacementContext& placement, RoomRef room);

/// Picks purposes for one level. Each use makes one less likely, so that the whole table shows before any repeats.
class PurposePicker {
public:
    explicit PurposePicker(const StockingTheme& theme) : theme_(theme), uses_(theme.purposes.size()) {}

    const RoomPurpose& pick(const Room& room, RoomPosition position, Random random);
    /// For one of the theme's purposes that a room called for.
    void count_use_of(const RoomPurpose& purpose) { ++uses_[&purpose - theme_.purposes.data()]; }

private:
    const StockingTheme& theme_;
    std::vector<int> uses_;
};

}  // namespace undercroft::stocking
