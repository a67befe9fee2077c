#include "model/room_graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "base/wording.hpp"

namespace undercroft {
namespace {

using RoomIndices = std::unordered_map<std::string_view, int>;

/// The first room of each id.
RoomIndices indices_of(const RoomGraph& graph) {
    RoomIndices indices(graph.rooms.size());
    for (int index = 0; index < std::ssize(graph.rooms); ++index) indices.emplace(graph.rooms[index].id, index);
    return indices;
}

void require_sound_graph(const Field& field, const RoomGraph& graph) {
    const RoomIndices indices = indices_of(graph);
    for (int index = 0; index < std::ssize(graph.rooms); ++index) {
        if (indices.at(graph.rooms[index].id) != index)
            field["rooms"].items()[index]["id"].fail("is used twice. Give each room its own id.");
    }
    std::set<std::pair<int, int>> joined;
    for (size_t index = 0; index < graph.doors.size(); ++index) {
        const GraphDoor& door = graph.doors[index];
        const auto fail = [&](std::string_view complaint) { field["doors"].items()[index].fail(complaint); };
        for (const std::string* id : {&door.from, &door.to}) {
            if (!indices.contains(*id))
                fail(fmt::format("names the room '{}', and no room has that id.", shortened(*id)));
        }
        if (door.from == door.to) fail("leads from a room to itself. Remove it.");
        if (!joined.insert(std::minmax(indices.at(door.from), indices.at(door.to))).second)
            fail("joins the same two rooms as an earlier door. Remove one.");
    }
}

FieldType<GraphRoom> graph_room_type() {
    const auto lower_case = [](const Field&, std::string& role) { role = ascii_lower(role); };
    return record_type<GraphRoom>(
        UnknownFields::refused(),
        {{&GraphRoom::id,
          text_type("Give it a name."),
          {.name = "id", .help = "What its doors call it by.", .presence = FieldPresence::required}},
         {&GraphRoom::label, {.name = "label", .help = "The room's name."}},
         {&GraphRoom::role,
          text_type().then(lower_case),
          {.name = "role", .help = "start, goal, or any word, such as boss or shop."}},
         {&GraphRoom::holds,
          list_type(text_type("Name the key."), {.most = most_keys_in_room}),
          {.name = "holds", .help = "The names of the keys that lie here."}},
         {&GraphRoom::template_name, {.name = "template", .help = "The room template that it is built to."}},
         {&GraphRoom::keywords,
          list_type(text_type()),
          {.name = "keywords", .help = "It is built to any template that has all of these."}},
         {&GraphRoom::shape, choice_type<RoomShape>(), {.name = "shape"}},
         {&GraphRoom::size, choice_type<RoomSize>(), {.name = "size"}},
         {&GraphRoom::level, whole_type(1, most_graph_levels), {.name = "level", .help = "Its floor, from 1."}},
         {&GraphRoom::drawn_at,
          point_type(-furthest_drawn, furthest_drawn),
          {.name = "drawn_at", .help = "Where the graph pane draws it."}}});
}

FieldType<GraphDoor> graph_door_type() {
    return record_type<GraphDoor>(
        UnknownFields::refused(),
        {{&GraphDoor::from, {.name = "from", .presence = FieldPresence::required}},
         {&GraphDoor::to, {.name = "to", .presence = FieldPresence::required}},
         {&GraphDoor::kind,
          choice_type<OpeningKind>(graph_door_kinds()),
          {.name = "door", .help = "Its kind of opening."}},
         {&GraphDoor::lock, {.name = "lock", .help = "The name of its key."}},
         {&GraphDoor::spends, {.name = "spends", .help = "Opening it uses up the key."}},
         {&GraphDoor::barrier, choice_type<Barrier>(), {.name = "barrier", .help = "What its lock is."}},
         {&GraphDoor::direction,
          {.name = "direction", .help = "A shortcut is one-way only until it has been passed."}}});
}

}  // namespace

const TypedTable<RoomGraph>& room_graph_table() {
    static const TypedTable table(
        record_type<RoomGraph>(
            UnknownFields::refused(),
            {{&RoomGraph::rooms,
              list_type(graph_room_type(), {most_graph_nodes, R"(Add a room such as {"id": "hall"}.)"}),
              {.name = "rooms", .presence = FieldPresence::required}},
             {&RoomGraph::doors, list_type(graph_door_type(), {most_graph_edges}), {.name = "doors"}}})
            .then(require_sound_graph),
        {.name = "graph", .help = "The rooms, and the doors between them."});
    return table;
}

const std::vector<std::string>& graph_door_kinds() {
    static const std::vector<std::string> kinds{"open", "doorway", "door", "barred", "secret", "stairs", "grate"};
    return kinds;
}

std::vector<std::pair<int, int>> door_ends_of(const RoomGraph& graph) {
    const RoomIndices indices = indices_of(graph);
    std::vector<std::pair<int, int>> ends;
    ends.reserve(graph.doors.size());
    for (const GraphDoor& door : graph.doors) ends.emplace_back(indices.at(door.from), indices.at(door.to));
    return ends;
}

KeyKind key_kind_of(std::string_view name, bool is_spent) {
    std::string words = " " + ascii_lower(name) + " ";
    std::ranges::replace_if(
        words, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    const auto has = [&](std::string_view word) { return words.find(word) != std::string::npos; };
    if (has(" switch ") || has(" lever ")) return KeyKind::lever;
    if (has(" boss ")) return KeyKind::boss;
    return is_spent ? KeyKind::small : KeyKind::plain;
}

Barrier usual_barrier_for(KeyKind kind) {
    return kind == KeyKind::boss ? Barrier::boss_door : kind == KeyKind::lever ? Barrier::portcullis : Barrier::door;
}

std::map<std::string, KeyKind> key_kinds_of(const RoomGraph& graph) {
    std::map<std::string, bool> is_spent;
    for (const GraphRoom& room : graph.rooms) {
        for (const std::string& key : room.holds) is_spent.emplace(key, false);
    }
    for (const GraphDoor& door : graph.doors) {
        if (!door.lock.empty()) is_spent[door.lock] |= door.spends;
    }
    std::map<std::string, KeyKind> kinds;
    for (const auto& [name, spent] : is_spent) kinds.emplace(name, key_kind_of(name, spent));
    return kinds;
}

}  // namespace undercroft
