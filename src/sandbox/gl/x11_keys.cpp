#include "sandbox/gl/x11_keys.hpp"

#if defined(UNDERCROFT_X11)

#include <GLFW/glfw3.h>
#include <X11/XKBlib.h>
#include <X11/keysym.h>

#include <map>

// A GLFW built for Wayland lacks it.
// NOLINTNEXTLINE(readability-identifier-naming): GLFW's name.
extern "C" [[gnu::weak]] Display* glfwGetX11Display();

std::optional<int> undercroft::sandbox::x11_function_key(int scancode) {
    static const std::map<KeySym, int> keys{{XK_Escape, GLFW_KEY_ESCAPE},
                                            {XK_Return, GLFW_KEY_ENTER},
                                            {XK_Tab, GLFW_KEY_TAB},
                                            {XK_BackSpace, GLFW_KEY_BACKSPACE},
                                            {XK_Insert, GLFW_KEY_INSERT},
                                            {XK_Delete, GLFW_KEY_DELETE},
                                            {XK_Left, GLFW_KEY_LEFT},
                                            {XK_Right, GLFW_KEY_RIGHT},
                                            {XK_Up, GLFW_KEY_UP},
                                            {XK_Down, GLFW_KEY_DOWN},
                                            {XK_Page_Up, GLFW_KEY_PAGE_UP},
                                            {XK_Page_Down, GLFW_KEY_PAGE_DOWN},
                                            {XK_Home, GLFW_KEY_HOME},
                                            {XK_End, GLFW_KEY_END},
                                            {XK_Caps_Lock, GLFW_KEY_CAPS_LOCK},
                                            {XK_Shift_L, GLFW_KEY_LEFT_SHIFT},
                                            {XK_Shift_R, GLFW_KEY_RIGHT_SHIFT},
                                            {XK_Control_L, GLFW_KEY_LEFT_CONTROL},
                                            {XK_Control_R, GLFW_KEY_RIGHT_CONTROL},
                                            {XK_Alt_L, GLFW_KEY_LEFT_ALT},
                                            {XK_Alt_R, GLFW_KEY_RIGHT_ALT},
                                            {XK_Super_L, GLFW_KEY_LEFT_SUPER},
                                            {XK_Super_R, GLFW_KEY_RIGHT_SUPER}};
    Display* display = glfwGetX11Display ? glfwGetX11Display() : nullptr;
    if (!display) return std::nullopt;
    const KeySym symbol = XkbKeycodeToKeysym(display, static_cast<KeyCode>(scancode), 0, 0);
    if (symbol >= XK_F1 && symbol <= XK_F25) return GLFW_KEY_F1 + static_cast<int>(symbol - XK_F1);
    const auto found = keys.find(symbol);
    return found == keys.end() ? std::nullopt : std::optional(found->second);
}

#else

std::optional<int> undercroft::sandbox::x11_function_key(int) {
    return std::nullopt;
}

#endif
