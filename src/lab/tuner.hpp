#pragma once

#include <deque>

#include "lab/dial.hpp"
#include "lab/least_squares.hpp"
#include "lab/trials.hpp"

namespace undercroft::lab {

/// The search behind `tune`: Gauss-Newton steps on slopes that are fitted to many dungeons, each with every dial
/// nudged at random. So each dungeon tells something of every dial, and the cost hardly grows with their number.
class Tuner {
public:
    /// The tuning's recipe is complete, and its movable parameters exist.
    Tuner(const Tuning& tuning, Trials& trials);

    enum class Ending : uint8_t { arrived, stuck, spent };
    Ending search(const std::function<void(const Tuned&)>& report);

    const Recipe& recipe() const { return recipe_; }
    /// The dials that would help if their range went on.
    std::vector<std::string> dials_at_their_end() const;

private:
    /// Roughly how far a mean is from its target, as a signed share of it.
    double error_of(size_t target, double mean) const;
    double distance_of(const Estimate& estimate) const;
    bool has_arrived() const;
    Estimate estimate(const Recipe& recipe);
    bool adopt_if_better(const Recipe& candidate);

    Recipe nudged(int probe, double reach) const;
    void fit_slopes(double reach);
    Recipe stepped(double boldness, std::optional<size_t> held) const;
    bool step();
    void try_other_choices();

    /// Where a recipe has this dial, in strides.
    double strides_of(const Recipe& recipe, size_t dial) const;

    const Tuning& tuning_;
    Trials& trials_;
    std::vector<Dial> dials_;
    std::deque<std::pair<std::string, Value>> untried_choices_;
    Recipe recipe_;
    Estimate here_;
    /// For each target and dial, how much the error changes in one stride.
    Matrix slopes_;
    int64_t probes_ = 0;
    int64_t budget_ = 0;
};

}  // namespace undercroft::lab
