// Holds the proof, the shortest winning route and the walk to a player that tries every move and shares no code with
// them.
#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "analysis/itinerary.hpp"
#include "analysis/proof.hpp"
#include "base/random.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

/// Its rooms have no floor. Most of its doors make a tree, and the rest join any two rooms.
Dungeon random_quest(uint32_t seed) {
    Random random(seed, "quest");
    Level level;
    const int rooms = random.between(3, 10);
    level.rooms.resize(rooms);
    for (RoomId id = 1; id + 1 < rooms; ++id)
        level.rooms[id].kind = random.chance(15) ? RoomKind::corridor : RoomKind::room;
    const int one_way_chance = random.between(0, 2) * 15;
    const int mixing_chance = random.chance(15) ? 30 : 0;
    const auto some_key = [&] { return random.chance(65) ? 1 : random.between(2, 3); };
    const auto add_key = [&](RoomId room, int key) {
        level.features.push_back({.kind = "key", .room = room, .key = key});
    };
    const int doors = rooms - 1 + random.between(0, 4);
    for (int i = 1; i <= doors; ++i) {
        Opening door{.to = {0, 1},
                     .room = random.between(0, std::min(i, rooms) - 1),
                     .other = i < rooms ? i : random.between(0, rooms - 1)};
        if (door.other == door.room) continue;
        if (random.chance(35)) {
            door.key = some_key();
            door.passing.spends = (door.key == 1) != random.chance(mixing_chance);
            if (random.chance(80)) add_key(random.chance(30) ? door.room : random.between(0, *door.other), *door.key);
        }
        if (random.chance(one_way_chance)) {
            door.passing.one_way = random.chance(i < rooms ? 85 : 50) ? Travel::forwards : Travel::backwards;
            door.passing.stays_open = random.chance(35);
        }
        level.openings.push_back(door);
    }
    if (random.chance(20)) add_key(random.between(0, rooms - 1), some_key());
    Dungeon dungeon{.start = RoomRef{0, 0},
                    .goal = RoomRef{0, random.chance(70) ? rooms - 1 : random.between(1, rooms - 1)}};
    level.rooms[dungeon.goal->room].kind = RoomKind::room;
    dungeon.add_level(std::move(level));
    return dungeon;
}

class BruteForcePlayer {
public:
    /// A bit for each key, and for each door that is not plain.
    struct State {
        RoomId room = 0;
        uint32_t taken = 0;
        uint32_t passed = 0;
        bool has_won = false;
        auto operator<=>(const State&) const = default;
    };

    explicit BruteForcePlayer(const Dungeon& dungeon) : level_(dungeon.level(0)), goal_(dungeon.goal->room) {
        std::vector<std::pair<State, State>> moves;
        std::set<std::pair<int, State>> queue{{0, start()}};
        while (!queue.empty()) {
            const auto [length, state] = *queue.begin();
            queue.erase(queue.begin());
            if (!lengths_.emplace(state, length).second) continue;
            for (int door = 0; door < std::ssize(level_.openings); ++door) {
                const std::optional<State> next = through(state, door);
                if (!next) continue;
                moves.emplace_back(state, *next);
                queue.emplace(length + (level_.rooms[next->room].kind == RoomKind::room), *next);
            }
        }
        for (const auto& [state, length] : lengths_) {
            entered.insert(state.room);
            if (state.has_won) winners_.insert(state);
            if (state.has_won) shortest_win = std::min(shortest_win.value_or(length), length);
        }
        for (size_t known = 0; known != winners_.size();) {
            known = winners_.size();
            std::for_each(moves.rbegin(), moves.rend(), [&](const auto& move) {
                if (can_win(move.second)) winners_.insert(move.first);
            });
        }
        for (const auto& [from, to] : moves) {
            const int length = lengths_.at(from) + 1;
            if (can_win(from) && !can_win(to))
                shortest_stranding = std::min(shortest_stranding.value_or(length), length);
        }
    }

    State start() const { return entering({}, 0); }
    bool can_win(const State& state) const { return winners_.contains(state); }

