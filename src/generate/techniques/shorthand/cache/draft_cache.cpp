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

const std::shared_ptr<const Draft>& empty_draft() {
    static const auto empty = std::make_shared<const Draft>(Draft{.level = {.width = 60, .height = 40}});
    return empty;
}

}  // namespace

Book::Book(const Recipe& recipe) : notation_(recipe), symbols_(recipe.shared_table(symbols_table)) {}

bool Book::reads_like(const Recipe& recipe) const {
    const Settings& settings = notation_.settings;
    return settings == schema().read(recipe.params) && symbols_ == recipe.shared_table(symbols_table) &&
           (settings.barred_side != BarredSide::random || notation_.seed == recipe.seed);
}

void Book::turn_to(std::string_view text, TextRange body) {
    std::erase_if(tied_, [&](const auto& entry) { return entry.second.turn != turn_; });
    ++turn_;
    paragraphs_.clear();
    waiting_.clear();
    bytes_left_ = 0;
    text = text.substr(body.begin, body.end - body.begin);
    for (const TextRange range : paragraphs_of(text)) {
        const std::string_view words = text.substr(range.begin, range.end - range.begin);
        auto found = passages_.find(words);
        if (found == passages_.end()) {
            auto fresh = std::make_unique<Passage>(Passage{std::string(words)});
            fresh->drafted = !has_word(words);
            if (!fresh->drafted) fresh->drafts = {empty_draft()};
            const std::string_view key = fresh->text;
            found = passages_.emplace(key, std::move(fresh)).first;
        }
        Passage* passage = found->second.get();
        paragraphs_.emplace_back(range.moved(body.begin), passage);
        if (std::exchange(passage->turn, turn_) == turn_ || passage->drafted) continue;
        waiting_.push_back(passage);
        bytes_left_ += words.size();
    }
    std::ranges::reverse(waiting_);
    std::erase_if(passages_, [&](const auto& entry) { return entry.second->turn != turn_; });
}

void Book::draft(const std::vector<Passage*>& passages, const std::stop_token& stop) {
    std::vector<std::vector<Plan>> planned(passages.size());
    parallel_for(static_cast<int>(passages.size()),
                 [&](int i) { planned[i] = plan_paragraph(passages[i]->text, notation_, stop); });
    std::vector<Plan*> plans;
    for (std::vector<Plan>& some : planned) {
        for (Plan& plan : some) plans.push_back(&plan);
    }
    Drafts drafts(plans.size());
    parallel_for(static_cast<int>(plans.size()), [&](int i) {
        drafts[i] = std::make_shared<const Draft>(draft_level(std::move(*plans[i]), notation_, stop));
    });
    auto next = drafts.begin();
    for (size_t i = 0; i < passages.size(); ++i) {
        passages[i]->drafts.assign(next, next + std::ssize(planned[i]));
        passages[i]->drafted = true;
        next += std::ssize(planned[i]);
        bytes_left_ -= passages[i]->text.size();
    }
}

void Book::draft_next(size_t bytes, const std::stop_token& stop) {
    std::vector<Passage*> chosen;
    for (size_t taken = 0; taken < bytes && !waiting_.empty(); waiting_.pop_back()) {
        if (waiting_.back()->drafted) continue;
        chosen.push_back(waiting_.back());
        taken += chosen.back()->text.size();
    }
    draft(chosen, stop);
}

void Book::draft_around(int level, const std::stop_token& stop) {
    std::vector<Passage*> by_level;
    for (const auto& paragraph : paragraphs_)
        by_level.insert(by_level.end(), paragraph.second->drafts.size(), paragraph.second);
    const int last = static_cast<int>(by_level.size()) - 1;
    level = std::min(level, last);
    std::vector<Passage*> chosen;
    for (const int near : {level, level - 1, level + 1, 0}) {
        Passage* passage = by_level[std::clamp(near, 0, last)];
        if (!passage->drafted && std::ranges::find(chosen, passage) == chosen.end()) chosen.push_back(passage);
    }
    draft(chosen, stop);
}

void Book::record(Recording& recording, const std::stop_token& stop) const {
    size_t level = recording.level;
    for (const auto& paragraph : paragraphs_) {
        const Passage& passage = *paragraph.second;
        if (level < passage.drafts.size()) {
            draft_level(std::move(plan_paragraph(passage.text, notation_, stop)[level]), notation_, stop, &recording);
            return;
        }
        level -= passage.drafts.size();
    }
}

Book::Contents Book::contents() {
    Contents contents;
    for (const auto& [range, passage] : paragraphs_) {
        if (passage->drafts.empty()) contents.wordless.push_back(range);
        for (const auto& part : passage->drafts) {
            contents.drafts.push_back(part);
            contents.text_offsets.push_back(range.begin + part->text_offset);
        }
    }
    if (contents.drafts.empty()) return contents;
    if (first_ != contents.drafts.front()) {
        Draft entered = *contents.drafts.front();
        place_entrance(entered);
        entered_ = std::make_shared<const Draft>(std::move(entered));
        first_ = contents.drafts.front();
    }
    contents.drafts.front() = entered_;
    return contents;
}

std::shared_ptr<const Level> Book::tied(const std::shared_ptr<const Draft>& draft, Ties ties) {
    if (ties == Ties{}) return {draft, &draft->level};
    Tied& known = tied_[{draft.get(), ties.shift, ties.added_stairs}];
    if (!known.level) known = {draft, std::make_shared<const Level>(tied_level(*draft, ties))};
    known.turn = turn_;
    return known.level;
}

}  // namespace undercroft::shorthand
