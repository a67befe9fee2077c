#include "base/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "base/unicode.hpp"

namespace undercroft {
namespace {

/// Edits from one to the other, where swapping neighbours is one edit.
size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<size_t> older(b.size() + 1);
    std::vector<size_t> old(b.size() + 1);
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

bool is_one_slip_from(std::string_view typed, std::string_view name) {
    typed = typed.substr(0, 100);
    return std::abs(std::ssize(typed) - std::ssize(name)) <= 1 &&
           edit_distance(ascii_lower(typed), ascii_lower(name)) == 1;
}

std::optional<std::string> nearest_name(std::string_view name, const std::vector<std::string>& known) {
    const std::string typed = ascii_lower(name.substr(0, 100));
    std::optional<std::string> best;
    size_t least = std::max<size_t>(2, typed.size() / 3) + 1;
    for (const std::string& candidate : known) {
        const std::string lower = ascii_lower(candidate);
        size_t distance = edit_distance(typed, lower);
        // A forgotten prefix or ending is a near miss however long it is.
        if (typed.size() >= 3 && lower.find(typed) != std::string::npos) distance = std::min<size_t>(distance, 2);
        if (distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

std::string suggestion(std::string_view name, const std::vector<std::string>& known) {
    if (const auto nearest = nearest_name(name, known)) return fmt::format("Did you mean '{}'?", *nearest);
    return fmt::format("Choose from {}.", listed(known));
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    std::string text;
    for (size_t i = 0; i < items.size(); ++i) {
        if (i > 0) text += i + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
        text += items[i];
    }
    return text;
}

std::string with_commas(int64_t number) {
    std::string digits = std::to_string(number);
    const int first = number < 0 ? 1 : 0;
    for (int i = static_cast<int>(digits.size()) - 3; i > first; i -= 3) digits.insert(i, ",");
    return digits;
}

std::string counted(int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string with_article(std::string_view noun) {
    return (noun.find_first_of("aeiouAEIOU") == 0 ? "an " : "a ") + std::string(noun);
}

std::string as_title(std::string_view name) {
    std::string title(name);
    std::ranges::replace(title, '_', ' ');
    return capitalised(std::move(title));
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
    return text;
}

std::string ascii_lower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    }
    return lower;
}

std::string truncated(std::string_view text, size_t most_bytes) {
    if (text.size() <= most_bytes) return std::string(text);
    while (most_bytes > 0 && (text[most_bytes] & 0xC0) == 0x80) --most_bytes;
    return std::string(text.substr(0, most_bytes)) + "…";
}

std::string shortened(std::string_view text, size_t most_bytes) {
    return printable(truncated(text, most_bytes));
}

std::string ascii_upper(std::string_view text) {
    std::string upper(text);
    for (char& c : upper) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return upper;
}

}  // namespace undercroft
