#include "io/import/read_dot.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/parse_text.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "io/import/dot_near_misses.hpp"
#include "io/import/dot_text.hpp"
#include "io/import/parse_dot.hpp"

namespace undercroft {
namespace {

/// The attributes of one node or edge, which a message names.
class DotFields {
public:
    DotFields(const DotAttributes& attributes, std::string owner) : attributes_(attributes), owner_(std::move(owner)) {}

    std::string text(std::string_view name) const { return dot_word(typed(name)); }
    std::string word(std::string_view name) const { return as_choice(text(name)); }
    std::vector<std::string> list(std::string_view name) const { return dot_words(typed(name)); }

    bool flag(std::string_view name) const {
        const std::string value = word(name);
        if (value == "true" || value == "yes" || value == "1") return true;
        if (value.empty() || value == "false" || value == "no" || value == "0") return false;
        fail(name, "Write true or false.");
    }

    template <class Enum>
    std::optional<Enum> choice(std::string_view name, const std::vector<std::string>& allowed) const {
        const std::string value = word(name);
        if (value.empty()) return std::nullopt;
        if (std::ranges::count(allowed, value) == 0) fail(name, suggestion(value, allowed));
        return named<Enum>(value);
    }

    [[noreturn]] void fail(std::string_view name, std::string_view fix) const {
        throw Error("{} has {}=\"{}\". {}", owner_, name, shortened(typed(name)), fix);
    }

private:
    std::string_view typed(std::string_view name) const {
        const auto found = attributes_.find(name);
        return found == attributes_.end() ? std::string_view() : found->second.text;
    }

