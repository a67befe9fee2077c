#include "generate/generate.hpp"

#include "analysis/check_terrain.hpp"
#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/check_by_level.hpp"
#include "generate/check_places.hpp"
#include "generate/common/book.hpp"
#include "generate/common/long_run.hpp"
#include "generate/fill_places.hpp"
#include "generate/passes/editing/editing.hpp"
#include "generate/passes/editing/problems.hpp"
#include "generate/passes/places/place_tables.hpp"
#include "generate/passes/places/places.hpp"
#include "generate/passes/stocking/stocking.hpp"
#include "generate/techniques.hpp"

namespace undercroft {
namespace {

void complete_tables(Recipe& recipe, const Technique& technique, std::vector<std::string>& warnings) {
    std::vector<std::string> known;
    for (const TableDescription* table : tables_read_with(technique)) known.push_back(table->name);
    std::erase_if(recipe.tables, [&](const auto& table) {
        if (std::ranges::find(known, table.first) != known.end()) return false;
        warnings.push_back(fmt::format("{} has no table '{}', so it was ignored. {}", technique.name,
                                       shortened(table.first), suggestion(table.first, known)));
        return true;
    });
    recipe.tables.insert(technique.tables.begin(), technique.tables.end());
}

void check_promises(const Dungeon& dungeon, const Links& links, Faults& faults) {
    if (dungeon.recipe.tables.contains(places::surroundings_table().name)) {
        const Dungeon as_built = places::without_outer_keys(dungeon);
        technique_named(dungeon.recipe.technique).check(as_built, Links(as_built), faults);
        if (faults.empty() && editing::promises_reachable_rooms(dungeon.recipe))
            check_reachable(dungeon, links, ReachableScope::rooms, faults);
    } else {
        technique_named(dungeon.recipe.technique).check(dungeon, links, faults);
    }
    check_passes(dungeon, faults);
}

}  // namespace

TableDescriptions tables_read_with(const Technique& technique) {
    TableDescriptions all = technique.table_descriptions;
    for (const GenerationPass& pass : passes()) {
        for (const TableDescription* table : pass.table_descriptions) {
            if (std::ranges::count(all, table) == 0) all.push_back(table);
        }
    }
    return all;
}

bool reads_table(const Technique& technique, std::string_view name) {
    return std::ranges::count(tables_read_with(technique), name, &TableDescription::name) > 0;
}

void complete(Recipe& recipe, std::vector<std::string>& warnings) {
    const Technique& technique = technique_named(recipe.technique);
    complete(recipe.params, technique.params, warnings);
    complete_tables(recipe, technique, warnings);
    if (!technique.text && !recipe.text_or_nothing().empty())
        warnings.push_back(
            fmt::format("{} reads no text, so 'text' was ignored. Use the technique shorthand.", technique.name));
    if (!recipe.text || !technique.text) recipe.text = technique.text;
    if (recipe.revision == 0) recipe.revision = technique.revision;
}

Dungeon generate(Recipe recipe, const RunContext& run) {
    std::vector<std::string> warnings;
    complete(recipe, warnings);
    const Technique& technique = technique_named(recipe.technique);
    recipe.revision = technique.revision;
    // `map_levels` would too, but only once the new book stood in memory beside the old.
    if (run.memory) run.memory->forget_levels_for(recipe);
    Dungeon dungeon = technique.generate(recipe, run);
    dungeon.recipe = std::move(recipe);
    for (const GenerationPass& pass : passes()) pass.apply(dungeon, technique, run);
    fill_places(dungeon, run);
    for (std::string& warning : warnings) dungeon.notes.push_back({std::move(warning)});
    return dungeon;
}

Dungeon with_later_edits(Dungeon dungeon, const Recipe& wanted, const RunContext& run) {
    const size_t done = dungeon.recipe.edits.size();
    dungeon.recipe.edits = wanted.edits;
    dungeon.recipe.view = wanted.view;
    dungeon.recipe.tables = wanted.tables;
    editing::make_edits(dungeon, done, run);
    stocking::tidying_pass().apply(dungeon, technique_named(wanted.technique),
                                   {.stop = run.stop, .memory = run.memory});
    if (done < wanted.edits.size()) fill_places(dungeon, run);
    return dungeon;
}

Faults check(const Dungeon& dungeon) {
    Faults faults = check_own_levels(dungeon);
    check_places(dungeon, nullptr, faults);
    return faults;
}

Faults check_own_levels(const Dungeon& dungeon) {
    if (is_book(dungeon) && passes_level_by_level(dungeon)) return {};
    Faults faults = check_geometry(dungeon);
    // The other rules take sound geometry for granted, and speak of the whole dungeon.
    if (!faults.empty() || dungeon.excerpt) return faults;
    const Links links(dungeon);
    check_terrain(dungeon, editing::is_edited(dungeon) ? CrossingScope::links_and_prizes : CrossingScope::all_floor,
                  faults);
    if (editing::is_edited(dungeon)) {
        editing::check_edited(dungeon, links, faults);
    } else {
        check_promises(dungeon, links, faults);
    }
    return faults;
}

void check_passes(const Dungeon& dungeon, Faults& faults) {
    for (const GenerationPass& pass : passes()) {
        if (pass.check) pass.check(dungeon, technique_named(dungeon.recipe.technique), faults);
    }
}

}  // namespace undercroft
