#include "io/export/room_key/room_key.hpp"

#include <fmt/core.h>

#include <deque>
#include <map>
#include <set>

#include "analysis/link_cells.hpp"
#include "base/wording.hpp"
#include "geometry/disjoint_sets.hpp"
#include "model/describe.hpp"
#include "model/object_catalog.hpp"
#include "model/passing.hpp"
#include "model/room_cells.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft {
namespace {

constexpr size_t most_destinations = 8;

std::string plain_name(std::string kind) {
    std::ranges::replace(kind, '_', ' ');
    return kind;
}

class RoomKeyBuilder {
public:
    RoomKeyBuilder(const Dungeon& dungeon, int index, const std::vector<StairsEnd>& stairs)
        : dungeon_(dungeon),
          index_(index),
          level_(dungeon.level(index)),
          approaches_(link_cells_of(level_, {})),
          features_(level_.rooms.size(),
                    [&](const auto& add) {
                        for (const Feature& feature : level_.features) add(feature.room, &feature);
                    }),
          stairs_(level_.rooms.size(),
                  [&](const auto& add) {
                      for (const StairsEnd& end : stairs) add(end.here.room.room, &end);
                  }),
          networks_(level_.rooms.size()),
          served_(level_.rooms.size()) {
        trace_corridors();
    }

    RoomKey key() {
        RoomKey key;
        for (RoomId id = 0; id < std::ssize(level_.rooms); ++id) {
            if (!is_corridor(id)) key.rooms.push_back(entry_of(id));
        }
        for (const Caption& caption : level_.captions) {
            if (!caption.stocked) key.written.push_back(caption.text);
        }
        return key;
    }

private:
    bool is_corridor(RoomId id) const { return level_.rooms[id].kind == RoomKind::corridor; }

    /// Once for the level, since asking room by room would take the square of its size.
    void trace_corridors() {
        for (const Opening& opening : level_.openings) {
            if (opening.is_passable() && is_corridor(opening.room) && is_corridor(*opening.other))
                networks_.join(opening.room, *opening.other);
        }
        for (RoomId id = 0; id < std::ssize(level_.rooms); ++id) {
            if (is_corridor(id)) continue;
            for (const LinkCells& approach : approaches_[id]) {
                if (!approach.opening->is_passable() || !is_corridor(*beyond(*approach.opening, id))) continue;
                std::vector<RoomId>& rooms = served_[networks_.find(*beyond(*approach.opening, id))];
                if (rooms.empty() || rooms.back() != id) rooms.push_back(id);
            }
        }
    }

    static std::optional<RoomId> beyond(const Opening& opening, RoomId from) {
        return opening.room == from ? opening.other : opening.room;
    }

    /// A door at the far end of a plain corridor belongs to this exit too.
    const Opening* further_door(RoomId corridor, const Opening& near) const {
        if (approaches_[corridor].size() != 2) return nullptr;
        const Opening* far = approaches_[corridor][approaches_[corridor][0].opening == &near].opening;
        const bool is_bare = far->kind == OpeningKind::open || far->kind == OpeningKind::doorway;
        return is_bare && !far->passing.one_way ? nullptr : far;
    }

    std::string words_for(const Opening& opening, RoomId from) const {
        return with_rules(describe(opening), dungeon_, opening, from);
    }

    struct Hindrance {
        const Opening* door = nullptr;
        RoomId from = 0;
    };

