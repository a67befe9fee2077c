#include "generate/recheck.hpp"

#include "generate/check_places.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"

namespace undercroft {
namespace {

bool under_same_rules(const Dungeon& a, const Dungeon& b) {
    return technique_named(a.recipe.technique).checks_by_level && !a.goal && a.recipe.technique == b.recipe.technique &&
           a.recipe.params == b.recipe.params && a.recipe.tables == b.recipe.tables && a.recipe.edits.empty() &&
           b.recipe.edits.empty() && !a.excerpt && !b.excerpt && a.start == RoomRef{0, 0} && b.start == a.start;
}

/// From where a level's text starts to where the next one's does. Nothing if the offsets do not tell.
std::optional<std::string_view> text_of(const Dungeon& dungeon, int level) {
    const std::string_view text = dungeon.recipe.text_or_nothing();
    const size_t begin = dungeon.levels[level].text_offset;
    const size_t end = level + 1 < dungeon.level_count() ? dungeon.levels[level + 1].text_offset : text.size();
    return begin < end && end <= text.size() ? std::optional(text.substr(begin, end - begin)) : std::nullopt;
}

Stairs lowered(Stairs stairs, int levels) {
    stairs.from.room.level += levels;
    if (stairs.to) stairs.to->room.level += levels;
    return stairs;
}

/// The levels that are new or have other stairs, and a shared one above and below, which ties them to the rest.
LevelRange unsure_levels(const Dungeon& now, const Dungeon& sound) {
    const int count = now.level_count();
    const int added = count - sound.level_count();
    const auto same_level = [&](int level, int was) {
        if (now.levels[level].level != sound.levels[was].level) return false;
        const auto text = text_of(now, level);
        return text && text == text_of(sound, was);
    };
    const int most = std::min(count, sound.level_count());
    int head = 0;
    int tail = 0;
    while (head < most && same_level(head, head)) ++head;
    while (head + tail < most && same_level(count - 1 - tail, count - 1 - tail - added)) ++tail;
    LevelRange unsure{head - 1, count - tail};

    const auto top = [](const Stairs& one) {
        return std::min(one.from.room.level, one.to.value_or(one.from).room.level);
    };
    const auto foot = [](const Stairs& one) {
        return std::max(one.from.room.level, one.to.value_or(one.from).room.level);
    };
    std::span<const Stairs> ours = now.stairs;
    std::span<const Stairs> theirs = sound.stairs;
    while (!ours.empty() && !theirs.empty() && foot(ours.front()) < head && ours.front() == theirs.front()) {
        ours = ours.subspan(1);
        theirs = theirs.subspan(1);
    }
    while (!ours.empty() && !theirs.empty() && top(ours.back()) >= count - tail &&
           ours.back() == lowered(theirs.back(), added)) {
        ours = ours.first(ours.size() - 1);
        theirs = theirs.first(theirs.size() - 1);
    }
    for (const Stairs& stairs : ours)
        unsure = {std::min(unsure.first, top(stairs)), std::max(unsure.last, foot(stairs))};
    for (const Stairs& stairs : theirs)
        unsure = {std::min(unsure.first, top(stairs)), std::max(unsure.last, foot(stairs) + added)};
    return {std::max(unsure.first, 0), std::min(unsure.last, count - 1)};
}

}  // namespace

Faults recheck(const Dungeon& dungeon, const Dungeon& sound) {
    if (!dungeon.places.empty()) {
        Faults faults = check_own_levels(dungeon);
        check_places(dungeon, &sound, faults);
        return faults;
    }
    if (!under_same_rules(dungeon, sound)) return check(dungeon);
    const LevelRange unsure = unsure_levels(dungeon, sound);
    if (unsure.count() == dungeon.level_count()) return check(dungeon);
    Dungeon part = excerpt_of(dungeon, unsure);
    part.excerpt.reset();
    // A fault is worded for the whole dungeon.
    return check(part).empty() ? Faults() : check(dungeon);
}

}  // namespace undercroft
