#pragma once

#include <cstdint>
#include <optional>

#include "generate/regions/keywords.hpp"
#include "model/level.hpp"

namespace undercroft::regions {

struct QueryMistake {
    /// The bytes of the query at fault. Empty at its end, where something is missing.
    TextRange place;
    /// The place, the cause and the fix.
    std::string message;
};

/// Keywords joined by `and`, `or` and `not`, with brackets, in any letter case. `+` also means and, so that a room's
/// formula is a query.
class KeywordQuery {
public:
    KeywordQuery() = default;
    /// Never throws: see mistake(). If the first key's area is known, so is every key's.
    KeywordQuery(std::string_view text, const Keywords& known);

    const std::optional<QueryMistake>& mistake() const { return mistake_; }
    /// Whether it says nothing, or has a mistake.
    bool empty() const { return terms_.empty(); }
    /// An empty query matches everything.
    bool matches(const Keywords& keywords) const { return empty() || holds(terms_.back(), keywords); }
    Keywords words() const;

private:
    enum class QueryOperator : uint8_t { keyword, both, either, negation };
    struct QueryTerm {
        QueryOperator operation = QueryOperator::keyword;
        std::string keyword;
        int left = 0;
        int right = 0;
    };
    class QueryParser;

    bool holds(const QueryTerm& term, const Keywords& keywords) const;

    /// Each after those it is made of.
    std::vector<QueryTerm> terms_;
    std::optional<QueryMistake> mistake_;
};

}  // namespace undercroft::regions
