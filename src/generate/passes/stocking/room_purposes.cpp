#include "generate/passes/stocking/room_purposes.hpp"

#include "generate/passes/stocking/cue_words.hpp"
#include "model/room_roles.hpp"

namespace undercroft::stocking {
namespace {

const RoomPurpose* purpose_called(const StockingTheme& theme, std::string_view name) {
    if (name.empty()) return nullptr;
    if (const RoomPurpose* whole = theme.purpose_named(name)) return whole;
    for (const std::string& word : cue_words(name)) {
        if (const auto found = theme.purpose_index.find(word); found != theme.purpose_index.end())
            return &theme.purposes[found->second];
    }
    return nullptr;
}

}  // namespace

const RoomPurpose* cued_purpose(const StockingTheme& theme, const Room& room) {
    if (room.design) {
        if (const RoomPurpose* purpose = purpose_called(theme, *room.design)) return purpose;
        // Its region then says at least what kind of place it is in.
        for (const std::string& keyword : room.keywords) {
            if (const RoomPurpose* purpose = purpose_called(theme, keyword)) return purpose;
        }
        return nullptr;
    }
    for (const std::string& role : room.roles) {
        if (const RoomPurpose* purpose = is_derived_role(role) ? nullptr : purpose_called(theme, role)) return purpose;
    }
    for (const std::string* name : {&room.name.get(), &room.label, &room.node.get()}) {
        if (const RoomPurpose* purpose = purpose_called(theme, *name)) return purpose;
    }
    return nullptr;
}

RoomPosition position_of(const StockingContext& context, const PlacementContext& placement, RoomRef room) {
    if (context.dungeon.start == room) return RoomPosition::start;
    if (context.territory.has(StoryPart::master, room) || context.territory.has(StoryPart::prize, room))
        return RoomPosition::goal;
    const std::span<const LinkCells> approaches = placement.approaches[room.room];
    const auto secret = [](const LinkCells& approach) {
        return approach.opening && approach.opening->kind == OpeningKind::secret;
    };
    if (!approaches.empty() && std::ranges::all_of(approaches, secret)) return RoomPosition::hidden;
    const Rect largest = placement.level.rooms[room.room].largest_rect();
    const int across = std::min(largest.w, largest.h);
    // The lanes between a hall's pillars are narrow too, but are only a small part of it.
    const bool is_hall = placement.level.rooms[room.room].area_in_cells() >
                         (across == 1 ? 3.0 : 2.0) * static_cast<double>(largest.area());
    if (!is_hall && across <= 3 && std::max(largest.w, largest.h) >= 3 * across &&
        (largest.area() > 3 || approaches.size() > 1))
        return RoomPosition::narrow;
    return approaches.size() > 1 ? RoomPosition::through : RoomPosition::dead_end;
}

const RoomPurpose& PurposePicker::pick(const Room& room, RoomPosition position, Random random) {
    const int cells = static_cast<int>(room.area_in_cells());
    const bool special = position != RoomPosition::through && position != RoomPosition::dead_end;
    size_t best = 0;
    int64_t best_score = INT64_MIN;
    for (size_t index = 0; index < theme_.purposes.size(); ++index) {
        const RoomPurpose& purpose = theme_.purposes[index];
        const bool placed = purpose.position == position;
        const int mismatches = (cells < purpose.cells.least || cells > purpose.cells.most) +
                               2 * (!placed && purpose.position != RoomPosition::any) + 4 * (purpose.weight == 0);
        const int64_t luck = int64_t{random.between(200, 1000)} * purpose.weight * (!placed ? 1 : special ? 160 : 2);
        if (mismatches > 0 && best_score >= 0) continue;
        const int64_t uses = 1 + uses_[index];
        const int64_t score = (mismatches > 0 ? luck : (luck << 16) / (uses == 1 ? 1 : 4 * uses * uses * uses)) -
                              (int64_t{mismatches} << 48);
        if (score <= best_score) continue;
        best = index;
        best_score = score;
    }
    ++uses_[best];
    return theme_.purposes[best];
}

}  // namespace undercroft::stocking
