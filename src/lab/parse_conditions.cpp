#include <charconv>
#include <cmath>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "lab/conditions.hpp"

namespace undercroft::lab {
namespace {

using enum Comparison;

struct ComparisonPhrase {
    std::string_view words;
    Comparison comparison;
};

/// Longer ones come before those that they start with.
constexpr auto leading_phrases = std::to_array<ComparisonPhrase>({
    {">=", at_least},
    {"≥", at_least},
    {"<=", at_most},
    {"≤", at_most},
    {"==", exactly},
    {"!=", other_than},
    {">", over},
    {"<", under},
    {"=", exactly},
    {"at least", at_least},
    {"no fewer than", at_least},
    {"no less than", at_least},
    {"at most", at_most},
    {"no more than", at_most},
    {"not more than", at_most},
    {"up to", at_most},
    {"more than", over},
    {"greater than", over},
    {"over", over},
    {"above", over},
    {"fewer than", under},
    {"less than", under},
    {"under", under},
    {"below", under},
    {"exactly", exactly},
    {"not", other_than},
});
constexpr auto trailing_phrases = std::to_array<ComparisonPhrase>(
    {{"or more", at_least}, {"+", at_least}, {"or fewer", at_most}, {"or less", at_most}});

struct MetricAlias {
    std::string_view words;
    Metric metric;
};

constexpr auto aliases = std::to_array<MetricAlias>({{"secret door", Metric::secrets},
                                                     {"key", Metric::locks},
                                                     {"cell", Metric::floor_cells},
                                                     {"step", Metric::walk_length},
                                                     {"route", Metric::route_length},
                                                     {"retraced", Metric::retraced_share},
                                                     {"optional", Metric::optional_share}});

constexpr auto number_words =
    names("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");
constexpr auto filler_words = names("%", "percent", "the", "of", "is", "has", "from", "dungeon", "map");

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

/// Gathers the parts of one clause in any order. A part that it has already begins the next.
class ConditionParser {
public:
    ConditionParser(std::string_view text, const std::vector<Metric>& known)
        : text_(text), lowered_(ascii_lower(text)), rest_(lowered_), known_(known) {}

    Conditions read(Measured measured) && {
        for (skip_spaces(); !rest_.empty(); skip_spaces()) read_part();
        end_clause();
        if (measured == Measured::dungeon) refuse_contradictions();
        return std::move(conditions_);
    }

private:
    struct PartialCondition {
        std::optional<Metric> metric;
        std::optional<Comparison> comparison;
        std::optional<double> bound;
        std::optional<double> upper_bound;
        bool between = false;
        /// As in "a loop".
        bool article = false;
    };

    [[noreturn]] void fail(std::string_view what) const {
        throw UsageError("'{}' {}. Write it like 'loops>=3', or 'at least 3 loops and 2 locks, under 30 rooms'.",
                         shortened(text_, 80), what);
    }

    void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

    /// Spaces, hyphens and underscores are alike, and a word must end where the phrase does.
    bool take(std::string_view phrase) {
        const auto plain = [](char c) { return c == '_' || c == '-' ? ' ' : c; };
        if (phrase.size() == 1 ? !rest_.starts_with(phrase)
                               : !std::ranges::equal(rest_.substr(0, phrase.size()), phrase, {}, plain, plain))
            return false;
        const bool is_word = phrase.back() >= 'a' && phrase.back() <= 'z';
        if (is_word && rest_.size() > phrase.size() && is_letter(rest_[phrase.size()])) return false;
        rest_.remove_prefix(phrase.size());
        return true;
    }

    bool take_noun(std::string_view noun) {
        if (noun.ends_with('s')) noun.remove_suffix(1);
        return take(noun) || take(std::string(noun) + "s");
    }

    std::optional<double> take_number() {
        skip_spaces();
        for (size_t i = 0; i < number_words.size(); ++i) {
            if (take(number_words[i])) return static_cast<double>(i);
        }
        // In "10..20" the first dot is no decimal point.
        const std::string_view digits = rest_.substr(0, rest_.find(".."));
        double number = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (error != std::errc() || !std::isfinite(number)) return std::nullopt;
        rest_.remove_prefix(end - digits.data());
        // A comma before just three digits groups thousands.
        while (rest_.starts_with(',') && std::min(rest_.find_first_not_of("0123456789", 1), rest_.size()) == 4) {
            number = number * 1000 + std::stoi(std::string(rest_.substr(1, 3)));
            rest_.remove_prefix(4);
        }
        if (!std::isfinite(number)) fail("has a number that is too large");
        return number;
    }

    std::optional<Metric> take_metric() {
        if (take_noun(aliases.front().words)) return aliases.front().metric;
        for (const std::string_view name : names_of(Metric{})) {
            if (take_noun(name)) return metric_named(name, known_);
        }
        for (const MetricAlias& alias : aliases) {
            if (take_noun(alias.words)) return alias.metric;
        }
        return std::nullopt;
    }

