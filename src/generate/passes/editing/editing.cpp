#include "generate/passes/editing/editing.hpp"

#include <fmt/core.h>

#include "generate/edits/apply.hpp"
#include "generate/passes/editing/problems.hpp"
#include "generate/passes/stocking/stocking.hpp"

namespace undercroft::editing {

GenerationPass pass() {
    return {
        .apply = [](Dungeon& dungeon, const Technique&, const RunContext& run) { make_edits(dungeon, 0, run.stop); }};
}

void make_edits(Dungeon& dungeon, size_t first, const std::stop_token& stop) {
    if (first < dungeon.recipe.edits.size())
        edits::apply(dungeon, first, stop, stocking::new_room_stocker(dungeon.recipe));
}

bool is_edited(const Dungeon& dungeon) {
    return dungeon.recipe.edits.size() > dungeon.skipped_edits.size();
}

void check_edited(const Dungeon& dungeon, const Links& links, Faults& faults) {
    const EditProblems problems = problems_of(dungeon, links);
    for (const StrandedRoom& lost : problems.stranded) {
        if (!promises_reachable_rooms(dungeon.recipe)) break;
        const std::string why = lost.key ? fmt::format("is locked away: nobody can get key {}", *lost.key)
                                         : "cannot be reached from the start";
        faults.push_back(fault_in(dungeon, "reachable", lost.room, why));
    }
    for (const LockBypass& bypass : problems.bypasses) {
        faults.push_back(
            {"way round a lock",
             fmt::format("There is a way round lock {}, at {}.", *bypass.lock.key(), place_of(dungeon, bypass.room)),
             bypass.room});
    }
}

}  // namespace undercroft::editing
