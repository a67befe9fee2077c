#include "generate/techniques/shorthand/cache/draft_cache.hpp"

#include "base/parallel.hpp"
#include "base/unicode.hpp"

namespace undercroft::shorthand {
namespace {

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

DraftCache::DraftCache(const Recipe& recipe) : notation_(recipe), symbols_(recipe.shared_table(symbols_table)) {}

bool DraftCache::is_valid_for(const Recipe& recipe) const {
    const Settings& settings = notation_.settings;
    return settings == schema().read(recipe.params) && symbols_ == recipe.shared_table(symbols_table) &&
           (settings.barred_side != BarredSide::random || notation_.seed == recipe.seed);
}

void DraftCache::set_text(std::string_view text, TextRange body) {
    std::erase_if(linked_, [&](const auto& entry) { return entry.second.text_version != text_version_; });
    ++text_version_;
    paragraphs_.clear();
    waiting_.clear();
    bytes_left_ = 0;
    text = text.substr(body.begin, body.end - body.begin);
    for (const TextRange range : paragraphs_of(text)) {
        const std::string_view words = text.substr(range.begin, range.end - range.begin);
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
    std::vector<std::vector<LevelPlan>> planned(chosen.size());
    parallel_for(static_cast<int>(chosen.size()),
                 [&](int i) { planned[i] = plan_paragraph(chosen[i]->text, notation_, stop); });
    std::vector<LevelPlan*> plans;
    for (std::vector<LevelPlan>& some : planned) {
        for (LevelPlan& plan : some) plans.push_back(&plan);
    }
    LevelDrafts drafts(plans.size());
    parallel_for(static_cast<int>(plans.size()), [&](int i) {
        drafts[i] = std::make_shared<const LevelDraft>(draft_level(std::move(*plans[i]), notation_, stop));
    });
    auto next = drafts.begin();
    for (size_t i = 0; i < chosen.size(); ++i) {
        chosen[i]->drafts.assign(next, next + std::ssize(planned[i]));
        chosen[i]->drafted = true;
        next += std::ssize(planned[i]);
        bytes_left_ -= chosen[i]->text.size();
    }
}

void DraftCache::draft_next(size_t bytes, const std::stop_token& stop) {
    std::vector<CachedParagraph*> chosen;
    for (size_t taken = 0; taken < bytes && !waiting_.empty(); waiting_.pop_back()) {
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

void DraftCache::record(Recording& recording, const std::stop_token& stop) const {
    size_t level = recording.level;
    for (const auto& paragraph : paragraphs_) {
        const CachedParagraph& cached = *paragraph.second;
        if (level < cached.drafts.size()) {
            draft_level(std::move(plan_paragraph(cached.text, notation_, stop)[level]), notation_, stop, &recording);
            return;
        }
        level -= cached.drafts.size();
    }
}

DraftCache::DraftedLevels DraftCache::drafted() {
    DraftedLevels drafted;
    for (const auto& [range, cached] : paragraphs_) {
        if (cached->drafts.empty()) drafted.wordless.push_back(range);
        for (const auto& part : cached->drafts) {
            drafted.drafts.push_back(part);
            drafted.text_offsets.push_back(range.begin + part->text_offset);
        }
    }
    if (drafted.drafts.empty()) return drafted;
    if (first_draft_ != drafted.drafts.front()) {
        LevelDraft with_entrance = *drafted.drafts.front();
        place_entrance(with_entrance);
        with_entrance_ = std::make_shared<const LevelDraft>(std::move(with_entrance));
        first_draft_ = drafted.drafts.front();
    }
    drafted.drafts.front() = with_entrance_;
    return drafted;
}

std::shared_ptr<const Level> DraftCache::linked_level(const std::shared_ptr<const LevelDraft>& draft,
                                                      LinkEffects effects) {
    if (effects == LinkEffects{}) return {draft, &draft->level};
    LinkedLevel& known = linked_[{draft.get(), effects.shift, effects.added_stairs}];
    if (!known.level) known = {draft, std::make_shared<const Level>(with_link_effects(*draft, effects))};
    known.text_version = text_version_;
    return known.level;
}

}  // namespace undercroft::shorthand
