#include "sandbox/tools/shorthand_tool/note_groups.hpp"

#include "base/wording.hpp"
#include "generate/techniques/shorthand/explain/explain.hpp"

namespace undercroft::sandbox::shorthand_tool {
namespace {

/// The message with the largest amount, which gives way to the range of them all.
std::string common_message(const std::vector<PlacedNote>& notes) {
    const auto [least, most] =
        std::ranges::minmax(notes, {}, [](const PlacedNote& placed) { return placed.note->amount; });
    std::string message = most.note->message;
    const size_t number = message.find_first_of("0123456789");
    if (least.note->amount < most.note->amount && number != std::string::npos)
        message.insert(number, with_commas(least.note->amount) + " to ");
    return message;
}

}  // namespace

std::vector<NoteGroup> group_notes(const Dungeon& dungeon, LevelRange levels) {
    std::vector<NoteGroup> groups;
    std::map<std::pair<NoteKind, std::string_view>, size_t> by_kind;
    const auto add = [&](const PlacedNote& placed) {
        const Note& note = *placed.note;
        const std::string_view words = note.kind == NoteKind::general ? note.message : std::string_view();
        const size_t index = by_kind.try_emplace({note.kind, words}, groups.size()).first->second;
        if (index == groups.size()) groups.push_back({.repairs = note.is_repair()});
        groups[index].notes.push_back(placed);
    };
    for (const Note& note : dungeon.notes) {
        std::optional<int> level;
        if (note.source && dungeon.level_count() > 0) level = shorthand::level_at(dungeon, note.source->begin);
        if (!level || (*level >= levels.first && *level <= levels.last)) add({&note, note.source, level});
    }
    for (int level = levels.first; level <= std::min(levels.last, dungeon.level_count() - 1); ++level) {
        const int offset = dungeon.levels[level].text_offset;
        for (const Note& note : dungeon.level(level).notes)
            add({&note, note.source ? std::optional(note.source->moved(offset)) : std::nullopt, level});
    }
    for (NoteGroup& group : groups) group.message = common_message(group.notes);
    std::ranges::stable_sort(groups, {}, &NoteGroup::repairs);
    return groups;
}

std::string quote_place(std::string_view text, TextRange source) {
    constexpr size_t most_before = 12;
    size_t begin = std::min<size_t>(std::max(0, source.begin), text.size());
    begin = std::min(text.find_first_not_of(" \t\n", begin), text.size());
    // A note on one letter quotes its word.
    const size_t earliest = begin - std::min(begin, most_before);
    if (const size_t space = text.substr(earliest, begin - earliest).find_last_of(" \n");
        space != std::string_view::npos) {
        begin = earliest + space + 1;
    } else if (earliest == 0) {
        begin = 0;
    }
    const std::string_view rest = text.substr(begin, 64);
    return shortened(rest.substr(0, rest.find('\n')), 48);
}

}  // namespace undercroft::sandbox::shorthand_tool
