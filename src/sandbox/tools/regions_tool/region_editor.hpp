#pragma once

#include "generate/regions/rules.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/state/drag_handle.hpp"
#include "sandbox/tools/regions_tool/overlap_data.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox::regions_tool {

/// Adding, selecting, moving and resizing regions on the map, and the page that goes with it.
class RegionEditor {
public:
    void page(AppState& app, const regions::RegionRules& rules, const OverlapData& data);
    /// Follows the pointer, and draws the selection.
    void update_on_map(AppState& app, const PageView& page_view, const regions::RegionRules& rules);

    bool has_selection(const AppState& app) const { return selected(app) != nullptr; }
    bool dragging() const { return drag_ && drag_->before; }
    void delete_selection(AppState& app);
    /// Abandons the drag, or else the selection.
    void deselect(AppState& app);

private:
    struct RegionDrag {
        Vec from;
        /// Empty while a new region is being drawn.
        std::optional<DragHandle> drag_handle;
        Rect bounds;
        /// The recipe that each step of the drag starts from. Empty until the pointer has moved.
        std::optional<Recipe> before;
        Rect reached;
    };

    const Region* selected(const AppState& app) const;
    void ensure_valid_brush(const regions::RegionRules& rules);
    void brush_form(const regions::RegionRules& rules);
    void region_form(AppState& app, const regions::RegionRules& rules, const OverlapData& data);
    void choose_region(const AppState& app);
    void drawn_list(AppState& app, const regions::RegionRules& rules);
    void follow_drag(AppState& app, Vec place);
    void select_at(const AppState& app, Point cell);

    /// What a drag lays.
    std::string layer_;
    regions::Keywords keywords_;
    /// The selected region's handle, and the document it is in.
    std::string handle_;
    DocumentId document_ = 0;
    std::optional<RegionDrag> drag_;
};

}  // namespace undercroft::sandbox::regions_tool
