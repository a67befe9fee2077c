#pragma once

#include <map>

#include "generate/regions/keywords.hpp"
#include "model/dungeon.hpp"

namespace undercroft::regions {

/// For each keyword, the set of catalog entries that carry it.
class KeywordSets {
public:
    KeywordSets() = default;
    explicit KeywordSets(const std::vector<CatalogEntry>& catalog);

    /// The entries that carry them all, as indices in rising order.
    std::vector<int> fitting(const Keywords& keywords) const;

    /// The fewest of these keywords that no entry carries together. None if an entry carries them all.
    Keywords missing_group(const Keywords& keywords) const;
    /// The same sets without these entries.
    KeywordSets without(const std::vector<int>& entries) const;

private:
    /// A bit for each entry.
    using EntryBits = std::vector<uint64_t>;

    void narrow(EntryBits& set, const std::string& keyword) const;
    bool find_group(const Keywords& keywords, size_t from, int more, const EntryBits& left, Keywords& group) const;

    EntryBits everything_;
    std::map<std::string, EntryBits, std::less<>> sets_;
};

}  // namespace undercroft::regions
