#include "generate/techniques/shorthand/explain/explain.hpp"

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "generate/techniques/shorthand/layout/level_plan.hpp"
#include "generate/techniques/shorthand/shape/word_structure.hpp"
#include "generate/techniques/shorthand/telling/digest.hpp"

namespace undercroft::shorthand {
namespace {

constexpr int letter_feet = letter_cells * cell_feet;

std::string ordinal(int number) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const int last = number % 10;
    return fmt::format("{}{}", number, endings[last > 3 || number / 10 % 10 == 1 ? 0 : last]);
}

std::string cut_of(const RoomSection& section) {
    if (section.turned) return ", turned to stand on its corner";
    if (section.is_square()) return "";
    constexpr std::array corners{"north-west", "north-east", "south-west", "south-east"};
    const CellCut first = section.halves[0];
    const CellCut second = section.halves[1];
    if (first == CellCut::whole || second == CellCut::whole || first == second)
        return fmt::format(", cut to its {} half", corners[static_cast<size_t>(std::min(first, second))]);
    if (section.rect.h == section.rect.w) return ", cut by both slashes";
    return fmt::format(", cut to a triangle that points {}", first == CellCut::se ? "north" : "south");
}

class RoomExplainer {
public:
    RoomExplainer(const LevelPlan& plan, int index, const Notation& notation)
        : plan_(plan),
          notation_(notation),
          index_(index),
          word_(plan.paragraph.words[index]),
          shape_(plan.shapes[index]),
          structure_(word_, notation.settings.capitals) {}

    std::vector<AppliedRule> run() && {
        for (int index = 0; index < structure_.section_count(); ++index) {
            const RoomSection& section = shape_.sections[index];
            const int first = structure_.start_of(index);
            const int end = structure_.start_of(index + 1);
            explain_section(section, first, end);
            for (int letter = first; letter < end;) letter = explain_letter(section, first, letter);
        }
        for (const WrittenFeature& feature : word_.features) explain_feature(feature);
        explain_door();
        for (const RoomJoin& join : plan_.joins) {
            if (join.from == index_ || join.to == index_) explain_join(join);
        }
        if (word_.shares_west_wall) add("&", TextRole::link, "Shares its west wall with the word before.");
        if (word_.shares_east_wall) add("&", TextRole::link, "Shares its east wall with the next word.");
        return std::move(rules_);
    }

private:
    void add(std::string written, TextRole role, std::string outcome) {
        rules_.push_back({std::move(written), role, capitalised(std::move(outcome))});
    }

    std::string quote(TextRange source) const { return shortened(text_in(plan_.text, source), 24); }

    std::string letters(int first, int end) const {
        return quote({word_.letters[first].source.begin, word_.letters[end - 1].source.end});
    }
    std::string name_of_word(int word) const { return "“" + quote(plan_.paragraph.words[word].source) + "”"; }

    std::string mark_of(const SymbolMeaning* symbol) const {
        for (const auto& entry : notation_.symbols) {
            if (&entry.second == symbol) return encode(entry.first);
        }
        return {};
    }

    void explain_section(const RoomSection& section, int first, int end) {
        const std::string place =
            first == 0 ? "" : fmt::format(", {}to the {}", section.alcove ? "an alcove " : "", name_of(section.side));
        add(letters(first, end), TextRole::plain,
            fmt::format("{}: {} feet square{}{}.", counted(end - first, "letter"), (end - first) * letter_feet, place,
                        cut_of(section)));
    }

