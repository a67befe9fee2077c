#include "io/export/room_key/door_lines.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "io/export/room_key/approaches.hpp"
#include "model/describe.hpp"
#include "model/passing.hpp"
#include "model/places.hpp"
#include "model/read_aloud.hpp"

namespace undercroft {
namespace {

constexpr size_t most_named = 4;

std::string first_few(std::vector<std::string> items, std::string_view conjunction) {
    if (items.size() > most_named) {
        const size_t more = items.size() - most_named + 1;
        items.resize(most_named - 1);
        items.push_back(fmt::format("{} more", more));
    }
    return listed(items, conjunction);
}

class DoorLineWriter {
public:
    DoorLineWriter(const Dungeon& dungeon, int level)
        : dungeon_(dungeon), index_(level), level_(dungeon.level(level)) {}

    std::map<RoomId, std::vector<RoomKeyLine>> run() && {
        for (const Opening& opening : level_.openings) {
            if (has_imported(opening.details)) add_imported(opening);
        }
        if (!dungeon_.adventure) return std::move(lines_);
        for (const Feature& feature : level_.features) {
            if (feature.is_key()) add({feature.room}, key_line(feature));
        }
        for (const Opening& opening : level_.openings) {
            if ((opening.details.empty() || has_imported(opening.details)) && !opening.key) continue;
            for (const KeyPlace& place : approaches_on(index_).places_of(opening))
                add_link(opening, opening.kind == OpeningKind::secret, place, where(place), describe(opening));
        }
        for (const StairsEnd& end : stairs_on(dungeon_, index_)) {
            const Stairs& stairs = *end.stairs;
            const bool is_secret = stairs.door == OpeningKind::secret;
            if ((stairs.details.empty() && !stairs.key) || !passing_from(end).allows(Travel::forwards)) continue;
            if (is_secret || stairs.passing.one_way || end.here == stairs.from)
                add_link(stairs, is_secret, {end.here.room.room}, as_title(name_of(end.direction)),
                         describe(stairs.barrier));
        }
        return std::move(lines_);
    }

private:
    const LevelApproaches& approaches_on(int level) {
        return approaches_.try_emplace(level, dungeon_, level).first->second;
    }

    void add(KeyPlace place, RoomKeyLine line) {
        if (level_.rooms[place.room].kind == RoomKind::corridor) {
            const std::optional<KeyPlace> before = approaches_on(index_).place_of(place.room);
            if (!before) return;
            place = *before;
            line.text = fmt::format("{}: {}", where(place), line.text);
        }
        lines_[place.room].push_back(std::move(line));
    }

    std::string where(const KeyPlace& place) const {
        const std::string wall = wall_name(level_, place.side.value_or(Side::north));
        return place.in_corridor ? fmt::format("{} corridor", wall) : wall;
    }

    /// On one side of a door: the room there, or the one into which a plain corridor there opens.
    std::optional<KeyPlace> room_behind(const Opening& door, RoomId side) {
        if (level_.rooms[side].kind == RoomKind::room) return KeyPlace{side, wall_of(door, level_.rooms[side])};
        const std::span<const LinkCells> links = approaches_on(index_).links_of(side);
        if (links.size() != 2) return std::nullopt;
        const Opening& mouth = *links[links[0].opening == &door].opening;
        if (mouth.kind != OpeningKind::open || !mouth.other) return std::nullopt;
        const RoomId room = mouth.room == side ? *mouth.other : mouth.room;
        if (level_.rooms[room].kind != RoomKind::room) return std::nullopt;
        return KeyPlace{room, wall_of(mouth, level_.rooms[room])};
    }

    /// Each room that it opens into has the line, as in the key that it came from.
    void add_imported(const Opening& door) {
        std::vector<KeyPlace> places;
        for (const std::optional<RoomId> id : {std::optional(door.room), door.other}) {
            if (const std::optional<KeyPlace> place = id ? room_behind(door, *id) : std::nullopt)
                places.push_back(*place);
        }
        if (places.empty()) places = approaches_on(index_).places_of(door);
        std::string text;
        for (const Detail& note : door.details)
            add_sentence(text, note.heading.empty() ? note.text : fmt::format("{}: {}", note.heading, note.text));
        for (const KeyPlace& place : places) add(place, {where(place) + " door", text});
    }

    template <class AnyLink>
    void add_link(const AnyLink& link, bool is_secret, const KeyPlace& place, const std::string& side,
                  std::string_view lock) {
        const auto text_of = [&](std::string text, DetailKind first, DetailKind second) {
            add_sentence(text, detail_of(link.details, first));
            add_sentence(text, detail_of(link.details, second));
            return text;
        };
        if (is_secret && !detail_of(link.details, DetailKind::clue).empty())
            add(place, {"Secret door", text_of(side + ".", DetailKind::clue, DetailKind::release)});
        if (!link.key && detail_of(link.details, DetailKind::lock).empty()) return;
        std::string text = text_of(fmt::format("{}, {}.", side, lock), DetailKind::lock, DetailKind::hint);
        if (link.key) add_sentence(text, needs_of(*link.key));
        add(place, {"Lock", std::move(text)});
    }

