#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <utility>
#include <variant>
#include <vector>

#include "render/marks/drawing.hpp"

struct GLFWwindow;

namespace undercroft::sandbox {

/// A GLFW key and modifier bits. A letter is the one printed on the key, whatever the keyboard's layout. A shortcut on
/// any other character is a chord_typing.
struct KeyChord {
    int key = 0;
    int modifiers = 0;

    bool operator==(const KeyChord&) const = default;
};

/// Queues the window's events and hands them to ImGui a few at a time. ImGui 1.86 looks at the keys and buttons
/// once a frame, and so would miss a press and release that both fell within one.
class InputQueue {
public:
    explicit InputQueue(GLFWwindow* window);
    InputQueue(const InputQueue&) = delete;
    InputQueue& operator=(const InputQueue&) = delete;

    /// Between the back end's NewFrame and ImGui's. Returns the keys pressed in this frame.
    std::vector<KeyChord> feed(double pixels_per_unit);
    bool waiting() const { return !events_.empty(); }
    std::vector<std::filesystem::path> take_dropped_files() { return std::exchange(dropped_, {}); }

private:
    struct PointerEvent {
        /// Empty once the pointer has left the window.
        std::optional<Vec> to;
    };
    struct ButtonEvent {
        int button = 0;
        bool down = false;
        double seconds = 0;
    };
    struct KeyEvent {
        int key = 0;
        int scancode = 0;
        int action = 0;
        int modifiers = 0;
        /// As GLFW named it, by its place.
        int place = 0;
    };
    struct CharacterEvent {
        unsigned code = 0;
    };
    struct ScrollEvent {
        Vec by;
    };
    using InputEvent = std::variant<PointerEvent, ButtonEvent, KeyEvent, CharacterEvent, ScrollEvent>;

    /// What a frame has taken so far. Mixing these within one would lose their order.
    enum class EventKind : uint8_t { nothing, motion, typing, press };

    static EventKind kind_of(const InputEvent& event);
    static InputQueue& of(GLFWwindow* window);
    void queue_key(int place, int scancode, int action, int modifiers);
    void apply(const InputEvent& event, std::vector<KeyChord>& chords);

    GLFWwindow* window_;
    std::deque<InputEvent> events_;
    /// By scancode, the key as it was last pressed.
    std::map<int, int> held_;
    std::vector<std::filesystem::path> dropped_;
    std::optional<Vec> pointer_;
    std::array<bool, 3> buttons_{};
    double last_press_seconds_ = 0;
};

}  // namespace undercroft::sandbox
