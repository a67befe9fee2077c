#include "cli/progress_line.hpp"

#include <fmt/core.h>

#include <iostream>
#include <utility>

#include "base/platform/system.hpp"
#include "base/wording.hpp"

namespace undercroft::cli {
namespace {

std::string as_duration(double seconds) {
    if (seconds < 100) return fmt::format("{:.0f} s", seconds);
    return seconds < 6000 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

ProgressLine::ProgressLine(const Console& console)
    : errors_(console.errors), on_terminal_(&console.errors == &std::cerr && is_terminal(stderr)) {}

void ProgressLine::show(std::string_view text) {
    if (!on_terminal_) return;
    // Spaces cover the last text, since not every console of Windows knows the code that erases a line.
    const std::string line = shortened(text, 78);
    errors_ << fmt::format("\r{:{}}", line, width_) << std::flush;
    width_ = std::max(width_, std::min<size_t>(line.size(), 79));
    since_shown_ = {};
}

void ProgressLine::show_count(int64_t done, int64_t total) {
    const double rate = static_cast<double>(done) * 1000 / since_start_.milliseconds();
    show(fmt::format("{} of {}, {} a second, {} left", with_commas(done), counted(total, "dungeon"),
                     rate < 10 ? fmt::format("{:.1f}", rate) : with_commas(static_cast<int64_t>(rate)),
                     as_duration(static_cast<double>(total - done) / rate)));
}

void ProgressLine::wipe() {
    if (width_ > 0) errors_ << '\r' << std::string(std::exchange(width_, 0), ' ') << '\r' << std::flush;
}

}  // namespace undercroft::cli
