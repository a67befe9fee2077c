#pragma once

#include "sandbox/gl/input_queue.hpp"

namespace undercroft::sandbox {

/// GLFW names a key by its place on a US keyboard. This gives what the user's layout and remapping make of it.
/// `modifiers` has the lock keys too, and the result has only Ctrl, Shift and Alt.
KeyChord chord_in_layout(int key, int scancode, int modifiers);

}  // namespace undercroft::sandbox
