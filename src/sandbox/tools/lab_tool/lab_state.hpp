#pragma once

#include "charts/plots/plots.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/tools/lab_tool/starred_dungeons.hpp"
#include "sandbox/tools/lab_tool/tuning_job.hpp"

namespace undercroft::sandbox::lab_tool {

/// "Rooms", "Fill (%)"
std::string title_of(lab::Metric metric);

/// Follows the open recipe, and holds what every page of the lab knows about it.
class LabState {
public:
    LabState(AppState& on, const WakeCallback& wake);

    /// Once a frame, even while the lab is shut, so that it knows the current slider.
    void follow();
    /// Once a frame while the lab is open. It measures the open map, and runs the sweep if that is on show.
    void count(bool with_sweep = true);
    void suspend();
    bool busy() const { return results_.busy() || frozen_results_.busy() || open_.busy(); }

    const SharedRecipe& settings() const { return settings_; }
    const std::vector<lab::Metric>& metrics() const { return metrics_; }
    /// The newest, which may be of earlier settings. Null until there is one of this technique.
    const SweepResults* results() const;
    bool stale() const { return results_.stale(); }
    bool counting() const { return results_.busy(); }
    std::vector<SweepItem> items_where(const std::function<bool(const lab::MetricValues&)>& fits) const;
    /// Why there is nothing to plot, or nothing if there is.
    std::string why_empty() const;
    /// Changes whenever the plots would.
    int version() const { return results_.version() + frozen_results_.version() + open_.version() + changes_; }
    /// The axes hold still while sliders move, and so may be wider than the data. This ends that.
    void fit_axes();

    /// Whether this is the map on show.
    bool is_open(const SweepItem& item) const;
    std::optional<lab::MetricValues> open_measures() const;
    /// As one step of undo.
    void open(const SweepItem& item);
    /// With the settings that it was made with, in place of the present ones.
    void open_whole(const SweepItem& item);
    /// The first, or the one after that which is open. So asking again leafs through them.
    void open_next(const std::vector<SweepItem>& items);

    /// What the plots and the side-by-side view compare with. Null for nothing.
    const SharedRecipe& frozen() const { return frozen_; }
    void freeze(std::optional<Recipe> recipe);
    /// The frozen parameters that the open recipe has otherwise, as "loops 20". Empty across techniques.
    std::string frozen_differences() const;

    plots::Histogram histogram(lab::Metric metric) const;
    plots::Density density(lab::Metric x, lab::Metric y) const;
    plots::PlotLegend key() const;

    AppState& app;
    StarredDungeons stars;
    TuningJob tuner;
    uint32_t seeds = 1000;
    /// The parameter last moved. Never null, and never a text.
    const Param* current_param = nullptr;

private:
    const SweepResults* frozen_results() const;
    plots::AxisQuantity quantity(lab::Metric metric) const;
    void steady_axes();

    SharedRecipe settings_;
    SharedRecipe frozen_;
    std::vector<lab::Metric> metrics_;
    std::array<std::optional<plots::ValueRange>, lab::metric_count> spans_;
    std::optional<int> wanted_level_;
    int level_ = 0;
    int changes_ = 0;
    ProgressiveJob<SweepRequest, SweepResults> results_;
    ProgressiveJob<SweepRequest, SweepResults> frozen_results_;
    ProgressiveJob<std::shared_ptr<const Dungeon>, lab::MetricValues> open_;
};

/// Those of the parameters that have a range to try and an effect on this recipe.
std::vector<const Param*> sliders_of(const Recipe& recipe);

}  // namespace undercroft::sandbox::lab_tool
