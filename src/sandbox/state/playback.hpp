#pragma once

#include <algorithm>

namespace undercroft::sandbox {

/// A place in a run of steps, which moves on by itself while playing. Between two steps it has a fraction.
class Playback {
public:
    double position() const { return position_; }
    int step() const { return static_cast<int>(position_); }
    int last() const { return last_; }
    bool playing() const { return playing_; }
    bool at_end() const { return position_ >= last_; }

    /// One that stood at the end stays at the end.
    void set_count(int count) {
        const bool was_at_end = last_ > 0 && at_end();
        last_ = std::max(0, count - 1);
        position_ = was_at_end ? last_ : std::min<double>(position_, last_);
    }

    void seek(int to) {
        position_ = std::clamp(to, 0, last_);
        playing_ = false;
    }

    void toggle() {
        playing_ = !playing_;
        if (playing_ && at_end()) position_ = 0;
    }

    void advance(double steps) {
        if (!playing_) return;
        position_ = std::min<double>(position_ + steps, last_);
        playing_ = !at_end();
    }

private:
    double position_ = 0;
    int last_ = 0;
    bool playing_ = false;
};

}  // namespace undercroft::sandbox
