#include "lab/search.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "generate/regions/explain.hpp"

namespace undercroft::lab {

bool SeedSearch::consider(const SampleResult& result) {
    ++tried_;
    by_level_ |= result.sample.level.has_value();
    if (!result.valid()) {
        if (first_failure_.empty()) first_failure_ = result.failure;
        return false;
    }
    const double miss = miss_of(conditions_, *result.measures);
    found_ += miss == 0;
    if (miss > 0 && (!nearest_miss_ || miss < least_miss_)) {
        nearest_miss_ = result;
        least_miss_ = miss;
    }
    return miss == 0;
}

std::string SeedSearch::outcome(const std::vector<Variation>& variations) const {
    const std::string tried = counted(tried_, by_level_ ? "level" : variations.empty() ? "seed" : "dungeon");
    if (found_ > 0) return fmt::format("Found {} in {}.", with_commas(found_), tried);
    if (tried_ == 0) return "There was nothing to try.";
    if (!nearest_miss_) return fmt::format("Tried {}, and none is valid. {}", tried, first_failure_);
    return fmt::format("Tried {}, and none matches. The nearest miss is {}, where {}.", tried,
                       describe(*nearest_miss_, variations), describe_miss(conditions_, *nearest_miss_->measures));
}

void MissingDesigns::add(const SampleResult& result) {
    if (!result.dungeon) return;
    ++seen_;
    if ((*result.measures)[Metric::holes] == 0) return;
    const std::optional<int> level = result.sample.level;
    const std::vector<regions::CatalogHole> holes =
        level ? regions::holes_of(excerpt_of(*result.dungeon, {*level, *level})) : regions::holes_of(*result.dungeon);
    for (const regions::CatalogHole& hole : holes) {
        regions::Keywords sorted = hole.missing;
        std::ranges::sort(sorted);
        MissingDesign& design =
            designs_.try_emplace(sorted, MissingDesign{.missing = hole.missing, .example = result.sample})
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