    /// Returns the next letter to tell of, since a doubled letter is one exit.
    int explain_letter(const RoomSection& section, int first, int letter) {
        const std::optional<LetterDirection> direction = word_.letters[letter].direction;
        if (!direction) return letter + 1;
        const std::optional<Side> side = side_of(direction);
        const std::string_view heading = side ? name_of(*side) : direction == LetterDirection::up ? "up" : "down";
        const LetterUse use = structure_.use_of(letter);
        int next = letter + 1;
        std::string outcome;
        if (use == LetterUse::aims_feature) {
            outcome = side ? fmt::format("before a symbol: aims it at the {} wall", heading)
                           : "before a symbol: makes no stairs";
        } else if (use == LetterUse::aims_section) {
            outcome = side ? fmt::format("ends its section: the next lies {}", heading)
                           : fmt::format("ends its section: steps {} to the next", heading);
        } else if (use == LetterUse::opens_shared_wall) {
            outcome = "next to the &: a doorway in the shared wall";
        } else {
            next = letter + structure_.exit_from(letter).count;
            outcome = exit_of(section, letter, letter - first, heading);
        }
        add(letters(letter, next), TextRole::direction, outcome + ".");
        return next;
    }

    std::string exit_of(const RoomSection& section, int letter, int place, std::string_view heading) const {
        const auto [run, in, out] = structure_.exit_from(letter);
        const std::string which =
            in && out ? "the whole word"
            : in      ? "first letter"
            : out     ? "last letter"
                      : ordinal(place + 1) + (shape_.sections.size() > 1 ? " letter of its section" : " letter");
        const std::string_view use = in && out ? "the way in and out" : in ? "the way in" : "the way out";
        if (!side_of(word_.letters[letter].direction)) {
            if (std::ranges::count(shape_.flights, word_.letters[letter].source, &WrittenStairs::source) == 0)
                return fmt::format("{}: a few steps, as the level has its stairs {} already", which, heading);
            return in || out ? fmt::format("{}: {} is stairs {}", which, use, heading)
                             : fmt::format("{}: stairs {}", which, heading);
        }
        const std::string width = run > 1 ? fmt::format(", {} feet wide", run * letter_feet) : "";
        if (in || out) return fmt::format("{}: {} is {}{}", which, use, heading, width);
        const std::string where = section.turned ? "" : fmt::format(" at {} feet", place * letter_feet);
        return fmt::format("{}: {} doorway{}{}", which, heading, where, width);
    }

    void explain_feature(const WrittenFeature& feature) {
        const std::optional<Side> aim = structure_.aim_of(feature);
        const std::string what = describe(*feature.symbol);
        add(mark_of(feature.symbol), TextRole::feature,
            aim && feature.symbol->grate ? fmt::format("a grate in the {} wall.", name_of(*aim))
            : aim                        ? fmt::format("{}, against the {} wall.", what, name_of(*aim))
            : feature.letters_before == 0
                ? what + ", before the first letter."
                : fmt::format("{}, after the {} letter.", what, ordinal(feature.letters_before)));
    }

    void explain_door() {
        if (!word_.door) return;
        const bool in_stairs = std::ranges::count(shape_.flights, word_.door, &WrittenStairs::door) > 0;
        if (!in_stairs && std::ranges::count(shape_.exits, word_.door, &RoomExit::door) == 0) return;
        add(mark_of(word_.door), TextRole::door,
            describe(*word_.door) + (in_stairs ? " on the stairs: a trapdoor." : " in the way out."));
    }

    void explain_hallway(const WrittenHallway& hallway, const std::string& where) {
        if (hallway.empty()) return;
        const bool narrow = std::ranges::all_of(hallway.stretches, [](HallwayStretch one) { return one.width == 1; });
        std::string along;
        for (const HallwayStretch& stretch : hallway.stretches) {
            if (stretch.feature) along += ", with " + describe(*stretch.feature);
        }
        add(quote(hallway.source), TextRole::hallway,
            fmt::format("{} feet of {}hallway{}{}.", hallway.length() * cell_feet, narrow ? "narrow " : "", where,
                        along));
    }

