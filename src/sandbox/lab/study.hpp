#pragma once

#include "charts/plots/plots.hpp"
#include "sandbox/lab/stars.hpp"
#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox::trials {

/// "Rooms", "Fill (%)"
std::string title_of(lab::Metric metric);

/// Follows the open recipe, and holds what every page of the lab knows about it.
class Study {
public:
    Study(Desk& on, const Wake& wake);

    /// Once a frame, even while the lab is shut, so that it knows the slider in hand.
    void follow();
    /// Once a frame while the lab is open. It measures the open map, and takes the census if that is on show.
    void count(bool with_census = true);
    void rest();
    bool busy() const { return census_.busy() || frozen_census_.busy() || open_.busy(); }

    const Settings& settings() const { return settings_; }
    const std::vector<lab::Metric>& metrics() const { return metrics_; }
    /// The newest, which may be of earlier settings. Null until there is one of this technique.
    const Census* census() const;
    bool stale() const { return census_.stale(); }
    bool counting() const { return census_.busy(); }
    std::vector<Specimen> specimens_where(const std::function<bool(const lab::MetricValues&)>& fits) const;
    /// Why there is nothing to plot, or nothing if there is.
    std::string emptiness() const;
    /// Changes whenever the plots would.
    int edition() const { return census_.edition() + frozen_census_.edition() + open_.edition() + changes_; }
    /// The axes hold still while sliders move, and so may be wider than the data. This ends that.
    void fit_axes();

    /// Whether this is the map on show.
    bool is_open(const Specimen& specimen) const;
    std::optional<lab::MetricValues> open_measures() const;
    /// As one step of undo.
    void open(const Specimen& specimen);
    /// With the settings that it was made with, in place of the present ones.
    void open_whole(const Specimen& specimen);
    /// The first, or the one after that which is open. So asking again leafs through them.
    void open_next(const std::vector<Specimen>& specimens);

    /// What the plots and the side-by-side view compare with. Null for nothing.
    const Settings& frozen() const { return frozen_; }
    void freeze(std::optional<Recipe> recipe);
    /// The frozen parameters that the open recipe has otherwise, as "loops 20". Empty across techniques.
    std::string frozen_differences() const;

    plots::Histogram histogram(lab::Metric metric) const;
    plots::Density density(lab::Metric x, lab::Metric y) const;
    plots::Key key() const;

    Desk& desk;
    Stars stars;
    uint32_t seeds = 1000;
    /// The parameter last moved. Never null, and never a text.
    const Param* in_hand = nullptr;

private:
    const Census* frozen_census() const;
    plots::Quantity quantity(lab::Metric metric) const;
    void steady_axes();

    Settings settings_;
    Settings frozen_;
    std::vector<lab::Metric> metrics_;
    std::array<std::optional<plots::Span>, lab::metric_count> spans_;
    std::optional<int> wanted_level_;
    int level_ = 0;
    int changes_ = 0;
    Trickle<CensusRequest, Census> census_;
    Trickle<CensusRequest, Census> frozen_census_;
    Trickle<std::shared_ptr<const Dungeon>, lab::MetricValues> open_;
};

/// Those of the parameters that have a range to try and an effect on this recipe.
std::vector<const Param*> sliders_of(const Recipe& recipe);

}  // namespace undercroft::sandbox::trials
