#include "base/platform/child.hpp"

#include <algorithm>
#include <chrono>

namespace undercroft {

std::optional<std::string> ChildProcess::next_line(double seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (unread_.find('\n') == std::string::npos) {
        const std::chrono::duration<double> left = deadline - std::chrono::steady_clock::now();
        const std::string more = read_some(std::max(0.0, left.count()));
        if (more.empty()) return std::nullopt;
        unread_ += more;
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

}  // namespace undercroft
