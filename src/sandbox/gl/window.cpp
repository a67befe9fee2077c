#include "sandbox/gl/window.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "base/error.hpp"
#include "base/platform/system.hpp"
#include "sandbox/gl/imgui_version.hpp"

namespace undercroft::sandbox {
namespace {

constexpr std::string_view advice =
    "Maps can be made without a window: undercroft generate shorthand --text FILE -o map.png";

std::string glfw_complaint() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

const char* clipboard_with_stand_ins() {
    static std::string held;
    const char* words = glfwGetClipboardString(nullptr);
    held = stand_ins().with_stand_ins(words ? words : "");
    return held.c_str();
}

void copy_without_stand_ins(const char* words) {
    glfwSetClipboardString(nullptr, stand_ins().without_stand_ins(words).c_str());
}

double scale_of(GLFWmonitor* monitor) {
    if (!monitor) return 1;
    float declared = 1;
    glfwGetMonitorContentScale(monitor, &declared, nullptr);
    if (screens_declare_their_scale) return declared;
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    const int lines = mode ? std::min(mode->width, mode->height) : 0;
    return std::max<double>(declared, lines >= 2000 ? 2 : lines >= 1400 ? 1.25 : 1);
}

/// Most of the screen, or all of a small one.
void place_on_screen(GLFWwindow* window) {
    Rect screen{0, 0, 1280, 720};
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor) glfwGetMonitorWorkarea(monitor, &screen.x, &screen.y, &screen.w, &screen.h);
    Point before;
    Point after;
    glfwGetWindowFrameSize(window, &before.x, &before.y, &after.x, &after.y);
    screen = {screen.x + before.x, screen.y + before.y, screen.w - before.x - after.x, screen.h - before.y - after.y};
    const int width = std::min(screen.w, static_cast<int>(1680 * scale_of(monitor)));
    const int height = std::min(screen.h, static_cast<int>(980 * scale_of(monitor)));
    glfwSetWindowSize(window, width, height);
    glfwSetWindowPos(window, screen.x + (screen.w - width) / 2, screen.y + (screen.h - height) / 2);
    // Wayland does not say how much its panels take.
    if (width == screen.w && height == screen.h) glfwMaximizeWindow(window);
}

}  // namespace

Window::Window() {
    if (!glfwInit()) throw Error("There is no display to open a window on ({}).\n{}", glfw_complaint(), advice);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "undercroft");
    window_ = glfwCreateWindow(1280, 720, "Undercroft", nullptr, nullptr);
    glfwMakeContextCurrent(window_);
    if (!window_ || gladLoadGL(glfwGetProcAddress) == 0) {
        const std::string complaint = glfw_complaint();
        glfwTerminate();
        throw Error("The window needs OpenGL 3.3 ({}). Install your graphics card's driver, or on Linux Mesa.\n{}",
                    complaint, advice);
    }
    place_on_screen(window_);
    glfwSetWindowSizeLimits(window_, 800, 500, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwShowWindow(window_);
    glfwSwapInterval(1);

    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.UserData = &stand_ins_;
    // A blinking caret would keep an idle window drawing.
    io.ConfigInputTextCursorBlink = false;
    quieten_imgui();
    ImGui_ImplGlfw_InitForOpenGL(window_, false);
    use_clipboard<clipboard_with_stand_ins, copy_without_stand_ins>();
    ImGui_ImplOpenGL3_Init("#version 330 core");
    input_.emplace(window_);
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

double Window::screen_scale() const {
    float declared = 1;
    glfwGetWindowContentScale(window_, &declared, nullptr);
    return screens_declare_their_scale ? declared : std::max<double>(declared, scale_of(glfwGetPrimaryMonitor()));
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

bool Window::take_close_request() {
    const bool asked = glfwWindowShouldClose(window_) != 0;
    glfwSetWindowShouldClose(window_, GLFW_FALSE);
    return asked;
}

void Window::hide() {
    glfwHideWindow(window_);
}

void Window::wait(std::optional<double> seconds) {
    if (input_->waiting() || (seconds && *seconds <= 0)) {
        glfwPollEvents();
    } else if (seconds) {
        glfwWaitEventsTimeout(*seconds);
    } else {
        glfwWaitEvents();
    }
}

void Window::wake() {
    glfwPostEmptyEvent();
}

void Window::reload_fonts() {
    // The back end makes them again at the next frame.
    if (!back_end_follows_fonts) ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

std::vector<KeyChord> Window::begin_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    std::vector<KeyChord> chords = input_->feed(io.DisplayFramebufferScale.x);
    io.DisplaySize = {static_cast<float>(area().w), static_cast<float>(area().h)};
    io.DisplayFramebufferScale = {1, 1};
    ImGui::NewFrame();
    return chords;
}

void Window::render() {
    ImGui::Render();
    const ImVec4 ground = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
    glClearColor(ground.x, ground.y, ground.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Picture Window::read_pixels(Rect wanted) const {
    wanted = intersection(wanted, area());
    Picture picture(wanted.w, wanted.h);
    glReadPixels(wanted.x, area().h - wanted.bottom(), wanted.w, wanted.h, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 picture.pixels().data());
    // OpenGL's rows run upwards.
    for (int y = 0; y < wanted.h / 2; ++y)
        std::swap_ranges(picture.row(y), picture.row(y + 1), picture.row(wanted.h - 1 - y));
    for (uint32_t& pixel : picture.pixels()) pixel |= 0xff000000;
    return picture;
}

void Window::present() {
    glfwSwapBuffers(window_);
}

Rect Window::area() const {
    Rect whole;
    glfwGetFramebufferSize(window_, &whole.w, &whole.h);
    return whole;
}

}  // namespace undercroft::sandbox