    /// For each room that a corridor leads to, the first secret, locked, barred or one-way door on the way, unless
    /// there is a way with none.
    std::map<RoomId, Hindrance> hindrances_from(RoomId corridor) const {
        std::map<RoomId, Hindrance> reached;
        for (std::deque<std::pair<RoomId, Hindrance>> queue{{corridor, {}}}; !queue.empty();) {
            const auto [id, hindrance] = queue.front();
            queue.pop_front();
            if (!reached.emplace(id, hindrance).second || !is_corridor(id)) continue;
            for (const LinkCells& approach : approaches_[id]) {
                const Opening& door = *approach.opening;
                if (!door.is_passable()) continue;
                if (hindrance.door || door.key || door.passing.one_way || door.kind == OpeningKind::secret ||
                    door.kind == OpeningKind::barred)
                    queue.emplace_back(*beyond(door, id), hindrance.door ? hindrance : Hindrance{&door, id});
                else
                    queue.emplace_front(*beyond(door, id), Hindrance{});
            }
        }
        return reached;
    }
    std::string exit_through(const Opening& opening, RoomId from) {
        const std::string what = words_for(opening, from);
        const std::optional<RoomId> next = beyond(opening, from);
        if (!next) return what + (dungeon_.start == RoomRef{index_, from} ? " to the outside" : " to solid rock");
        if (!is_corridor(*next)) return fmt::format("{} to {}", what, *next + 1);
        const std::string way = level_.rooms[*next].is_cave() ? "passage" : "corridor";
        std::string approach =
            opening.kind == OpeningKind::open && !opening.passing.one_way ? way : fmt::format("{}, {}", what, way);
        const Opening* far = further_door(*next, opening);
        if (far) approach += fmt::format(", then {},", words_for(*far, *next));
        const std::vector<RoomId>& rooms = served_[networks_.find(*next)];
        if (rooms.size() > most_destinations + 1)
            return fmt::format("{} that leads to {} other rooms", approach, with_commas(std::ssize(rooms) - 1));
        std::vector<std::string> numbers;
        std::map<RoomId, Hindrance> hindrances = hindrances_from(*next);
        for (const RoomId room : rooms) {
            if (room == from) continue;
            numbers.push_back(std::to_string(room + 1));
            if (const auto [door, side] = hindrances[room]; door && door != far && door != &opening)
                numbers.back() += fmt::format(" (by {})", words_for(*door, side));
        }
        return fmt::format("{} to {}", approach, numbers.empty() ? "a dead end" : listed(numbers, "and"));
    }

    std::vector<RoomKeyLine> exits_of(RoomId id) {
        std::vector<RoomKeyLine> lines;
        for (const Side side : all_sides) {
            for (const LinkCells& approach : approaches_[id]) {
                const Edge edge = approach.opening->edge(0);
                if (side != edge.side && side != opposite(edge.side)) continue;
                if (level_.rooms[id].holds(edge.cell) != (side == edge.side)) continue;
                constexpr auto from_the_side = names("Up", "Right", "Down", "Left");
                const std::string wall = level_.view == Projection::side
                                             ? std::string(from_the_side[static_cast<size_t>(side)])
                                             : as_title(name_of(side));
                lines.push_back({wall, exit_through(*approach.opening, id)});
            }
        }
        const int skipped = dungeon_.recipe_level(0);
        for (const StairsEnd* end : stairs_[id]) {
            const bool is_foot = is_foot_of_drop(*end->stairs, end->direction);
std::string where = "off the map";
            if (end->there) {
                const RoomRef there = end->there->room;
                const bool numbered = dungeon_.room(there).kind == RoomKind::room;
                
                where =
                    fmt::format("{} {} on level {}", is_foot ? "from" : "to",
                                numbered ? std::to_string(there.room + 1) : "a corridor", skipped + there.level + 1);
            }
            std::string what = describe(*end->stairs, end->direction);
            if (end->stairs->barrier != Barrier::door && !is_foot)
                what = fmt::format("{} on the {}", describe(end->stairs->barrier),
                                   is_drop(*end->stairs) ? what : describe(Stairs{}, end->direction));
            what = with_rules(what, dungeon_, *end);
            lines.push_back({"", capitalised(what) + " " + where});
        }
        return lines;
    }

