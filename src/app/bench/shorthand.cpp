#include <semaphore>

#include "app/bench/bench.hpp"
#include "base/random.hpp"
#include "generate/edits/edit.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "params/limits.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "sandbox/state/workspace.hpp"

namespace undercroft::bench {
namespace {

std::string any_word(Random& random) {
    static const std::vector<std::string> words{
        "the",     "and",      "a",       "of",      "in",     "my",       "was",     "that",    "upon",      "I",
        "lantern", "hollow",   "winter",  "under",   "stones", "whisper",  "evening", "door",    "forgotten", "stair",
        "silent",  "wandered", "ancient", "chamber", "river",  "shadowed", "bell",    "nothing", "beneath",   "ember",
        "keeper",  "slowly",   "ashes",   "morning", "never",  "there",    "cold",    "candle",  "listening", "from"};
    return random.pick(words);
}

/// Made-up verse in the shape of a long ballad: 18 stanzas of 6 lines, about 1,100 words and 6,900 bytes.
std::string long_poem() {
    const std::vector<std::string> endings{",", ";", ".", "--", "!", ""};
    Random random(1, "poem");
    std::string poem;
    for (int line = 0; line < 18 * 6; ++line) {
        const bool last = line % 6 == 5;
        const int count = last ? 5 : 11;
        const int quoted_from = random.chance(30) ? random.between(1, count - 1) : count;
        for (int i = 0; i < count; ++i) {
            std::string word = any_word(random);
            if (i == 0 && word[0] >= 'a') word[0] += 'A' - 'a';
            poem += (i == quoted_from ? "\"" : "") + word;
            if (i + 1 < count) poem += random.chance(12) ? ", " : " ";
        }
        poem += random.pick(endings) + (quoted_from < count ? "\"" : "") + (last ? "\n\n" : "\n");
    }
    return poem;
}

constexpr int novel_paragraphs = 2800;

double generating_milliseconds(const Recipe& recipe, int runs) {
    return median_milliseconds(runs, [&](int) { generate(recipe); });
}

/// From a letter typed in the middle of the novel to the painted picture of its level, through the window's own
/// workspace and its background thread.
double keystroke_latency(const Recipe& novel) {
    constexpr int level = novel_paragraphs / 2;
    std::counting_semaphore<> woken(0);
    sandbox::Workspace workspace({.content = {.recipe = novel}}, [&] { woken.release(); });
    const auto await_map = [&] {
        for (; workspace.busy(); workspace.update()) woken.acquire();
        return workspace.built()->dungeon;
    };
    const Viewport viewport = fitted_viewport(page_of(*await_map(), level, workspace.view()), 1200, 860);
    size_t caret = await_map()->levels[level + 1].text_offset - 2;
    return median_milliseconds(101, [&](int run) {
        constexpr std::string_view typed = " cold stair under the well,";
        Recipe recipe = workspace.recipe();
        std::string text = **recipe.text;
        text.insert(caret++, 1, typed[run % typed.size()]);
        recipe.text = SharedText(std::move(text));
        workspace.edit(std::move(recipe), sandbox::UndoGroup{1});
        paint(draw_level(*await_map(), level, workspace.view(), {viewport.cells(), viewport.pixels_per_cell}),
              viewport);
    });
}

Recipe novel_with(const std::string& flag) {
    Recipe novel = made_up_novel(novel_paragraphs);
    novel.params[flag] = true;
    return novel;
}

/// On every hundredth level, which includes the one that is typed in, a room is named and a corridor is dug.
Recipe edited(Recipe novel) {
    const Dungeon plain = generate(novel);
    for (int level = 0; level < plain.level_count(); level += 100) {
        const std::vector<Room>& rooms = plain.level(level).rooms;
        const Point first = rooms[0].largest_rect().centre();
        novel.edits.push_back(edits::write_edit({level, edits::NameRoom{first, "Gatehouse"}}));
        novel.edits.push_back(
            edits::write_edit({level, edits::PaintCorridor{{first, rooms[3].largest_rect().centre()}, 1}}));
    }
    return novel;
}

Recipe longest_prose() {
    Recipe recipe = made_up_novel(14 * novel_paragraphs);
    const std::string& text = **recipe.text;
    recipe.text = SharedText(text.substr(0, text.rfind('\n', largest_text)));
    return recipe;
}

std::optional<double> megabytes_for(const Recipe& recipe) {
    return peak_megabytes([&] { check(generate(recipe)); });
}

void drag_gap(Recipe& recipe, int run) {
    recipe.params["gap"] = 10 + 5 * (run % 3);
}

}  // namespace

/// Paragraphs have 76 words on average, from a line of talk to a page.
Recipe made_up_novel(int paragraphs) {
    Random random(1, "novel");
    const std::vector<std::string> marks{",", ",", ",", ";", ".", ".", "!", "?", "—"};
    std::string text;
    for (int paragraph = 0; paragraph < paragraphs; ++paragraph) {
        const bool spoken = random.chance(50);
        const int count = spoken ? random.between(4, 46) : random.between(20, 236);
        size_t line_start = text.size();
        if (spoken) text += "“";
        for (int i = 1; i < count; ++i) {
            text += any_word(random);
            if (random.chance(16)) text += random.pick(marks);
            const bool full = text.size() - line_start > 66;
            text += full ? '\n' : ' ';
            if (full) line_start = text.size();
        }
        text += any_word(random) + (spoken ? ".”\n\n" : ".\n\n");
    }
    return completed({.technique = "shorthand", .text = SharedText(std::move(text))});
}

Benchmarks shorthand_benchmarks() {
    return {
        {"shorthand: latency, opening preset", "ms", 16,
         [] { return latency(built_in_preset(opening_preset), drag_gap); }},
        {"shorthand: latency, 18-level poem", "ms", 16,
         [] { return latency({.technique = "shorthand", .text = SharedText(long_poem())}, drag_gap); }},
        {"shorthand: a book of 215,000 words", "s", 0.6,
         [] { return generating_milliseconds(made_up_novel(novel_paragraphs), 3) / 1000; }},
        {"shorthand: memory for the book", "MB", 160, [] { return megabytes_for(made_up_novel(novel_paragraphs)); }},
        {"shorthand: memory for 16 MB of prose", "MB", 2048, [] { return megabytes_for(longest_prose()); }},
        {"shorthand: latency, a keystroke in the book", "ms", 16,
         [] { return keystroke_latency(made_up_novel(novel_paragraphs)); }},
        {"shorthand: latency, a keystroke, stocked", "ms", 16, [] { return keystroke_latency(novel_with("stock")); }},
        {"shorthand: latency, a keystroke, edited", "ms", 16,
         [] { return keystroke_latency(edited(made_up_novel(novel_paragraphs))); }},
        {"shorthand: latency, a keystroke, stocked and edited", "ms", 16,
         [] { return keystroke_latency(edited(novel_with("stock"))); }},
        {"shorthand: latency, a keystroke, with an overlay", "ms", 16,
         [] { return keystroke_latency(novel_with("overlay")); }},
    };
}

}  // namespace undercroft::bench
