#include "analysis/check_quest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "analysis/quest_words.hpp"
#include "base/wording.hpp"
#include "geometry/breadth_first.hpp"
#include "model/describe.hpp"

namespace undercroft {
namespace {

/// Each costs a search of the whole map.
constexpr int most_keys_tried_for_blame = 20;

/// By number, the rooms and corridors that no play enters, but that a player can see into through a grate.
std::vector<int> seen_through_grates(const Dungeon& dungeon, const Links& links, const std::vector<bool>& reachable) {
    std::vector<int> seen;
    const auto add = [&](RoomRef one, RoomRef other) {
        const int a = links.number_of(one);
        const int b = links.number_of(other);
        if (reachable[a] != reachable[b]) seen.push_back(reachable[a] ? b : a);
    };
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Opening& opening : dungeon.level(level).openings) {
            if (opening.kind == OpeningKind::grate && opening.other)
                add({level, opening.room}, {level, *opening.other});
        }
    }
    for (const Stairs& stairs : dungeon.stairs) {
        if (stairs.door == OpeningKind::grate && stairs.to) add(stairs.from.room, stairs.to->room);
    }
    return seen;
}

/// Names each part of the map that no play enters, by the reason at its edge.
class UnreachableParts {
public:
    UnreachableParts(const Dungeon& dungeon, const Links& links, const std::vector<bool>& reachable)
        : dungeon_(dungeon), links_(links), reachable_(reachable), keys_(dungeon), search_(links.count()) {}

    void add_faults(Faults& faults) {
        // A lock is a likelier cause than a one-way door that leads out of the same part.
        for (const bool allowed : {true, false}) {
            for (int room = 0; room < links_.count(); ++room) {
                for (const Link& link : links_.links_from(room)) {
                    if (!reachable_[room] || link.is_allowed() != allowed) continue;
                    if (const std::vector<RoomRef> part = part_at(link.to); !part.empty())
                        faults.push_back(
                            {"reachable",
                             fmt::format("{} cannot be reached: {}.", name_part(part), obstacle_at(room, link)),
                             part[0]});
                }
            }
        }
        for (const int room : seen_through_grates(dungeon_, links_, reachable_)) {
            const std::vector<RoomRef> part = part_at(room);
            if (part.empty()) continue;
            faults.push_back({"reachable",
                              fmt::format("{} cannot be reached: only a grate joins {} to the rest, and nobody can "
                                          "pass a grate. Make it a door, or add another way in.",
                                          name_part(part), part.size() == 1 ? "it" : "them"),
                              part[0]});
        }
        for (int room = 0; room < links_.count(); ++room) {
            const std::vector<RoomRef> part = part_at(room);
            if (part.empty()) continue;
            faults.push_back({"reachable",
                              fmt::format("{} {} joined to nothing that the start leads to. Add a door.",
                                          name_part(part), part.size() == 1 ? "is" : "are"),
                              part[0]});
        }
    }

private:
    /// The unreachable rooms that hang together with this one, the first time that they are asked for.
    std::vector<RoomRef> part_at(int first) {
        std::vector<RoomRef> part;
        if (reachable_[first] || !search_.add_source(first)) return part;
        while (const auto room = search_.next()) {
            if (const RoomRef ref = links_.room_of(*room); dungeon_.room(ref).kind == RoomKind::room)
                part.push_back(ref);
            for (const Link& link : links_.links_from(*room)) {
                if (!reachable_[link.to]) search_.reach(link.to);
            }
        }
        return part;
    }

    std::string name_part(const std::vector<RoomRef>& part) const {
        std::string first = capitalised(place_of(dungeon_, part[0]));
        if (part.size() == 1) return first;
        const bool has_goal = dungeon_.goal && std::find(part.begin() + 1, part.end(), *dungeon_.goal) != part.end();
        if (part.size() == 2) return fmt::format("{} and {}", first, place_of(dungeon_, part[1]));
        return fmt::format("{} and {}{}", first, counted(std::ssize(part) - 1, "more room"),
                           has_goal ? ", with the goal," : "");
    }

