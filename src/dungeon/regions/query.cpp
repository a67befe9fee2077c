#include "dungeon/regions/query.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"

namespace undercroft::regions {

class Query::Parser {
public:
    Parser(Query& query, std::string_view text, const Keywords& known) : query_(query), text_(text), known_(known) {}

    void run() {
        advance();
        if (word_.empty()) return;
        alternatives();
        if (word_ == ")") fail("this bracket closes nothing. Remove it.");
        if (!word_.empty()) fail(fmt::format("put 'and' or 'or' before '{}'.", shortened(word_)));
        if (query_.mistake_) query_.terms_.clear();
    }

private:
    /// It bounds the depth of recursion too.
    static constexpr int most_words = 400;
    static constexpr std::string_view spaces = " \t\r\n";

    void advance() {
        const size_t begin = std::min(text_.find_first_not_of(spaces, place_.end), text_.size());
        size_t end = std::min(text_.find_first_of(" \t\r\n()+", begin), text_.size());
        if (end == begin && begin < text_.size()) ++end;
        place_ = {static_cast<int>(begin), static_cast<int>(end)};
        word_ = query_.mistake_ ? "" : as_keyword(text_.substr(begin, end - begin));
        if (++words_ > most_words) fail(fmt::format("the query has more than {} words. Shorten it.", most_words));
    }

    /// Only the first mistake counts. After it the query seems to have ended.
    void fail(std::string_view complaint) {
        word_.clear();
        if (query_.mistake_) return;
        const auto starts_character = [](char c) { return (c & 0xC0) != 0x80; };
        const auto column = std::ranges::count_if(text_.substr(0, place_.begin), starts_character) + 1;
        query_.mistake_ = {place_, fmt::format("At character {}: {}", column, complaint)};
    }

    int add(Term term) {
        query_.terms_.push_back(std::move(term));
        return static_cast<int>(query_.terms_.size()) - 1;
    }

    int alternatives() {
        int left = conditions();
        while (word_ == "OR") {
            advance();
            const int right = conditions();
            left = add({Operator::either, {}, left, right});
        }
        return left;
    }

    int conditions() {
        int left = condition();
        while (word_ == "AND" || word_ == "+") {
            advance();
            const int right = condition();
            left = add({Operator::both, {}, left, right});
        }
        return left;
    }

    int condition() {
        if (word_ == "NOT") {
            advance();
            return add({Operator::negation, {}, condition()});
        }
        if (word_ == "(") {
            advance();
            const int inner = alternatives();
            if (word_.empty()) fail("a bracket is still open. Close it with ')'.");
            if (word_ != ")") fail(fmt::format("put 'and' or 'or' before '{}'.", shortened(word_)));
            advance();
            return inner;
        }
        if (word_.empty() || word_ == ")" || word_ == "AND" || word_ == "OR" || word_ == "+") {
            fail("a keyword is missing. Add one.");
        } else if (!has(known_, word_)) {
            fail(fmt::format("there is no keyword {}. {}", shortened(word_), nearest_keyword_hint(word_, known_)));
        }
        const int term = add({Operator::keyword, word_});
        advance();
        return term;
    }

    Query& query_;
    std::string_view text_;
    const Keywords& known_;
    std::string word_;
    TextRange place_;
    int words_ = 0;
};

Query::Query(std::string_view text, const Keywords& known) {
    Parser(*this, text, known).run();
}

bool Query::holds(const Term& term, const Keywords& keywords) const {
    switch (term.operation) {
    case Operator::keyword: return has(keywords, term.keyword);
    case Operator::both: return holds(terms_[term.left], keywords) && holds(terms_[term.right], keywords);
    case Operator::either: return holds(terms_[term.left], keywords) || holds(terms_[term.right], keywords);
    default: return !holds(terms_[term.left], keywords);
    }
}

}  // namespace undercroft::regions
