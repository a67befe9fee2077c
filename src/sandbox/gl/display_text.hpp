#pragma once

#include <string>
#include <string_view>

namespace undercroft::sandbox {

/// ImGui sets characters one by one from the left, and as Debian builds it has none above U+FFFF. Each of those gets a
/// stand-in from the private-use area while ImGui holds it.
class StandInTable {
public:
    char32_t stand_in_for(char32_t code);
    char32_t original_of(char32_t code) const;
    std::string with_stand_ins(std::string_view words);
    std::string without_stand_ins(std::string_view words) const;
    /// For words that are only shown: with stand-ins, Hebrew and Arabic from the right, and Arabic joined.
    std::string for_display(std::string_view words);

private:
    std::u32string originals_;
};

/// The window's, which it leaves with its ImGui context.
StandInTable& stand_ins();

}  // namespace undercroft::sandbox
