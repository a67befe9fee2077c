#include "sandbox/state/build_cache.hpp"

#include "generate/generate.hpp"
#include "generate/recheck.hpp"
#include "generate/techniques.hpp"

namespace undercroft::sandbox {
namespace {

/// The rest of the bar is for the check.
constexpr int generating_share = 85;

/// A world of so many rooms takes a few frames to check, and never much more. A drag should not wait for that.
bool is_shown_before_its_check(const BuiltDungeon& built) {
    constexpr int many_rooms = 5000;
    return built.room_count > many_rooms && built.dungeon->places.empty() &&
           offers(built.dungeon->recipe, Capability::world);
}

}  // namespace

void BuildProgress::show_partial(Dungeon unfinished) {
    BuiltDungeon built{.dungeon = std::make_shared<const Dungeon>(std::move(unfinished)), .document = document_};
    built.room_count = built.dungeon->room_count();
    built.unfinished = true;
    show(std::move(built));
}

void BuildProgress::show(BuiltDungeon built) {
    {
        const std::scoped_lock lock(mutex_);
        partial_ = std::make_shared<const BuiltDungeon>(std::move(built));
    }
    wake_();
}

void BuildProgress::advance(int percent) {
    percent_ = percent * generating_share / 100;
}

std::optional<int> BuildProgress::percent() const {
    const int percent = percent_;
    return percent < 0 ? std::nullopt : std::optional(percent);
}

std::shared_ptr<const BuiltDungeon> BuildProgress::take() {
    const std::scoped_lock lock(mutex_);
    if (partial_) taken_ = partial_;
    return std::exchange(partial_, nullptr);
}

bool BuildProgress::has_confirmed(const std::shared_ptr<const BuiltDungeon>& shown, const BuiltDungeon& result) const {
    return shown && shown == taken_.lock() && shown->dungeon == result.dungeon && shown->faults.empty() &&
           result.faults.empty();
}

RunContext BuildCache::run_for(DocumentId document, const std::stop_token& stop, BuildProgress& monitor) {
    if (std::exchange(document_, document) != document) {
        memory_ = {};
        places_ = {};
        last_.reset();
        room_counts_.clear();
    }
    return {.stop = stop, .memory = &memory_, .observer = &monitor};
}

void BuildCache::check_and_count(BuiltDungeon& built, BuildProgress& monitor) {
    const Dungeon& dungeon = *built.dungeon;
    std::unordered_map<const Level*, int> counts(dungeon.levels.size());
    for (const LevelEntry& entry : dungeon.levels) {
        const auto known = room_counts_.find(entry.level.get());
        built.room_count += counts[entry.level.get()] =
            known != room_counts_.end()
                ? known->second
                : static_cast<int>(std::ranges::count(entry.level->rooms, RoomKind::room, &Room::kind));
    }
    if (monitor.percent()) {
        monitor.advance(100);
        monitor.show_partial(dungeon);
    } else if (last_ && is_shown_before_its_check(built)) {
        // The last verdict stays meanwhile, so that the status line does not flicker.
        built.faults = last_verdict_;
        monitor.show(built);
    }
    built.faults = last_ && last_verdict_.empty() ? recheck(dungeon, *last_) : check(dungeon);
    for (const WorldMap& map : built.faults.empty() ? std::vector<WorldMap>() : maps_of(dungeon)) {
        const Stairs* entrance =
            map.outer ? stairs_into(dungeon, *place_with_handle(dungeon, map.path.front())) : nullptr;
        const auto is_there = [&](const Fault& fault) { return fault.room == entrance->from.room; };
        if (entrance && std::ranges::any_of(built.faults, is_there))
            built.faults_of_places[map.path] = check(*map.dungeon);
    }
    room_counts_ = std::move(counts);
    before_last_ = is_shown_before_its_check(built) ? last_ : nullptr;
    last_ = built.dungeon;
    last_verdict_.clear();
    for (const Fault& fault : built.faults) last_verdict_.push_back({fault.rule, fault.message});
}

}  // namespace undercroft::sandbox
