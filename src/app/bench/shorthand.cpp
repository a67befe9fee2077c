#include "app/bench/bench.hpp"
#include "base/random.hpp"
#include "generate/presets.hpp"

namespace undercroft::bench {
namespace {

/// Made-up verse in the shape of a long ballad: 18 stanzas of 6 lines, about 1,100 words and 6,900 bytes.
std::string long_poem() {
    const std::vector<std::string> words{
        "the",     "and",      "a",       "of",      "in",     "my",       "was",     "that",    "upon",      "I",
        "lantern", "hollow",   "winter",  "under",   "stones", "whisper",  "evening", "door",    "forgotten", "stair",
        "silent",  "wandered", "ancient", "chamber", "river",  "shadowed", "bell",    "nothing", "beneath",   "ember",
        "keeper",  "slowly",   "ashes",   "morning", "never",  "there",    "cold",    "candle",  "listening", "from"};
    const std::vector<std::string> endings{",", ";", ".", "--", "!", ""};
    Random random(1, "poem");
    std::string poem;
    for (int line = 0; line < 18 * 6; ++line) {
        const bool last = line % 6 == 5;
        const int count = last ? 5 : 11;
        const int quoted_from = random.chance(30) ? random.between(1, count - 1) : count;
        for (int i = 0; i < count; ++i) {
            std::string word = random.pick(words);
            if (i == 0 && word[0] >= 'a') word[0] += 'A' - 'a';
            poem += (i == quoted_from ? "\"" : "") + word;
            if (i + 1 < count) poem += random.chance(12) ? ", " : " ";
        }
        poem += random.pick(endings) + (quoted_from < count ? "\"" : "") + (last ? "\n\n" : "\n");
    }
    return poem;
}

void drag_gap(Recipe& recipe, int run) {
    recipe.params["gap"] = 10 + 5 * (run % 3);
}

}  // namespace

Figures shorthand_figures() {
    return {
        {"shorthand: latency, opening preset", "ms", 16,
         [] { return latency(built_in_preset(opening_preset), drag_gap); }},
        {"shorthand: latency, 18-level poem", "ms", 30,
         [] { return latency({.technique = "shorthand", .text = SharedText(long_poem())}, drag_gap); }},
    };
}

}  // namespace undercroft::bench
