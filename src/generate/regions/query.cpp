#include "generate/regions/query.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "model/room_roles.hpp"

namespace undercroft::regions {

class KeywordQuery::QueryParser {
public:
    QueryParser(KeywordQuery& query, std::string_view text, const Keywords& known)
        : query_(query), text_(text), known_(known) {}

    void run() {
        advance();
        if (word_.empty()) return;
        alternatives();
        if (word_ == ")") fail("this bracket closes nothing. Remove it.");
        if (!word_.empty()) fail_at_word(fmt::format("put 'and' or 'or' before '{}'.", shortened(word_)));
        if (query_.mistake_) query_.terms_.clear();
    }

private:
    /// It bounds the depth of recursion too.
    static constexpr int most_words = 400;
    static constexpr int most_words_joined = 8;
    static constexpr std::string_view spaces = " \t\r\n";

    TextRange word_after(size_t from) const {
        const size_t begin = std::min(text_.find_first_not_of(spaces, from), text_.size());
        size_t end = std::min(text_.find_first_of(" \t\r\n()+", begin), text_.size());
        if (end == begin && begin < text_.size()) ++end;
        return {static_cast<int>(begin), static_cast<int>(end)};
    }

    std::string word_at(TextRange place) const {
        return as_keyword(text_.substr(place.begin, place.end - place.begin));
    }

    void advance() {
        place_ = word_after(place_.end);
        word_ = query_.mistake_ ? "" : word_at(place_);
        if (++words_ > most_words) fail(fmt::format("the query has more than {} words. Shorten it.", most_words));
    }

    static bool is_grammar(std::string_view word) {
        return word.empty() || word == "AND" || word == "OR" || word == "NOT" || word == "+" || word == "(" ||
               word == ")";
    }

    bool is_known(const std::string& word) const {
        return has(known_, word) || (key_of_area(word) && has(known_, key_area_role(1)));
    }

    /// The map writes THRONE_ROOM as "Throne room", so that is a keyword too. The longest one counts.
    void join_words() {
        std::string joined = word_;
        TextRange next = word_after(place_.end);
        for (int count = 1; count < most_words_joined && !is_grammar(word_at(next)); ++count) {
            joined += "_" + word_at(next);
            if (is_known(joined)) {
                word_ = joined;
                place_.end = next.end;
            }
            next = word_after(next.end);
        }
    }

    /// For a word that has no place here. Signs from other query languages are the likeliest cause.
    void fail_at_word(std::string_view complaint) {
        const size_t sign = has(known_, word_) ? std::string::npos : word_.find_first_of("&|!,\"");
        if (sign == std::string::npos) return fail(complaint);
        place_.begin = static_cast<int>(text_.find(word_[sign], place_.begin));
        place_.end = place_.begin + 1;
        switch (word_[sign]) {
        case '&': return fail("write 'and' in place of '&'.");
        case '|': return fail("write 'or' in place of '|'.");
        case '!': return fail("write 'not' in place of '!'.");
        case ',': return fail("write 'and' or 'or' in place of the comma.");
        default: return fail("a keyword needs no quotes. Remove them.");
        }
    }

    /// Only the first mistake counts. After it the query seems to have ended.
    void fail(std::string_view complaint) {
        word_.clear();
        if (query_.mistake_) return;
        const auto starts_character = [](char c) { return (c & 0xC0) != 0x80; };
        const auto column = std::ranges::count_if(text_.substr(0, place_.begin), starts_character) + 1;
        query_.mistake_ = {place_, fmt::format("At character {}: {}", column, complaint)};
    }

    int add(QueryTerm term) {
        query_.terms_.push_back(std::move(term));
        return static_cast<int>(query_.terms_.size()) - 1;
    }

    int alternatives() {
        int left = conditions();
        while (word_ == "OR") {
            advance();
            const int right = conditions();
            left = add({QueryOperator::either, {}, left, right});
        }
        return left;
    }

    int conditions() {
        int left = condition();
        while (word_ == "AND" || word_ == "+") {
            advance();
            const int right = condition();
            left = add({QueryOperator::both, {}, left, right});
        }
        return left;
    }

    int condition() {
        if (word_ == "NOT") {
            advance();
            return add({QueryOperator::negation, {}, condition()});
        }
        if (word_ == "(") {
            advance();
            const int inner = alternatives();
            if (word_.empty()) fail("a bracket is still open. Close it with ')'.");
            if (word_ != ")") fail_at_word(fmt::format("put 'and' or 'or' before '{}'.", shortened(word_)));
            advance();
            return inner;
        }
        if (!is_grammar(word_)) join_words();
        if (is_grammar(word_)) {
            fail("a keyword is missing. Add one.");
        } else if (!is_known(word_)) {
            fail_at_word(
                fmt::format("there is no keyword {}. {}", shortened(word_), nearest_keyword_hint(word_, known_)));
        }
        const int term = add({QueryOperator::keyword, word_});
        advance();
        return term;
    }

    KeywordQuery& query_;
    std::string_view text_;
    const Keywords& known_;
    std::string word_;
    TextRange place_;
    int words_ = 0;
};

KeywordQuery::KeywordQuery(std::string_view text, const Keywords& known) {
    QueryParser(*this, text, known).run();
}

Keywords KeywordQuery::words() const {
    Keywords all;
    for (const QueryTerm& term : terms_) add_once(all, term.keyword);
    return all;
}

bool KeywordQuery::holds(const QueryTerm& term, const Keywords& keywords) const {
    switch (term.operation) {
    case QueryOperator::keyword: return has(keywords, term.keyword);
    case QueryOperator::both: return holds(terms_[term.left], keywords) && holds(terms_[term.right], keywords);
    case QueryOperator::either: return holds(terms_[term.left], keywords) || holds(terms_[term.right], keywords);
    default: return !holds(terms_[term.left], keywords);
    }
}

}  // namespace undercroft::regions
