#pragma once

#include <optional>
#include <string>

#include "generate/edits/edit.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox::edit_tool {

enum class TextTarget : uint8_t { room_name, object_name, note };

/// A box over the map, in which a name or a note is being typed.
class TextInput {
public:
    /// Opens it with the words that are there. Empty if there is nothing to name.
    static std::optional<TextInput> start(const Level& level, TextTarget target, Vec place);

    Point at() const { return at_; }
    /// False once it has closed.
    bool draw(const PageView& page_view);
    /// The edit that its words make, if they differ from the map's and were not dropped.
    std::optional<edits::Change> change(const Level& level) const;

private:
    TextTarget target_ = TextTarget::room_name;
    Point at_;
    std::string text_;
    bool is_dropped_ = false;
};

}  // namespace undercroft::sandbox::edit_tool
