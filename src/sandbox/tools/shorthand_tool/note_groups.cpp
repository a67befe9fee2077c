#include "sandbox/tools/shorthand_tool/note_groups.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "generate/techniques/shorthand/explain.hpp"
#include "generate/techniques/shorthand/repair_notes.hpp"

namespace undercroft::sandbox::shorthand_tool {
namespace {

/// A message taken apart at its first number.
struct Wording {
    std::string_view before;
    std::optional<int64_t> number;
    std::string_view after;
};

Wording wording_of(std::string_view message) {
    const size_t begin = message.find_first_of("0123456789");
    if (begin == std::string_view::npos) return {message};
    const size_t end = std::min({message.find_first_not_of("0123456789,", begin), begin + 12, message.size()});
    int64_t number = 0;
    for (const char digit : message.substr(begin, end - begin)) {
        if (digit != ',') number = number * 10 + (digit - '0');
    }
    return {message.substr(0, begin), number, message.substr(end)};
}

/// The first clause, less the number and the noun that it counts, which may be singular or plural.
std::string kind_of_note(const Wording& wording) {
    const std::string_view rest = wording.after.substr(std::min(wording.after.find(' ', 1), wording.after.size()));
    return std::string(wording.before).append(rest.substr(0, rest.find(',')));
}

std::string common_message(const std::vector<PlacedNote>& notes) {
    const auto number = [](const PlacedNote& placed) { return wording_of(placed.note->message).number.value_or(0); };
    const auto [least, most] = std::ranges::minmax(notes, {}, number);
    if (least.note->message == most.note->message) return most.note->message;
    const Wording wording = wording_of(most.note->message);
    const std::string_view after = wording.after.substr(0, wording.after.find(','));
    const std::string from = number(least) == number(most) ? "" : with_commas(number(least)) + " to ";
    return fmt::format("{}{}{}{}{}", wording.before, from, with_commas(number(most)), after,
                       after.ends_with('.') ? "" : ".");
}

}  // namespace

std::vector<NoteGroup> group_notes(const Dungeon& dungeon, LevelRange levels) {
    std::vector<NoteGroup> groups;
    std::map<std::string, size_t> by_kind;
    const auto add = [&](const PlacedNote& placed) {
        const Note& note = *placed.note;
        const size_t index = by_kind.try_emplace(kind_of_note(wording_of(note.message)), groups.size()).first->second;
        if (index == groups.size()) groups.push_back({.repairs = shorthand::is_repair(note)});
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
