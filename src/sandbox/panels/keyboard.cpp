#include "sandbox/panels/keyboard.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "sandbox/panels/theme.hpp"
#include "sandbox/trace.hpp"

namespace undercroft::sandbox {
namespace {

struct Halt {
    ImGuiID id = 0;
    Stop stop = Stop::button;
    ImGuiID pane = 0;
    /// How many menus, lists and dialogs deep it lies.
    int depth = 0;
    bool in_menu_bar = false;
    bool chosen = false;
};

/// Where the ring is at one depth. The index stands in if the control goes away.
struct Place {
    ImGuiID id = 0;
    int index = 0;
};

class Ring {
public:
    std::vector<Chord> take(const std::vector<Chord>& pressed) {
        begin_frame();
        std::vector<Chord> left;
        std::ranges::copy_if(pressed, std::back_inserter(left), [&](Chord chord) { return !take(chord); });
        return left;
    }

    bool stop(Stop kind, std::string_view name) {
        const ImGuiContext& imgui = *GImGui;
        const ImGuiID id = imgui.LastItemData.ID;
        last_has_ring_ = false;
        if (id == 0 || imgui.CurrentWindow->SkipItems || (imgui.CurrentItemFlags & ImGuiItemFlags_Disabled))
            return false;
        const int depth = imgui.BeginPopupStack.Size;
        drawn_.push_back(
            {id, kind, imgui.CurrentWindow->ID, depth, (imgui.CurrentWindow->Flags & ImGuiWindowFlags_MenuBar) != 0});
        if (depth + 1 != std::ssize(places_)) return false;
        // Tab goes on from whatever was clicked last.
        if (ImGui::IsItemActivated() && arrival_ == Arrival::none) places_.back().id = id;
        if (!shown_ || id != places_.back().id) return false;
        if (arrival_ != Arrival::none) arrive(kind, name);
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
    enum class Arrival : uint8_t { none, passing, to_work };

    void begin_frame() {
        const int depth = GImGui->OpenPopupStack.Size;
        halts_ = std::exchange(drawn_, {});
        std::erase_if(halts_, [&](const Halt& halt) { return halt.depth != depth; });
        places_.resize(depth + 1);
        nudge_ = {};
        arrival_ = Arrival::none;
        ring_drawn_ = false;
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) shown_ = explaining_ = false;
        Place& place = places_.back();
        const auto found = std::ranges::find(halts_, place.id, &Halt::id);
        if (found != halts_.end()) {
            place.index = static_cast<int>(found - halts_.begin());
        } else if (shown_ && !halts_.empty() && !ImGui::GetIO().WantTextInput) {
            go_to(place.id == 0 ? first_stop() : std::min(place.index, count() - 1), Arrival::passing);
        }
    }

    /// A list opens on its present choice, so that a second Enter changes nothing.
    int first_stop() const {
        const auto chosen = std::ranges::find_if(halts_, &Halt::chosen);
        return chosen != halts_.end() && halts_.front().stop == Stop::button && halts_.front().pane == chosen->pane
                   ? static_cast<int>(chosen - halts_.begin())
                   : 0;
    }

    bool take(Chord chord) {
        explaining_ = shown_ && chord == Chord{GLFW_KEY_F1, GLFW_MOD_SHIFT};
        if (explaining_) return true;
        if (halts_.empty() || (chord.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT))) return false;
        const int way = chord.modifiers & GLFW_MOD_SHIFT ? -1 : 1;
        if (chord.key == GLFW_KEY_TAB) return step(way, Arrival::to_work);
        if (chord.key == GLFW_KEY_F6) return step_pane(way);
        if (chord.key == GLFW_KEY_F10) return go_to(0, Arrival::passing);
        const bool in_popup = places_.size() > 1;
        if (chord.key == GLFW_KEY_ESCAPE && !in_popup && !ImGui::GetIO().WantTextInput)
            return std::exchange(shown_, false);
        if (ImGui::GetIO().WantTextInput) return false;
        if (!shown_ || !here()) return in_popup && chord.key == GLFW_KEY_DOWN && go_to(first_stop(), Arrival::passing);
        const int steps = way < 0 ? 10 : 1;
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

    bool arrow(Point by) {
        const Halt& halt = *here();
        if (halt.stop == Stop::area || (halt.stop == Stop::slider && by.y == 0)) {
            nudge_ += by;
            return true;
        }
        if (halt.in_menu_bar && by.y > 0) return press();
        return step(by.x + by.y > 0 ? 1 : -1, Arrival::passing);
    }

    bool press() {
        const Halt& halt = *here();
        if (halt.stop == Stop::text_box) return go_to(places_.back().index, Arrival::to_work);
        if (halt.stop != Stop::button) return false;
        GImGui->NavActivateId = GImGui->NavActivateDownId = GImGui->NavActivatePressedId = halt.id;
        return true;
    }

    bool step(int way, Arrival arrival) {
        if (!here()) return go_to(way > 0 ? 0 : count() - 1, arrival);
        return go_to((places_.back().index + way + count()) % count(), arrival);
    }

    /// To the first stop of the next or the previous pane.
    bool step_pane(int way) {
        const auto starts_pane = [&](int index) { return index == 0 || halts_[index - 1].pane != halts_[index].pane; };
        int index = places_.back().index % count();
        do index = (index + way + count()) % count();
        while (!starts_pane(index));
        return go_to(index, Arrival::passing);
    }

    bool go_to(int index, Arrival arrival) {
        if (ImGui::GetIO().WantTextInput) ImGui::ClearActiveID();
        places_.back() = {halts_[index].id, index};
        arrival_ = arrival;
        return shown_ = true;
    }

    void arrive(Stop kind, std::string_view name) const {
        if (tracing()) trace(fmt::format("ring: {}", name));
        if (kind == Stop::text_box && arrival_ == Arrival::to_work) ImGui::SetKeyboardFocusHere(-1);
        // A long list draws only the rows in sight, so the next one must be in sight too.
        const float top = ImGui::GetWindowPos().y;
        const float margin = ImGui::GetFrameHeight();
        const ImRect item = GImGui->LastItemData.Rect;
        if (item.GetHeight() > ImGui::GetWindowHeight()) return;
        // Whatever text follows a pane's last control has no other way to come into sight.
        const int next = places_.back().index + 1;
        if (next >= count() || halts_[next].pane != GImGui->CurrentWindow->ID)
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

    int count() const { return static_cast<int>(halts_.size()); }

    const Halt* here() const {
        const auto found = std::ranges::find(halts_, places_.back().id, &Halt::id);
        return found == halts_.end() ? nullptr : &*found;
    }

    /// The stops of this frame so far, and those of the last frame at the depth in front.
    std::vector<Halt> drawn_;
    std::vector<Halt> halts_;
    std::vector<Place> places_{{}};
    bool shown_ = false;
    bool last_has_ring_ = false;
    bool ring_drawn_ = false;
    bool explaining_ = false;
    Arrival arrival_ = Arrival::none;
    Point nudge_;
};

Ring& focus_ring() {
    static Ring ring;
    return ring;
}

}  // namespace

std::vector<Chord> take_keyboard(const std::vector<Chord>& pressed) {
    return focus_ring().take(pressed);
}

bool tab_stop(Stop stop, std::string_view name) {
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
