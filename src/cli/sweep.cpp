#include <cmath>
#include <iostream>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/parse_text.hpp"
#include "base/platform/signal_guard.hpp"
#include "base/platform/system.hpp"
#include "base/wording.hpp"
#include "cli/lab_commands.hpp"
#include "generate/techniques.hpp"
#include "io/export/export.hpp"
#include "lab/response.hpp"
#include "lab/search.hpp"

namespace undercroft::cli {
namespace {

constexpr int most_values_of_a_variation = 1'000'000;

std::vector<Value> stepped_values(const Param& param, const std::string& range) {
    const std::vector<std::string_view> parts = split_text(range, ":");
    const bool whole = param.type == ParamType::whole;
    if (!whole && param.type != ParamType::real) {
        throw UsageError("{0} is not a number, so it has no range. List its values, as in --vary {0}={1},{2}.",
                         param.name, to_text(lab::values_across(param, 0).front()),
                         to_text(lab::values_across(param, 0).back()));
    }
    if (parts.size() > 3) throw UsageError("--vary takes NAME=FROM:TO:STEP, not '{}'.", shortened(range));
    const auto number = [&](std::string_view text) {
        const Value value = accept(param, std::string(text));
        return whole ? std::get<int>(value) : std::get<double>(value);
    };
    const double from = number(parts[0]);
    const double to = number(parts[1]);
    const std::string step_text = parts.size() == 3 ? std::string(parts[2]) : fmt::format("{}", param.step);
    const double step = parse_number<double>(step_text).value_or(0);
    if (from > to) {
        throw UsageError("--vary {0}={1} runs backwards. Write --vary {0}={2}:{3}:{4}.", param.name, shortened(range),
                         to, from, step != 0 ? std::abs(step) : param.step);
    }
    if (!std::isfinite(step) || step <= 0 || (whole && step != std::floor(step))) {
        throw UsageError("--vary {}={} has a step of '{}'. The step must be a {}number above zero.", param.name,
                         shortened(range), shortened(step_text), whole ? "whole " : "");
    }
    // The tolerance keeps 0:0.3:0.1 from stopping short of its end.
    const double steps = std::floor((to - from) / step + 1e-9);
    if (steps >= most_values_of_a_variation)
        throw UsageError("--vary {}={} has too many values. Take a longer step.", param.name, shortened(range));
    std::vector<Value> values;
    for (int i = 0; i <= steps; ++i) values.push_back(accept(param, fmt::format("{:.12g}", from + i * step)));
    return values;
}

/// A parameter may change which metrics there are, and every row needs the same columns.
std::vector<lab::Metric> metrics_across(const lab::Sweep& sweep) {
    std::vector<lab::Metric> metrics = lab::metrics_of(sweep.recipe);
    for (const lab::Variation& variation : sweep.variations) {
        Recipe recipe = sweep.recipe;
        for (const Value& value : variation.values) {
            recipe.params[variation.param] = value;
            if (auto own = lab::metrics_of(recipe); own.size() > metrics.size()) metrics = std::move(own);
        }
    }
    return metrics;
}

/// Every field is a number or a plain name, so none needs quoting.
std::string csv_header(const lab::Sweep& sweep, const std::vector<lab::Metric>& metrics) {
    std::string header = sweep.samples.by_level ? "seed,level" : "seed";
    // Two columns of one name would hide each other from most readers.
    for (const lab::Variation& variation : sweep.variations)
        header += (named<lab::Metric>(variation.param) ? ",params." : ",") + variation.param;
    header += ",valid";
    for (const lab::Metric metric : metrics) header += fmt::format(",{}", name_of(metric));
    return header + '\n';
}

void add_csv_row(std::string& csv, const lab::SampleResult& result, const std::vector<lab::Metric>& metrics,
                 bool by_level) {
    csv += std::to_string(result.sample.seed);
    if (by_level) csv += ',' + (result.sample.level ? std::to_string(*result.sample.level + 1) : "");
    for (const Value& value : result.values) csv += ',' + to_text(value);
    csv += result.valid() ? ",true" : ",false";
    for (const lab::Metric metric : metrics) {
        csv += ',';
        if (result.measures) csv += std::to_string((*result.measures)[metric]);
    }
    csv += '\n';
}

/// Where the rows go: standard output, or a file that takes its name only once it is closed.
class CsvWriter {
public:
    CsvWriter(const std::string& name, const Console& console, ProgressLine& progress)
        : to_file_(name != "-"), console_(console), progress_(progress) {
        const std::string ending = ending_of(name);
        if (ending != ".txt" && std::ranges::count(formats(), ending, &Format::ending) > 0)
            throw UsageError("sweep writes a table, not a {} file. Name one that ends in .csv.", ending);
        if (to_file_) file_.add(name, {});
    }

    bool to_file() const { return to_file_; }
    std::string& unwritten() { return unwritten_; }

