#pragma once

#include <tuple>
#include <unordered_map>

#include "generate/techniques/shorthand/furnish/level_draft.hpp"

namespace undercroft::shorthand {

/// A text's paragraphs and their drafts. Given another text, it keeps the drafts of the paragraphs that are the
/// same, even from a run that was cancelled, and hands out the very same levels for them.
class DraftCache {
public:
    explicit DraftCache(const Recipe& recipe);

    const Notation& notation() const { return notation_; }
    /// Whether this recipe makes the same draft of any paragraph.
    bool is_valid_for(const Recipe& recipe) const;

    void set_text(std::string_view text, TextRange body);

    /// How much of the text has still to be drafted.
    size_t bytes_left() const { return bytes_left_; }
    void draft_next(size_t bytes, const std::stop_token& stop);
    /// Drafts a level, the two that its stairs lead to, and the first.
    void draft_around(int level, const std::stop_token& stop);
    /// Drafts the recording's level again, watched.
    void record(Recording& recording, const std::stop_token& stop) const;

    struct DraftedLevels {
        /// A paragraph that is not drafted yet has one empty level.
        LevelDrafts drafts;
        std::vector<int> text_offsets;
        std::vector<TextRange> wordless;
    };
    DraftedLevels drafted();

    std::shared_ptr<const Level> linked_level(const std::shared_ptr<const LevelDraft>& draft, LinkEffects effects);

private:
    /// A paragraph's text, wherever and however often it stands.
    struct CachedParagraph {
        std::string text;
        LevelDrafts drafts;
        bool drafted = false;
        /// The last version of the text that held it.
        int text_version = 0;
    };

    struct LinkedLevel {
        std::shared_ptr<const LevelDraft> draft;
        std::shared_ptr<const Level> level;
        int text_version = 0;
    };

    void draft(const std::vector<CachedParagraph*>& chosen, const std::stop_token& stop);

    Notation notation_;
    std::optional<SharedJson> symbols_;
    /// By their own text. Neither table is ever read in its order.
    std::unordered_map<std::string_view, std::unique_ptr<CachedParagraph>> by_text_;
    std::map<std::tuple<const LevelDraft*, Point, bool>, LinkedLevel> linked_;
    /// The first draft, and the same with the entrance in it.
    std::shared_ptr<const LevelDraft> first_draft_;
    std::shared_ptr<const LevelDraft> with_entrance_;

    int text_version_ = 0;
    std::vector<std::pair<TextRange, CachedParagraph*>> paragraphs_;
    /// Those that were not drafted when the text was set, the next one last.
    std::vector<CachedParagraph*> waiting_;
    size_t bytes_left_ = 0;
};

}  // namespace undercroft::shorthand
