#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.hpp"

namespace undercroft {

enum class DetailKind : uint8_t {
    /// Anything else.
    note,
    /// What a reward is, where the map gives it no label.
    name,
    /// How a monster fights or bargains.
    tactics,
    /// What gives a trap away, what sets it off, and how it is made safe.
    sign,
    trigger,
    counter,
    /// What a trap, an oddity or a prize does.
    effect,
    /// What is learnt from it.
    secret,
    /// What gives a secret door away, and how it opens.
    clue,
    release,
    /// What a lock is, and what it tells of its key.
    lock,
    hint,
    /// Where a key is kept.
    hiding
};
constexpr auto names_of(DetailKind) {
    return names("note", "name", "tactics", "sign", "trigger", "counter", "effect", "secret", "clue", "release", "lock",
                 "hint", "hiding");
}

/// Something that only the game master knows. It is kept on the thing that it is about, and so moves and goes with it.
struct Detail {
    DetailKind kind = DetailKind::note;
    std::string text;
    /// What the key calls a note, such as "Monster". It may be empty.
    std::string heading;
    /// It came with a map from another tool, so stocking leaves it, and what it is about, alone.
    bool imported = false;

    bool operator==(const Detail&) const = default;
};
using Details = std::vector<Detail>;

/// Empty if there is none.
inline std::string_view detail_of(const Details& details, DetailKind kind) {
    const auto found = std::ranges::find(details, kind, &Detail::kind);
    return found == details.end() ? std::string_view() : found->text;
}

inline bool has_imported(const Details& details) {
    return std::ranges::any_of(details, &Detail::imported);
}

/// What a feature is to the dungeon's story. A keepsake is what is left of the founder.
enum class StoryPart : uint8_t { master, prize, rival, keepsake };
constexpr auto names_of(StoryPart) {
    return names("master", "prize", "rival", "keepsake");
}

}  // namespace undercroft
