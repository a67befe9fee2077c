#include "generate/techniques/shorthand/cache/draft_cache.hpp"

#include "base/parallel.hpp"
#include "base/unicode.hpp"
#include "generate/common/long_run.hpp"

namespace undercroft::shorthand {
namespace {

/// In bytes of text. Less than this is made before anyone starts to wait.
constexpr size_t long_text_bytes = 100'000;
/// Between batches, a long run reports, and sees which level is in view.
constexpr size_t batch_bytes = 48'000;

bool has_word(std::string_view text) {
    for (size_t at = 0; at < text.size(); at += decode(text, at).length) {
        if (kind_of(plain_form(decode(text, at).code)) <= CharacterKind::caseless) return true;
    }
    return false;
}

const std::shared_ptr<const LevelDraft>& empty_draft() {
    static const auto empty = std::make_shared<const LevelDraft>(LevelDraft{.level = {.width = 60, .height = 40}});
    return empty;
}

}  // namespace

DraftCache::DraftCache(const Recipe& recipe, LevelDrafter drafter)
    : drafter_(drafter), notation_(recipe), symbols_(recipe.shared_table(symbols_table)) {}

std::shared_ptr<DraftCache> DraftCache::for_run(const Recipe& recipe, const RunContext& run, LevelDrafter drafter) {
    if (const auto* kept = run.memory ? std::any_cast<std::shared_ptr<DraftCache>>(&run.memory->kept) : nullptr) {
        const Notation& was = (*kept)->notation_;
        if (was.settings == schema().read(recipe.params) && (*kept)->symbols_ == recipe.shared_table(symbols_table) &&
            (was.settings.barred_side != BarredSide::random || was.seed == recipe.seed))
            return *kept;
    }
    auto cache = std::make_shared<DraftCache>(recipe, drafter);
    if (run.memory) run.memory->kept = cache;
    return cache;
}

void DraftCache::draft_text(const Recipe& recipe, TextRange body, const RunContext& run) {
    set_text(recipe.text_or_nothing(), body);
    ProgressObserver* observer = bytes_left_ > long_text_bytes ? run.observer : nullptr;
    for (std::optional<int> shown; bytes_left_ > 0; draft_next_batch(run.stop)) {
        if (!observer) continue;
        observer->advance(static_cast<int>(100 - 100 * bytes_left_ / recipe.text_or_nothing().size()));
        const int level = observer->level_in_view();
        if (std::exchange(shown, level) == level) continue;
        draft_around(level, run.stop);
        Dungeon unfinished = linked_dungeon(run.stop);
        unfinished.recipe = recipe;
        observer->show_partial(std::move(unfinished));
    }
}

void DraftCache::set_text(std::string_view text, TextRange body) {
    std::erase_if(linked_, [&](const auto& entry) { return entry.second.text_version != text_version_; });
    ++text_version_;
    paragraphs_.clear();
    waiting_.clear();
    bytes_left_ = 0;
    text = text_in(text, body);
    for (const TextRange range : paragraphs_of(text)) {
        const std::string_view words = text_in(text, range);
        auto found = by_text_.find(words);
        if (found == by_text_.end()) {
            auto fresh = std::make_unique<CachedParagraph>(CachedParagraph{std::string(words)});
            fresh->drafted = !has_word(words);
            if (!fresh->drafted) fresh->drafts = {empty_draft()};
            const std::string_view key = fresh->text;
            found = by_text_.emplace(key, std::move(fresh)).first;
        }
        CachedParagraph* cached = found->second.get();
        paragraphs_.emplace_back(range.moved(body.begin), cached);
        if (std::exchange(cached->text_version, text_version_) == text_version_ || cached->drafted) continue;
        waiting_.push_back(cached);
        bytes_left_ += words.size();
    }
    std::ranges::reverse(waiting_);
    std::erase_if(by_text_, [&](const auto& entry) { return entry.second->text_version != text_version_; });
}

void DraftCache::draft(const std::vector<CachedParagraph*>& chosen, const std::stop_token& stop) {
    // Which of the chosen, and what part of it.
    std::vector<std::pair<size_t, TextRange>> parts;
    for (size_t i = 0; i < chosen.size(); ++i) parts.push_back({i, {0, static_cast<int>(chosen[i]->text.size())}});
    std::vector<LevelDrafts> made(chosen.size());
    while (!parts.empty()) {
        const auto tried = std::exchange(parts, {});
        std::vector<DraftOrParts> results(tried.size());
        parallel_for(static_cast<int>(tried.size()), [&](int i) {
            throw_if_stopped(stop);
            results[i] = drafter_(chosen[tried[i].first]->text, tried[i].second, notation_, {stop});
        });
        for (size_t i = 0; i < tried.size(); ++i) {
            if (auto* level = std::get_if<LevelDraft>(&results[i])) {
                made[tried[i].first].push_back(std::make_shared<const LevelDraft>(std::move(*level)));
            } else {
                for (const TextRange part : std::get<1>(results[i])) parts.emplace_back(tried[i].first, part);
            }
        }
    }
    for (size_t i = 0; i < chosen.size(); ++i) {
        std::ranges::sort(made[i], {}, &LevelDraft::text_offset);
        chosen[i]->drafts = std::move(made[i]);
        chosen[i]->drafted = true;
        bytes_left_ -= chosen[i]->text.size();
    }
}

void DraftCache::draft_next_batch(const std::stop_token& stop) {
    std::vector<CachedParagraph*> chosen;
    for (size_t taken = 0; taken < batch_bytes && !waiting_.empty(); waiting_.pop_back()) {
        if (waiting_.back()->drafted) continue;
        chosen.push_back(waiting_.back());
        taken += chosen.back()->text.size();
    }
    draft(chosen, stop);
}

void DraftCache::draft_around(int level, const std::stop_token& stop) {
    std::vector<CachedParagraph*> by_level;
    for (const auto& paragraph : paragraphs_)
        by_level.insert(by_level.end(), paragraph.second->drafts.size(), paragraph.second);
    const int last = static_cast<int>(by_level.size()) - 1;
    level = std::min(level, last);
    std::vector<CachedParagraph*> chosen;
    for (const int near : {level, level - 1, level + 1, 0}) {
        CachedParagraph* cached = by_level[std::clamp(near, 0, last)];
        if (!cached->drafted && std::ranges::find(chosen, cached) == chosen.end()) chosen.push_back(cached);
    }
    draft(chosen, stop);
}

void DraftCache::record(Recording& recording, const Level& finished, const std::stop_token& stop) const {
    size_t level = recording.level;
    auto paragraph = paragraphs_.begin();
    for (; level >= paragraph->second->drafts.size(); ++paragraph) level -= paragraph->second->drafts.size();
    const CachedParagraph& cached = *paragraph->second;
    const int end =
        level + 1 < cached.drafts.size() ? cached.drafts[level + 1]->text_offset : static_cast<int>(cached.text.size());
    drafter_(cached.text, {cached.drafts[level]->text_offset, end}, notation_, {stop, &recording});
    if (finished.shift != Point{}) {
        for (RecordedStep& step : recording.steps)
            step.level = std::make_shared<const Level>(shifted(*step.level, finished.shift));
    }
    recording.add("Stairs and features take their places", finished);
}

Dungeon DraftCache::linked_dungeon(const std::stop_token& stop) {
    Dungeon dungeon{.start = RoomRef{}};
    LevelDrafts drafts;
    for (const auto& [range, cached] : paragraphs_) {
        if (cached->drafts.empty()) dungeon.notes.push_back({"This paragraph has no word, so it is no level.", range});
        for (const auto& part : cached->drafts) {
            drafts.push_back(part);
            dungeon.levels.push_back({nullptr, range.begin + part->text_offset});
        }
    }
    if (drafts.empty())
        return {.notes = {{"The text has no word, so there is no map. Write a word, and it becomes a room."}}};
    drafts.front() = with_entrance(drafts.front());
    dungeon.name = drafts.front()->name;
    StairLinks links = link_levels(drafts, notation_.settings, stop);
    dungeon.stairs = std::move(links.stairs);
    for (size_t i = 0; i < drafts.size(); ++i) {
        throw_if_stopped(stop);
        dungeon.levels[i].level = linked_level(drafts[i], links.adjustments[i]);
    }
    if (notation_.settings.connect == ConnectMode::strict && bytes_left_ == 0) {
        for (Note& note : unreachable_rooms(dungeon, drafts)) dungeon.notes.push_back(std::move(note));
    }
    return dungeon;
}

std::shared_ptr<const LevelDraft> DraftCache::with_entrance(const std::shared_ptr<const LevelDraft>& first) {
    if (first_draft_ != first) {
        LevelDraft entered = *first;
        place_entrance(entered);
        with_entrance_ = std::make_shared<const LevelDraft>(std::move(entered));
        first_draft_ = first;
    }
    return with_entrance_;
}

std::shared_ptr<const Level> DraftCache::linked_level(const std::shared_ptr<const LevelDraft>& draft,
                                                      LevelAdjustment adjustment) {
    if (adjustment == LevelAdjustment{}) return {draft, &draft->level};
    LinkedLevel& known = linked_[{draft.get(), adjustment.shift, adjustment.added_stairs}];
    if (!known.level) known = {draft, std::make_shared<const Level>(adjusted_level(*draft, adjustment))};
    known.text_version = text_version_;
    return known.level;
}

}  // namespace undercroft::shorthand
