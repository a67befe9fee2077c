#include "sandbox/tools/shorthand_tool/reference_card.hpp"

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "generate/techniques/shorthand/explain/explain.hpp"

namespace undercroft::sandbox::shorthand_tool {
namespace {

ReferenceSection doors(const shorthand::Notation& notation) {
    ReferenceSection section{"Doors"};
    std::string any;
    for (const auto& [code, symbol] : notation.symbols) {
        if (!symbol.door) continue;
        any = encode(code);
        section.examples.push_back(
            {"loft" + any + " crypt", capitalised(shorthand::describe(symbol)) + " in the way out."});
    }
    if (any.empty()) return section;
    section.examples.push_back({"tomb" + any, "On stairs, a door is a trapdoor."});
    section.examples.push_back({"loft (" + any + "loot)", "Just inside a group, a door shuts the branch."});
    return section;
}

ReferenceSection features(const shorthand::Notation& notation) {
    ReferenceSection section{"Features"};
    std::vector<NotationExample> finer;
    for (const auto& [code, symbol] : notation.symbols) {
        if (symbol.door) continue;
        const std::string mark = encode(code);
        section.examples.push_back(
            {"cry" + mark + "pt", capitalised(shorthand::describe(symbol)) + ", at its place among the letters."});
        if (finer.empty())
            finer.push_back({"loft " + mark + "40 crypt", "With a number, a feature runs that far along a hallway."});
        if (symbol.grate)
            finer.push_back({"mon" + mark + "k", "Aimed at a wall by a direction letter, this is a grate."});
        if (!symbol.grate && finer.size() < 3)
            finer.push_back({"mon" + mark + "k", "A direction letter puts a feature against that wall."});
    }
    section.examples.insert(section.examples.end(), finer.begin(), finer.end());
    return section;
}

}  // namespace

std::vector<ReferenceSection> reference_card(const shorthand::Notation& notation) {
    return {{"Rooms",
             {{"ox pit crypt", "A word is a square room, 10 feet a side for each letter."},
              {"loft crypt\nmill forgot", "A line is a row of rooms, from west to east."},
              {"loft tomb\n\nattic crypt", "A paragraph is a level."},
              {"grimPIT", "A change of case starts another square of the same room."},
              {"prior's", "An apostrophe starts an alcove."},
              {"/crypt grotto\\", "A slash cuts a square in half."},
              {"loft/crypt", "Inside a word, it starts a square and cuts that."},
              {"/GROTTO\\ \\GROTTO/", "Facing slashes make a triangle."},
              {"/crypt/", "Matching slashes stand a room on its corner."}}},
            {"Directions",
             {{"monk crest", "N, S, E or W within a word is an extra exit, as far along the wall as along the word."},
              {"fossil", "A doubled letter makes it 20 feet wide."},
              {"north crypt", "A first letter moves the way in."},
              {"kiln crypt", "A last letter moves the way out."},
              {"arch tomb", "A and U are stairs up. B and D are stairs down."},
              {"ironPOT", "Ending a section, a direction aims the next."},
              {"coldPIT", "Up or down there puts steps between the two."}}},
            doors(notation),
            {"Hallways",
             {{"loft---crypt", "Each hyphen is 10 feet of narrow hallway."},
              {"loft 40 crypt", "A number is a wide hallway of that many feet."},
              {"loft -35 crypt", "After a hyphen, it is narrow."},
              {"30 loft", "At the start of a line, a hallway runs west."}}},
            {"Branches",
             {{"loft & crypt", "& makes two rooms share a wall."},
              {"kiln & crypt", "A direction letter beside it opens that wall."},
              {"loft + pit crypt", "+ is a junction, with an arm to the next word."},
              {"loft + pit + fog crypt", "More arms go south, then north again."},
              {"loft (pit fog) crypt", "Brackets or quotes hold a side branch."},
              {"thinking (pit) fog", "A branch takes a spare exit, and the word after it takes the next."}}},
            features(notation)};
}

SharedText ExampleInserter::with_example(const SharedText& text, std::string_view example) {
    own_ = without_example(text).value_or(text);
    std::string longer = **own_;
    while (!longer.empty() && !longer.ends_with("\n\n")) longer += '\n';
    tried_ = SharedText(longer.append(example));
    return *tried_;
}

std::optional<SharedText> ExampleInserter::without_example(const SharedText& text) const {
    return tried_ == text ? own_ : std::nullopt;
}

}  // namespace undercroft::sandbox::shorthand_tool
