#pragma once

#include "base/stopwatch.hpp"
#include "cli/cli.hpp"

namespace undercroft::cli {

/// One line that is rewritten as work goes on, and wiped at the end. It shows only on a terminal.
class ProgressLine {
public:
    explicit ProgressLine(const Console& console);
    ~ProgressLine() { wipe(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Whether it is time to show something new. Quick work shows nothing.
    bool due() const { return on_terminal_ && since_shown_.milliseconds() > 100 && since_start_.milliseconds() > 300; }
    void show(std::string_view text);
    /// "1,200 of 5,000 dungeons, 3,400 a second, 1 s left"
    void show_count(int64_t done, int64_t total);
    /// Makes way for other output.
    void wipe();

private:
    std::ostream& errors_;
    bool on_terminal_;
    /// The columns that have been written on.
    size_t width_ = 0;
    Stopwatch since_start_;
    Stopwatch since_shown_;
};

}  // namespace undercroft::cli
