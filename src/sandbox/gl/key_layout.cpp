#include "sandbox/gl/key_layout.hpp"

#include <GLFW/glfw3.h>

#include <cctype>

#include "base/platform/system.hpp"
#include "sandbox/gl/x11_keys.hpp"

namespace undercroft::sandbox {
namespace {

/// What the keypad does while Num Lock is off.
int as_navigation(int key) {
    constexpr std::array keys{GLFW_KEY_INSERT, GLFW_KEY_END,     GLFW_KEY_DOWN,  GLFW_KEY_PAGE_DOWN,
                              GLFW_KEY_LEFT,   GLFW_KEY_KP_5,    GLFW_KEY_RIGHT, GLFW_KEY_HOME,
                              GLFW_KEY_UP,     GLFW_KEY_PAGE_UP, GLFW_KEY_DELETE};
    return key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_DECIMAL ? keys[key - GLFW_KEY_KP_0] : key;
}

}  // namespace

KeyChord chord_in_layout(int key, int scancode, int modifiers) {
    if (has_command_key && (modifiers & GLFW_MOD_SUPER)) modifiers |= GLFW_MOD_CONTROL;
    KeyChord chord{key, modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SHIFT | GLFW_MOD_ALT)};
    if (const std::optional<int> remapped = x11_function_key(scancode)) return {*remapped, chord.modifiers};
    if (key >= GLFW_KEY_ESCAPE) {
        // Shift undoes Num Lock.
        const bool gives_digits = (modifiers & (GLFW_MOD_NUM_LOCK | GLFW_MOD_SHIFT)) == GLFW_MOD_NUM_LOCK;
        return {gives_digits ? key : as_navigation(key), chord.modifiers};
    }
    const char* name = glfwGetKeyName(key, scancode);
    const bool is_ascii = name && name[0] > ' ' && name[1] == 0;
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9 && !(is_ascii && std::isalnum(name[0]))) {
        // A French keyboard has its digits under Shift.
        chord.modifiers &= ~GLFW_MOD_SHIFT;
    } else if (is_ascii) {
        // A letter of another alphabet keeps its US name, so that Ctrl+C is where those keyboards print it.
        chord.key = std::toupper(name[0]);
    }
    return chord;
}

}  // namespace undercroft::sandbox
