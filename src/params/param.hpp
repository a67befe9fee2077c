#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/names.hpp"

namespace undercroft {

struct Recipe;

using Value = std::variant<bool, int, double, std::string>;
using Values = std::map<std::string, Value, std::less<>>;

enum class ParamType : uint8_t { whole, real, flag, choice, text };
constexpr auto names_of(ParamType) {
    return names("int", "float", "bool", "choice", "text");
}

/// A ready-made value for a text parameter.
struct Suggestion {
    std::string name;
    std::string value;
};

/// What a parameter needs in order to have an effect, such as "stock=true". Nothing if it has all that it needs.
using Need = std::optional<std::string_view>;

constexpr Need need_unless(bool met, Need need) {
    return met ? Need() : need;
}

/// The first that is unmet.
constexpr Need first_of(std::initializer_list<Need> needs) {
    for (const Need need : needs) {
        if (need) return need;
    }
    return {};
}

/// Whether the lab moves it to reach a target. It never moves one that only rolls again or furnishes.
enum class Tunable : uint8_t { usually, if_asked, never };

/// The one description of a parameter, which drives its control, `--set`, presets and the reference.
struct Param {
    std::string name;
    /// The control's caption. Empty means the name, tidied.
    std::string label;
    std::string unit;
    double min = 0;
    double max = 0;
    /// What a slider moves by. Typed values need not be multiples of it.
    double step = 1;
    std::string help;
    std::vector<Suggestion> suggestions;
    /// Throws a UsageError if a text value will not do.
    void (*verify)(std::string_view) = nullptr;
    /// What a complete recipe lacks for it to have an effect. Null means that it always has one.
    Need (*needs)(const Recipe&) = nullptr;
    Tunable tunable = Tunable::usually;
    /// A world hands its own value down to its places.
    bool inherited = false;
    /// Most people need it, so its control comes first and never folds away.
    bool essential = false;
    /// The parameter that it may not exceed. In the window, either pushes the other along.
    std::string at_most;
    // Schema::add fills in the rest.
    ParamType type = ParamType::whole;
    Value initial;
    std::vector<std::string> choices;
    std::string group;

    Need unmet_need(const Recipe& recipe) const { return needs ? needs(recipe) : Need(); }
};

/// Moves the values that `at_most` ties to the changed one, as far as they must.
void keep_in_order(Values& values, std::span<const Param> params, const std::string& changed);

/// One from 0 to 100%.
Param percent_param(std::string name, std::string help, Need (*needs)(const Recipe&) = nullptr);

/// The same, marked as one that most people need.
Param essential(Param param);

/// The value as the parameter's own type: "9" and 9.0 are 9. Throws a UsageError that gives the range or the choices.
Value accept(const Param& param, const Value& value);

/// As `--set` would take it.
std::string to_text(const Value& value);

/// "5 to 100 feet", "gap, direct or block"
std::string range_of(const Param& param);

const Param* find_param(std::span<const Param> params, std::string_view name);

/// Gives every parameter an accepted value, and drops unknown names with a warning for each.
void complete(Values& values, std::span<const Param> params, std::vector<std::string>& warnings);

}  // namespace undercroft
