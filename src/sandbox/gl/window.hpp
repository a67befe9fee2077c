#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "render/paint/picture.hpp"
#include "sandbox/gl/display_text.hpp"
#include "sandbox/gl/input_queue.hpp"

namespace undercroft::sandbox {

/// The window, its OpenGL context and ImGui. Every length is in the screen's own pixels.
class Window {
public:
    /// Throws an Error, with advice, if there is no display or no OpenGL 3.3.
    Window();
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// How much larger than usual the interface must be to be read on this screen.
    double screen_scale() const;
    void set_title(const std::string& title);
    /// Whether the user has asked to close it since the last call.
    bool take_close_request();
    void hide();

    /// Sleeps until an event, a `wake`, or the end of the timeout.
    void wait(std::optional<double> seconds);
    /// From any thread.
    static void wake();

    /// After the fonts have changed.
    void reload_fonts();
    /// Returns the keys pressed since the last frame.
    std::vector<KeyChord> begin_frame();
    void render();
    /// Between `render` and `present`.
    Picture read_pixels(Rect area) const;
    void present();

    Rect area() const;
    InputQueue& input() { return *input_; }

private:
    GLFWwindow* window_ = nullptr;
    std::optional<InputQueue> input_;
    StandInTable stand_ins_;
    std::string title_;
};

}  // namespace undercroft::sandbox
