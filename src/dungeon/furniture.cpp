#include "dungeon/furniture.hpp"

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

}  // namespace undercroft
