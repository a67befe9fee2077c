#pragma once

#include <string>
#include <vector>

#include "io/import/parse_dot.hpp"

namespace undercroft {

/// The lines that Graphviz would show for a label, without markup or spaces round them. `node` stands for \N, and
/// `graph` for \G.
std::vector<std::string> label_lines(const DotValue& label, std::string_view node, std::string_view graph);

/// A name or a value as it is meant. A backslash makes a backslash, a comma or a percent sign stand for itself.
std::string dot_unescaped(std::string_view text);

/// The same, without spaces round it.
std::string dot_word(std::string_view text);

/// The words between commas.
std::vector<std::string> dot_words(std::string_view text);

}  // namespace undercroft
