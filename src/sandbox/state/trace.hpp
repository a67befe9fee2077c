#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

namespace undercroft::sandbox {

/// With UNDERCROFT_TRACE set, the window prints a line for each thing it shows, so that a test or a benchmark
/// outside it need not guess where a control is or when a map is ready.
inline bool tracing() {
    static const bool wanted = std::getenv("UNDERCROFT_TRACE") != nullptr;
    return wanted;
}

inline void trace(std::string_view line) {
    if (!tracing()) return;
    std::printf("%.*s\n", static_cast<int>(line.size()), line.data());
    std::fflush(stdout);
}

/// Traces a line only when it differs from the last.
class ChangeTrace {
public:
    void operator()(const std::string& line) {
        if (std::exchange(last_, line) != line) trace(line);
    }

private:
    std::string last_;
};

}  // namespace undercroft::sandbox
