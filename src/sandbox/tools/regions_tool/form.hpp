#pragma once

#include "render/overlays/regions/overlap.hpp"
#include "sandbox/widgets/widgets.hpp"
#include "sandbox/state/app_state.hpp"

namespace undercroft::sandbox::regions_tool {

/// Captioned lines that each edit one field in place, and return whether they did.
class Form {
public:
    /// In the trace a field is called by this and its caption, as in "layer Name".
    Form(std::string subject, Notices& notices) : subject_(std::move(subject)), notices_(notices) {}

    bool words(const char* caption, std::string& value, std::string_view help);
    bool number(const char* caption, int& value, int least, int most, std::string_view help);
    /// An empty box means no limit.
    bool limit(const char* caption, std::optional<int>& value, int least, int most, std::string_view help);
    bool flag(const char* caption, bool& value, std::string_view help);
    bool colour(const char* caption, uint32_t& value);
    /// `otherwise` is shown until one is chosen.
    bool colour(const char* caption, std::optional<uint32_t>& value, uint32_t otherwise);
    bool one_of(const char* caption, size_t& index, const std::vector<std::string>& options, std::string_view help);
    /// Each item is a tag that a click removes. More are picked from `offered`, or typed.
    bool list(const char* caption, std::vector<std::string>& items, const std::vector<std::string>& offered,
              std::string_view help);

    template <class Enum>
    bool choice(const char* caption, Enum& value, std::string_view help) {
        auto index = static_cast<size_t>(value);
        const bool changed = one_of(caption, index, all_names<Enum>(), help);
        value = static_cast<Enum>(index);
        return changed;
    }

private:
    /// Writes the caption, and returns the control's id.
    std::string start_line(const char* caption) const;

    std::string subject_;
    Notices& notices_;
};

/// A + button with a list that narrows as the user types. Returns what was picked, or typed and entered.
std::optional<std::string> pick(const std::string& id, const std::vector<std::string>& offered, const char* tip);

/// A layer's outline and pattern on a scrap of paper.
void layer_swatch(const regions::RegionOverlaps::LayerLook& layer);

/// Makes the edit, or tells the user why the tables refuse it.
bool attempt(AppState& app, const std::function<Recipe(Recipe)>& edit);

/// Without the items already taken.
std::vector<std::string> apart_from(std::vector<std::string> offered, const std::vector<std::string>& taken);

}  // namespace undercroft::sandbox::regions_tool