    void explain_join(const RoomJoin& join) {
        const bool leaves = join.from == index_;
        const std::string other = join.to ? name_of_word(leaves ? *join.to : join.from) : "";
        const std::string toward = other.empty() ? "" : (leaves ? " to " : " from ") + other;
        const ParsedWord& from = plan_.paragraph.words[join.from];
        switch (join.kind) {
        case JoinKind::neighbours:
            return add("", TextRole::plain,
                       fmt::format("joined to its {} neighbour, {}.", leaves ? "east" : "west", other));
        case JoinKind::shared_wall: return;
        case JoinKind::hallway:
            if (from.arms.empty() || join.hallway.source.end <= from.source.begin)
                return explain_hallway(join.hallway, toward);
            add("+", TextRole::link,
                fmt::format("a junction {} feet long{}.", join.hallway.length() * cell_feet, toward));
            if (join.far_door)
                add(mark_of(join.far_door), TextRole::door, describe(*join.far_door) + " at its far end.");
            return;
        case JoinKind::after_group: return add("( )", TextRole::link, "past the group, a corridor" + toward + ".");
        case JoinKind::branch:
            add("( )", TextRole::link, fmt::format("a branch {}{}.", name_of(join.side), toward));
            break;
        case JoinKind::arm:
            add("+", TextRole::link,
                leaves ? fmt::format("the junction has an arm {}{}.", name_of(join.side), toward)
                       : fmt::format("on the {} arm of the junction after {}.", name_of(join.side), other));
            break;
        }
        explain_hallway(join.hallway, toward);
        if (const SymbolMeaning* door = plan_.paragraph.rows[join.row].door)
            add(mark_of(door), TextRole::door, describe(*door) + " on the way there.");
    }

    const LevelPlan& plan_;
    const Notation& notation_;
    int index_;
    const ParsedWord& word_;
    const RoomShape& shape_;
    WordStructure structure_;
    std::vector<AppliedRule> rules_;
};

/// The text that the level holding this word was read from.
TextRange text_of_level(const Dungeon& dungeon, int level, TextRange word) {
    const std::string_view text = dungeon.recipe.text_or_nothing();
    const int begin = std::min(dungeon.levels[level].text_offset, word.begin);
    const int next = level + 1 < dungeon.level_count() ? start_of_level(dungeon, level + 1) : 0;
    for (const TextRange part : paragraphs_of(text.substr(begin, next >= word.end ? next - begin : text.size()))) {
        if (part.end + begin >= word.end) return part.moved(begin);
    }
    return word;
}

}  // namespace

std::vector<AppliedRule> explain_room(const Dungeon& dungeon, RoomRef ref) {
    std::optional<TextRange> word = word_of(dungeon, ref);
    if (!word) return {};
    const Notation notation(dungeon.recipe);
    std::string_view text = dungeon.recipe.text_or_nothing();
    TextRange part;
    std::optional<Digest> digest;
    if (notation.settings.telling_words == 0) {
        part = text_of_level(dungeon, ref.level, *word);
    } else {
        text = digest.emplace(dungeon.recipe, notation).text();
        word = digest->find(*word);
        if (!word) return {};
        for (const TextRange paragraph : paragraphs_of(text)) {
            if (paragraph.begin <= word->begin) part = paragraph;
        }
    }
    LevelPlan plan{text_in(text, part), part.begin};
    plan.paragraph = read_paragraph(plan.text, notation);
    const std::vector<ParsedWord>& words = plan.paragraph.words;
    const auto found = std::ranges::find(words, word->moved(-part.begin), &ParsedWord::source);
    if (found == words.end()) return {};
    plan.shapes = shape_rooms(plan.paragraph, notation.settings);
    plan_joins(plan);

    std::vector<AppliedRule> rules = RoomExplainer(plan, static_cast<int>(found - words.begin()), notation).run();
    for (const Note& note : dungeon.level(ref.level).notes) {
        if (note.source == dungeon.room(ref).source) rules.push_back({.outcome = note.message});
    }
    return rules;
}

std::string describe(const SymbolMeaning& symbol) {
    std::string name = symbol.feature;
    std::ranges::replace(name, '_', ' ');
    if (symbol.door) name = symbol.door == OpeningKind::door ? "door" : fmt::format("{} door", name_of(*symbol.door));
    return symbol.door && !symbol.style.empty() ? shortened(symbol.style) + " " + name : shortened(name);
}

}  // namespace undercroft::shorthand
