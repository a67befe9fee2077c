#include "io/export/room_key/room_key.hpp"

#include <fmt/core.h>

#include <deque>
#include <map>
#include <set>

#include "analysis/link_cells.hpp"
#include "base/wording.hpp"
#include "geometry/disjoint_sets.hpp"
#include "io/export/room_key/door_lines.hpp"
#include "io/export/room_key/feature_lines.hpp"
#include "model/describe.hpp"
#include "model/object_catalog.hpp"
#include "model/passing.hpp"
#include "model/places.hpp"
#include "model/read_aloud.hpp"
#include "model/room_cells.hpp"
#include "model/terrain_plan.hpp"
#include "render/scene/view.hpp"

namespace undercroft {
namespace {

constexpr size_t most_destinations = 8;

std::string first_sentence(const std::string& text) {
    const size_t end = text.find(". ");
    return end == std::string::npos ? text : text.substr(0, end + 1);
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
        door_lines_ = door_lines_of(dungeon, index);
    }

    RoomKey key() {
        RoomKey key;
        for (RoomId id = 0; id < std::ssize(level_.rooms); ++id) {
            if (!is_corridor(id)) key.rooms.push_back(entry_of(id));
        }
        // Several places may share a letter.
        std::set<std::string> explained;
        for (const Caption& caption : level_.captions) {
            if (!caption.note.empty()) {
                explained.insert(fmt::format("{}: {}", caption.text, caption.note));
            } else if (!caption.stocked) {
                key.written.push_back(caption.text);
            }
        }
        key.written.insert(key.written.begin(), explained.begin(), explained.end());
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
                if (hindrance.door || door.key || door.keyless_lock || door.passing.one_way ||
                    door.kind == OpeningKind::secret || door.kind == OpeningKind::barred)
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
                lines.push_back({wall_name(level_, side), exit_through(*approach.opening, id), KeyPriority::flavour});
            }
        }
        const int skipped = dungeon_.recipe_level(0);
        for (const StairsEnd* end : stairs_[id]) {
            const bool is_foot = is_foot_of_drop(*end->stairs, end->direction);
            const Place* place = place_with_handle(dungeon_, end->stairs->place);
            std::string where = place                      ? "into " + place->dungeon->name
                                : is_way_out(*end->stairs) ? "to the outside"
                                                           : "off the map";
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

    std::vector<RoomKeyLine> contents_of(RoomId id) {
        const Room& room = level_.rooms[id];
        const bool is_told = dungeon_.adventure.has_value();
        std::vector<RoomKeyLine> lines = lines_of(room.details);
        if (std::string terrain = is_told ? "" : describe_terrain(room, terrain_); !terrain.empty())
            lines.push_back({"Terrain", std::move(terrain)});
        add_feature_lines(lines, features_[id], is_told);
        std::ranges::move(door_lines_[id], std::back_inserter(lines));

        return lines;
    }

    std::string summary_of(RoomId id, const std::string& word) const {
        const Room& room = level_.rooms[id];
        const RoomRef ref{index_, id};
        const bool starts = dungeon_.start == ref && (!dungeon_.excerpt || dungeon_.excerpt->first == 0);
        std::string summary = fmt::format("{}.{}{}", describe_size(room, unit_), starts ? " The start." : "",
                                          dungeon_.goal == ref ? " The goal." : "");
        if (!word.empty()) summary += fmt::format(" Marked “{}”.", word);
        add_sentence(summary, describe_roles(room));
        if (dungeon_.adventure && room.faction && *room.faction < std::ssize(dungeon_.adventure->factions))
            add_sentence(summary, "Held by " + dungeon_.adventure->factions[*room.faction].name);
        return summary;
    }

    RoomKeyEntry entry_of(RoomId id) {
        const Room& room = level_.rooms[id];
        std::string shown = given_name(room);
        const std::string& purpose = room.purpose.empty() && room.design ? *room.design : room.purpose.get();
        const bool differs = !purpose.empty() && ascii_lower(shown) != ascii_lower(purpose);
        // A word of a text, such as "of", is seldom a name for its room.
        const std::string word = room.source && room.name.empty() && differs ? std::exchange(shown, {}) : "";
        std::string title = shown.empty() ? capitalised(!purpose.empty() ? purpose
                                                        : room.is_cave() ? "cave"
                                                                         : "room")
                                          : shown;
        if (!shown.empty() && differs) title += fmt::format(" ({})", purpose);
        const std::string aloud =
            dungeon_.adventure ? read_aloud(level_, room, terrain_, features_[id]) : room.description.get();
        return {id + 1, title, summary_of(id, word), aloud, contents_of(id), exits_of(id), first_sentence(aloud)};
    }

    const Dungeon& dungeon_;
    int index_;
    const Level& level_;
    TerrainPlan terrain_{level_};
    LengthUnit unit_ = units_of(dungeon_.recipe.view);
    ListsByRoom<LinkCells> approaches_;
    ListsByRoom<const Feature*> features_;
    ListsByRoom<const StairsEnd*> stairs_;
    /// Corridors that run into each other, and the rooms that each such network leads to.
    DisjointSets networks_;
    std::vector<std::vector<RoomId>> served_;
    std::map<RoomId, std::vector<RoomKeyLine>> door_lines_;
};

}  // namespace

std::vector<RoomKeyLine> lines_of(const Details& notes) {
    std::vector<RoomKeyLine> lines;
    lines.reserve(notes.size());
    for (const Detail& note : notes)
        lines.push_back({note.heading.empty() ? "Note" : note.heading, note.text,
                         note.imported ? KeyPriority::essential : KeyPriority::flavour});
    return lines;
}

RoomKey key_to(const Dungeon& dungeon, int level) {
    const std::vector<StairsEnd> stairs = stairs_on(dungeon, level);
    return RoomKeyBuilder(dungeon, level, stairs).key();
}

}  // namespace undercroft
