#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace undercroft::stocking {

/// The words of a name in lower case, the last first, since that is the noun. One that ends in s is followed by its
/// singular.
inline std::vector<std::string> cue_words(std::string_view name) {
    std::vector<std::string> words;
    const auto is_letter = [](char c) { return (c & 0x80) != 0 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); };
    for (size_t end = name.size(); end > 0;) {
        size_t start = end;
        while (start > 0 && is_letter(name[start - 1])) --start;
        if (end - start > 2) {
            std::string word(name.substr(start, end - start));
            for (char& c : word) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c;
            words.push_back(word);
            if (word.ends_with('s')) words.push_back(word.substr(0, word.size() - 1));
        }
        end = start == 0 ? 0 : start - 1;
    }
    return words;
}

}  // namespace undercroft::stocking