    /// Each kind in the room, and how much of the floor it takes. A lock's is named among the exits instead.
    std::string terrain_in(const Room& room) const {
        std::map<TerrainKind, int> cells;
        std::set<TerrainKind> bridged;
        for (const Rect rect : cells_of(room)) {
            for (const Point at : intersection(rect, terrain_.area())) {
                const TerrainCell cell = terrain_.at(at);
                if (!cell.kind || cell.is_lock) continue;
                ++cells[*cell.kind];
                if (cell.bridged) bridged.insert(*cell.kind);
            }
        }
        std::string list;
        for (const auto& [kind, count] : cells) {
            const double share = count / room.area_in_cells();
            const bool is_single =
                kind == TerrainKind::chasm || kind == TerrainKind::ledge || kind == TerrainKind::dais;
            list += fmt::format("{}{}{}", list.empty() ? "" : ", ", is_single ? "a " : "", describe(kind));
            if (share >= 0.6) list += share >= 0.95 ? " from wall to wall" : " over most of the floor";
            if (bridged.contains(kind)) list += " with a bridge";
        }
        return list;
    }

    std::vector<RoomKeyLine> contents_of(RoomId id) const {
        std::vector<RoomKeyLine> lines;
        if (std::string terrain = terrain_in(level_.rooms[id]); !terrain.empty())
            lines.push_back({"Terrain", std::move(terrain)});
        std::vector<std::pair<std::string, int>> counts;
        for (const Feature* feature : features_[id]) {
            if (feature->kind->is_marker() && !feature->label.empty()) {
                lines.push_back({as_title(feature->kind->name), feature->label});
                continue;
            }
            const std::string name =
                with_key(feature->label.empty() ? plain_name(feature->kind->name) : feature->label, *feature);
            auto known = std::ranges::find(counts, name, &std::pair<std::string, int>::first);
            if (known == counts.end()) known = counts.insert(known, {name, 0});
            ++known->second;
        }
        std::string list;
        for (const auto& [name, count] : counts)
            list += (list.empty() ? "" : ", ") + name + (count > 1 ? fmt::format(" × {}", count) : "");
        if (!list.empty()) lines.push_back({"Contents", list});
        return lines;
    }

    RoomKeyEntry entry_of(RoomId id) {
        const Room& room = level_.rooms[id];
        const std::string shown = given_name(room);
        const std::string& purpose = room.purpose.empty() && room.design ? *room.design : room.purpose;
        std::string title = shown.empty() ? capitalised(!purpose.empty() ? purpose
                                                        : room.is_cave() ? "cave"
                                                                         : "room")
                                          : shown;
        if (!shown.empty() && !purpose.empty() && ascii_lower(shown) != ascii_lower(purpose))
            title += fmt::format(" ({})", purpose);
        const RoomRef ref{index_, id};
        const bool starts = dungeon_.start == ref && (!dungeon_.excerpt || dungeon_.excerpt->first == 0);
        std::string summary = fmt::format("{}.{}{}", describe_size(room), starts ? " The start." : "",
                                          dungeon_.goal == ref ? " The goal." : "");
        if (const std::string roles = describe_roles(room); !roles.empty()) summary += " " + roles;
        return {id + 1, title, summary, room.description, contents_of(id), exits_of(id)};
    }

    const Dungeon& dungeon_;
    int index_;
    const Level& level_;
    TerrainPlan terrain_{level_};
    ListsByRoom<LinkCells> approaches_;
    ListsByRoom<const Feature*> features_;
    ListsByRoom<const StairsEnd*> stairs_;
    /// Corridors that run into each other, and the rooms that each such network leads to.
    DisjointSets networks_;
    std::vector<std::vector<RoomId>> served_;
};

}  // namespace

RoomKey key_to(const Dungeon& dungeon, int level) {
    const std::vector<StairsEnd> stairs = stairs_on(dungeon, level);
    return RoomKeyBuilder(dungeon, level, stairs).key();
}

}  // namespace undercroft
