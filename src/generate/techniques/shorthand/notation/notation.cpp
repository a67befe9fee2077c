#include "generate/techniques/shorthand/notation.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "model/object_catalog.hpp"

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

char32_t read_character(const std::string& name, const Field& field) {
    if (name.empty() || decode(name, 0).length != std::ssize(name)) field.fail("must be named by one character.");
    const char32_t code = plain_form(decode(name, 0).code);
    constexpr std::u32string_view reserved = U"0123456789-—&+/\\'\"()[]{}«»\n";
    if (kind_of(code) != CharacterKind::other || reserved.find(code) != std::u32string_view::npos)
        field.fail("already has a meaning in shorthand. Choose another symbol, such as @, $, % or ~.");
    return code;
}

SymbolMeaning read_symbol(const Field& field) {
    field.refuse_others({"door", "style", "material", "feature", "long", "grate"}, "is not a property of a symbol.");
    SymbolMeaning symbol{.style = field.text_or("style"),
                         .feature = field.text_or("feature"),
                         .is_long = field.flag_or("long", false),
                         .grate = field.flag_or("grate", false)};
    if (const auto material = field.find("material")) symbol.material = material->choice<DoorMaterial>();
    if (const auto door = field.find("door")) symbol.door = door->choice<OpeningKind>({"door", "barred", "secret"});
    if (symbol.door.has_value() != symbol.feature.empty()) field.fail("needs either a \"door\" or a \"feature\".");
    if (symbol.feature == "key") field.fail("cannot be a key, since shorthand has no locks. Rename its feature.");
    return symbol;
}

}  // namespace

const Schema<Settings>& schema() {
    static const auto described =
        Schema<Settings>()
            .group("Layout")
            .add(&Settings::wrap, {.name = "wrap",
                                   .unit = "characters",
                                   .min = 0,
                                   .max = 400,
                                   .help = "Longer lines break between words. 0 turns wrapping off."})
            .add(&Settings::gap, {.name = "gap",
                                  .unit = "feet",
                                  .min = 5,
                                  .max = 100,
                                  .step = 5,
                                  .help = "The rock between rows, and between neighbours when spacing is gap."})
            .add(&Settings::spacing, {.name = "spacing",
                                      .help = "How neighbours stand: a gap apart, wall to wall (direct), or each in "
                                              "a block whose side is a multiple of 50 feet."})
            .add(&Settings::align, {.name = "align",
                                    .label = "Align levels",
                                    .help = "Lines levels up by their north-west corners, or so that the first "
                                            "stairs up lie under the stairs they meet."})
            .group("Reading")
            .add(&Settings::capitals, {.name = "capitals",
                                       .help = "Whether a lone capital that starts a word is a 10-foot section of "
                                               "its own, or is read as a small letter."})
            .add(&Settings::longest_word, {.name = "longest_word",
                                           .unit = "letters",
                                           .min = 1,
                                           .max = 100,
                                           .help = "How much of one word is read. Each letter adds 10 feet."})
            .add(&Settings::longest_hall, {.name = "longest_hall",
                                           .unit = "feet",
                                           .min = 5,
                                           .max = 2000,
                                           .step = 5,
                                           .help = "The limit on a written hallway, so that a year is not a mile."})
            .add(&Settings::compass, {.name = "compass",
                                      .label = "Compass letters",
                                      .help = "The letters for north, south, east, west, up and down.",
                                      .suggestions = {{"English", "n,s,e,w,au,bd"},
                                                      {"German", "n,s,o,w,h,u"},
                                                      {"French", "n,s,e,o,h,b"},
                                                      {"Russian", "с,ю,в,з,п,н"}},
                                      .verify = [](std::string_view text) { read_compass(text); }})
            .group("Connections")
            .add(&Settings::reach, {.name = "reach",
                                    .unit = "feet",
                                    .min = 10,
                                    .max = 500,
                                    .step = 10,
                                    .help = "How far the corridor from a spare exit goes in search of another."})
            .add(&Settings::stairs_per_level, {.name = "stairs_per_level",
                                               .unit = "each way",
                                               .min = 0,
                                               .max = 20,
                                               .help = "How many up letters, and how many down letters, make stairs "
                                                       "on a level. The rest make a few steps. 0 keeps all."})
            .add(&Settings::barred_side, {.name = "barred_side",
                                          .help = "Which side of a barred door has the bar: the one away from the "
                                                  "level's entrance, or one that the seed picks."})
            .add(&Settings::connect, {.name = "connect",
                                      .help = "repair adds what it takes to reach every room. strict adds nothing, "
                                              "and notes what cannot be reached."});
    return described;
}

