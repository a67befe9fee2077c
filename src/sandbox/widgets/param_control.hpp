#pragma once

#include "params/param.hpp"
#include "sandbox/state/app_state.hpp"

namespace undercroft::sandbox {

/// The control that a parameter's description calls for. Returns a new value once the parameter accepts it; a
/// typed value that it refuses becomes a notice. `prefix` is what `--set` puts before its name. Given a sentence on why
/// it has no effect, the control is greyed.
std::optional<Value> param_control(const Param& param, const Value& value, std::string_view prefix, Notices& notices,
                                   std::string_view why_unused = {});

/// A drop-down list of a text parameter's ready-made values.
std::optional<std::string> choose_suggestion(const std::string& id, const Param& param, const std::string& current,
                                             float width);

/// The controls of these parameters, one under another. `values` is Recipe::params or Recipe::view.
void param_controls(AppState& app, const std::vector<Param>& params, Values Recipe::*values);

/// The essential ones, and then the rest folded under their groups' headings.
void grouped_param_controls(AppState& app, const std::vector<Param>& params, Values Recipe::*values);

/// The folded heading of a group, which counts those of its parameters that differ from their defaults.
bool group_section(const std::string& group, const std::vector<Param>& params, const Values& values);

}  // namespace undercroft::sandbox
