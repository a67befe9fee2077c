#pragma once

#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {

/// It is called only while the list is open.
using OptionSource = std::function<std::vector<std::string>()>;

/// A + button with a list that narrows as the user types. Returns what was picked, or typed and entered.
std::optional<std::string> word_picker(const std::string& id, const OptionSource& options, const std::string& tip);
/// Each item is a tag that a click removes, after a picker that adds more. True when they change.
bool tag_list(const std::string& id, std::vector<std::string>& items, const OptionSource& options,
              const std::string& tip);
/// A swatch that opens a palette. Returns a new colour.
std::optional<uint32_t> colour_picker(const std::string& id, std::optional<uint32_t> colour, Notices& notices);

}  // namespace undercroft::sandbox
