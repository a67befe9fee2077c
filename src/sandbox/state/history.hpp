#pragma once

#include <cstdint>
#include <deque>

namespace undercroft::sandbox {

/// Names a drag or a run of typing, whose changes undo as one.
enum class UndoGroup : uint32_t { none = 0 };

/// Every state so far, for undo and redo.
template <class State>
class History {
public:
    explicit History(State first) : states_{std::move(first)} {}

    const State& now() const { return states_[at_]; }
    bool can_undo() const { return at_ > 0; }
    /// How many steps lead to the present state, counting those that have been forgotten.
    size_t step() const { return forgotten_ + at_; }
    bool can_redo() const { return at_ + 1 < states_.size(); }

    void record(State state, UndoGroup gesture) {
        if (state == now()) return;
        if (gesture == UndoGroup::none || gesture != open_) {
            states_.resize(++at_);
            states_.push_back(std::move(state));
        } else {
            states_.back() = std::move(state);
        }
        open_ = gesture;
        if (states_.size() > most_states) {
            states_.pop_front();
            --at_;
            ++forgotten_;
        }
    }

    /// A drag that ends where it began leaves no step.
    void end_gesture() {
        if (open_ != UndoGroup::none && now() == states_[at_ - 1]) states_.resize(at_--);
        open_ = UndoGroup::none;
    }

    void undo() {
        end_gesture();
        if (can_undo()) --at_;
    }

    void redo() {
        if (can_redo()) ++at_;
    }

private:
    static constexpr size_t most_states = 1000;

    std::deque<State> states_;
    size_t at_ = 0;
    size_t forgotten_ = 0;
    UndoGroup open_ = UndoGroup::none;
};

}  // namespace undercroft::sandbox
