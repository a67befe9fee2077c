#include "sandbox/widgets/focus_ring.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "sandbox/state/trace.hpp"
#include "sandbox/widgets/theme.hpp"

namespace undercroft::sandbox {
namespace {

struct FocusStop {
    ImGuiID id = 0;
    StopKind stop = StopKind::button;
    ImGuiID pane = 0;
    /// How many menus, lists and dialogs deep it lies.
    int depth = 0;
    bool in_menu_bar = false;
    ImVec2 corner;
    bool chosen = false;
};

/// Where the ring is at one depth. The index stands in if the control goes away.
struct FocusPosition {
    ImGuiID id = 0;
    int index = 0;
};

class FocusRing {
public:
    std::vector<KeyChord> take(const std::vector<KeyChord>& pressed) {
        begin_frame();
        std::vector<KeyChord> left;
        std::ranges::copy_if(pressed, std::back_inserter(left), [&](KeyChord chord) { return !take(chord); });
        return left;
    }

    bool stop(StopKind kind, std::string_view name) {
        const ImGuiContext& imgui = *GImGui;
        const ImGuiID id = imgui.LastItemData.ID;
        last_has_ring_ = false;
        if (id == 0 || imgui.CurrentWindow->SkipItems || (imgui.CurrentItemFlags & ImGuiItemFlags_Disabled))
            return false;
        const int depth = imgui.BeginPopupStack.Size;
        drawn_.push_back({id, kind, imgui.CurrentWindow->ID, depth,
                          (imgui.CurrentWindow->Flags & ImGuiWindowFlags_MenuBar) != 0, imgui.LastItemData.Rect.Min});
        if (depth + 1 != std::ssize(positions_)) return false;
        // Tab goes on from whatever was clicked last.
        if (ImGui::IsItemActivated() && arrival_ == FocusArrival::none) positions_.back().id = id;
        // It also follows the caret into a box that a dialog has given the keyboard.
        if (kind == StopKind::text_box && imgui.ActiveId == id && positions_.back().id != id &&
            arrival_ == FocusArrival::none) {
            positions_.back().id = id;
            if (shown_ && tracing()) trace(fmt::format("ring: {}", name));
        }
        if (!shown_ || id != positions_.back().id) return false;
        if (arrival_ != FocusArrival::none) arrive(kind, name);
        draw_ring();
        ring_drawn_ = true;
        return last_has_ring_ = true;
    }

    void mark_chosen() {
        if (!drawn_.empty() && drawn_.back().id == GImGui->LastItemData.ID) drawn_.back().chosen = true;
    }

    bool explaining() const { return explaining_ && ring_drawn_; }
    Point nudge() const { return last_has_ring_ ? nudge_ : Point{}; }
    bool on_the_last() const { return last_has_ring_; }
    bool elsewhere() const { return shown_ && here() && !last_has_ring_; }

private:
    enum class FocusArrival : uint8_t { none, passing, to_work };

    void begin_frame() {
        const int depth = GImGui->OpenPopupStack.Size;
        stops_ = std::exchange(drawn_, {});
        std::erase_if(stops_, [&](const FocusStop& target) { return target.depth != depth; });
        positions_.resize(depth + 1);
        nudge_ = {};
        arrival_ = FocusArrival::none;
        ring_drawn_ = false;
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) shown_ = explaining_ = false;
        FocusPosition& place = positions_.back();
        const auto found = std::ranges::find(stops_, place.id, &FocusStop::id);
        if (found != stops_.end()) {
            place.index = static_cast<int>(found - stops_.begin());
        } else if (shown_ && !stops_.empty() && !ImGui::GetIO().WantTextInput) {
            go_to(place.id == 0 ? first_stop() : std::min(place.index, count() - 1), FocusArrival::passing);
        }
    }

    /// A list opens on its present choice, so that a second Enter changes nothing.
    int first_stop() const {
        const auto chosen = std::ranges::find_if(stops_, &FocusStop::chosen);
        if (chosen == stops_.end()) return 0;
        const bool in_list = stops_.front().stop == StopKind::button && stops_.front().pane == chosen->pane;
        return in_list || chosen->stop == StopKind::tile ? static_cast<int>(chosen - stops_.begin()) : 0;
    }

    bool take(KeyChord chord) {
        explaining_ = shown_ && chord == KeyChord{GLFW_KEY_F1, GLFW_MOD_SHIFT};
        if (explaining_) return true;
        if (stops_.empty() || (chord.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT))) return false;
        const int direction = chord.modifiers & GLFW_MOD_SHIFT ? -1 : 1;
        if (chord.key == GLFW_KEY_TAB) return step(direction, FocusArrival::to_work);
        if (chord.key == GLFW_KEY_F6) return step_pane(direction);
        if (chord.key == GLFW_KEY_F10) return go_to(0, FocusArrival::passing);
        const bool in_popup = positions_.size() > 1;
        if (chord.key == GLFW_KEY_ESCAPE && !in_popup && !ImGui::GetIO().WantTextInput)
            return std::exchange(shown_, false);
        if (ImGui::GetIO().WantTextInput) return false;
        if (!shown_ || !here())
            return in_popup && enters_popup(chord.key) && go_to(first_stop(), FocusArrival::passing);
        const int steps = direction < 0 ? 10 : 1;
        switch (chord.key) {
        case GLFW_KEY_LEFT: return arrow({-steps, 0});
        case GLFW_KEY_RIGHT: return arrow({steps, 0});
        case GLFW_KEY_UP: return arrow({0, -steps});
        case GLFW_KEY_DOWN: return arrow({0, steps});
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER:
        case GLFW_KEY_SPACE: return press();
        default: return false;
        }
    }

