#pragma once

#include "generate/techniques/shorthand/notation/notation.hpp"

namespace undercroft::sandbox::shorthand_tool {

struct NotationExample {
    std::string text;
    std::string rule;
};

struct ReferenceSection {
    std::string title;
    std::vector<NotationExample> examples;
};

/// Every rule with an example. The door marks and features are those of the notation's own table.
std::vector<ReferenceSection> reference_card(const shorthand::Notation& notation);

/// Tries examples as a last paragraph of the user's text. Each replaces the one before, unless the text has been
/// touched in between, so browsing piles nothing up and nothing typed is ever lost.
class ExampleInserter {
public:
    SharedText with_example(const SharedText& text, std::string_view example);
    /// The user's own text, if this is it with an untouched example after it.
    std::optional<SharedText> without_example(const SharedText& text) const;

private:
    std::optional<SharedText> own_;
    std::optional<SharedText> tried_;
};

}  // namespace undercroft::sandbox::shorthand_tool
