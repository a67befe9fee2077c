#include "generate/techniques/shorthand/furnish/level_draft.hpp"

#include <cctype>

#include "base/wording.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::shorthand {
namespace {

/// The first few words of the first line.
std::string name_from(const LevelPlan& plan) {
    constexpr size_t most_words = 5;
    const ParsedParagraph& paragraph = plan.paragraph;
    const std::vector<int>& words = paragraph.rows[paragraph.lines.front()].words;
    std::string name;
    for (size_t i = 0; i < std::min(words.size(), most_words); ++i) {
        const ParsedWord& word = paragraph.words[words[i]];
        name += (i > 0 ? " " : "") + shortened(text_in(plan.text, word.source));
        if (word.door && i >= 2) break;
    }
    std::erase_if(name, [](char c) { return std::ispunct(static_cast<unsigned char>(c)) && c != '\''; });
    return capitalised(name);
}

}  // namespace

void finish_draft(LevelDraft& draft, LevelPlan&& plan, const ShorthandSettings& settings) {
    draft.name = name_from(plan);
    draft.level.notes = std::move(plan.paragraph.notes);
    draft.level.notes.shrink_to_fit();
    std::ranges::stable_sort(draft.level.notes, {},
                             [](const Note& note) { return note.source.value_or(TextRange{}).begin; });
    if (settings.connect == ConnectMode::strict) {
        draft.pieces = pieces_of(draft.level);
        draft.pieces.resize(plan.shapes.size());
    }
}

std::vector<RoomId> pieces_of(const Level& level) {
    DisjointSets joined(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (opening.is_passable()) joined.join(opening.room, *opening.other);
    }
    std::vector<RoomId> pieces(level.rooms.size());
    for (RoomId id = 0; id < std::ssize(pieces); ++id) pieces[id] = joined.find(id);
    return pieces;
}

}  // namespace undercroft::shorthand
