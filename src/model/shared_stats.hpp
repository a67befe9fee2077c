#pragma once

#include <memory>

#include "model/stats.hpp"

namespace undercroft {

/// Stats or none. Most features have none, so they are kept apart.
class SharedStats {
public:
    SharedStats() = default;
    explicit SharedStats(Stats stats) : stats_(std::make_shared<const Stats>(std::move(stats))) {}

    explicit operator bool() const { return stats_ != nullptr; }
    const Stats& operator*() const { return *stats_; }
    bool operator==(const SharedStats& other) const {
        return stats_ == other.stats_ || (stats_ && other.stats_ && *stats_ == *other.stats_);
    }

private:
    std::shared_ptr<const Stats> stats_;
};

}  // namespace undercroft
