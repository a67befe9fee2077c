#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/stopwatch.hpp"
#include "sandbox/state/trace.hpp"

namespace undercroft::sandbox {

enum class Severity : uint8_t { success, warning, failure };

struct Notice {
    Severity severity = Severity::success;
    std::string message;
    Stopwatch age;

    /// Good news goes soon. Anything else stays long enough to be read and acted on.
    double seconds_left() const { return (severity == Severity::success ? 4 : 30) - age.milliseconds() / 1000; }
};

/// What the user has yet to read, oldest first.
class Notices {
public:
    void post(Severity severity, std::string message) {
        constexpr size_t most = 4;
        trace("notice: " + message);
        std::erase_if(all_, [&](const Notice& notice) { return notice.message == message; });
        if (severity == Severity::success) clear_failures();
        if (all_.size() == most) all_.erase(all_.begin());
        all_.push_back({severity, std::move(message)});
    }

    /// As one notice, so that the later ones do not push out the first.
    void warn(const std::vector<std::string>& warnings) {
        constexpr size_t most = 8;
        std::string message;
        for (size_t i = 0; i < std::min(most, warnings.size()); ++i) message += (i > 0 ? "\n" : "") + warnings[i];
        if (warnings.size() > most) message += "\nThere are " + std::to_string(warnings.size()) + " warnings in all.";
        if (!message.empty()) post(Severity::warning, std::move(message));
    }

    /// For when something has since gone right. One too young to have been read stays.
    void clear_failures() {
        std::erase_if(all_, [](const Notice& notice) {
            return notice.severity == Severity::failure && notice.age.milliseconds() > 1000;
        });
    }

    /// For when players come to the screen: what was meant for the game master may name a secret.
    void keep_only_failures() {
        std::erase_if(all_, [](const Notice& notice) { return notice.severity != Severity::failure; });
    }

    void expire() {
        std::erase_if(all_, [](const Notice& notice) { return notice.seconds_left() <= 0; });
    }

    std::optional<double> seconds_to_expiry() const {
        if (all_.empty()) return std::nullopt;
        return std::ranges::min(all_, {}, &Notice::seconds_left).seconds_left();
    }

    void dismiss(size_t index) { all_.erase(all_.begin() + static_cast<std::ptrdiff_t>(index)); }
    const std::vector<Notice>& all() const { return all_; }

private:
    std::vector<Notice> all_;
};

}  // namespace undercroft::sandbox
