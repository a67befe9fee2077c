#include "generate/regions/keyword_sets.hpp"

#include <bit>

namespace undercroft::regions {
namespace {

/// Trying every group doubles the work with each keyword.
constexpr size_t most_keywords_searched = 14;

bool is_empty(const std::vector<uint64_t>& set) {
    return std::ranges::all_of(set, [](uint64_t word) { return word == 0; });
}

}  // namespace

KeywordSets::KeywordSets(const std::vector<CatalogEntry>& catalog) : everything_((catalog.size() + 63) / 64) {
    for (size_t i = 0; i < catalog.size(); ++i) {
        const uint64_t bit = uint64_t{1} << i % 64;
        everything_[i / 64] |= bit;
        for (const std::string& keyword : catalog[i].keywords)
            sets_.try_emplace(keyword, everything_.size()).first->second[i / 64] |= bit;
    }
}

void KeywordSets::narrow(EntryBits& set, const std::string& keyword) const {
    const auto found = sets_.find(keyword);
    for (size_t i = 0; i < set.size(); ++i) set[i] &= found == sets_.end() ? 0 : found->second[i];
}

std::vector<int> KeywordSets::fitting(const Keywords& keywords) const {
    EntryBits set = everything_;
    for (const std::string& keyword : keywords) narrow(set, keyword);
    std::vector<int> entries;
    for (int i = 0; i < std::ssize(set); ++i) {
        for (uint64_t word = set[i]; word != 0; word &= word - 1) entries.push_back(i * 64 + std::countr_zero(word));
    }
    return entries;
}

bool KeywordSets::find_group(const Keywords& keywords, size_t from, int more, const EntryBits& left,
                             Keywords& group) const {
    if (more == 0) return is_empty(left);
    for (size_t i = from; i < keywords.size(); ++i) {
        EntryBits fewer = left;
        narrow(fewer, keywords[i]);
        if (!find_group(keywords, i + 1, more - 1, fewer, group)) continue;
        group.insert(group.begin(), keywords[i]);
        return true;
    }
    return false;
}

Keywords KeywordSets::missing_group(const Keywords& keywords) const {
    if (!fitting(keywords).empty()) return {};
    Keywords group;
    const int largest = keywords.size() <= most_keywords_searched ? static_cast<int>(keywords.size()) : 1;
    for (int size = 1; size <= largest; ++size) {
        if (find_group(keywords, 0, size, everything_, group)) return group;
    }
    // Too many to search, so settle for a group from which no keyword can be spared.
    group = keywords;
    for (int i = static_cast<int>(group.size()) - 1; i >= 0; --i) {
        Keywords without = group;
        without.erase(without.begin() + i);
        if (fitting(without).empty()) group = std::move(without);
    }
    return group;
}

KeywordSets KeywordSets::without(const std::vector<int>& entries) const {
    KeywordSets fewer = *this;
    for (const int entry : entries) fewer.everything_[entry / 64] &= ~(uint64_t{1} << entry % 64);
    return fewer;
}

}  // namespace undercroft::regions
