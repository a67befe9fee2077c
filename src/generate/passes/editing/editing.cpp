#include "generate/passes/editing/editing.hpp"

#include <fmt/core.h>

#include "analysis/check_quest.hpp"
#include "generate/common/map_levels.hpp"
#include "generate/edits/apply.hpp"
#include "generate/passes/editing/problems.hpp"
#include "generate/passes/roles/roles.hpp"
#include "generate/passes/stocking/stocking.hpp"

namespace undercroft::editing {
namespace {

/// An edited level that has come out as it did in the last run becomes that very one, so later steps can skip it.
void share_with_last_run(Dungeon& book, const std::vector<LevelEntry>& unedited, GeneratorCache& cache) {
    const auto last = std::exchange(cache.edited_levels, {});
    for (size_t index = 0; index < std::min(unedited.size(), book.levels.size()); ++index) {
        std::shared_ptr<const Level>& level = book.levels[index].level;
        if (level == unedited[index].level) continue;
        if (const auto was = last.find(index); was != last.end() && *was->second == *level) level = was->second;
        cache.edited_levels[index] = level;
    }
}

}  // namespace

GenerationPass pass() {
    return {.apply = [](Dungeon& dungeon, const Technique&, const RunContext& run) { make_edits(dungeon, 0, run); }};
}

void make_edits(Dungeon& dungeon, size_t first, const RunContext& run) {
    if (first >= dungeon.recipe.edits.size()) return;
    const std::vector<LevelEntry> unedited = dungeon.levels;
    edits::apply(dungeon, first, run.stop, stocking::new_room_stocker(dungeon.recipe));
    if (run.memory && is_book(dungeon)) share_with_last_run(dungeon, unedited, *run.memory);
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
