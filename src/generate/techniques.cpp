#include "generate/techniques.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/classic/classic.hpp"
#include "generate/editing/editing.hpp"
#include "generate/mission/mission.hpp"
#include "generate/regions/overlay.hpp"
#include "generate/regions/regions.hpp"
#include "generate/shorthand/shorthand.hpp"
#include "generate/stocking/stocking.hpp"

namespace undercroft {

const std::vector<Technique>& techniques() {
    static const std::vector<Technique> all = [] {
        std::vector<Technique> list{shorthand::technique(), mission::technique(), regions::technique(),
                                    classic::technique()};
        for (Technique& technique : list) {
            for (const Pass& pass : passes())
                technique.params.insert(technique.params.end(), pass.params.begin(), pass.params.end());
        }
        return list;
    }();
    return all;
}

const std::vector<Pass>& passes() {
    static const std::vector<Pass> all{regions::overlay_pass(), stocking::pass(), editing::pass()};
    return all;
}

std::vector<std::string> technique_names() {
    std::vector<std::string> known;
    for (const Technique& technique : techniques()) known.push_back(technique.name);
    return known;
}

const Technique& technique_named(std::string_view name) {
    for (const Technique& technique : techniques()) {
        if (technique.name == name) return technique;
    }
    throw UsageError("There is no technique '{}'. {}", shortened(name), suggestion(name, technique_names()));
}

}  // namespace undercroft
