#include "lab/search.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "generate/regions/explain.hpp"

namespace undercroft::lab {

bool Search::consider(const SampleResult& reading) {
    ++tried_;
    by_level_ |= reading.sample.level.has_value();
    if (!reading.valid()) {
        if (first_trouble_.empty()) first_trouble_ = reading.trouble;
        return false;
    }
    const double miss = miss_of(conditions_, *reading.measures);
    found_ += miss == 0;
    if (miss > 0 && (!nearest_miss_ || miss < least_miss_)) {
        nearest_miss_ = reading;
        least_miss_ = miss;
    }
    return miss == 0;
}

std::string Search::outcome(const std::vector<Variation>& variations) const {
    const std::string tried = counted(tried_, by_level_ ? "level" : variations.empty() ? "seed" : "dungeon");
    if (found_ > 0) return fmt::format("Found {} in {}.", with_commas(found_), tried);
    if (tried_ == 0) return "There was nothing to try.";
    if (!nearest_miss_) return fmt::format("Tried {}, and none is valid. {}", tried, first_trouble_);
    return fmt::format("Tried {}, and none matches. The nearest miss is {}, where {}.", tried,
                       describe(*nearest_miss_, variations), describe_miss(conditions_, *nearest_miss_->measures));
}

void MissingDesigns::add(const SampleResult& reading) {
    if (!reading.dungeon) return;
    ++seen_;
    if ((*reading.measures)[Metric::holes] == 0) return;
    const std::optional<int> level = reading.sample.level;
    const std::vector<regions::CatalogHole> holes =
        level ? regions::holes_of(excerpt_of(*reading.dungeon, {*level, *level})) : regions::holes_of(*reading.dungeon);
    for (const regions::CatalogHole& hole : holes) {
        regions::Keywords sorted = hole.missing;
        std::ranges::sort(sorted);
        MissingDesign& design =
            designs_.try_emplace(sorted, MissingDesign{.missing = hole.missing, .example = reading.sample})
                .first->second;
        ++design.dungeons;
        design.rooms += std::ssize(hole.rooms);
        for (const std::string& keyword : hole.wanted) regions::add_once(design.wanted, keyword);
    }
}

std::vector<MissingDesign> MissingDesigns::commonest_first() const {
    std::vector<MissingDesign> all;
    all.reserve(designs_.size());
    for (const auto& entry : designs_) all.push_back(entry.second);
    std::ranges::stable_sort(all, std::greater(),
                             [](const MissingDesign& design) { return std::pair(design.dungeons, design.rooms); });
    return all;
}

}  // namespace undercroft::lab
