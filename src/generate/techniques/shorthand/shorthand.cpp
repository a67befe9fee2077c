// Dungeon shorthand: a word is a room, a line is a row of rooms, and a paragraph is a level.
#include "generate/techniques/shorthand/shorthand.hpp"

#include "generate/common/preset_file.hpp"
#include "generate/techniques/shorthand/cache/draft_cache.hpp"
#include "generate/techniques/shorthand/check/check.hpp"
#include "generate/techniques/shorthand/read/gutenberg.hpp"
#include "generate/techniques/shorthand/repair/repair.hpp"
#include "generate/techniques/shorthand/telling/digest.hpp"

namespace undercroft::shorthand {
namespace {

/// A level depends on its own paragraph alone, so paragraphs are drafted in parallel, and kept between runs.
DraftOrParts draft_level(std::string_view paragraph, TextRange part, const Notation& notation,
                         const StepRecorder& steps) {
    const ShorthandSettings& settings = notation.settings;
    const std::string_view text = text_in(paragraph, part);

    LevelPlan plan{text, part.begin, read_paragraph(text, notation)};
    if (!could_be_one_level(plan.paragraph)) return split_in_two(plan);
    plan.shapes = shape_rooms(plan.paragraph, settings);
    plan_joins(plan);
    if (!lay_out(plan, settings)) return split_in_two(plan);

    DigGrid grid(plan);
    std::vector<Note>& notes = plan.paragraph.notes;
    const auto stage = [&](const char* caption) { return progress_of(grid, steps, caption); };
    carve_rooms(grid, stage("Each word is a room"));
    const std::vector<SpareExit> spare = dig_joins(grid, notes, stage("Neighbours, hallways and branches are joined"));
    dig_spare_corridors(grid, spare, cells_in(settings.reach), stage("Spare exits send out corridors"));
    if (settings.connect == ConnectMode::repair) repair(grid, notes, stage("Repairs join the pieces"));

    LevelDraft draft = furnish(grid.level(), plan);
    choose_barred_sides(draft.level, notation, plan.paragraph);
    finish_draft(draft, std::move(plan), settings);
    return draft;
}

Dungeon generate(const Recipe& recipe, const RunContext& run) {
    const GutenbergBody book = without_gutenberg_wrapping(recipe.text_or_nothing());
    const std::shared_ptr<DraftCache> cache = DraftCache::for_run(recipe, run, draft_level);
    Dungeon dungeon;
    if (!reads_telling_words(recipe)) {
        cache->draft_text(recipe, book.body, run);
        dungeon = cache->linked_dungeon(run.stop);
    } else {
        const Digest digest(recipe, Notation(recipe), run.stop);
        cache->draft_text({.text = SharedText(digest.text())}, {0, static_cast<int>(digest.text().size())},
                          {.stop = run.stop});
        dungeon = cache->linked_dungeon(run.stop);
        digest.restore_sources(dungeon);
    }

    dungeon.notes.insert(dungeon.notes.begin(), book.notes.begin(), book.notes.end());
    if (run.recording && run.recording->level < dungeon.level_count())
        cache->record(*run.recording, dungeon.level(run.recording->level), run.stop);
    return dungeon;
}

}  // namespace

Technique technique() {
    return {.name = "shorthand",
            .summary = "Reads any text as a map: a word is a room, a line a row of rooms, a paragraph a level.",
            .revision = 3,
            .params = schema().params(),
            .tables = {{std::string(symbols_table), built_in_symbols()}},
            .table_descriptions = {&described_symbols()},
            .text = built_in_preset(opening_preset).text,
            .capabilities = {Capability::repairs},
            .generate = generate,
            .check = check_dungeon,
            .check_each_level = check_each_level,
            .kinds_placed_as_written = feature_kinds_of};
}

}  // namespace undercroft::shorthand