    std::optional<State> through(State state, int index) const {
        const Opening& door = level_.openings[index];
        if (state.room != door.room && state.room != door.other) return std::nullopt;
        const bool forwards = state.room == door.room;
        const bool was_passed = (state.passed >> index & 1U) != 0;
        const bool is_wrong_way = door.passing.one_way == (forwards ? Travel::backwards : Travel::forwards);
        if (is_wrong_way && !(was_passed && door.passing.stays_open)) return std::nullopt;
        if (door.key && !was_passed && in_hand(state, *door.key) == 0) return std::nullopt;
        if (door.key || door.passing.stays_open) state.passed |= 1U << index;
        return entering(state, forwards ? *door.other : door.room);
    }

    std::set<RoomId> entered;
    std::optional<int> shortest_win;
    std::optional<int> shortest_stranding;

private:
    State entering(State state, RoomId room) const {
        state.room = room;
        state.has_won |= room == goal_;
        for (size_t i = 0; i < level_.features.size(); ++i)
            state.taken |= (level_.features[i].room == room ? 1U : 0U) << i;
        return state;
    }

    int in_hand(const State& state, int key) const {
        int count = 0;
        for (size_t i = 0; i < level_.features.size(); ++i)
            count += (state.taken >> i & 1U) && level_.features[i].key == key;
        for (size_t i = 0; i < level_.openings.size(); ++i)
            count -= (state.passed >> i & 1U) && level_.openings[i].key == key && level_.openings[i].passing.spends;
        return count;
    }

    const Level& level_;
    RoomId goal_;
    std::map<State, int> lengths_;
    std::set<State> winners_;
};

/// Where these passages lead, which must all be open to the player.
BruteForcePlayer::State replayed(const BruteForcePlayer& player, const std::vector<int>& passages) {
    std::optional<BruteForcePlayer::State> state = player.start();
    for (size_t i = 0; state && i < passages.size(); ++i) state = player.through(*state, passages[i]);
    REQUIRE(state);
    return *state;
}

void require_same_stranding(const Dungeon& dungeon, const BruteForcePlayer& player, const StrandingPlay& play) {
    std::vector<int> passages;
    int length = 1;
    for (size_t i = 0; i < play.fatal_step; ++i) {
        passages.push_back(play.steps[i].passage);
        length += dungeon.room(play.steps[i].room).kind == RoomKind::room;
    }
    REQUIRE(length == player.shortest_stranding);
    REQUIRE(player.can_win(replayed(player, passages)));
    passages.push_back(play.steps[play.fatal_step].passage);
    REQUIRE_FALSE(player.can_win(replayed(player, passages)));
    REQUIRE(std::ranges::count(play.out_of_reach, *dungeon.goal) == 1);
}

void require_same_win(const Dungeon& dungeon, const Links& links, const BruteForcePlayer& player) {
    const std::optional<std::vector<Link>> route = shortest_win(dungeon, links, dungeon.goal->room);
    REQUIRE(route.has_value() == player.shortest_win.has_value());
    if (!route) return;
    std::vector<int> passages;
    int length = 0;
    for (const Link& link : *route) {
        passages.push_back(link.passage);
        length += dungeon.room({0, link.to}).kind == RoomKind::room;
    }
    REQUIRE(replayed(player, passages).has_won);
    REQUIRE(length == player.shortest_win);
}

}  // namespace

TEST_CASE("the proof, the winning route and the walk agree with a brute-force player", "[proof]") {
    int stranding = 0;
    int sound = 0;
    int unwinnable = 0;
    for (uint32_t seed = 1; seed <= 4000; ++seed) {
        CAPTURE(seed);
        const Dungeon dungeon = random_quest(seed);
        const Links links(dungeon);
        const BruteForcePlayer player(dungeon);
        const QuestProof proof = prove_quest(dungeon, links);
        REQUIRE(proof.is_complete);
        for (RoomId room = 0; room < links.count(); ++room)
            REQUIRE(proof.reachable[room] == player.entered.contains(room));
        REQUIRE(proof.stranding.has_value() == player.shortest_stranding.has_value());
        if (proof.stranding) require_same_stranding(dungeon, player, *proof.stranding);
        require_same_win(dungeon, links, player);

        std::vector<int> walked;
        for (const ItineraryLeg& leg : itinerary_of(dungeon, links)) {
            for (const Link& link : leg.route) walked.push_back(link.passage);
        }
        REQUIRE(replayed(player, walked).has_won == player.shortest_win.has_value());
        ++(proof.stranding ? stranding : player.shortest_win ? sound : unwinnable);
    }
    CHECK(stranding > 400);
    CHECK(sound > 400);
    CHECK(unwinnable > 200);
}

}  // namespace undercroft::test
