#include "generate/techniques/shorthand/explain/explain.hpp"

namespace undercroft::shorthand {

std::optional<TextRange> word_of(const Dungeon& dungeon, RoomRef ref) {
    const std::optional<TextRange>& source = dungeon.room(ref).source;
    if (!source) return std::nullopt;
    const TextRange word = source->moved(dungeon.levels[ref.level].text_offset);
    const bool within =
        word.begin >= 0 && word.begin < word.end && word.end <= std::ssize(dungeon.recipe.text_or_nothing());
    return within ? std::optional(word) : std::nullopt;
}

int start_of_level(const Dungeon& dungeon, int level) {
    for (RoomId room = 0; room < std::ssize(dungeon.level(level).rooms); ++room) {
        if (const auto word = word_of(dungeon, {level, room})) return word->begin;
    }
    return dungeon.levels[level].text_offset;
}

int level_at(const Dungeon& dungeon, int offset) {
    int level = 0;
    for (int beyond = dungeon.level_count(); level + 1 < beyond;) {
        const int middle = (level + beyond) / 2;
        (start_of_level(dungeon, middle) <= offset ? level : beyond) = middle;
    }
    return level;
}

std::optional<RoomRef> room_at(const Dungeon& dungeon, int offset) {
    const std::string_view text = dungeon.recipe.text_or_nothing();
    if (dungeon.level_count() == 0 || offset > std::ssize(text)) return std::nullopt;
    const int level = level_at(dungeon, offset);
    const auto on_line = [&](RoomRef ref) {
        const int begin = word_of(dungeon, ref)->begin;
        return text.substr(std::min(begin, offset), std::abs(begin - offset)).find('\n') == std::string_view::npos;
    };
    std::optional<RoomRef> before;
    for (int index = level; index < std::min(level + 2, dungeon.level_count()); ++index) {
        for (RoomRef ref{index, 0}; ref.room < std::ssize(dungeon.level(index).rooms); ++ref.room) {
            const std::optional<TextRange> word = word_of(dungeon, ref);
            if (!word) continue;
            if (word->begin > offset)
                return before && on_line(*before) ? before : on_line(ref) ? std::optional(ref) : std::nullopt;
            before = ref;
        }
    }
    return before && on_line(*before) ? before : std::nullopt;
}

}  // namespace undercroft::shorthand
