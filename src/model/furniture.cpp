#include "model/furniture.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "params/json.hpp"

namespace undercroft {
namespace {

constexpr auto all_furniture = std::to_array<Furniture>({
    {"altar", 2, 2, 1, Mount::backed},    {"anchor", 2, 2, 1, Mount::backed},
    {"anvil", 1, 1, 1, Mount::free},      {"armour", 1, 3, 1, Mount::backed},
    {"banner", 1, 2, 1, Mount::hung},     {"barrel", 1, 2, 1, Mount::backed},
    {"bed", 3, 2, 2, Mount::backed},      {"bench", 2, 1, 1, Mount::backed},
    {"boat", 2, 2, 1, Mount::free},       {"bones", 1, 1, 1, Mount::free},
    {"bookcase", 2, 3, 1, Mount::backed}, {"brazier", 1, 2, 1, Mount::free},
    {"bridge", 2, 1, 1, Mount::free},     {"bunk", 3, 3, 1, Mount::backed},
    {"cactus", 1, 2, 1, Mount::free},     {"cage", 2, 3, 2, Mount::backed},
    {"campfire", 1, 1, 1, Mount::free},   {"candles", 1, 2, 1, Mount::free},
    {"cannon", 3, 2, 2, Mount::free},     {"capstan", 2, 2, 2, Mount::free},
    {"cask", 2, 2, 2, Mount::backed},     {"cauldron", 2, 2, 2, Mount::free},
    {"cave", 3, 2, 2, Mount::free},       {"chains", 1, 2, 1, Mount::hung},
    {"chair", 1, 2, 1, Mount::free},      {"chandelier", 2, 3, 2, Mount::ceiling},
    {"chest", 1, 1, 1, Mount::backed},    {"cobweb", 1, 1, 1, Mount::ceiling},
    {"coffin", 3, 1, 1, Mount::free},     {"cottage", 2, 2, 2, Mount::free},
    {"crate", 1, 1, 1, Mount::backed},    {"crystal", 1, 2, 1, Mount::free},
    {"dead_tree", 2, 2, 1, Mount::free},  {"desk", 2, 2, 1, Mount::backed},
    {"dune", 2, 1, 1, Mount::free},       {"fireplace", 2, 3, 1, Mount::backed},
    {"fountain", 2, 2, 2, Mount::free},   {"ghost", 1, 2, 1, Mount::hung},
    {"globe", 1, 2, 1, Mount::free},      {"gold", 2, 1, 1, Mount::free},
    {"grass", 1, 1, 1, Mount::free},      {"gravestone", 1, 1, 1, Mount::free},
    {"hammock", 3, 2, 1, Mount::backed},  {"hill", 2, 1, 1, Mount::free},
    {"lantern", 1, 3, 1, Mount::ceiling}, {"lectern", 1, 2, 1, Mount::free},
    {"mountain", 3, 2, 2, Mount::free},   {"mushroom", 1, 1, 1, Mount::free},
    {"obelisk", 1, 2, 1, Mount::free},    {"painting", 2, 2, 1, Mount::hung},
    {"palm", 2, 2, 1, Mount::free},       {"pine", 1, 2, 1, Mount::free},
    {"plant", 1, 2, 1, Mount::backed},    {"reeds", 1, 1, 1, Mount::free},
    {"rock", 1, 1, 1, Mount::free},       {"rope", 1, 1, 1, Mount::free},
    {"ruin", 2, 2, 2, Mount::free},       {"sacks", 2, 1, 1, Mount::backed},
    {"shelves", 2, 3, 1, Mount::backed},  {"shield", 1, 1, 1, Mount::hung},
    {"showcase", 2, 2, 1, Mount::backed}, {"snow_peak", 3, 2, 2, Mount::free},
    {"snow_pine", 1, 2, 1, Mount::free},  {"statue", 1, 3, 1, Mount::backed},
    {"stones", 2, 2, 2, Mount::free},     {"table", 3, 2, 1, Mount::free},
    {"telescope", 2, 2, 1, Mount::free},  {"temple", 3, 2, 2, Mount::free},
    {"tent", 2, 2, 2, Mount::free},       {"throne", 2, 3, 1, Mount::backed},
    {"torch", 1, 1, 1, Mount::hung},      {"tower", 2, 3, 2, Mount::free},
    {"tree", 2, 2, 1, Mount::free},       {"volcano", 3, 3, 2, Mount::free},
    {"weapons", 2, 2, 1, Mount::backed},  {"well", 2, 2, 2, Mount::free},
    {"wheel", 2, 2, 1, Mount::free},      {"windmill", 2, 3, 2, Mount::free},
    {"window", 1, 2, 1, Mount::hung},
});
static_assert(std::ranges::is_sorted(all_furniture, {}, &Furniture::kind));

/// Where the kinds that begin with each byte start. Stocking asks about every piece that it tries.
constexpr auto first_with_initial = [] {
    std::array<uint8_t, 257> first{};
    for (const Furniture& piece : all_furniture) ++first[piece.kind.front() + 1];
    for (size_t i = 1; i < first.size(); ++i) first[i] += first[i - 1];
    return first;
}();

constexpr auto passable_fixtures = names("entrance", "boulder", "pit", "chimney", "ledge", "low_wall", "bars", "steps");
constexpr auto solid_fixtures = names("pillar", "urn", "rubble", "pool");

template <class List>
bool is_among(const List& kinds, std::string_view kind) {
    return std::ranges::find(kinds, kind) != kinds.end();
}

bool is_prize(std::string_view kind) {
    return kind == "key" || kind == "reward";
}

}  // namespace

const Furniture* find_furniture(std::string_view kind) {
    const uint8_t initial = kind.empty() ? 0 : kind.front();
    for (size_t i = first_with_initial[initial]; i < first_with_initial[initial + 1]; ++i) {
        if (all_furniture[i].kind.back() == kind.back() && all_furniture[i].kind == kind) return &all_furniture[i];
    }
    return nullptr;
}

const std::vector<std::string>& furniture_kinds() {
    static const std::vector<std::string> kinds = [] {
        std::vector<std::string> list;
        list.reserve(all_furniture.size());
        for (const Furniture& piece : all_furniture) list.emplace_back(piece.kind);
        return list;
    }();
    return kinds;
}

bool is_scenery(std::string_view kind) {
    return find_furniture(kind) || is_among(passable_fixtures, kind) || is_among(solid_fixtures, kind);
}

bool is_obstacle(const Feature& feature) {
    if (is_marker(feature.kind)) return false;
    if (feature.stocked) return true;
    if (const Furniture* piece = find_furniture(feature.kind))
        return (piece->mount == Mount::free || piece->mount == Mount::backed) && piece->kind != "bridge";
    return !is_prize(feature.kind) && !is_among(passable_fixtures, feature.kind);
}

std::optional<std::string> remark_on_kind(std::string_view kind) {
    if (is_scenery(kind) || is_marker(kind) || is_prize(kind)) return std::nullopt;
    std::vector<std::string> known = furniture_kinds();
    known.insert(known.end(), passable_fixtures.begin(), passable_fixtures.end());
    known.insert(known.end(), solid_fixtures.begin(), solid_fixtures.end());
    known.insert(known.end(), {"monster", "trap", "treasure", "reward"});
    const std::optional<std::string> nearest = nearest_name(kind, known);
    return fmt::format("'{}' has no symbol, so it is drawn as its initial.{}", shortened(kind),
                       nearest ? fmt::format(" Did you mean '{}'?", *nearest) : "");
}

std::string read_kind(const Field& field) {
    std::string kind = field.text();
    if (const auto remark = field.takes_warnings() ? remark_on_kind(kind) : std::nullopt) field.warn(*remark);
    return kind;
}

}  // namespace undercroft
