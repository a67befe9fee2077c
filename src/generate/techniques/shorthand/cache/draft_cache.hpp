#pragma once

#include <tuple>
#include <unordered_map>

#include "generate/techniques/shorthand/furnish/level_draft.hpp"

namespace undercroft::shorthand {

/// A text's paragraphs and their drafts. Turned to another text, it keeps the drafts of the paragraphs that are the
/// same, even from a run that was cancelled, and hands out the very same levels for them.
class Book {
public:
    explicit Book(const Recipe& recipe);

    const Notation& notation() const { return notation_; }
    /// Whether this recipe makes the same draft of any paragraph.
    bool reads_like(const Recipe& recipe) const;

    void turn_to(std::string_view text, TextRange body);

    /// How much of the text has still to be drafted.
    size_t bytes_left() const { return bytes_left_; }
    void draft_next(size_t bytes, const std::stop_token& stop);
    /// Drafts a level, the two that its stairs lead to, and the first.
    void draft_around(int level, const std::stop_token& stop);
    /// Drafts the recording's level again, watched.
    void record(Recording& recording, const std::stop_token& stop) const;

    struct Contents {
        /// A paragraph that is not drafted yet has one empty level.
        Drafts drafts;
        std::vector<int> text_offsets;
        std::vector<TextRange> wordless;
    };
    Contents contents();

    std::shared_ptr<const Level> tied(const std::shared_ptr<const Draft>& draft, Ties ties);

private:
    /// A paragraph's text, wherever and however often it stands.
    struct Passage {
        std::string text;
        Drafts drafts;
        bool drafted = false;
        /// The last turn whose text held it.
        int turn = 0;
    };

    struct Tied {
        std::shared_ptr<const Draft> draft;
        std::shared_ptr<const Level> level;
        int turn = 0;
    };

    void draft(const std::vector<Passage*>& passages, const std::stop_token& stop);

    Notation notation_;
    std::optional<SharedJson> symbols_;
    /// By their own text. Neither table is ever read in its order.
    std::unordered_map<std::string_view, std::unique_ptr<Passage>> passages_;
    std::map<std::tuple<const Draft*, Point, bool>, Tied> tied_;
    /// The first draft, and the same with the entrance in it.
    std::shared_ptr<const Draft> first_;
    std::shared_ptr<const Draft> entered_;

    int turn_ = 0;
    std::vector<std::pair<TextRange, Passage*>> paragraphs_;
    /// Those that were not drafted when the book was turned, the next one last.
    std::vector<Passage*> waiting_;
    size_t bytes_left_ = 0;
};

}  // namespace undercroft::shorthand