    std::string obstacle_at(int room, const Link& link) const {
        const std::string passage = describe_passage(dungeon_, links_, links_.room_of(room), link);
        if (!link.is_allowed()) return passage + " can be passed only from the other side";
        const int key = link.key().value_or(0);
        if (!keys_.exists(key)) return "no key fits " + passage;
        const auto is_within_reach = [&](const std::pair<int, int>& lying) {
            return lying.second == key && reachable_[lying.first];
        };
        if (std::ranges::none_of(links_.keys(), is_within_reach))
            return fmt::format("{} needs {}, which is out of reach", passage, keys_.name_and_place_for(key));
        if (link.passing().spends)
            return fmt::format("no play comes to {} with {} to spend", passage, with_article(keys_.noun_for(key)));
        return fmt::format("no play comes to {} with {}", passage, keys_.name_for(key));
    }

    const Dungeon& dungeon_;
    const Links& links_;
    const std::vector<bool>& reachable_;
    KeyNames keys_;
    BreadthFirstSearch<> search_;
};

RoomRef room_before(const StrandingPlay& play, size_t step) {
    return step == 0 ? play.start : play.steps[step - 1].room;
}

const Link& link_taken(const Links& links, const StrandingPlay& play, size_t step) {
    const std::span<const Link> out = links.links_from(links.number_of(room_before(play, step)));
    return *std::ranges::find(out, play.steps[step].passage, &Link::passage);
}

/// Whether the goal could be reached from where a play ends if nothing were locked.
bool has_way_on(const Dungeon& dungeon, const Links& links, const StrandingPlay& play) {
    std::set<int> passed;
    for (const PlayStep& step : play.steps) passed.insert(step.passage);
    BreadthFirstSearch<> search(links.count());
    search.add_source(links.number_of(play.steps[play.fatal_step].room));
    while (const auto room = search.next()) {
        for (const Link& link : links.links_from(*room)) {
            if (link.is_allowed() || (link.passing().stays_open && passed.contains(link.passage)))
                search.reach(link.to);
        }
    }
    return search.has_reached(links.number_of(*dungeon.goal));
}

/// A key that the goal needs, and that the play has neither picked up nor left within reach. A boss key comes first.
std::optional<int> key_lost_by(const Dungeon& dungeon, const Links& links, const KeyNames& keys,
                               const StrandingPlay& play) {
    std::set<RoomRef> lost_rooms(play.out_of_reach.begin(), play.out_of_reach.end());
    lost_rooms.erase(play.start);
    for (const PlayStep& step : play.steps) lost_rooms.erase(step.room);
    std::set<int> lost_keys;
    for (const auto& [room, key] : links.keys()) lost_keys.insert(key);
    for (const auto& [room, key] : links.keys()) {
        if (!lost_rooms.contains(links.room_of(room))) lost_keys.erase(key);
    }
    std::vector<int> suspects(lost_keys.begin(), lost_keys.end());
    std::ranges::sort(suspects, {}, [&](int key) { return std::pair(keys.kind_of(key) != KeyKind::boss, key); });
    suspects.resize(std::min<size_t>(suspects.size(), most_keys_tried_for_blame));
    for (const int key : suspects) {
        const std::vector<int> without = links.explore(play.start, [&](const Link& link) { return link.key() == key; });
        if (without[links.number_of(*dungeon.goal)] == Links::unreached) return key;
    }
    return std::nullopt;
}

std::string describe_fatal_move(const Dungeon& dungeon, const Links& links, const KeyNames& keys,
                                const StrandingPlay& play) {
    const Link& fatal = link_taken(links, play, play.fatal_step);
    const std::string passage = describe_passage(dungeon, links, room_before(play, play.fatal_step), fatal);
    if (!play.steps[play.fatal_step].spends_key) return fmt::format("Go one way through {}", passage);
    size_t earlier = 0;
    for (size_t step = 0; step < play.fatal_step; ++step)
        earlier += play.steps[step].spends_key && link_taken(links, play, step).key() == fatal.key();
    constexpr auto ordinals =
        names("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth");
    const std::string noun = keys.noun_for(*fatal.key());
    if (earlier >= ordinals.size()) return fmt::format("Spend {} number {} on {}", noun, earlier + 1, passage);
    return fmt::format("Spend the {} {} on {}", ordinals[earlier], noun, passage);
}

