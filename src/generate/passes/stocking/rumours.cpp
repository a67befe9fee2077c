#include <bitset>

#include "base/wording.hpp"
#include "generate/passes/stocking/map_details.hpp"

namespace undercroft::stocking {
namespace {

constexpr size_t true_rumours = 4;
constexpr size_t false_rumours = 2;
constexpr size_t rumour_kinds = names_of(RumourKind{}).size();
using RumourKinds = std::bitset<rumour_kinds>;

constexpr bool is_true(RumourKind kind) {
    return kind < RumourKind::false_prize;
}

/// For each room, what could be said of it.
std::vector<RumourKinds> rumour_kinds_on(const Level& level, bool has_prize) {
    const auto bit = [](RumourKind kind) { return static_cast<size_t>(kind); };
    RumourKinds of_any;
    of_any.set(bit(RumourKind::false_prize), has_prize).set(bit(RumourKind::false_treasure));
    std::vector<RumourKinds> kinds(level.rooms.size(), of_any);
    for (const Feature& feature : level.features) {
        RumourKinds& room = kinds[feature.room];
        const bool is_treasure = feature.is(ObjectRole::treasure) || feature.is(ObjectRole::reward);
        if (is_treasure) room.reset(bit(RumourKind::false_treasure));
        if (feature.is(ObjectRole::monster) || feature.is(ObjectRole::trap)) room.set(bit(RumourKind::false_safety));
        if (feature.part == StoryPart::prize) room.reset(bit(RumourKind::false_prize));
        if (feature.part == StoryPart::master) room.set(bit(RumourKind::master));
        if (feature.part == StoryPart::keepsake) room.set(bit(RumourKind::keepsake));
        if (feature.part) continue;
        if (is_treasure) room.set(bit(RumourKind::treasure));
        if (feature.is(ObjectRole::monster)) room.set(bit(RumourKind::monster));
        if (feature.is(ObjectRole::trap)) room.set(bit(RumourKind::trap));
        if (feature.kind->is_scenery() && !feature.details.empty()) room.set(bit(RumourKind::oddity));
    }
    return kinds;
}

struct RumourCandidate {
    uint64_t rank = 0;
    RoomRef room;
};

}  // namespace

std::vector<Rumour> rumours_of(const Dungeon& dungeon, const Story& story) {
    if (dungeon.adventure->cast.empty()) return {};
    const Random random = story.random.fork(-11, story.settings.roll);
    // A rumour should not leave the players in doubt about which room it means.
    std::unordered_map<std::string_view, int> namesakes;
    for (const LevelEntry& entry : dungeon.levels) {
        for (const Room& room : entry.level->rooms) namesakes[room.purpose] += room.kind == RoomKind::room;
    }
    // A few for each kind, in case another rumour has taken the first.
    constexpr size_t kept = 3;
    std::array<std::vector<RumourCandidate>, rumour_kinds> best;
    for (int index = 0; index < dungeon.level_count(); ++index) {
        const Level& level = dungeon.level(index);
        const std::vector<RumourKinds> kinds =
            rumour_kinds_on(level, dungeon.adventure->cast.contains(StoryPart::prize));
        for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
            const Room& room = level.rooms[id];
            if (room.kind != RoomKind::room || room.purpose.empty() || dungeon.start == RoomRef{index, id}) continue;
            const uint64_t doubt = namesakes[room.purpose] > 1 ? uint64_t{1} << 63 : 0;
            for (size_t kind = 0; kind < rumour_kinds; ++kind) {
                if (!kinds[id][kind]) continue;
                const RumourCandidate candidate{
                    doubt | scramble(hash_of(room.purpose) + random.fork(static_cast<int>(kind)).bits()) >> 1,
                    {index, id}};
                best[kind].insert(std::ranges::upper_bound(best[kind], candidate.rank, {}, &RumourCandidate::rank),
                                  candidate);
                if (best[kind].size() > kept) best[kind].pop_back();
            }
        }
    }
    PhrasePicker picker(*story.theme, story.variables, random);
    Random order = random.fork(-1);
    std::vector<Rumour> rumours;
    const auto kinds = order.shuffled_indices(rumour_kinds);
    // Twice round, so that a dungeon with few kinds to tell of still fills the table.
    for (size_t turn = 0; turn < 2 * rumour_kinds; ++turn) {
        const int index = kinds[turn % rumour_kinds];
        const auto kind = static_cast<RumourKind>(index);
        const auto told = static_cast<size_t>(std::ranges::count(rumours, is_true(kind), &Rumour::is_true));
        const auto fresh = std::ranges::find_if(best[index], [&](const RumourCandidate& one) {
            return std::ranges::count(rumours, one.room, &Rumour::room) == 0;
        });
        if (told == (is_true(kind) ? true_rumours : false_rumours) || fresh == best[index].end()) continue;
        std::string text = picker.pick(list_named(story.theme->rumours, name_of(kind)),
                                       {{"room", spoken_name(dungeon.room(fresh->room))}});
        if (!text.empty()) rumours.push_back({capitalised(std::move(text)), is_true(kind), fresh->room});
    }
    // There is no die of five sides.
    if (rumours.size() == 5) rumours.erase(std::ranges::find(rumours, true, &Rumour::is_true));
    return rumours;
}

}  // namespace undercroft::stocking
