#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/wording.hpp"
#include "generate/passage_network.hpp"
#include "generate/room_graph_of.hpp"
#include "model/describe.hpp"
#include "model/room_roles.hpp"

namespace undercroft {
namespace {

/// That for which a graph builds the nearest area.
RoomSize size_class_of(const Room& room) {
    const double area = room.area_in_cells();
    return area < 20 ? RoomSize::small : area < 56 ? RoomSize::medium : area < 100 ? RoomSize::large : RoomSize::huge;
}

/// A graph tells a key's kind from its name, so a label serves only if it gives the right one.
std::string graph_key_name(const Feature& key) {
    std::string label = shortened(key.label, 80);
    const bool is_spent = key.key_kind == KeyKind::small;
    if (!label.empty() && key_kind_of(label, is_spent) == key.key_kind) return label;
    return key.key_kind == KeyKind::plain ? fmt::format("key {}", *key.key) : std::string(describe(key.key_kind));
}

class RoomGraphTracer {
public:
    RoomGraphTracer(const Dungeon& dungeon, LevelRange levels)
        : dungeon_(dungeon), levels_(levels), network_(dungeon, levels), node_of_(network_.spaces().size(), -1) {
        name_keys();
        if (dungeon.start && levels.contains(dungeon.start->level)) spread_from(network_.space_of(*dungeon.start));
        for (int space = 0; space < std::ssize(node_of_); ++space) spread_from(space);
        mark_contents();
        mapped_.connectors.resize(mapped_.graph.doors.size());
    }

    MappedRoomGraph take() && { return std::move(mapped_); }

private:
    void name_keys() {
        for (int level = levels_.first; level <= levels_.last; ++level) {
            for (const Feature& feature : dungeon_.level(level).features) {
                if (feature.is_key()) key_named(*feature.key, graph_key_name(feature));
            }
        }
    }

    /// The first name that a number is given stays.
    const std::string& key_named(int number, std::string wanted) {
        if (const auto known = key_names_.find(number); known != key_names_.end()) return known->second;
        while (!mapped_.key_numbers.emplace(wanted, number).second) wanted += fmt::format(" {}", number);
        return key_names_[number] = std::move(wanted);
    }

    int add_room(GraphRoom room, std::vector<RoomRef> on_map) {
        const std::string wanted = room.id;
        for (int copy = 2; !ids_.insert(room.id).second; ++copy) room.id = fmt::format("{}-{}", wanted, copy);
        mapped_.graph.rooms.push_back(std::move(room));
        mapped_.rooms.push_back(std::move(on_map));
        return static_cast<int>(mapped_.rooms.size()) - 1;
    }

    int node_at(int index) {
        if (node_of_[index] >= 0) return node_of_[index];
        const PassageNetwork::Space& space = network_.spaces()[index];
        const RoomRef first = space.rooms.front();
        const Room& room = dungeon_.room(first);
        GraphRoom node{.id = room.node, .level = first.level - levels_.first + 1};
        if (node.id.empty())
            node.id = (levels_.count() > 1 ? fmt::format("{}.", node.level) : "") + std::to_string(first.room + 1);
        if (space.is_corridor) {
            node.role = junction_role;
            if (network_.passages_from(index).size() <= 4) node.size = RoomSize::small;
        } else {
            node.label = given_name(room);
            node.shape = room.shape;
            node.size = size_class_of(room);
            // The dungeon says where the start and the goal are now, whatever was planned.
            for (const std::string& role : designers_roles(room)) node.role = ascii_lower(role);
        }
        waiting_.push_back(index);
        return node_of_[index] = add_room(std::move(node), space.rooms);
    }

    void add_door(int from, int to, const PassageNetwork::Passage& passage) {
        const PassingRules& rules = passage.passing;
        if (rules.one_way == Travel::backwards) std::swap(from, to);
        GraphDoor door{mapped_.graph.rooms[from].id, mapped_.graph.rooms[to].id, passage.kind};
        if (passage.key) door.lock = key_named(*passage.key, fmt::format("key {}", *passage.key));
        door.spends = passage.key && rules.spends;
        if (passage.key && passage.barrier != usual_barrier_for(key_kind_of(door.lock, door.spends)))
            door.barrier = passage.barrier;
        if (rules.one_way) door.direction = rules.stays_open ? DoorDirection::shortcut : DoorDirection::one_way;
        mapped_.graph.doors.push_back(std::move(door));
    }

    void spread_from(int root) {
        if (!network_.spaces()[root].is_kept) return;
        for (node_at(root); next_ < waiting_.size(); ++next_) {
            const int from = node_of_[waiting_[next_]];
            std::set<int> met;
            for (const PassageNetwork::Passage& passage : network_.passages_from(waiting_[next_])) {
                const int to = node_at(passage.to);
                if (to < from) continue;
                int door_from = from;
                // A graph has one door between two rooms, so a second goes by a junction.
                if (!met.insert(to).second) {
                    const GraphRoom& here = mapped_.graph.rooms[from];
                    door_from = add_room({.id = here.id,
                                          .role = std::string(junction_role),
                                          .size = RoomSize::small,
                                          .level = here.level},
                                         {});
                    add_door(from, door_from, {});
                }
                add_door(door_from, to, passage);
            }
        }
    }

    void mark_contents() {
        for (int level = levels_.first; level <= levels_.last; ++level) {
            for (const Feature& feature : dungeon_.level(level).features) {
                const int node = node_of_[network_.space_of({level, feature.room})];
                if (node < 0) continue;
                GraphRoom& room = mapped_.graph.rooms[node];
                if (feature.is_key()) room.holds.push_back(key_names_.at(*feature.key));
                if (feature.is(ObjectRole::reward) && room.role.empty()) room.role = reward_role;
            }
        }
        const auto mark = [&](std::optional<RoomRef> room, std::string_view role) -> std::optional<int> {
            if (!room || !levels_.contains(room->level)) return std::nullopt;
            const int node = node_of_[network_.space_of(*room)];
            mapped_.graph.rooms[node].role = role;
            return node;
        };
        mapped_.goal = mark(dungeon_.goal, goal_role);
        mapped_.start = mark(dungeon_.start, start_role);
    }

    const Dungeon& dungeon_;
    LevelRange levels_;
    PassageNetwork network_;
    /// By space.
    std::vector<int> node_of_;
    std::vector<int> waiting_;
    size_t next_ = 0;
    std::set<std::string> ids_;
    std::map<int, std::string> key_names_;
    MappedRoomGraph mapped_;
};

}  // namespace

MappedRoomGraph traced_room_graph(const Dungeon& dungeon, LevelRange levels) {
    return RoomGraphTracer(dungeon, levels).take();
}

}  // namespace undercroft
