#pragma once

#include "sandbox/gl/painted_view.hpp"
#include "sandbox/tools/graph_tool/edited_graph.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox::graph_tool {

/// The picture of the graph, and all that the pointer does in it.
class GraphCanvas {
public:
    GraphCanvas(EditedGraph& edited, const WakeCallback& wake) : edited_(edited), painted_(wake) {}

    /// Fills the rest of the pane.
    void draw(AppState& app);
    void suspend();
    bool busy() const { return painted_.busy(); }
    void fit();

    /// The next room to be clicked is joined to the selected one.
    void toggle_joining() { is_joining_ = !is_joining_; }
    bool is_joining() const { return is_joining_; }
    /// Beside the selected room and joined to it, or else in the middle of the view.
    void add_room_nearby();
    bool has_pointer() const { return page_view_.pointer().has_value(); }
    /// What can be done just now.
    const std::string& hint() const { return hint_; }

    /// A double click on a room asks for this.
    bool wants_name = false;

private:
    enum class DragKind : uint8_t { room, key, door };
    struct PartDrag {
        DragKind kind = DragKind::room;
        GraphPart from;
        /// From the pointer to the room's middle.
        Vec offset;
        bool has_moved = false;
    };

    void point(AppState& app);
    void press(GraphPart under, bool is_on_handle);
    void drag();
    void drop(const PartDrag& drag);
    void join(int from, int to);
    void add_room_at(Point place, std::optional<int> neighbour);
    void nudge_selected(Point steps);
    void paint();
    void follow_selection();
    void draw_marks(const AppState& app);
    void mark(GraphPart part, Colour colour) const;
    Vec handle_of(int room) const;

    EditedGraph& edited_;
    PageView page_view_;
    PaintedView painted_;
    /// The edited chart, or a copy of it in which a room is being dragged.
    std::shared_ptr<const RoomGraphChart> shown_;
    std::shared_ptr<const RoomGraphChart> painted_chart_;
    std::optional<PartDrag> drag_;
    GraphPart hovered_;
    GraphPart followed_;
    /// The room whose + is on show.
    std::optional<int> handle_room_;
    int arrangements_ = -1;
    bool is_joining_ = false;
    std::string hint_;
};

}  // namespace undercroft::sandbox::graph_tool
