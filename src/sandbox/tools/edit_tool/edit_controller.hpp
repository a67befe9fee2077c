#pragma once

#include "generate/room_origins.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/tools/edit_tool/edit_modes.hpp"
#include "sandbox/tools/edit_tool/polygon_input.hpp"
#include "sandbox/tools/edit_tool/text_input.hpp"
#include "sandbox/widgets/room_highlight.hpp"

namespace undercroft::sandbox::edit_tool {

/// Edits the map in the current mode: follows the pointer, shows what a click would do, and makes the edit.
class EditController {
public:
    /// Once a frame, over the map, while the Edit tab is open.
    void update(AppState& app, PageView& page_view);
    /// Forgets the drag and the selection, for when the map under them is another.
    void deselect();

    /// A drag under way is dropped, since it meant something else.
    void set_mode(EditMode mode) {
        options.mode = mode;
        drag_.reset();
    }

    bool has_selection(const AppState& app) const { return selected_item(app).has_value(); }
    void remove_selection(AppState& app);

    EditOptions options;
    /// For pinning. They may be those of an earlier map.
    std::shared_ptr<const RoomOrigins> origins;

private:
    std::optional<PickedItem> selected_item(const AppState& app) const;
    const Lattice* slots(const AppState& app) const;
    bool can_resize(const AppState& app, const PickedItem& pick) const;
    void select(AppState& app, const std::optional<PickedItem>& pick);
    void press(AppState& app, Vec place, double tolerance);
    void click(AppState& app, Vec place, bool again);
    void highlight_room(const AppState& app, const PageView& page_view);
    void show_selection(const AppState& app, const PageView& page_view, double tolerance) const;
    void nudge(AppState& app);
    void update_polygon(AppState& app, const PageView& page_view, double tolerance);
    Recipe with_corridors_reserved(const AppState& app, Recipe recipe) const;
    void apply(AppState& app, const edits::Change& change);

    std::optional<EditDrag> drag_;
    std::optional<Point> refused_at_;
    /// The selected door or thing, and the map it was picked on. A selected room is the app's.
    std::optional<PickedItem> picked_;
    std::shared_ptr<const BuiltDungeon> picked_on_;
    /// What to select once the next map is ready, since ids do not last. In the cells that edits count in.
    std::optional<PickedItem> following_;
    std::optional<TextInput> input_;
    PolygonInput polygon_;
    RoomHighlight pointed_at_;
};

}  // namespace undercroft::sandbox::edit_tool