    std::string number_of(RoomRef room) {
        if (dungeon_.room(room).kind == RoomKind::room) return room_number(dungeon_, room, index_);
        const std::optional<KeyPlace> before = approaches_on(room.level).place_of(room.room);
        return before ? "the corridor off " + room_number(dungeon_, {room.level, before->room}, index_) : "a corridor";
    }

    std::string whereabouts(const Feature& key, int level) {
        if (key.location == FeatureLocation::outside) return "brought from outside";
        const Place* place =
            key.location == FeatureLocation::inside ? place_entered_from(dungeon_, {level, key.room}) : nullptr;
        const std::string number = number_of({level, key.room});
        return place ? fmt::format("in {}, entered from {}", place->dungeon->name, number) : "in " + number;
    }

    /// Once for a level, and only for one that has a lock or a key.
    void index_keys_and_locks() {
        if (std::exchange(indexed_, true)) return;
        for (int level = 0; level < dungeon_.level_count(); ++level) {
            for (const Feature& feature : dungeon_.level(level).features) {
                if (feature.is_key()) keys_[*feature.key].emplace_back(level, &feature);
            }
            for (const Opening& opening : dungeon_.level(level).openings) {
                if (opening.key) locks_[*opening.key].emplace_back(level, &opening);
            }
        }
    }

    std::string needs_of(int key) {
        index_keys_and_locks();
        if (keys_[key].empty())
            return dungeon_.excerpt ? "Its key is on another level." : "Its key is not on this map.";
        std::vector<std::string> places;
        for (const auto& [level, feature] : keys_[key]) places.push_back(whereabouts(*feature, level));
        return fmt::format("Needs {}, {}", key_name(*keys_[key][0].second), first_few(std::move(places), "or"));
    }

    std::vector<std::string> locks_opened_by(int key) {
        index_keys_and_locks();
        std::vector<std::string> locks;
        for (const auto& [level, opening] : locks_[key]) {
            const std::vector<KeyPlace> places = approaches_on(level).places_of(*opening);
            if (places.empty()) continue;
            std::string lock = fmt::format("the {} {} {}", describe(*opening), places[0].in_corridor ? "beyond" : "in",
                                           number_of({level, places[0].room}));
            if (std::ranges::count(locks, lock) == 0) locks.push_back(std::move(lock));
        }
        for (const Stairs& stairs : dungeon_.stairs) {
            if (stairs.key != key) continue;
            const bool from_far_end = stairs.to && stairs.passing.one_way == Travel::backwards;
            locks.push_back(
                fmt::format("the lock on the stairs in {}", number_of((from_far_end ? *stairs.to : stairs.from).room)));
        }
        return locks;
    }

    RoomKeyLine key_line(const Feature& key) {
        std::string text = with_key(key.label.empty() ? "key" : key.label, key);
        if (const std::string_view hiding = detail_of(key.details, DetailKind::hiding); !hiding.empty())
            text += fmt::format(", {}", hiding);
        text += '.';
        if (std::vector<std::string> locks = locks_opened_by(*key.key); !locks.empty()) {
            add_sentence(text, "It is for " + first_few(std::move(locks), "and"));
        } else if (!key.outer_key) {
            add_sentence(text, dungeon_.excerpt ? "Its lock is on another level." : "It opens nothing on this map.");
        }
        if (key.outer_key && key.location == FeatureLocation::here) add_sentence(text, "It opens the way on, outside.");
        return {key.key_kind == KeyKind::lever ? "Switch" : "Key", capitalised(std::move(text))};
    }

    const Dungeon& dungeon_;
    int index_;
    const Level& level_;
    std::map<int, LevelApproaches> approaches_;
    bool indexed_ = false;
    /// By their numbers, each with its level.
    std::map<int, std::vector<std::pair<int, const Feature*>>> keys_;
    std::map<int, std::vector<std::pair<int, const Opening*>>> locks_;
    std::map<RoomId, std::vector<RoomKeyLine>> lines_;
};

}  // namespace

std::string room_number(const Dungeon& dungeon, RoomRef room, std::optional<int> read_on) {
    if (read_on ? room.level == *read_on : dungeon.level_count() == 1) return std::to_string(room.room + 1);
    return fmt::format("{} on level {}", room.room + 1, dungeon.recipe_level(room.level) + 1);
}

std::map<RoomId, std::vector<RoomKeyLine>> door_lines_of(const Dungeon& dungeon, int level) {
    return DoorLineWriter(dungeon, level).run();
}

}  // namespace undercroft
