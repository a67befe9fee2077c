#pragma once

#include <string>
#include <string_view>

namespace undercroft {

/// The words that a browser would show, with its lines, and a blank line between its paragraphs. Both take UTF-8.
std::string text_of_html(std::string_view html);
std::string text_of_markdown(std::string_view markdown);

}  // namespace undercroft
