#pragma once

#include <algorithm>
#include <cmath>

namespace undercroft::lab {

/// The mean and spread of values that come one at a time, by Welford's method. Each is 0 until there are enough.
class RunningStats {
public:
    void add(double value) {
        least_ = count_ == 0 ? value : std::min(least_, value);
        most_ = count_ == 0 ? value : std::max(most_, value);
        const double from_old_mean = value - mean_;
        mean_ += from_old_mean / ++count_;
        squared_deviations_ += from_old_mean * (value - mean_);
    }

    double mean() const { return mean_; }
    double variance() const { return count_ > 1 ? squared_deviations_ / (count_ - 1) : 0; }
    double standard_error() const { return count_ > 1 ? std::sqrt(variance() / count_) : 0; }
    double least() const { return least_; }
    double most() const { return most_; }

private:
    double count_ = 0;
    double mean_ = 0;
    double squared_deviations_ = 0;
    double least_ = 0;
    double most_ = 0;
};

}  // namespace undercroft::lab