    bool enters_popup(int key) const {
        const bool other_arrow = key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT || key == GLFW_KEY_UP;
        return key == GLFW_KEY_DOWN || (other_arrow && stops_[first_stop()].stop == StopKind::tile);
    }

    bool arrow(Point by) {
        const FocusStop& target = *here();
        if (target.stop == StopKind::area || (target.stop == StopKind::slider && by.y == 0)) {
            nudge_ += by;
            return true;
        }
        if (target.in_menu_bar && by.y > 0) return press();
        if (target.stop == StopKind::tile && by.y != 0) return step_row(by.y > 0 ? 1 : -1);
        return step(by.x + by.y > 0 ? 1 : -1, FocusArrival::passing);
    }

    bool press() {
        const FocusStop& target = *here();
        if (target.stop == StopKind::text_box) return go_to(positions_.back().index, FocusArrival::to_work);
        if (target.stop != StopKind::button && target.stop != StopKind::tile) return false;
        GImGui->NavActivateId = GImGui->NavActivateDownId = GImGui->NavActivatePressedId = target.id;
        return true;
    }

    bool step(int direction, FocusArrival arrival) {
        if (!here()) return go_to(direction > 0 ? 0 : count() - 1, arrival);
        return go_to((positions_.back().index + direction + count()) % count(), arrival);
    }

    /// To the nearest stop of the row below or above.
    bool step_row(int direction) {
        const ImVec2 from = here()->corner;
        std::optional<int> nearest;
        const auto aside = [&](int index) { return std::abs(stops_[index].corner.x - from.x); };
        for (int i = positions_.back().index; i >= 0 && i < count(); i += direction) {
            if (stops_[i].corner.y == from.y) continue;
            if (nearest && stops_[i].corner.y != stops_[*nearest].corner.y) break;
            if (!nearest || aside(i) < aside(*nearest)) nearest = i;
        }
        return !nearest || go_to(*nearest, FocusArrival::passing);
    }

    /// To the first stop of the next or the previous pane.
    bool step_pane(int direction) {
        const auto starts_pane = [&](int index) { return index == 0 || stops_[index - 1].pane != stops_[index].pane; };
        int index = positions_.back().index % count();
        do index = (index + direction + count()) % count();
        while (!starts_pane(index));
        return go_to(index, FocusArrival::passing);
    }

    bool go_to(int index, FocusArrival arrival) {
        if (ImGui::GetIO().WantTextInput) ImGui::ClearActiveID();
        positions_.back() = {stops_[index].id, index};
        arrival_ = arrival;
        return shown_ = true;
    }

    void arrive(StopKind kind, std::string_view name) const {
        if (tracing()) trace(fmt::format("ring: {}", name));
        if (kind == StopKind::text_box && arrival_ == FocusArrival::to_work) ImGui::SetKeyboardFocusHere(-1);
        // A long list draws only the rows in sight, so the next one must be in sight too.
        const float top = ImGui::GetWindowPos().y;
        const float margin = ImGui::GetFrameHeight();
        const ImRect item = GImGui->LastItemData.Rect;
        if (item.GetHeight() > ImGui::GetWindowHeight()) return;
        // Whatever text follows a pane's last control has no other way to come into sight.
        const int next = positions_.back().index + 1;
        if (next >= count() || stops_[next].pane != GImGui->CurrentWindow->ID)
            return ImGui::SetScrollFromPosY(item.Min.y - top - margin, 0);
        if (item.Min.y < top + margin || item.Max.y > top + ImGui::GetWindowHeight() - margin)
            ImGui::SetScrollFromPosY(item.GetCenter().y - top);
    }

    static void draw_ring() {
        ImRect ring = GImGui->LastItemData.Rect;
        ring.Expand(px(1));
        ImRect room = GImGui->CurrentWindow->ClipRect;
        room.Expand(-px(1));
        if (!ring.Overlaps(room)) return;
        ring.ClipWith(room);
        ImGui::GetForegroundDrawList()->AddRect(ring.Min, ring.Max, packed(theme::pointed_at), px(4));
        ring.Expand(1);
        ImGui::GetForegroundDrawList()->AddRect(ring.Min, ring.Max, packed(theme::pointed_at), px(5));
    }

    int count() const { return static_cast<int>(stops_.size()); }

    const FocusStop* here() const {
        const auto found = std::ranges::find(stops_, positions_.back().id, &FocusStop::id);
        return found == stops_.end() ? nullptr : &*found;
    }

    /// The stops of this frame so far, and those of the last frame at the depth in front.
    std::vector<FocusStop> drawn_;
    std::vector<FocusStop> stops_;
    std::vector<FocusPosition> positions_{{}};
    bool shown_ = false;
    bool last_has_ring_ = false;
    bool ring_drawn_ = false;
    bool explaining_ = false;
    FocusArrival arrival_ = FocusArrival::none;
    Point nudge_;
};

FocusRing& focus_ring() {
    static FocusRing ring;
    return ring;
}

}  // namespace

std::vector<KeyChord> take_keyboard(const std::vector<KeyChord>& pressed) {
    return focus_ring().take(pressed);
}

bool tab_stop(StopKind stop, std::string_view name) {
    return focus_ring().stop(stop, name);
}

void mark_chosen() {
    focus_ring().mark_chosen();
}

bool explanation_wanted() {
    return focus_ring().explaining();
}

Point nudge() {
    return focus_ring().nudge();
}

bool has_ring() {
    return focus_ring().on_the_last();
}

bool ring_is_elsewhere() {
    return focus_ring().elsewhere();
}

}  // namespace undercroft::sandbox
