#include "generate/techniques/classic/doors/doors.hpp"

#include <algorithm>

namespace undercroft::classic {
namespace {

void set_door_kinds(Level& level, const std::vector<EntranceKind>& entrances, const ClassicSettings& settings,
                    Random random) {
    std::vector<int> queue;
    for (int i = 0; i < std::ssize(entrances); ++i) {
        if (entrances[i] != EntranceKind::cramped) queue.push_back(i);
    }
    random.shuffle(queue);

    // Special rooms get their doors first, and the far end of a very short corridor gets its door last.
    std::vector<int> turn(entrances.size());
    std::vector<bool> has_door(level.rooms.size());
    for (const int i : queue) {
        const RoomId other = *level.openings[i].other;
        const Room& beyond = level.rooms[other];
        const bool lobby = beyond.kind == RoomKind::corridor && beyond.rects.size() == 1 && beyond.rects[0].area() <= 2;
        turn[i] = entrances[i] == EntranceKind::inner ? 0 : lobby && has_door[other] ? 2 : 1;
        has_door[other] = true;
    }
    std::ranges::stable_sort(queue, {}, [&](int i) { return turn[i]; });
    queue.resize(settings.doors ? (queue.size() * settings.door_share + 50) / 100 : 0);

    std::vector<bool> gets_door(entrances.size());
    for (const int i : queue) gets_door[i] = true;
    for (int i = 0; i < std::ssize(entrances); ++i) {
        Opening& opening = level.openings[i];
        if (!gets_door[i]) {
            const bool corridor = level.rooms[*opening.other].kind == RoomKind::corridor;
            opening.kind = corridor ? OpeningKind::open : OpeningKind::doorway;
            opening.barred_side.reset();
        } else if (entrances[i] == EntranceKind::spare && random.fork(i).chance(settings.secret_doors)) {
            opening.kind = OpeningKind::secret;
        }
    }
}

}  // namespace

void place_doors(LevelInProgress& state, const std::vector<EntranceKind>& entrances, Random random) {
    throw_if_stopped(state.steps.stop);
    Recording* recording = state.steps.recording;
    if (recording) {
        Level bare = state.level;
        set_door_kinds(bare, entrances, {.doors = false}, random);
        recording->add("Open the entrances, and fill in what leads nowhere", std::move(bare));
    }
    set_door_kinds(state.level, entrances, state.settings, random);
    if (recording && state.settings.doors) recording->add("Hang the doors", state.level);
}

}  // namespace undercroft::classic
