#include "generate/techniques/graph/carve/carve.hpp"

#include <algorithm>
#include <deque>

#include "base/wording.hpp"
#include "generate/layout/carve/stack_levels.hpp"
#include "generate/techniques/graph/carve/doors.hpp"
#include "generate/techniques/graph/carve/passages.hpp"
#include "generate/techniques/graph/levels/lay_out_levels.hpp"
#include "generate/techniques/graph/quest/paths.hpp"
#include "model/room_roles.hpp"

namespace undercroft::graph {
namespace {

Stairs flight(const Landing& from, const Landing& to) {
    return {.direction = to.room.level > from.room.level ? StairsDirection::down : StairsDirection::up,
            .from = from,
            .to = to};
}

std::vector<std::string> roles_of(const GraphQuest& quest, NodeId node) {
    std::vector<std::string> roles;
    if (node == quest.start) roles.emplace_back(start_room_role);
    if (node == quest.goal) roles.emplace_back(goal_room_role);
    const std::string own = ascii_upper(quest.role_of(node));
    if (!own.empty() && std::ranges::count(roles, own) == 0) roles.push_back(own);
    return roles;
}

class GraphCarver {
public:
    GraphCarver(const GraphQuest& quest, const std::vector<DoorRoute>& routes)
        : quest_(quest), routes_(routes), rooms_(rooms_of(quest)), flights_at_(rooms_.size()) {
        dungeon_.start = rooms_[quest.start];
        dungeon_.goal = rooms_[quest.goal];
        dungeon_.paths = paths_of(quest, rooms_);
        for (int door = 0; door < std::ssize(routes); ++door)
            door_between_[std::minmax(quest.ends[door].first, quest.ends[door].second)] = door;
    }

    Dungeon carve(const LevelLayouts& layouts, Random random) && {
        for (const layout::RoomLayout& level : layouts.levels) carve_level(level, random);
        const std::optional<layout::DoorSpot> way_in =
            outside_door(layouts.levels[quest_.level_of(quest_.start)], quest_.start);
        if (way_in) carver_of(quest_.start).add_entrance(quest_.start, *way_in);
        add_prizes();
        // For now each of these joins its two rooms at once, however far apart they are.
        std::vector<int> doors;
        for (int door = 0; door < std::ssize(routes_); ++door) {
            if (routes_[door] == DoorRoute::on_level) continue;
            const Landing from = landing_in(quest_.ends[door].first);
            dungeon_.stairs.push_back(flight(from, landing_in(quest_.ends[door].second)));
            doors.push_back(door);
        }
        if (!way_in) dungeon_.stairs.push_back({.direction = StairsDirection::up, .from = landing_in(quest_.start)});

        std::vector<Level> levels;
        for (layout::LevelCarver& carver : carvers_) levels.push_back(std::move(carver).level());
        name_rooms(levels);
        layout::align_levels(levels, dungeon_.stairs);
        dig_passages(levels, doors);
        layout::add_levels(dungeon_, std::move(levels));
        return std::move(dungeon_);
    }

private:
    layout::LevelCarver& carver_of(NodeId node) { return carvers_[quest_.level_of(node)]; }
    int door_of(const layout::ConnectorCorridor& connector) const {
        return door_between_.at(std::minmax(connector.from, connector.to));
    }

    layout::ArchChance arch_chance(const layout::ConnectorCorridor& connector) const {
        const GraphDoor& door = quest_.graph.doors[door_of(connector)];
        if (door.kind && door.kind != OpeningKind::open) return layout::ArchChance::never;
        if (!door.lock.empty())
            return quest_.keys.at(door.lock).kind == KeyKind::boss ? layout::ArchChance::always
                                                                   : layout::ArchChance::never;
        if (door.direction != DoorDirection::both) return layout::ArchChance::never;
        if (door.kind || connector.from == quest_.goal || connector.to == quest_.goal)
            return layout::ArchChance::always;
        const bool joins_crossroads =
            std::min(quest_.doors_at[connector.from].size(), quest_.doors_at[connector.to].size()) > 2;
        return joins_crossroads ? layout::ArchChance::sometimes : layout::ArchChance::never;
    }