std::string describe_loss(const Dungeon& dungeon, const Links& links, const KeyNames& keys, const StrandingPlay& play) {
    if (!has_way_on(dungeon, links, play)) return "there is no way on to the goal";
    const std::optional<int> key = key_lost_by(dungeon, links, keys, play);
    return fmt::format("{} is out of reach", key ? keys.name_and_place_for(*key) : "the goal");
}

}  // namespace

void check_quest(const Dungeon& dungeon, const Links& links, Faults& faults) {
    if (!dungeon.start) return;
    const QuestProof proof = prove_quest(dungeon, links);
    // The stranding play comes first, since it is the one that the map shows.
    if (proof.stranding) add_stranding_fault(dungeon, links, proof, faults);
    check_locks_have_keys(dungeon, links, faults);
    if (std::ranges::count(proof.reachable, false) > 0)
        UnreachableParts(dungeon, links, proof.reachable).add_faults(faults);
    if (!proof.stranding) add_stranding_fault(dungeon, links, proof, faults);
}

void check_locks_have_keys(const Dungeon& dungeon, const Links& links, Faults& faults) {
    std::set<int> known;
    for (const auto& [room, key] : links.keys()) known.insert(key);
    for (int number = 0; number < links.count(); ++number) {
        for (const Link& link : links.links_from(number)) {
            if (!link.key() || link.travel == Travel::backwards || !known.insert(*link.key()).second) continue;
            const RoomRef room = links.room_of(number);
            const std::string& style = link.opening ? link.opening->style.get() : link.stairs->style;
            faults.push_back({"lock and key",
                              fmt::format("Lock {}{}, on {}, has no key. Put one in a room, or remove the lock.",
                                          *link.key(), style.empty() ? "" : " (" + shortened(style) + ")",
                                          describe_passage(dungeon, links, room, link)),
                              room});
        }
    }
}

void add_stranding_fault(const Dungeon& dungeon, const Links& links, const QuestProof& proof, Faults& faults) {
    if (const std::optional<StrandingPlay>& play = proof.stranding) {
        const KeyNames keys(dungeon);
        faults.push_back({"stranding",
                          fmt::format("{}, and {}.", describe_fatal_move(dungeon, links, keys, *play),
                                      describe_loss(dungeon, links, keys, *play)),
                          room_before(*play, play->fatal_step), play});
    } else if (!proof.is_complete) {
        faults.push_back({std::string(unproved_rule),
                          "There are too many ways of playing to try them all, so a player might get stuck. Put each "
                          "small key on the way to its lock, or give one-way doors a way back."});
    }
}

std::string describe_play(const Dungeon& dungeon, const StrandingPlay& play) {
    // A designer knows a room with no name by its node.
    const auto name_of_room = [&](RoomRef ref) {
        const Room& room = dungeon.room(ref);
        return room.node.empty() || !given_name(room).empty() ? place_of(dungeon, ref) : "node " + shortened(room.node);
    };
    std::vector<std::string> places{name_of_room(play.start)};
    RoomRef last = play.start;
    bool has_spent = false;
    for (const PlayStep& step : play.steps) {
        has_spent |= step.spends_key;
        if (dungeon.room(step.room).kind != RoomKind::room && &step != &play.steps.back()) continue;
        places.push_back(name_of_room(step.room));
        if (std::exchange(has_spent, false))
            places.back() += step.room == last ? " (spending a key, and turning back)" : " (spending a key)";
        last = step.room;
    }
    return fmt::format("{} such play: {}.", play.is_shortest ? "The shortest" : "One", fmt::join(places, " > "));
}

}  // namespace undercroft
