// Dungeon shorthand: a word is a room, a line is a row of rooms, and a paragraph is a level.
#include "generate/techniques/shorthand/shorthand.hpp"

#include "base/error.hpp"
#include "generate/common/long_run.hpp"
#include "generate/presets.hpp"
#include "generate/techniques/shorthand/cache/draft_cache.hpp"
#include "generate/techniques/shorthand/check/check.hpp"
#include "generate/techniques/shorthand/gutenberg.hpp"

namespace undercroft::shorthand {
namespace {

/// In bytes of text. Less than this is made before anyone starts to wait.
constexpr size_t long_read = 100'000;
/// Between batches, a long run reports, and sees which level is in view.
constexpr size_t batch = 48'000;

/// Joins the levels that are drafted so far.
Dungeon assemble_dungeon(DraftCache& cache, const std::stop_token& stop) {
    Dungeon dungeon;
    const DraftCache::DraftedLevels drafted = cache.drafted();
    if (drafted.drafts.empty()) return dungeon;
    const Settings& settings = cache.notation().settings;
    StairLinks links = link_levels(drafted.drafts, settings, stop);
    for (size_t i = 0; i < drafted.drafts.size(); ++i) {
        throw_if_stopped(stop);
        dungeon.levels.push_back({cache.linked_level(drafted.drafts[i], links.effects[i]), drafted.text_offsets[i]});
    }
    dungeon.name = drafted.drafts.front()->name;
    dungeon.start = RoomRef{0, 0};
    dungeon.stairs = std::move(links.stairs);
    for (const TextRange paragraph : drafted.wordless)
        dungeon.notes.push_back({"This paragraph has no word, so it is no level.", paragraph});
    if (settings.connect == ConnectMode::strict && cache.bytes_left() == 0) {
        for (Note& note : unreachable_rooms(dungeon, drafted.drafts)) dungeon.notes.push_back(std::move(note));
    }
    return dungeon;
}

void draft_levels(DraftCache& cache, const Recipe& recipe, const RunContext& run) {
    ProgressObserver* observer = cache.bytes_left() > long_read ? run.observer : nullptr;
    std::optional<int> shown;
    while (cache.bytes_left() > 0) {
        if (observer) {
            observer->advance(static_cast<int>(100 - 100 * cache.bytes_left() / recipe.text_or_nothing().size()));
            if (const int level = observer->level_in_view(); std::exchange(shown, level) != level) {
                cache.draft_around(level, run.stop);
                Dungeon unfinished = assemble_dungeon(cache, run.stop);
                unfinished.recipe = recipe;
                observer->glimpse(std::move(unfinished));
            }
        }
        cache.draft_next(batch, run.stop);
    }
}

/// Puts the steps where the finished level lies, and ends them with it.
void finish_recording(Recording& recording, const Level& finished) {
    for (Step& step : recording.steps) {
        if (finished.shift == Point{}) break;
        Level state = *step.level;
        state.move_content(finished.shift);
        state.shift = finished.shift;
        state.width = finished.width;
        state.height = finished.height;
        step.level = std::make_shared<const Level>(std::move(state));
    }
    recording.add("Stairs and features take their places", finished);
}

Dungeon generate(const Recipe& recipe, const RunContext& run) {
    const auto* kept = run.memory ? std::any_cast<std::shared_ptr<DraftCache>>(&run.memory->kept) : nullptr;
    const std::shared_ptr<DraftCache> cache =
        kept && (*kept)->is_valid_for(recipe) ? *kept : std::make_shared<DraftCache>(recipe);
    if (run.memory) run.memory->kept = cache;

    const std::string_view text = recipe.text_or_nothing();
    const GutenbergBody unwrapped = without_gutenberg_wrapping(text);
    cache->set_text(text, unwrapped.body);
    draft_levels(*cache, recipe, run);
    Dungeon dungeon = assemble_dungeon(*cache, run.stop);
    if (dungeon.levels.empty())
        dungeon.notes = {{"The text has no word, so there is no map. Write a word, and it becomes a room."}};
    dungeon.notes.insert(dungeon.notes.begin(), unwrapped.notes.begin(), unwrapped.notes.end());

    if (run.recording && run.recording->level < dungeon.level_count()) {
        cache->record(*run.recording, run.stop);
        finish_recording(*run.recording, dungeon.level(run.recording->level));
    }
    return dungeon;
}

}  // namespace

Technique technique() {
    return {.name = "shorthand",
            .summary = "Reads any text as a map: a word is a room, a line a row of rooms, a paragraph a level.",
            .revision = 2,
            .params = schema().params(),
            .tables = {{std::string(symbols_table), built_in_symbols()}},
            .text = built_in_preset(opening_preset).text,
            .capabilities = {Capability::repairs},
            .generate = generate,
            .check = check_dungeon,
            .checks_by_level = true,
            .validate_tables = [](const Recipe& recipe,
                                  std::vector<std::string>& warnings) { feature_kinds_of(recipe, &warnings); },
            .kinds_placed_as_written = [](const Recipe& recipe) { return feature_kinds_of(recipe); }};
}

}  // namespace undercroft::shorthand