    void carve_level(const layout::RoomLayout& level, Random random) {
        layout::LevelCarver& carver = carvers_.emplace_back(
            rooms_, level, [&](const auto& connector) { return arch_chance(connector); }, random);
        for (size_t i = 0; i < level.connectors.size(); ++i)
            fit_door(quest_, door_of(level.connectors[i]), level.connectors[i].from, carver.doors_of(i));
    }

    void add_prizes() {
        for (NodeId node = 0; node < quest_.node_count(); ++node) {
            const GraphRoom& room = quest_.graph.rooms[node];
            if ((node == quest_.goal && node != quest_.start) || room.role == reward_role)
                carver_of(node).add_prize(node, {.kind = "reward"});
            for (const std::string& name : room.holds) {
                const GraphKey& key = quest_.keys.at(name);
                carver_of(node).add_prize(node,
                                          {.kind = "key", .key = key.number, .label = name, .key_kind = key.kind});
            }
        }
    }

    Landing landing_in(NodeId node) {
        return {rooms_[node],
                carver_of(node).free_cell(node, flights_at_[node]++ % 2 == 0 ? Side::north : Side::south)};
    }

    void name_rooms(std::vector<Level>& levels) const {
        for (NodeId node = 0; node < quest_.node_count(); ++node) {
            Room& room = levels[rooms_[node].level].rooms[rooms_[node].room];
            const GraphRoom& asked = quest_.graph.rooms[node];
            room.node = asked.id;
            room.roles = roles_of(quest_, node);
            if (!asked.label.empty()) room.name = asked.label;
        }
    }

    /// Parts each flight that does not lead to the next level into those that do, with corridors between them.
    void dig_passages(std::vector<Level>& levels, const std::vector<int>& doors) {
        std::vector<Stairs>& stairs = dungeon_.stairs;
        PassageDigger digger(levels);
        std::vector<std::pair<Point, Point>> ends_below(doors.size());
        for (size_t i = 0; i < doors.size(); ++i) {
            if (routes_[doors[i]] != DoorRoute::under_level) continue;
            ends_below[i].first = digger.reserve(stairs[i].from.room.level + 1, stairs[i].from.at);
            ends_below[i].second = digger.reserve(stairs[i].from.room.level + 1, stairs[i].to->at);
        }
        for (size_t i = 0; i < doors.size(); ++i) {
            const Landing end = *stairs[i].to;
            for (size_t last = i; std::abs(end.room.level - stairs[last].from.room.level) != 1;
                 last = stairs.size() - 1) {
                const Landing from = stairs[last].from;
                const int level = from.room.level + (end.room.level < from.room.level ? -1 : 1);
                const PassageDigger::Passage passage =
                    from.room.level == end.room.level ? digger.dig(level, ends_below[i].first, ends_below[i].second)
                                                      : digger.dig_landing(level, from.at);
                stairs[last] = flight(from, passage.first);
                stairs.push_back(flight(passage.last, end));
            }
            fit_stairs(quest_, doors[i], stairs[i]);
        }
    }

    const GraphQuest& quest_;
    const std::vector<DoorRoute>& routes_;
    std::vector<RoomRef> rooms_;
    std::vector<int> flights_at_;
    std::map<std::pair<NodeId, NodeId>, int> door_between_;
    std::deque<layout::LevelCarver> carvers_;
    Dungeon dungeon_;
};

}  // namespace

std::vector<RoomRef> rooms_of(const GraphQuest& quest) {
    std::vector<RoomRef> rooms(quest.graph.rooms.size());
    std::vector<RoomId> counts(quest.level_count);
    for (NodeId node = 0; node < quest.node_count(); ++node)
        rooms[node] = {quest.level_of(node), counts[quest.level_of(node)]++};
    return rooms;
}

Dungeon carve(const GraphQuest& quest, const std::vector<DoorRoute>& routes, const LevelLayouts& layouts,
              Random random) {
    return GraphCarver(quest, routes).carve(layouts, random);
}

}  // namespace undercroft::graph
