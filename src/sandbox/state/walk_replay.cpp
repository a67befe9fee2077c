#include "sandbox/state/walk_replay.hpp"

#include <cstdint>

namespace undercroft::sandbox {

namespace {

constexpr int never_spent = INT32_MAX;

}  // namespace

WalkReplay::WalkReplay(Playthrough playthrough) : playthrough_(std::move(playthrough)) {
    for (const PlaythroughMove& move : playthrough_.moves) {
        if (move.key && !move.throws_switch) keys_.emplace_back(*move.key, never_spent);
        const RunningTotals before = totals_.back();
        totals_.push_back({before.moment + std::max(1, move.steps()), before.walked + move.steps(),
                           before.retraced + (move.retraced ? move.steps() : 0), keys_.size()});
        for (const int key : move.spent_keys) {
            const auto held = std::ranges::find(keys_, std::pair(key, never_spent));
            if (held != keys_.end()) held->second = totals_.back().moment;
        }
    }
}

WalkReplay::WalkPosition WalkReplay::at(double moment) const {
    const auto after =
        std::ranges::lower_bound(totals_.begin() + 1, totals_.end() - 1, moment, {}, &RunningTotals::moment);
    const RunningTotals& before = after[-1];
    const size_t index = after - totals_.begin() - 1;
    const PlaythroughMove& move = playthrough_.moves[index];
    const double along = std::clamp<double>(moment - before.moment, 0, move.steps());
    const int steps = static_cast<int>(along);
    const Vec from = centre_of(cell_rect(move.cells[steps]));
    const Vec to = centre_of(cell_rect(move.cells[std::min(steps + 1, move.steps())]));
    std::vector<int> keys;
    for (size_t i = 0; i < (moment >= after->moment ? after->keys : before.keys); ++i) {
        if (moment < keys_[i].second) keys.push_back(keys_[i].first);
    }
    return {.move = index,
            .cells_reached = static_cast<size_t>(steps) + 1,
            .place = from + (to - from) * (along - steps),
            .steps_walked = before.walked + steps,
            .steps_retraced = before.retraced + (move.retraced ? steps : 0),
            .keys = std::move(keys)};
}

int WalkReplay::end_of_move(int moment, int direction) const {
    if (direction > 0)
        return std::ranges::upper_bound(totals_.begin(), totals_.end() - 1, moment, {}, &RunningTotals::moment)->moment;
    return std::ranges::lower_bound(totals_.begin() + 1, totals_.end(), moment, {}, &RunningTotals::moment)[-1].moment;
}

}  // namespace undercroft::sandbox
