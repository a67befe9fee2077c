#include "generate/techniques/shorthand/notation/notation.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"

namespace undercroft::shorthand {
namespace {

std::map<char32_t, LetterDirection> read_compass(std::string_view written) {
    constexpr std::array order{LetterDirection::north, LetterDirection::south, LetterDirection::east,
                               LetterDirection::west,  LetterDirection::up,    LetterDirection::down};
    if (std::ranges::count(written, ',') != order.size() - 1) {
        throw UsageError(
            "compass '{}' needs six lists of letters, for north, south, east, west, up and down, with commas between "
            "them: n,s,e,w,au,bd. A list may be empty.",
            shortened(written));
    }
    const std::string text = normalised(written);
    std::map<char32_t, LetterDirection> compass;
    size_t list = 0;
    for (size_t at = 0; at < text.size(); at += decode(text, at).length) {
        const char32_t code = decode(text, at).code;
        list += code == ',';
        if (code == ',' || kind_of(code) == CharacterKind::space) continue;
        if (kind_of(code) > CharacterKind::caseless)
            throw UsageError("compass holds '{}', which is not a letter. Remove it.", encode(code));
        if (compass.try_emplace(to_lower(code), order[list]).first->second != order[list])
            throw UsageError("compass gives '{}' two directions. Keep it in one list.", encode(code));
    }
    return compass;
}

}  // namespace

const Schema<ShorthandSettings>& schema() {
    static const auto described =
        Schema<ShorthandSettings>()
            .group("Layout")
            .add(&ShorthandSettings::wrap,
                 essential({.name = "wrap",
                            .unit = "characters",
                            .min = 0,
                            .max = 400,
                            .help = "Longer lines break between words. 0 turns wrapping off."}))
            .add(&ShorthandSettings::gap,
                 essential({.name = "gap",
                            .unit = "feet",
                            .min = 5,
                            .max = 100,
                            .step = 5,
                            .help = "The rock between rows, and between neighbours when spacing is gap."}))
            .add(&ShorthandSettings::spacing,
                 essential({.name = "spacing",
                            .help = "How neighbours stand: a gap apart, wall to wall (direct), or each in "
                                    "a block whose side is a multiple of 50 feet."}))
            .add(&ShorthandSettings::align,
                 {.name = "align",
                  .label = "Align levels",
                  .help = "Lines levels up by their north-west corners, or so that the first "
                          "stairs up lie under the stairs they meet."})
            .group("Reading")
            .add(&ShorthandSettings::telling_words,
                 essential({.name = "telling_words",
                            .unit = "rooms",
                            .min = 0,
                            .max = most_telling_words,
                            .help = "Makes rooms of only this many of the text's most telling "
                                    "words, in their order. 0 reads every word.",
                            .tunable = Tunable::if_asked}))
            .add(&ShorthandSettings::capitals,
                 {.name = "capitals",
                  .help = "Whether a lone capital that starts a word is a 10-foot section of "
                          "its own, or is read as a small letter."})
            .add(&ShorthandSettings::longest_word, {.name = "longest_word",
                                                    .unit = "letters",
                                                    .min = 1,
                                                    .max = 100,
                                                    .help = "How much of one word is read. Each letter adds 10 feet."})
            .add(&ShorthandSettings::longest_hall,
                 {.name = "longest_hall",
                  .unit = "feet",
                  .min = 5,
                  .max = 2000,
                  .step = 5,
                  .help = "The limit on a written hallway, so that a year is not a mile."})
            .add(&ShorthandSettings::compass, {.name = "compass",
                                               .label = "Compass letters",
                                               .help = "The letters for north, south, east, west, up and down.",
                                               .suggestions = {{"English", "n,s,e,w,au,bd"},
                                                               {"German", "n,s,o,w,h,u"},
                                                               {"French", "n,s,e,o,h,b"},
                                                               {"Russian", "с,ю,в,з,п,н"}},
                                               .verify = [](std::string_view text) { read_compass(text); }})
            .group("Connections")
            .add(&ShorthandSettings::reach,
                 {.name = "reach",
                  .unit = "feet",
                  .min = 10,
                  .max = 500,
                  .step = 10,
                  .help = "How far the corridor from a spare exit goes in search of another."})
            .add(&ShorthandSettings::stairs_per_level,
                 {.name = "stairs_per_level",
                  .unit = "each way",
                  .min = 0,
                  .max = 20,
                  .help = "How many up letters, and how many down letters, make stairs "
                          "on a level. The rest make a few steps. 0 keeps all."})
            .add(&ShorthandSettings::barred_side,
                 {.name = "barred_side",
                  .help = "Which side of a barred door has the bar: the one away from the "
                          "level's entrance, or one that the seed picks."})
            .add(&ShorthandSettings::connect,
                 {.name = "connect",
                  .help = "repair adds what it takes to reach every room. strict adds nothing, "
                          "and notes what cannot be reached."});
    return described;
}

bool reads_telling_words(const Recipe& recipe) {
    return recipe.params.contains("telling_words") && !recipe.param_is("telling_words", 0);
}

Notation::Notation(const Recipe& recipe)
    : settings(schema().read(recipe.params)), compass(read_compass(settings.compass)), seed(recipe.seed) {
    for (auto& [name, meaning] : described_symbols().read(recipe))
        symbols[plain_form(decode(name, 0).code)] = std::move(meaning);
}

}  // namespace undercroft::shorthand
