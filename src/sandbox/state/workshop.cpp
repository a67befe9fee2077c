#include "sandbox/state/workshop.hpp"

#include "generate/generate.hpp"
#include "generate/recheck.hpp"

namespace undercroft::sandbox {
namespace {

/// The rest of the bar is for the check.
constexpr int generating_share = 85;

}  // namespace

void Watch::glimpse(Dungeon unfinished) {
    Built built{.dungeon = std::make_shared<const Dungeon>(std::move(unfinished)), .document = document_};
    built.room_count = built.dungeon->room_count();
    built.unfinished = true;
    {
        const std::scoped_lock lock(mutex_);
        glimpsed_ = std::make_shared<const Built>(std::move(built));
    }
    wake_();
}

void Watch::advance(int percent) {
    percent_ = percent * generating_share / 100;
}

std::optional<int> Watch::percent() const {
    const int percent = percent_;
    return percent < 0 ? std::nullopt : std::optional(percent);
}

std::shared_ptr<const Built> Watch::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(glimpsed_, nullptr);
}

RunContext Workshop::run_for(DocumentId document, const std::stop_token& stop, Watch& watch) {
    if (std::exchange(document_, document) != document) memory_ = {};
    return {.stop = stop, .memory = &memory_, .observer = &watch};
}

void Workshop::judge(Built& built, Watch& watch) {
    const Dungeon& dungeon = *built.dungeon;
    if (watch.percent()) {
        watch.advance(100);
        watch.glimpse(dungeon);
    }
    built.faults = last_is_sound_ ? recheck(dungeon, *last_) : check(dungeon);
    std::unordered_map<const Level*, int> counts(dungeon.levels.size());
    for (const LevelEntry& storey : dungeon.levels) {
        const auto known = room_counts_.find(storey.level.get());
        built.room_count += counts[storey.level.get()] =
            known != room_counts_.end()
                ? known->second
                : static_cast<int>(std::ranges::count(storey.level->rooms, RoomKind::room, &Room::kind));
    }
    room_counts_ = std::move(counts);
    last_ = built.dungeon;
    last_is_sound_ = built.faults.empty();
}

}  // namespace undercroft::sandbox
