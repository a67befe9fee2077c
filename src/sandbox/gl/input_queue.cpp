#include "sandbox/gl/input_queue.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

#include "sandbox/gl/characters.hpp"
#include "sandbox/gl/display_text.hpp"
#include "sandbox/gl/imgui_version.hpp"
#include "sandbox/gl/key_layout.hpp"

namespace undercroft::sandbox {
InputQueue::InputQueue(GLFWwindow* window) : window_(window) {
    glfwSetWindowUserPointer(window, this);
    glfwSetInputMode(window, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
    glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) {
        of(from).events_.emplace_back(PointerEvent{Vec{x, y}});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* from, int entered) {
        if (!entered) of(from).events_.emplace_back(PointerEvent{});
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int) {
        of(from).events_.emplace_back(ButtonEvent{button, action == GLFW_PRESS, glfwGetTime()});
    });
    glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int scancode, int action, int modifiers) {
        of(from).queue_key(key, scancode, action, modifiers);
    });
    glfwSetCharCallback(window,
                        [](GLFWwindow* from, unsigned code) { of(from).events_.emplace_back(CharacterEvent{code}); });
    glfwSetScrollCallback(window, [](GLFWwindow* from, double x, double y) {
        of(from).events_.emplace_back(ScrollEvent{{x, y}});
    });
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
        of(from).dropped_.assign(paths, paths + count);
    });
}

InputQueue& InputQueue::of(GLFWwindow* window) {
    return *static_cast<InputQueue*>(glfwGetWindowUserPointer(window));
}

void InputQueue::queue_key(int place, int scancode, int action, int modifiers) {
    const KeyChord chord = chord_in_layout(place, scancode, modifiers);
    // A key stays what it was when pressed, though Num Lock or the layout may change before it is let go.
    if (action == GLFW_PRESS) held_.erase(scancode);
    const int key = held_.try_emplace(scancode, chord.key).first->second;
    if (key != GLFW_KEY_UNKNOWN) events_.emplace_back(KeyEvent{key, scancode, action, chord.modifiers, place});
}

InputQueue::EventKind InputQueue::kind_of(const InputEvent& event) {
    if (std::holds_alternative<ButtonEvent>(event)) return EventKind::press;
    if (std::holds_alternative<CharacterEvent>(event)) return EventKind::typing;
    const auto* key = std::get_if<KeyEvent>(&event);
    if (!key) return EventKind::motion;
    const bool command =
        key->key >= GLFW_KEY_ESCAPE ? key->key < GLFW_KEY_LEFT_SHIFT : key->modifiers & GLFW_MOD_CONTROL;
    return command && key->action == GLFW_PRESS ? EventKind::press : EventKind::typing;
}

std::vector<KeyChord> InputQueue::feed(double pixels_per_unit) {
    std::vector<KeyChord> chords;
    for (EventKind taken = EventKind::nothing; !events_.empty() && taken != EventKind::press; events_.pop_front()) {
        const EventKind kind = kind_of(events_.front());
        if (taken != EventKind::nothing && kind != taken) break;
        taken = kind;
        apply(events_.front(), chords);
    }
    const Vec pixel = pointer_ ? *pointer_ * pixels_per_unit : Vec{-FLT_MAX, -FLT_MAX};
    feed_pointer({static_cast<float>(pixel.x), static_cast<float>(pixel.y)}, buttons_[0], buttons_[1], buttons_[2]);
    return chords;
}

void InputQueue::apply(const InputEvent& event, std::vector<KeyChord>& chords) {
    if (const auto* move = std::get_if<PointerEvent>(&event)) {
        // A drag goes on beyond the window's edge.
        if (move->to || buttons_ == std::array<bool, 3>{}) pointer_ = move->to;
    } else if (const auto* button = std::get_if<ButtonEvent>(&event)) {
        if (button->button < std::ssize(buttons_)) buttons_[button->button] = button->down;
        // ImGui would time a double click by the frames that take it, and so miss one when frames are slow.
        if (button->down) {
            const bool is_quick = button->seconds - std::exchange(last_press_seconds_, button->seconds) < 0.4;
            ImGui::GetIO().MouseDoubleClickTime = is_quick ? 60 : 0;
        }
    } else if (const auto* key = std::get_if<KeyEvent>(&event)) {
        const int for_imgui = back_end_follows_layout && key->key < GLFW_KEY_ESCAPE ? key->place : key->key;
        // Tab belongs to our own focus ring.
        if (key->key != GLFW_KEY_TAB)
            ImGui_ImplGlfw_KeyCallback(window_, for_imgui, key->scancode, key->action, key->modifiers);
        if (key->key < GLFW_KEY_LEFT_SHIFT || key->key > GLFW_KEY_RIGHT_SUPER)
            feed_modifiers(key->modifiers & GLFW_MOD_CONTROL, key->modifiers & GLFW_MOD_SHIFT,
                           key->modifiers & GLFW_MOD_ALT);
        if (key->action != GLFW_RELEASE) chords.push_back({key->key, key->modifiers});
    } else if (const auto* character = std::get_if<CharacterEvent>(&event)) {
        ImGui_ImplGlfw_CharCallback(window_, stand_ins().stand_in_for(character->code));
        chords.push_back(chord_typing(character->code));
    } else if (const auto* scroll = std::get_if<ScrollEvent>(&event)) {
        ImGui_ImplGlfw_ScrollCallback(window_, scroll->by.x, scroll->by.y);
    }
}

}  // namespace undercroft::sandbox