    void flush_if_due() {
        if (unwritten_.size() > 60'000 || since_flush_.milliseconds() > 200) flush();
    }

    void close() {
        flush();
        if (to_file_) file_.commit();
    }

private:
    void flush() {
        if (to_file_) {
            file_.append(unwritten_);
        } else if (!unwritten_.empty()) {
            if (is_terminal(stdout)) progress_.wipe();
            console_.out << unwritten_;
            flush_output(console_);
        }
        unwritten_.clear();
        since_flush_ = {};
    }

    bool to_file_;
    const Console& console_;
    ProgressLine& progress_;
    FileSet file_;
    std::string unwritten_;
    Stopwatch since_flush_;
};

}  // namespace

lab::Variation parse_variation(const Recipe& recipe, const std::string& text) {
    const size_t equals = text.find('=');
    const std::string name = text.substr(0, equals);
    const std::vector<Param>& params = technique_named(recipe.technique).params;
    const Param* param = find_param(params, name);
    if (name.starts_with("view."))
        throw UsageError("{} changes only the drawing, so no metric would answer. Leave it out.", shortened(name));
    if (!param) {
        std::vector<std::string> known;
        known.reserve(params.size());
        for (const Param& other : params) known.push_back(other.name);
        throw UsageError("{} has no parameter '{}'. {}", recipe.technique, shortened(name), suggestion(name, known));
    }
    if (param->type == ParamType::text)
        throw UsageError("{0} is a text, which --vary cannot list. Run a sweep for each --set {0}=VALUE.", name);
    if (equals == std::string::npos)
        throw UsageError("--vary {0} has no values. Write --vary {0}=FROM:TO:STEP, or list them with commas.", name);
    const std::string values = text.substr(equals + 1);
    if (values.find(':') != std::string::npos) return {name, stepped_values(*param, values)};
    lab::Variation variation{name};
    for (const std::string_view value : split_text(values, ","))
        variation.values.push_back(accept(*param, std::string(value)));
    return variation;
}

ExitStatus sweep_command(const SweepOptions& options, const Console& console) {
    lab::Sweep sweep = sweep_for(options, 1000, console, {options.output == "-" ? "" : options.output});
    for (const std::string& text : options.variations) {
        lab::Variation variation = parse_variation(sweep.recipe, text);
        if (std::ranges::count(sweep.variations, variation.param, &lab::Variation::param) > 0)
            throw UsageError("{} is varied twice. Give it one --vary.", variation.param);
        sweep.variations.push_back(std::move(variation));
    }
    warn_of_unused_parameters(options.source, sweep, console);
    const std::vector<lab::Metric> metrics = metrics_across(sweep);
    const lab::Conditions conditions = conditions_in(options.conditions, metrics);
    const int64_t total = sweep.dungeon_count();

    std::stop_source interrupted;
    const SignalGuard guard(abandon_file_sets, interrupted);
    ProgressLine progress(console);
    CsvWriter csv(options.output, console, progress);
    if (!options.no_header) csv.unwritten() = csv_header(sweep, metrics);
    lab::SeedSearch search(conditions);
    int64_t dungeons = 0;
    int64_t rows = 0;
    int64_t invalid = 0;
    std::string first_failure;
    uint32_t seed_reached = sweep.samples.first_seed;
    try {
        lab::run_sweep(sweep, interrupted.get_token(), [&](const lab::SampleResult& result) {
            if (search.consider(result) || conditions.empty()) {
                add_csv_row(csv.unwritten(), result, metrics, options.by_level);
                ++rows;
            }
            if (!result.valid() && ++invalid == 1)
                first_failure = fmt::format("{}: {}", describe(result, sweep.variations), result.failure);
            seed_reached = result.sample.seed;
            dungeons += result.sample.level.value_or(0) == 0;
            csv.flush_if_due();
            if (progress.due()) progress.show_count(dungeons, total);
            return true;
        });
    } catch (const Cancelled&) {
        progress.wipe();
        console.errors << fmt::format("Interrupted at seed {}, after {} of {}. The finished rows are kept.\n",
                                      seed_reached, with_commas(dungeons), counted(total, "dungeon"));
    }
    csv.close();
    progress.wipe();
    if (invalid > 0) {
        console.errors << fmt::format("{} of {} {} not valid. The first is {}\n", with_commas(invalid),
                                      with_commas(search.tried()), invalid == 1 ? "is" : "are", first_failure);
    }
    if (!conditions.empty() && rows == 0) console.errors << search.outcome(sweep.variations) << '\n';
    if (csv.to_file()) {
        console.out << fmt::format("Wrote {}{} to {}\n", counted(rows, "row"),
                                   conditions.empty() ? "" : " of " + with_commas(search.tried()), options.output)
                    << std::flush;
    }
    return ExitStatus::done;
}

}  // namespace undercroft::cli
