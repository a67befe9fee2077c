#include "generate/passes/stocking/room_air.hpp"

#include "model/read_aloud.hpp"

namespace undercroft::stocking {

std::string air_of(const StockingContext& context, const StockingTheme& theme, int64_t nth) {
    const std::vector<std::string>& air = theme.air.all;
    const std::vector<std::string>& marks = context.story.fate->marks.all;
    const int mark_count = &theme == &context.theme && !theme.has_own_air ? static_cast<int>(marks.size()) : 0;
    const int air_count = static_cast<int>(air.size());
    const int count = mark_count + air_count;
    // Marks take every other turn while they last, so that the fate shows even in a small dungeon.
    const int paired = std::min(mark_count, air_count);
    const auto phrase_at = [&](int turn) -> const std::string& {
        const bool is_mark = turn < 2 * paired ? turn % 2 == 0 : mark_count > air_count;
        const int own_turn = turn < 2 * paired ? turn / 2 : turn - paired;
        return is_mark ? marks[dealt_at(own_turn, mark_count, context.random.fork(-2))]
                       : air[dealt_at(own_turn, air_count, context.random.fork(-3))];
    };
    std::string text;
    if (count == 0) return text;
    const Random choices = context.random.fork(-4, static_cast<int>(nth));
    const auto add = [&](int turn) {
        add_sentence(text, filled_in(phrase_at(turn), context.story.variables, choices).value_or(""));
    };
    int turn = static_cast<int>(nth % count);
    add(turn);
    // A short list of the user's own would make for endless descriptions.
    constexpr int most_sentences = 4;
    int64_t rest = nth / count;
    for (int sentences = 1; rest > 0 && sentences < std::min(count, most_sentences); ++sentences) {
        --rest;
        turn = static_cast<int>((turn + 1 + (rest + count / 3) % (count - 1)) % count);
        add(turn);
        rest /= count - 1;
    }
    return text;
}

}  // namespace undercroft::stocking
