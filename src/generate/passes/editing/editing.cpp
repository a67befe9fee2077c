#include "generate/passes/editing/editing.hpp"

#include <fmt/core.h>

#include "analysis/check_quest.hpp"
#include "generate/edits/apply.hpp"
#include "generate/passes/editing/problems.hpp"
#include "generate/passes/roles/roles.hpp"
#include "generate/passes/stocking/stocking.hpp"

namespace undercroft::editing {

GenerationPass pass() {
    return {.apply = [](Dungeon& dungeon, const Technique&, const RunContext& run) { make_edits(dungeon, 0, run); }};
}

void make_edits(Dungeon& dungeon, size_t first, const RunContext& run) {
    if (first >= dungeon.recipe.edits.size()) return;
    edits::apply(dungeon, first, run.stop, stocking::new_room_stocker(dungeon.recipe));
    roles::update_stored_roles(dungeon, run);
}

bool is_edited(const Dungeon& dungeon) {
    return dungeon.recipe.edits.size() > dungeon.skipped_edits.size();
}

void check_edited(const Dungeon& dungeon, const Links& links, Faults& faults) {
    if (is_built_to_a_graph(dungeon.recipe)) return check_quest(dungeon, links, faults);
    const EditProblems problems = problems_of(dungeon, links);
    add_stranding_fault(dungeon, links, problems.proof, faults);
    // Otherwise the faults below name the lock.
    if (problems.stranded.empty() && problems.bypasses.empty()) check_locks_have_keys(dungeon, links, faults);
    for (const StrandedRoom& lost : problems.stranded) {
        if (!promises_reachable_rooms(dungeon.recipe)) break;
        const std::string why = lost.key ? fmt::format("is locked away: nobody can get {}key {}",
                                                       links.has_passing_rules() ? "there with " : "", *lost.key)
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
