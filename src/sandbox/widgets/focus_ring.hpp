#pragma once

#include <string_view>
#include <vector>

#include "sandbox/gl/input_queue.hpp"

// Works the panels from the keyboard. ImGui's own navigation passes over controls drawn by hand, and takes different
// keys in each version.
namespace undercroft::sandbox {

enum class StopKind : uint8_t {
    /// Enter or Space presses it.
    button,
    /// Takes the caret on arrival.
    text_box,
    /// Takes Left and Right.
    slider,
    /// Takes all four arrows.
    area,
    /// A button in a grid, which Up and Down leave by its column.
    tile,
};

/// Before the panels are drawn. Returns the keys that it has no use for.
std::vector<KeyChord> take_keyboard(const std::vector<KeyChord>& pressed);

/// Makes the last item one that Tab stops at. Returns whether it has the focus ring. The name is for the trace.
bool tab_stop(StopKind stop, std::string_view name);

/// Makes the last stop the one that its list opens on.
void mark_chosen();

/// Whether Shift+F1 asks about the ringed control, and that has been drawn by now in this frame.
bool explanation_wanted();

/// How many steps the arrows have just moved the last stop, right and down. With Shift a key is ten steps.
Point nudge();

/// Whether the last stop has the ring. A click puts the ring away, so a press with it came from a key.
bool has_ring();

/// Whether some other stop than the last has it, and the arrows with it.
bool ring_is_elsewhere();

}  // namespace undercroft::sandbox
