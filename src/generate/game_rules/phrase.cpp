#include "generate/game_rules/phrase.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"

namespace undercroft::game_rules {

std::string filled(std::string_view phrase, const NamedValues<std::string>& values) {
    std::string text;
    while (true) {
        const size_t open = phrase.find('{');
        const size_t close = phrase.find('}', open);
        if (close == std::string_view::npos) return text.append(phrase);
        text += phrase.substr(0, open);
        for (const auto& [name, value] : values) {
            if (name != phrase.substr(open + 1, close - open - 1)) continue;
            text += value;
            break;
        }
        phrase.remove_prefix(close + 1);
    }
}

std::vector<std::string> blanks_of(std::string_view phrase, const Field& place) {
    std::vector<std::string> blanks;
    for (size_t open = phrase.find_first_of("{}"); open != std::string_view::npos; open = phrase.find_first_of("{}")) {
        if (phrase[open] == '}') place.fail("has a } with no { before it. Add one, or remove it.");
        const size_t close = phrase.find_first_of("{}", open + 1);
        if (close == std::string_view::npos || phrase[close] == '{') place.fail("has a { that is not closed. Add a }.");
        blanks.emplace_back(phrase.substr(open + 1, close - open - 1));
        phrase.remove_prefix(close + 1);
    }
    return blanks;
}

void require_blanks(std::string_view phrase, const std::vector<std::string>& known, const Field& place) {
    for (const std::string& blank : blanks_of(phrase, place)) {
        if (std::ranges::count(known, blank) == 0)
            place.fail(
                fmt::format("has {{{}}}, which cannot be filled. {}", shortened(blank), suggestion(blank, known)));
    }
}

NamedValues<std::string> figures_by_name(const MonsterFigures& figures) {
    NamedValues<std::string> values;
    const auto text = [&](const std::string& name, const std::string& value) {
        if (!value.empty()) values.emplace_back(name, value);
    };
    const auto number = [&](const std::string& name, std::optional<int> value) {
        if (value) values.emplace_back(name, with_commas(*value));
    };
    text("cr", figures.cr);
    number("xp", figures.xp);
    text("hit_dice", figures.hit_dice);
    number("ac", figures.ac);
    number("descending_ac", figures.descending_ac);
    number("hp", figures.hp);
    text("speed", figures.speed);
    text("attack", figures.attack);
    text("saves", figures.saves);
    number("morale", figures.morale);
    text("trait", figures.trait);
    for (const auto& [name, value] : figures.extra) text(name, value);
    return values;
}

}  // namespace undercroft::game_rules
