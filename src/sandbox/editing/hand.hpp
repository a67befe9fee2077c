#pragma once

#include "generate/room_origins.hpp"
#include "sandbox/editing/tools.hpp"
#include "sandbox/panels/room_light.hpp"
#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox::edit_tools {

/// Works the map with the tool in hand: follows the pointer, shows what a click would do, and makes the edit.
class Hand {
public:
    /// Once a frame, over the map, while the Edit tab is open.
    void work(Desk& desk, PageView& page_view);
    /// Forgets the drag and the selection, for when the map under them is another.
    void let_go();

    /// A drag under way is dropped, since it meant something else.
    void take(Tool tool) {
        kit.tool = tool;
        drag_.reset();
    }

    bool has_selection(const Desk& desk) const { return selection(desk).has_value(); }
    void remove_selection(Desk& desk);

    Kit kit;
    /// For pinning. They may be those of an earlier map.
    std::shared_ptr<const editing::RoomOrigins> origins;

private:
    enum class Words : uint8_t { room_name, object_name, note };

    /// What is being typed.
    struct Writing {
        Words words = Words::room_name;
        Point at;
        std::string text;
    };

    std::optional<Pick> selection(const Desk& desk) const;
    const Lattice* slots(const Desk& desk) const;
    bool can_resize(const Desk& desk, const Pick& pick) const;
    void select(Desk& desk, const std::optional<Pick>& pick);
    void press(Desk& desk, Vec place, double tolerance);
    void click(Desk& desk, Vec place, bool again);
    void light_room(const Desk& desk, const PageView& page_view);
    void show_selection(const Desk& desk, const PageView& page_view, double tolerance) const;
    void nudge(Desk& desk);
    void start_writing(const Desk& desk, Words words, Vec place);
    void write(Desk& desk, const PageView& page_view);
    Recipe with_corridors_reserved(const Desk& desk, Recipe recipe) const;
    void make(Desk& desk, const edits::Change& change);

    std::optional<Drag> drag_;
    std::optional<Point> refused_at_;
    /// The selected door or thing, and the map it was picked on. A selected room is the desk's.
    std::optional<Pick> picked_;
    std::shared_ptr<const Built> picked_on_;
    /// What to select once the next map is ready, since ids do not last. In the cells that edits count in.
    std::optional<Pick> following_;
    std::optional<Writing> writing_;
    RoomLight pointed_at_;
};

}  // namespace undercroft::sandbox::edit_tools