SharedJson built_in_symbols() {
    return parse_json(R"({
        ",": {"door": "door", "style": "wooden"},
        ".": {"door": "door", "style": "iron", "material": "iron"},
        ";": {"door": "door", "style": "thick wooden", "material": "thick_wood"},
        ":": {"door": "door", "style": "thick iron", "material": "thick_iron"},
        "!": {"door": "barred"},
        "?": {"door": "secret"},
        "#": {"feature": "bars", "long": true, "grate": true},
        "|": {"feature": "low_wall", "long": true},
        "*": {"feature": "boulder"},
        "_": {"feature": "pit"},
        "^": {"feature": "chimney"},
        "=": {"feature": "ledge", "long": true}
    })");
}

char32_t plain_form(char32_t code) {
    if (code < 0x80) return code;
    if (code >= U'！' && code <= U'～' && kind_of(code) == CharacterKind::other) return code - U'！' + '!';
    constexpr std::u32string_view fancy = U"‘’‚‛ʼ“”„‟‐‑‒–−―…「」『』【】《》‹›〈〉־֊";
    constexpr std::u32string_view plain = U"'''''\"\"\"\"-----—.«»«»[]«»«»«»--";
    static_assert(fancy.size() == plain.size());
    if (const size_t found = fancy.find(code); found != std::u32string_view::npos) return plain[found];
    if (kind_of(code) != CharacterKind::other) return code;
    if (const auto digit = digit_value(code)) return U'0' + *digit;
    // The punctuation of Arabic, Armenian, Chinese, Devanagari, Ethiopic and the rest. Escapes keep the right-to-left
    // ones from scrambling these lines.
    constexpr std::array<std::pair<char32_t, std::u32string_view>, 6> marks{{
        {',', U"、､﹐﹑︐︑՝፣၊᠂᠈꓾꘍꛵᭞꧈\u060C\u07F8\u2E41"},
        {'.', U"。｡﹒︒։।॥።፨။។៕།༎᠃᠉᙮᱾᱿꓿꘎꛳꯫᭟꧉๚๛\u06D4\u05C3\u0701\u0702"},
        {';', U"﹔︔፤꛶\u061B\u204F"},
        {':', U"﹕︓፥፦៖᠄꛴\u0703"},
        {'!', U"﹗︕՜‼⁉᥄\u07F9"},
        {'?', U"﹖︖՞፧⁇⁈‽꘏꛷᥅\u061F\u2E2E"},
    }};
    for (const auto& [latin, others] : marks) {
        if (others.find(code) != std::u32string_view::npos) return latin;
    }
    return code;
}

std::vector<std::string> feature_kinds_of(const Recipe& recipe, std::vector<std::string>* warnings) {
    std::vector<std::string> kinds;
    const std::optional<Field> table = recipe.table(symbols_table, warnings);
    if (!table || !table->json().is_object()) return kinds;
    for (const auto& [name, symbol] : table->members()) {
        if (symbol.json().contains("feature") && symbol.json()["feature"].is_string())
            kinds.push_back(feature_kind_type().read(symbol["feature"]));
    }
    return kinds;
}

Notation::Notation(const Recipe& recipe)
    : settings(schema().read(recipe.params)), compass(read_compass(settings.compass)), seed(recipe.seed) {
    if (const auto table = recipe.table(symbols_table)) {
        for (const auto& member : table->members())
            symbols[read_character(member.first, member.second)] = read_symbol(member.second);
    }
}

}  // namespace undercroft::shorthand
