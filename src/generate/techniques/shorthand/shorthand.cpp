// Dungeon shorthand: a word is a room, a line is a row of rooms, and a paragraph is a level.
#include "generate/techniques/shorthand/shorthand.hpp"

#include "base/error.hpp"
#include "generate/common/long_run.hpp"
#include "generate/presets.hpp"
#include "generate/techniques/shorthand/cache/draft_cache.hpp"
#include "generate/techniques/shorthand/gutenberg.hpp"
#include "generate/techniques/shorthand/check/check.hpp"

namespace undercroft::shorthand {
namespace {

/// In bytes of text. Less than this is made before anyone starts to wait.
constexpr size_t long_read = 100'000;
/// Between batches, a long run reports, and sees which level is in view.
constexpr size_t batch = 48'000;

/// Joins the levels that are drafted so far.
Dungeon bind_levels(Book& book, const std::stop_token& stop) {
    Dungeon dungeon;
    const Book::Contents contents = book.contents();
    if (contents.drafts.empty()) return dungeon;
    const Settings& settings = book.notation().settings;
    Linkage linkage = link_levels(contents.drafts, settings, stop);
    for (size_t i = 0; i < contents.drafts.size(); ++i) {
        throw_if_stopped(stop);
        dungeon.levels.push_back({book.tied(contents.drafts[i], linkage.ties[i]), contents.text_offsets[i]});
    }
    dungeon.name = contents.drafts.front()->name;
    dungeon.start = RoomRef{0, 0};
    dungeon.stairs = std::move(linkage.stairs);
    for (const TextRange paragraph : contents.wordless)
        dungeon.notes.push_back({"This paragraph has no word, so it is no level.", paragraph});
    if (settings.connect == Connect::strict && book.bytes_left() == 0) {
        for (Note& note : unreachable_rooms(dungeon, contents.drafts)) dungeon.notes.push_back(std::move(note));
    }
    return dungeon;
}

void draft_levels(Book& book, const Recipe& recipe, const RunContext& run) {
    ProgressObserver* observer = book.bytes_left() > long_read ? run.observer : nullptr;
    std::optional<int> shown;
    while (book.bytes_left() > 0) {
        if (observer) {
            observer->advance(static_cast<int>(100 - 100 * book.bytes_left() / recipe.text_or_nothing().size()));
            if (const int level = observer->level_in_view(); std::exchange(shown, level) != level) {
                book.draft_around(level, run.stop);
                Dungeon unfinished = bind_levels(book, run.stop);
                unfinished.recipe = recipe;
                observer->glimpse(std::move(unfinished));
            }
        }
        book.draft_next(batch, run.stop);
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
    const auto* kept = run.memory ? std::any_cast<std::shared_ptr<Book>>(&run.memory->kept) : nullptr;
    const std::shared_ptr<Book> book = kept && (*kept)->reads_like(recipe) ? *kept : std::make_shared<Book>(recipe);
    if (run.memory) run.memory->kept = book;

    const std::string_view text = recipe.text_or_nothing();
    const Unwrapped work = without_gutenberg_wrapping(text);
    book->turn_to(text, work.body);
    draft_levels(*book, recipe, run);
    Dungeon dungeon = bind_levels(*book, run.stop);
    if (dungeon.levels.empty())
        dungeon.notes = {{"The text has no word, so there is no map. Write a word, and it becomes a room."}};
    dungeon.notes.insert(dungeon.notes.begin(), work.notes.begin(), work.notes.end());

    if (run.recording && run.recording->level < dungeon.level_count()) {
        book->record(*run.recording, run.stop);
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
            .generate = generate,
            .check = check_promises,
            .checks_by_level = true,
            .validate_tables = [](const Recipe& recipe,
                                  std::vector<std::string>& warnings) { feature_kinds_of(recipe, &warnings); },
            .kinds_placed_as_written = [](const Recipe& recipe) { return feature_kinds_of(recipe); }};
}

}  // namespace undercroft::shorthand
