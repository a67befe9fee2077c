#pragma once

#include <map>
#include <string>
#include <tuple>

namespace undercroft::transcript {

/// Which stairs a word holds. Up is its first letter, and down its last.
struct WordStairs {
    bool up = false;
    bool down = false;
};

/// Hands out words that hold no direction letter but the ones asked for, each in its turn.
class WordList {
public:
    /// In lower case. Where no real word will do, it is a compound of several. Both flights need two letters.
    std::string word(int letters, WordStairs stairs = {});

private:
    std::map<std::tuple<int, bool, bool>, size_t> turns_;
};

}  // namespace undercroft::transcript
