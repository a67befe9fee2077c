#include "generate/techniques/graph/carve/doors.hpp"

namespace undercroft::graph {
namespace {

/// `way` is an opening or stairs, and `onward` how it is passed on the way from the door's `from`.
template <class Way>
void set_rules(Way& way, const GraphQuest& quest, const GraphDoor& door, Travel onward) {
    if (door.direction != DoorDirection::both) way.passing.one_way = onward;
    way.passing.stays_open = door.direction == DoorDirection::shortcut;
    if (door.lock.empty()) return;
    const GraphKey& key = quest.keys.at(door.lock);
    way.key = key.number;
    way.passing.spends = door.spends;
    way.barrier = door.barrier.value_or(usual_barrier_for(key.kind));
    // With no key on the map, this is the only place for its name.
    if (!key.is_held) way.style = "lock for the " + door.lock;
}

}  // namespace

void fit_door(const GraphQuest& quest, int door, NodeId near, const layout::ConnectorDoors& ends) {
    const GraphDoor& asked = quest.graph.doors[door];
    const bool is_locked = !asked.lock.empty();
    if (!asked.kind && !is_locked && asked.direction == DoorDirection::both) return;
    // The door stands at the end that a player comes to first.
    const auto [from, to] = quest.ends[door];
    const auto depth = [&](NodeId node) { return static_cast<unsigned>(quest.depths[node]); };
    const bool has_direction = asked.direction != DoorDirection::both || asked.kind == OpeningKind::barred;
    const NodeId first_met = has_direction || depth(from) <= depth(to) ? from : to;
    Opening& first = first_met == near ? ends.near : ends.far;
    Opening& second = first_met == near ? ends.far : ends.near;
    if (ends.far.kind == OpeningKind::open || asked.kind == OpeningKind::open) second.kind = OpeningKind::open;
    if (asked.kind == OpeningKind::doorway && second.kind == OpeningKind::door) second.kind = OpeningKind::doorway;
    first.kind = asked.kind.value_or(OpeningKind::door);
    if (first.kind == OpeningKind::barred) first.barred_side = first.room;

    const bool needs_both_ends = is_locked && (first.kind == OpeningKind::secret || first.kind == OpeningKind::grate ||
                                               first.kind == OpeningKind::barred);
    Opening& guarded = needs_both_ends ? second : first;
    if (is_locked && guarded.kind != OpeningKind::stairs) guarded.kind = OpeningKind::locked;
    set_rules(guarded, quest, asked, needs_both_ends ? Travel::backwards : Travel::forwards);
}

void fit_stairs(const GraphQuest& quest, int door, Stairs& stairs) {
    const GraphDoor& asked = quest.graph.doors[door];
    if (asked.kind && asked.kind != OpeningKind::open && asked.kind != OpeningKind::doorway &&
        asked.kind != OpeningKind::stairs)
        stairs.door = asked.kind;
    set_rules(stairs, quest, asked, Travel::forwards);
}

}  // namespace undercroft::graph
