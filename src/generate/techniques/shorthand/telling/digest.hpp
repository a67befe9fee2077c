#pragma once

#include <stop_token>

#include "generate/techniques/shorthand/notation/notation.hpp"
#include "model/dungeon.hpp"

namespace undercroft::shorthand {

/// A short text of only the telling words of a long one, in their order, which the notation reads in its place.
class Digest {
public:
    /// For a recipe whose `telling_words` is not 0.
    Digest(const Recipe& recipe, const Notation& notation, const std::stop_token& stop = {});

    const std::string& text() const { return text_; }
    /// Where a word of the recipe's text stands here, if it does.
    std::optional<TextRange> find(TextRange word) const;
    /// Makes the rooms and notes of a map of this text point into the recipe's.
    void restore_sources(Dungeon& dungeon) const;

private:
    struct Word {
        TextRange here;
        TextRange original;
    };

    /// The word that a place here is in or after, where the recipe's text has it.
    TextRange original_of(int offset) const;

    std::string text_;
    std::vector<Word> words_;
    int wanted_;
};

}  // namespace undercroft::shorthand