    const DotAttributes& attributes_;
    std::string owner_;
};

std::string as_one_line(const std::vector<std::string>& lines) {
    std::string joined;
    for (const std::string& line : lines) joined += (joined.empty() || line.empty() ? "" : " ") + line;
    return joined;
}

std::string room_label_of(const DotGraph& dot, const DotGraph::Node& node) {
    const auto label = node.attributes.find("label");
    if (label == node.attributes.end()) return {};
    // Our own files list a room's role and keys under its name.
    const auto names = dot.attributes.find("room_names");
    const bool is_first_line = names != dot.attributes.end() && names->second.text == "first_line";
    // \N alone is what Graphviz writes for a node without a label.
    const std::string& typed = label->second.text;
    if (typed == "\\N" || (is_first_line && typed.starts_with("\\N\\n"))) return {};
    const std::vector<std::string> lines = label_lines(label->second, dot_unescaped(node.name), dot.name);
    return is_first_line ? lines.front() : as_one_line(lines);
}

std::optional<RoomShape> room_shape_of(const DotFields& fields) {
    if (const auto shape = fields.choice<RoomShape>("room_shape", all_names<RoomShape>())) return shape;
    const std::string shape = fields.word("shape");
    return shape == "circle" ? RoomShape::round : named<RoomShape>(shape);
}

std::optional<Point> drawn_place_of(const DotFields& fields) {
    const std::vector<std::string> parts = fields.list("drawn_at");
    if (parts.empty()) return std::nullopt;
    const auto x = parse_number<int>(parts.front());
    const auto y = parse_number<int>(parts.back());
    const auto is_near = [](int value) { return value >= -furthest_drawn && value <= furthest_drawn; };
    if (parts.size() != 2 || !x || !y || !is_near(*x) || !is_near(*y))
        fields.fail("drawn_at", "Write two whole numbers, such as \"120,40\", or leave it out.");
    return Point{*x, *y};
}

GraphRoom graph_room_of(const DotGraph& dot, const DotGraph::Node& node) {
    const DotFields fields(node.attributes, described(node));
    const std::optional<int> level = fields.text("level").empty() ? 1 : parse_number<int>(fields.word("level"));
    if (!level || *level < 1 || *level > most_graph_levels)
        fields.fail("level", fmt::format("Write a whole number from 1 to {}.", most_graph_levels));
    if (std::ssize(fields.list("holds")) > most_keys_in_room)
        fields.fail("holds", fmt::format("A room holds at most {} keys. Move some to another.", most_keys_in_room));
    return {.id = dot_unescaped(node.name),
            .label = room_label_of(dot, node),
            .role = ascii_lower(fields.text("role")),
            .holds = fields.list("holds"),
            .template_name = fields.text("template"),
            .keywords = fields.list("keywords"),
            .shape = room_shape_of(fields),
            .size = fields.choice<RoomSize>("size", all_names<RoomSize>()),
            .level = *level,
            .drawn_at = drawn_place_of(fields)};
}

/// For a word that is no kind of door, but says something of one.
std::optional<std::string> advice_on_door(const std::string& word) {
    static const std::map<std::string_view, std::string_view> instead{
        {"hidden", "door=secret"},  {"arch", "door=doorway"},     {"archway", "door=doorway"},
        {"window", "door=grate"},   {"bars", "door=grate"},       {"oneway", "oneway=true"},
        {"one_way", "oneway=true"}, {"shortcut", "shortcut=true"}};
    constexpr std::array<std::string_view, 5> materials{"wooden", "oak", "stone", "steel", "metal"};
    if (const auto found = instead.find(word); found != instead.end()) return fmt::format("Write {}.", found->second);
    if (named<DoorMaterial>(word) || std::ranges::count(materials, word) > 0) {
        return fmt::format(
            "That is a material, and a graph gives only a door's kind. Write door=door, or choose from {}.",
            listed(graph_door_kinds()));
    }
    if (named<Barrier>(word).value_or(Barrier::door) == Barrier::door) return std::nullopt;
    return fmt::format("That is a kind of lock. Write barrier={}, and name its key, as in lock=\"red key\".", word);
}

/// Its rooms are left to the caller.
GraphDoor graph_door_of(const DotFields& fields) {
    GraphDoor door{.lock = fields.text("lock"), .spends = fields.flag("spends")};
    if (const auto advice = advice_on_door(fields.word("door"))) fields.fail("door", *advice);
    door.barrier = fields.choice<Barrier>("barrier", all_names<Barrier>());
    if (fields.word("door") != name_of(OpeningKind::locked)) {
        door.kind = fields.choice<OpeningKind>("door", graph_door_kinds());
    } else if (door.lock.empty()) {
        fields.fail("door", "Name its key instead, as in lock=\"red key\".");
    }
    if (fields.flag("oneway")) door.direction = DoorDirection::one_way;
    if (fields.flag("shortcut")) door.direction = DoorDirection::shortcut;
    return door;
}

/// Adds what a repeated edge says to its door. False if the two disagree, and then the first stands.
bool merge_repeated(GraphDoor& door, const GraphDoor& again, bool is_first_direction) {
    const bool agree = (!door.kind || !again.kind || door.kind == again.kind) &&
                       (door.lock.empty() || again.lock.empty() || door.lock == again.lock);
    if (!door.kind) door.kind = again.kind;
    if (door.lock.empty()) door.lock = again.lock;
    if (!door.barrier) door.barrier = again.barrier;
    door.spends |= again.spends;
    if (again.direction == DoorDirection::both) return agree;
    if (is_first_direction) {
        door.from = again.from;
        door.to = again.to;
        door.direction = again.direction;
    } else if (door.from != again.from) {
        door.direction = DoorDirection::both;
    }
    return agree;
}

/// Text copied from a web page has no-break spaces, which Graphviz would take for letters of a name.
std::string with_plain_spaces(std::string_view text) {
    constexpr std::string_view no_break = "\u00A0";
    std::string plain;
    for (size_t at = text.find(no_break); at != std::string_view::npos; at = text.find(no_break)) {
        plain.append(text.substr(0, at)) += ' ';
        text.remove_prefix(at + no_break.size());
    }
    return plain.append(text);
}

/// One warning, however many there are.
void warn_of_all(std::vector<std::string> cases, std::string_view rule, std::vector<std::string>& warnings) {
    constexpr size_t most_named = 3;
    if (cases.empty()) return;
    cases.erase(std::unique(cases.begin(), cases.end()), cases.end());
    std::vector<std::string> shown(cases.begin(), cases.begin() + std::min<ptrdiff_t>(std::ssize(cases), most_named));
    if (cases.size() > most_named) shown.push_back(fmt::format("{} more", with_commas(std::ssize(cases) - most_named)));
    warnings.push_back(fmt::format("{}: {}.", rule, listed(shown, "and")));
}

std::vector<GraphDoor> graph_doors_of(const DotGraph& dot, const std::vector<GraphRoom>& rooms,
                                      std::vector<std::string>& warnings) {
    struct DoorSoFar {
        size_t index = 0;
        bool has_direction = false;
    };
    std::vector<GraphDoor> doors;
    std::map<std::pair<int, int>, DoorSoFar> joined;
    std::vector<std::string> loops;
    std::vector<std::string> conflicts;
    std::vector<std::string> spending_nothing;
    std::vector<std::string> barring_nothing;
    for (const DotGraph::Edge& edge : dot.edges) {
        if (edge.tail == edge.head) {
            loops.push_back(described(dot.nodes[edge.tail]));
            continue;
        }
        GraphDoor door = graph_door_of({edge.attributes, described(dot, edge)});
        door.from = rooms[edge.tail].id;
        door.to = rooms[edge.head].id;
        const auto [found, is_new] = joined.emplace(std::minmax(edge.tail, edge.head), DoorSoFar{doors.size()});
        DoorSoFar& known = found->second;
        if (is_new) doors.push_back(door);
        if (std::ssize(doors) > most_graph_edges) refuse_dense_graph();
        if (!merge_repeated(doors[known.index], door, !known.has_direction)) conflicts.push_back(described(dot, edge));
        known.has_direction |= door.direction != DoorDirection::both;
        if (door.spends && doors[known.index].lock.empty()) spending_nothing.push_back(described(dot, edge));
        if (door.barrier && doors[known.index].lock.empty()) barring_nothing.push_back(described(dot, edge));
    }
    warn_of_all(loops, "An edge from a node to itself was dropped", warnings);
    warn_of_all(conflicts, "Repeated edges are one door, which keeps the first lock and kind that it was given",
                warnings);
    warn_of_all(spending_nothing, "'spends' does nothing without a lock", warnings);
    warn_of_all(barring_nothing, "'barrier' does nothing without a lock", warnings);
    return doors;
}

/// "Red Key" does not open lock="red key", and the check could only say that the lock has no key.
void warn_of_key_capitals(const RoomGraph& graph, std::vector<std::string>& warnings) {
    std::map<std::string, std::set<std::string>> spellings;
    for (const GraphRoom& room : graph.rooms) {
        for (const std::string& key : room.holds) spellings[ascii_lower(key)].insert(key);
    }
    std::set<std::string> cases;
    for (const GraphDoor& door : graph.doors) {
        const auto held = spellings.find(ascii_lower(door.lock));
        if (held != spellings.end() && !held->second.contains(door.lock))
            cases.insert(
                fmt::format("'{}' does not open lock=\"{}\"", shortened(*held->second.begin()), shortened(door.lock)));
    }
    warn_of_all({cases.begin(), cases.end()}, "Capitals count in the name of a key", warnings);
}

}  // namespace

TitledRoomGraph read_dot(std::string_view text, std::vector<std::string>& warnings) {
    const DotGraph dot = parse_dot(with_plain_spaces(text), warnings);
    if (dot.nodes.empty()) throw Error("its graph has no nodes. Add some, as in: graph {{ gate -- hall -- vault }}");
    warn_of_near_misses(dot, warnings);

    TitledRoomGraph read;
    std::set<std::string> ids;
    for (const DotGraph::Node& node : dot.nodes) {
        GraphRoom room = graph_room_of(dot, node);
        // DOT allows an empty name, and two spellings of a backslash.
        while (room.id.empty() || !ids.insert(room.id).second) room.id += '_';
        read.graph.rooms.push_back(std::move(room));
    }
    read.graph.doors = graph_doors_of(dot, read.graph.rooms, warnings);
    warn_of_key_capitals(read.graph, warnings);
    if (const auto label = dot.attributes.find("label"); label != dot.attributes.end())
        read.title = shortened(as_one_line(label_lines(label->second, "", dot.name)), 80);
    return read;
}

}  // namespace undercroft
