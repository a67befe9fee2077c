#pragma once

#include "generate/regions/world.hpp"
#include "sandbox/panels/page_view.hpp"
#include "sandbox/regions/survey.hpp"
#include "sandbox/state/desk.hpp"
#include "sandbox/state/grip.hpp"

namespace undercroft::sandbox::overlaps {

/// Adding, selecting, moving and resizing regions on the map, and the page that goes with it.
class Drafting {
public:
    void page(Desk& desk, const regions::RegionRules& world, const Survey& survey);
    /// Follows the pointer, and draws the selection.
    void work_on_map(Desk& desk, const PageView& page_view, const regions::RegionRules& world);

    bool has_selection(const Desk& desk) const { return selected(desk) != nullptr; }
    bool dragging() const { return drag_ && drag_->before; }
    void delete_selection(Desk& desk);
    /// Abandons the drag, or else the selection.
    void let_go(Desk& desk);

private:
    struct Drag {
        Vec from;
        /// Empty while a new region is being drawn.
        std::optional<Grip> grip;
        Rect bounds;
        /// The recipe that each step of the drag starts from. Empty until the pointer has moved.
        std::optional<Recipe> before;
        Rect reached;
    };

    const Region* selected(const Desk& desk) const;
    void vet_brush(const regions::RegionRules& world);
    void brush_form(Desk& desk, const regions::RegionRules& world);
    void region_form(Desk& desk, const regions::RegionRules& world, const Survey& survey);
    void choose_region(const Desk& desk);
    void drawn_list(Desk& desk, const regions::RegionRules& world);
    void follow_drag(Desk& desk, Vec place);
    void select_at(const Desk& desk, Point cell);

    /// What a drag lays.
    std::string layer_;
    regions::Keywords keywords_;
    /// The selected region's handle, and the document it is in.
    std::string handle_;
    DocumentId document_ = 0;
    std::optional<Drag> drag_;
};

}  // namespace undercroft::sandbox::overlaps
