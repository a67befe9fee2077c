#include "sandbox/tools/graph_tool/graph_words.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "model/describe.hpp"

namespace undercroft::sandbox::graph_tool {

std::string title_of(const GraphRoom& room) {
    if (!room.label.empty()) return shortened(room.label);
    return (room.id.find_first_not_of("0123456789.") == std::string::npos ? "Node " : "") + shortened(room.id);
}

std::string describe_door(const GraphDoor& door) {
    std::string words = capitalised(describe(Opening{.kind = door.kind.value_or(OpeningKind::door)}));
    if (!door.lock.empty()) words += fmt::format(", {} {}", door.spends ? "uses up" : "needs", shortened(door.lock));
    if (door.direction == DoorDirection::one_way) words += ", one way";
    if (door.direction == DoorDirection::shortcut) words += ", a shortcut";
    return words;
}

std::string describe_part(const RoomGraphChart& chart, GraphPart part) {
    if (part.door) return describe_door(chart.graph().doors[*part.door]) + ". Click to change it.";
    const GraphRoom& room = chart.graph().rooms[*part.room];
    if (part.key) return capitalised(shortened(room.holds[*part.key])) + ". Drag it to another room.";
    return title_of(room) + ". Drag to move it, or drag its + to join it.";
}

}  // namespace undercroft::sandbox::graph_tool
