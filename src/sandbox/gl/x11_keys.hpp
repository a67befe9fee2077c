#pragma once

#include <optional>

namespace undercroft::sandbox {

/// The GLFW key that X11 makes of this one, if it is one that types nothing, such as Esc put on Caps Lock. Empty for
/// the keypad, and on other systems.
std::optional<int> x11_function_key(int scancode);

}  // namespace undercroft::sandbox
