#include "base/platform/child.hpp"

#include <algorithm>

#include "base/stopwatch.hpp"

namespace undercroft {

std::optional<std::string> ChildProcess::next_line(double seconds) {
    const Stopwatch waited;
    while (unread_.find('\n') == std::string::npos) {
        const std::string more = read_some(std::max(0.0, seconds - waited.milliseconds() / 1000));
        if (more.empty()) return std::nullopt;
        unread_ += more;
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

}  // namespace undercroft
