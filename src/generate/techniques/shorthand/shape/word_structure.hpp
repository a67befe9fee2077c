#pragma once

#include "generate/techniques/shorthand/read/paragraph.hpp"

namespace undercroft::shorthand {

enum class LetterUse : uint8_t { none, aims_feature, aims_section, opens_shared_wall, exit };

/// The letters that make one exit: a direction letter, and the same letter straight after it.
struct ExitLetters {
    int count = 1;
    bool way_in = false;
    bool way_out = false;
};

constexpr bool is_slash(LetterDivider divider) {
    return divider == LetterDivider::slash || divider == LetterDivider::backslash;
}

/// Where a word's sections start, and what each letter does. The room and its explanation both come from this.
class WordStructure {
public:
    WordStructure(const ParsedWord& word, CapitalsMode capitals) : word_(word), uses_(word.letters.size()) {
        divide(capitals);
        assign_uses();
    }

    int section_count() const { return static_cast<int>(starts_.size()) - 1; }
    /// A section's first letter. One past the last section, it is the count of letters.
    int start_of(int section) const { return starts_[section]; }
    int length_of(int section) const { return starts_[section + 1] - starts_[section]; }
    int section_of(int letter) const {
        return static_cast<int>(std::ranges::upper_bound(starts_, letter) - starts_.begin()) - 1;
    }

    /// Everything after an apostrophe is.
    bool is_alcove(int section) const { return starts_[section] >= first_in_alcove_; }

    LetterUse use_of(int letter) const { return uses_[letter]; }

    ExitLetters exit_from(int first) const {
        const int section = section_of(first);
        int end = first + 1;
        while (end < starts_[section + 1] && uses_[end] == LetterUse::exit &&
               word_.letters[end].code == word_.letters[first].code)
            ++end;
        return {end - first, first == 0, end == count() && !is_alcove(section)};
    }

    /// The wall that the letter before a feature puts it against.
    std::optional<Side> aim_of(const WrittenFeature& feature) const {
        return feature.follows_letter ? side_of(word_.letters[feature.letters_before - 1].direction) : std::nullopt;
    }

private:
    int count() const { return static_cast<int>(word_.letters.size()); }

    void divide(CapitalsMode capitals) {
        starts_ = {0};
        GlyphKind run = GlyphKind::caseless;
        for (int i = 0; i < count(); ++i) {
            const WordLetter& letter = word_.letters[i];
            const bool lone_capital = i == 1 && run == GlyphKind::upper && capitals == CapitalsMode::ignore;
            const bool changes = letter.kind != GlyphKind::caseless && run != GlyphKind::caseless && letter.kind != run;
            if (letter.before != LetterDivider::none || (changes && !lone_capital)) starts_.push_back(i);
            if (letter.kind != GlyphKind::caseless || starts_.back() == i) run = letter.kind;
            if (letter.before == LetterDivider::apostrophe) first_in_alcove_ = std::min(first_in_alcove_, i);
        }
        starts_.push_back(count());
    }

    void assign_uses() {
        const std::vector<WordLetter>& letters = word_.letters;
        for (const WrittenFeature& feature : word_.features) {
            if (feature.follows_letter && letters[feature.letters_before - 1].direction)
                uses_[feature.letters_before - 1] = LetterUse::aims_feature;
        }
        for (int i = 0; i < count(); ++i) {
            if (!letters[i].direction || uses_[i] != LetterUse::none) continue;
            const bool ends_section = i + 1 < count() && section_of(i + 1) != section_of(i);
            // A slash always sends its section east, so the letter before it has nothing to aim.
            if (ends_section && !(is_slash(letters[i + 1].before) &&
                                  side_of(letters[i].direction).value_or(Side::east) != Side::east)) {
                uses_[i] = LetterUse::aims_section;
            } else if ((i == 0 && word_.shares_west_wall) || (i + 1 == count() && word_.shares_east_wall)) {
                uses_[i] = LetterUse::opens_shared_wall;
            } else {
                uses_[i] = LetterUse::exit;
            }
        }
    }

    const ParsedWord& word_;
    std::vector<LetterUse> uses_;
    std::vector<int> starts_;
    int first_in_alcove_ = INT32_MAX;
};

}  // namespace undercroft::shorthand
