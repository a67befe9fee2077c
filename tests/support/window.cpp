#include "support/window.hpp"

#include <cairo.h>

#include <sstream>

#include "base/error.hpp"
#include "base/stopwatch.hpp"

namespace undercroft::test {
namespace {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr double patience_seconds = 600;
#else
constexpr double patience_seconds = 60;
#endif

/// What followed the last time that it settled, which is where a sanitizer's report would be.
std::string last_words(const std::vector<std::string>& lines) {
    std::string words;
    for (auto line = std::find(lines.rbegin(), lines.rend(), "settled").base(); line != lines.end(); ++line) {
        if (!line->starts_with("item ") && !line->starts_with("gone ")) words += *line + '\n';
    }
    return words;
}

}  // namespace

Picture read_png(const std::filesystem::path& path) {
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
        cairo_image_surface_create_from_png(path.string().c_str()), &cairo_surface_destroy);
    if (cairo_surface_status(surface.get()) != CAIRO_STATUS_SUCCESS)
        throw Error("Cairo cannot read {}.", path.string());
    Picture picture(cairo_image_surface_get_width(surface.get()), cairo_image_surface_get_height(surface.get()));
    std::memcpy(picture.pixels().data(), cairo_image_surface_get_data(surface.get()), picture.pixels().size_bytes());
    return picture;
}

double difference(const Picture& a, const Picture& b) {
    if (a.width() != b.width() || a.height() != b.height()) return 1;
    const uint32_t* ours = a.pixels().data();
    const uint32_t* theirs = b.pixels().data();
    const size_t count = a.pixels().size();
    size_t differing = 0;
    for (size_t i = 0; i < count; ++i) differing += ((ours[i] ^ theirs[i]) & 0xffffff) != 0;
    return static_cast<double>(differing) / static_cast<double>(count);
}

Window::Window(const Scratch& folder, const std::vector<std::string>& arguments, Point screen,
               const std::vector<std::string>& launcher)
    : folder_(folder),
      server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
               fmt::format("{}x{}x24", screen.x, screen.y)}) {
    while (display_.empty()) {
        const auto line = server_.next_line(patience_seconds);
        if (!line) throw Error("Xvfb did not start.");
        if (!line->empty() && std::ranges::all_of(*line, ::isdigit)) display_ = "DISPLAY=:" + *line;
    }
    std::vector<std::string> command = launcher;
    command.insert(command.end(), arguments.begin(), arguments.end());
    // Mesa's driver is unloaded before a sanitizer looks for leaks, which then cannot be told from ours.
    program_.emplace(
        command,
        std::vector{
            display_, "XDG_CONFIG_HOME=" + folder / "config", {"UNDERCROFT_TRACE=1"}, {"ASAN_OPTIONS=detect_leaks=0"}},
        folder.path());
    await("shown:");
    // There is no window manager to do this.
    xdotool({"search", "--onlyvisible", "--name", "Undercroft", "windowfocus", "--sync", "mousemove", "700", "5"});
    settle();
}

void Window::xdotool(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "xdotool");
    run(arguments);
}

void Window::run(const std::vector<std::string>& command) {
    if (ChildProcess(command, {display_}).finish() != 0) throw Error("{} {} failed.", command[0], command[1]);
}

void Window::read_until(const std::string& what, const std::function<bool()>& done) {
    const Stopwatch waited;
    while (!done()) {
        const auto line = program_->next_line(patience_seconds - waited.milliseconds() / 1000);
        if (!line) throw Error("The window never showed {}. Its last words:\n{}", what, last_words(lines_));
        lines_.push_back(*line);
        if (*line == "settled") ++settlings_seen_;
        if (line->starts_with("gone ")) on_show_.erase(line->substr(5));
        if (!line->starts_with("item ")) continue;
        const size_t colon = line->rfind(':');
        on_show_.insert(line->substr(5, colon - 5));
        Rect& rect = items_[line->substr(5, colon - 5)];
        std::istringstream(line->substr(colon + 1)) >> rect.x >> rect.y >> rect.w >> rect.h;
    }
}

void Window::settle() {
    if (hurry_sign_) {
        keys("shift+Pause");
        const size_t before = lines_.size();
        read_until("that it took its input", [&] { return lines_.size() > before && lines_.back() == "heard"; });
        if (on_show_.contains(*hurry_sign_)) return;
    }
    keys("Pause");
    ++settlings_asked_;
    read_until("the outcome of its input", [&] { return settlings_seen_ == settlings_asked_; });
}

std::string Window::await(const std::string& words) {
    read_until("'" + words + "'", [&] {
        while (awaited_ < lines_.size()) {
            if (lines_[awaited_++].find(words) != std::string::npos) return true;
        }
        return false;
    });
    return lines_[awaited_ - 1];
}

std::string Window::state() {
    settle();
    return *std::find_if(lines_.rbegin(), lines_.rend(),
                         [](const std::string& line) { return line.starts_with("shown:"); });
}

Rect Window::item(const std::string& name) {
    settle();
    read_until("the control '" + name + "'", [&] { return items_.contains(name); });
    return items_[name];
}

Point Window::within(const std::string& name, Vec share) {
    const Rect rect = item(name);
    return rect.corner() + cell_at({rect.w * share.x, rect.h * share.y});
}

void Window::point_at(Point pixel) {
    xdotool({"mousemove", std::to_string(pixel.x), std::to_string(pixel.y)});
}

void Window::click(Point pixel) {
    point_at(pixel);
    press();
    release();
}

void Window::press() {
    xdotool({"mousedown", "1"});
}

void Window::release() {
    xdotool({"mouseup", "1"});
}

void Window::drag(Point from, Point to) {
    point_at(from);
    press();
    point_at({(from.x + to.x) / 2, (from.y + to.y) / 2});
    settle();
    point_at(to);
    settle();
    release();
}

void Window::keys(const std::string& chord) {
    xdotool({"key", "--delay", "0", chord});
}

void Window::type(const std::string& text) {
    const size_t end = text.find('\n');
    xdotool({"type", "--delay", "1", "--", text.substr(0, end)});
    if (end == std::string::npos) return;
    // xdotool would type a line break as Linefeed, which is no key of ours.
    keys("Return");
    if (end + 1 < text.size()) type(text.substr(end + 1));
}

void Window::choose_file(const std::string& shortcut, const std::string& name) {
    keys(shortcut);
    settle();
    type(name + "\n");
    settle();
}

Picture Window::screenshot() {
    settle();
    keys("F12");
    settle();
    return read_png(folder_ / fmt::format("undercroft-screenshot-{}.png", ++screenshots_));
}

int Window::exit_status() {
    const Stopwatch waited;
    while (program_->next_line(patience_seconds)) {
    }
    if (waited.milliseconds() >= patience_seconds * 1000) throw Error("The window did not close.");
    return program_->finish();
}

}  // namespace undercroft::test
