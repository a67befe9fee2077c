#include "sandbox/gl/input.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

#include "sandbox/gl/characters.hpp"
#include "sandbox/gl/display_text.hpp"
#include "sandbox/gl/imgui_version.hpp"
#include "sandbox/gl/key_layout.hpp"

namespace undercroft::sandbox {
Input::Input(GLFWwindow* window) : window_(window) {
    glfwSetWindowUserPointer(window, this);
    glfwSetInputMode(window, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
    glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) {
        of(from).events_.emplace_back(Move{Vec{x, y}});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* from, int entered) {
        if (!entered) of(from).events_.emplace_back(Move{});
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int) {
        of(from).events_.emplace_back(Button{button, action == GLFW_PRESS});
    });
    glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int scancode, int action, int modifiers) {
        of(from).queue_key(key, scancode, action, modifiers);
    });
    glfwSetCharCallback(window,
                        [](GLFWwindow* from, unsigned code) { of(from).events_.emplace_back(Character{code}); });
    glfwSetScrollCallback(window, [](GLFWwindow* from, double x, double y) {
        of(from).events_.emplace_back(Scroll{{x, y}});
    });
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
        of(from).dropped_.assign(paths, paths + count);
    });
}

Input& Input::of(GLFWwindow* window) {
    return *static_cast<Input*>(glfwGetWindowUserPointer(window));
}

void Input::queue_key(int place, int scancode, int action, int modifiers) {
    const Chord chord = chord_in_layout(place, scancode, modifiers);
    // A key stays what it was when pressed, though Num Lock or the layout may change before it is let go.
    if (action == GLFW_PRESS) held_.erase(scancode);
    const int key = held_.try_emplace(scancode, chord.key).first->second;
    if (key != GLFW_KEY_UNKNOWN) events_.emplace_back(Key{key, scancode, action, chord.modifiers, place});
}

Input::Taken Input::kind_of(const Event& event) {
    if (std::holds_alternative<Button>(event)) return Taken::press;
    if (std::holds_alternative<Character>(event)) return Taken::typing;
    const auto* key = std::get_if<Key>(&event);
    if (!key) return Taken::motion;
    const bool command =
        key->key >= GLFW_KEY_ESCAPE ? key->key < GLFW_KEY_LEFT_SHIFT : key->modifiers & GLFW_MOD_CONTROL;
    return command && key->action == GLFW_PRESS ? Taken::press : Taken::typing;
}

std::vector<Chord> Input::feed(double pixels_per_unit) {
    std::vector<Chord> chords;
    for (Taken taken = Taken::nothing; !events_.empty() && taken != Taken::press; events_.pop_front()) {
        const Taken kind = kind_of(events_.front());
        if (taken != Taken::nothing && kind != taken) break;
        taken = kind;
        apply(events_.front(), chords);
    }
    const Vec pixel = pointer_ ? *pointer_ * pixels_per_unit : Vec{-FLT_MAX, -FLT_MAX};
    feed_pointer({static_cast<float>(pixel.x), static_cast<float>(pixel.y)}, buttons_[0], buttons_[1], buttons_[2]);
    return chords;
}

void Input::apply(const Event& event, std::vector<Chord>& chords) {
    if (const auto* move = std::get_if<Move>(&event)) {
        // A drag goes on beyond the window's edge.
        if (move->to || buttons_ == std::array<bool, 3>{}) pointer_ = move->to;
    } else if (const auto* button = std::get_if<Button>(&event)) {
        if (button->button < std::ssize(buttons_)) buttons_[button->button] = button->down;
    } else if (const auto* key = std::get_if<Key>(&event)) {
        const int for_imgui = back_end_follows_layout && key->key < GLFW_KEY_ESCAPE ? key->place : key->key;
        // Tab belongs to our own focus ring.
        if (key->key != GLFW_KEY_TAB)
            ImGui_ImplGlfw_KeyCallback(window_, for_imgui, key->scancode, key->action, key->modifiers);
        if (key->key < GLFW_KEY_LEFT_SHIFT || key->key > GLFW_KEY_RIGHT_SUPER)
            feed_modifiers(key->modifiers & GLFW_MOD_CONTROL, key->modifiers & GLFW_MOD_SHIFT,
                           key->modifiers & GLFW_MOD_ALT);
        if (key->action != GLFW_RELEASE) chords.push_back({key->key, key->modifiers});
    } else if (const auto* character = std::get_if<Character>(&event)) {
        ImGui_ImplGlfw_CharCallback(window_, stand_in_for(character->code));
        chords.push_back(chord_typing(character->code));
    } else if (const auto* scroll = std::get_if<Scroll>(&event)) {
        ImGui_ImplGlfw_ScrollCallback(window_, scroll->by.x, scroll->by.y);
    }
}

}  // namespace undercroft::sandbox
