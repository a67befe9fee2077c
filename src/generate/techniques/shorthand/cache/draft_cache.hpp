#pragma once

#include <tuple>
#include <unordered_map>
#include <variant>

#include "generate/common/step_recorder.hpp"
#include "generate/techniques/shorthand/link/link_levels.hpp"

namespace undercroft::shorthand {

/// A level, or else the smaller parts of its paragraph to try in its place.
using DraftOrParts = std::variant<LevelDraft, std::vector<TextRange>>;
using LevelDrafter = DraftOrParts (*)(std::string_view paragraph, TextRange part, const Notation&, const StepRecorder&);

/// A text's paragraphs and their drafts. Given another text, it keeps the drafts of the paragraphs that are the
/// same, even from a run that was cancelled, and hands out the very same levels for them.
class DraftCache {
public:
    DraftCache(const Recipe& recipe, LevelDrafter drafter);

    /// The cache that the last run left, if this recipe makes the same draft of any paragraph, or else a new one.
    static std::shared_ptr<DraftCache> for_run(const Recipe& recipe, const RunContext& run, LevelDrafter drafter);

    /// Drafts each paragraph of the recipe's text, within `body`, that is new. A long run shows the level in view
    /// first.
    void draft_text(const Recipe& recipe, TextRange body, const RunContext& run);
    /// The levels joined by their stairs. A paragraph that is not drafted yet has one empty level.
    Dungeon linked_dungeon(const std::stop_token& stop);
    /// Drafts the recording's level again, watched, and ends the steps with the finished level.
    void record(Recording& recording, const Level& finished, const std::stop_token& stop) const;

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

    void set_text(std::string_view text, TextRange body);
    void draft(const std::vector<CachedParagraph*>& chosen, const std::stop_token& stop);
    void draft_next_batch(const std::stop_token& stop);
    /// Drafts a level, the two that its stairs lead to, and the first.
    void draft_around(int level, const std::stop_token& stop);
    std::shared_ptr<const LevelDraft> with_entrance(const std::shared_ptr<const LevelDraft>& first);
    std::shared_ptr<const Level> linked_level(const std::shared_ptr<const LevelDraft>& draft,
                                              LevelAdjustment adjustment);

    LevelDrafter drafter_;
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
    /// How much of the text has still to be drafted.
    size_t bytes_left_ = 0;
};

}  // namespace undercroft::shorthand
