#pragma once

#include <functional>
#include <type_traits>

#include "base/wording.hpp"
#include "params/param.hpp"

namespace undercroft {

/// Ties each parameter's description to a member of a typed struct, whose initial value is the default.
template <class Settings>
class Schema {
public:
    /// The heading over the parameters added next.
    Schema& group(std::string name) {
        group_ = std::move(name);
        return *this;
    }

    /// A choice that may be left to something else, which is written "auto".
    template <class Enum>
    Schema& add(std::optional<Enum> Settings::*member, Param param) {
        param.type = ParamType::choice;
        param.choices = all_names<Enum>();
        param.initial = *param.choices.emplace(param.choices.begin(), "auto");
        setters_.push_back([member](Settings& settings, const Value& value) {
            settings.*member = named<Enum>(std::get<std::string>(value));
        });
        return keep(std::move(param));
    }

    template <class Member>
    Schema& add(Member Settings::*member, Param param) {
        static const Settings defaults{};

        if constexpr (std::is_enum_v<Member>) {
            param.type = ParamType::choice;
            param.choices = all_names<Member>();
            param.initial = std::string(name_of(defaults.*member));
            setters_.push_back([member](Settings& settings, const Value& value) {
                settings.*member = *named<Member>(std::get<std::string>(value));
            });
        } else {
            param.type = std::is_same_v<Member, int>      ? ParamType::whole
                         : std::is_same_v<Member, double> ? ParamType::real
                         : std::is_same_v<Member, bool>   ? ParamType::flag
                         : param.choices.empty()          ? ParamType::text
                                                          : ParamType::choice;
            param.initial = defaults.*member;
            setters_.push_back(
                [member](Settings& settings, const Value& value) { settings.*member = std::get<Member>(value); });
        }
        return keep(std::move(param));
    }

    const std::vector<Param>& params() const { return params_; }

    /// A missing value takes its default, and names of other schemas are passed over.
    Settings read(const Values& values) const {
        Settings settings{};
        for (size_t i = 0; i < params_.size(); ++i) {
            const auto found = values.find(params_[i].name);
            if (found != values.end()) setters_[i](settings, accept(params_[i], found->second));
        }
        return settings;
    }

private:
    Schema& keep(Param param) {
        param.group = group_;
        if (param.label.empty()) param.label = as_title(param.name);
        params_.push_back(std::move(param));
        return *this;
    }

    std::string group_;
    std::vector<Param> params_;
    std::vector<std::function<void(Settings&, const Value&)>> setters_;
};

}  // namespace undercroft
