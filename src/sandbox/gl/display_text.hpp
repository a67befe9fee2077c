#pragma once

#include <string>
#include <string_view>

// ImGui sets characters one by one from the left, and as Debian builds it has none above U+FFFF. Each of those gets a
// stand-in from the private-use area while ImGui holds it. Only for the interface's thread.
namespace undercroft::sandbox {

char32_t stand_in_for(char32_t code);
char32_t original_of(char32_t code);
std::string with_stand_ins(std::string_view words);
std::string without_stand_ins(std::string_view words);

/// For words that are only shown: with stand-ins, Hebrew and Arabic from the right, and Arabic joined.
std::string for_display(std::string_view words);

}  // namespace undercroft::sandbox
