#pragma once

#include <optional>
#include <vector>

#include "generate/edits/edit.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox::edit_tool {

/// A polygon while its corners are being clicked.
class PolygonInput {
public:
    bool empty() const { return corners_.empty(); }
    void clear() { corners_.clear(); }
    void remove_last() {
        if (!empty()) corners_.pop_back();
    }

    /// Aims the next corner at the pointer, or at nothing. Near the first corner it takes that one.
    void aim(std::optional<Vec> place, bool half_cells, double tolerance);
    /// Adds the corner aimed at. True if that is the first or the last one again, which finishes the polygon.
    bool click();
    /// With the corner aimed at. Empty until there are three.
    std::optional<edits::Change> polygon() const;

    void draw_corners(const PageView& page_view, Colour colour) const;

private:
    bool aims_at_an_end() const { return !empty() && (aimed_ == corners_.front() || aimed_ == corners_.back()); }

    std::vector<Vec> corners_;
    std::optional<Vec> aimed_;
};

}  // namespace undercroft::sandbox::edit_tool
