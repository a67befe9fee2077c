#pragma once

#include <algorithm>
#include <any>
#include <memory>
#include <mutex>
#include <vector>

namespace undercroft {

/// The last few things worked out from the value that holds it. Copies of that value share them, on any thread, so
/// each thing must be able to tell whether it is still true. It plays no part in comparisons.
class Memo {
public:
    Memo() = default;
    // Never moved from, so that it is never empty.
    Memo(const Memo&) = default;
    Memo& operator=(const Memo&) = default;
    bool operator==(const Memo&) const { return true; }

    /// The kept `T` that `is_wanted` accepts, or else a new one from `make`, which must not use this memo.
    template <class T, class IsWanted, class Make>
    std::shared_ptr<T> find_or_make(const IsWanted& is_wanted, const Make& make) const {
        const std::scoped_lock lock(state_->mutex);
        std::vector<std::any>& recent = state_->recent;
        const auto found = std::ranges::find_if(recent, [&](const std::any& kept) {
            const auto* typed = std::any_cast<std::shared_ptr<T>>(&kept);
            return typed && is_wanted(**typed);
        });
        if (found != recent.end()) {
            std::rotate(recent.begin(), found, found + 1);
        } else {
            recent.emplace(recent.begin(), std::shared_ptr<T>(make()));
            recent.resize(std::min(recent.size(), most_kept));
        }
        return std::any_cast<std::shared_ptr<T>>(recent.front());
    }

private:
    static constexpr size_t most_kept = 6;
    struct State {
        std::mutex mutex;
        std::vector<std::any> recent;
    };
    std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace undercroft
