#include "generate/common/preset_file.hpp"

#include "base/embedded.hpp"

namespace undercroft {

Recipe built_in_preset(std::string_view id) {
    const SharedJson json = parse_json(embedded_file(fmt::format("presets/{}.json", id)));
    std::vector<std::string> warnings;
    Recipe recipe = read_recipe(Field(*json), warnings);
    if (!warnings.empty()) throw Error("presets/{}.json: {}", id, warnings.front());
    return recipe;
}

}  // namespace undercroft