    bool read_comparison() {
        for (const ComparisonPhrase& phrase : trailing_phrases) {
            if (!clause_.bound || !take(phrase.words)) continue;
            clause_.comparison = phrase.comparison;
            return true;
        }
        for (const ComparisonPhrase& phrase : leading_phrases) {
            if (!take(phrase.words)) continue;
            if (clause_.bound && (clause_.metric || clause_.comparison)) end_clause();
            if (clause_.comparison) fail("has two comparisons in a row");
            // "3 <= loops" reads from the number's side.
            constexpr std::array mirrored{over, at_least, exactly, other_than, at_most, under};
            clause_.comparison = clause_.bound ? mirrored[static_cast<size_t>(phrase.comparison)] : phrase.comparison;
            return true;
        }
        return false;
    }

    void read_bound(double bound) {
        if (clause_.bound) end_clause();
        clause_.bound = bound;
        skip_spaces();
        if (!(take("to") || take("..") || take("-") || (clause_.between && take("and")))) return;
        clause_.upper_bound = take_number();
        if (!clause_.upper_bound) fail("has a range with no end");
        if (*clause_.upper_bound < bound) fail("has a range that runs backwards");
    }

    void read_part() {
        if (read_comparison()) return;
        if (take("and") || take("&&") || take("&")) return end_clause();
        if (take(",") || take(";") || take("but") || take("with")) {
            end_clause();
            // "At least" runs on through a list, but nobody means "under 30 rooms, 2 locks" that way.
            if (carried_ != at_least) carried_ = exactly;
            return;
        }
        if (take("between")) {
            if (clause_.bound) end_clause();
            clause_.between = true;
            return;
        }
        if (take("no") || take("without")) {
            read_bound(0);
            clause_.comparison = exactly;
            return;
        }
        if (take("a") || take("an")) {
            if (clause_.metric && clause_.bound) end_clause();
            clause_.article = !clause_.metric;
            return;
        }
        if (const auto bound = take_number()) return read_bound(*bound);
        if (const auto metric = take_metric()) {
            if (clause_.metric) end_clause();
            clause_.metric = metric;
            return;
        }
        if (take(".") || std::ranges::any_of(filler_words, [&](std::string_view word) { return take(word); })) return;
        if (take("or")) fail("has an 'or', but all conditions must hold together");
        const size_t length = std::ranges::find_if_not(rest_, is_letter) - rest_.begin();
        if (length == 0) fail(fmt::format("has a '{}' that means nothing here", rest_.front()));
        if (clause_.metric && clause_.comparison && !clause_.bound)
            fail(fmt::format("gives no number for {}", name_of(*clause_.metric)));
        metric_named(rest_.substr(0, length), known_);
    }

    void end_clause() {
        PartialCondition clause = std::exchange(clause_, {});
        if (!clause.metric && !clause.bound && !clause.comparison) return;
        // As in "rooms over 10 and under 20".
        if (!clause.metric && clause.comparison && !conditions_.empty()) clause.metric = conditions_.back().metric;
        if (!clause.metric) fail("does not say what to count");
        if (!clause.bound && clause.article)
            return conditions_.push_back({*clause.metric, clause.comparison.value_or(at_least), 1});
        if (!clause.bound) fail(fmt::format("gives no number for {}", name_of(*clause.metric)));
        if (clause.upper_bound) {
            conditions_.push_back({*clause.metric, at_least, *clause.bound});
            conditions_.push_back({*clause.metric, at_most, *clause.upper_bound});
            carried_ = exactly;
            return;
        }
        carried_ = clause.comparison.value_or(carried_);
        conditions_.push_back({*clause.metric, carried_, *clause.bound});
    }

    /// They would cost a whole search, to find nothing.
    void refuse_contradictions() const {
        for (const Condition& low : conditions_) {
            for (const Condition& high : conditions_) {
                if (low.metric != high.metric || (low.comparison != over && low.comparison != at_least) ||
                    (high.comparison != under && high.comparison != at_most))
                    continue;
                const double least = low.comparison == over ? std::floor(low.bound) + 1 : std::ceil(low.bound);
                if (high.comparison == under ? least >= high.bound : least > high.bound)
                    throw UsageError("No dungeon can have both {} and {}. Ease one of them.", to_text(Conditions{low}),
                                     to_text(Conditions{high}));
            }
        }
    }

    std::string_view text_;
    std::string lowered_;
    std::string_view rest_;
    const std::vector<Metric>& known_;
    PartialCondition clause_;
    /// For a clause with no comparison of its own, as the second in "at least 3 loops and 2 locks".
    Comparison carried_ = exactly;
    Conditions conditions_;
};

}  // namespace

Conditions parse_conditions(std::string_view text, const std::vector<Metric>& known, Measured measured) {
    return ConditionParser(text, known).read(measured);
}

}  // namespace undercroft::lab
