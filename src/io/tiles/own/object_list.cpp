#include "io/tiles/own/object_list.hpp"

namespace undercroft::own_tiles {

// Users' maps and paintings rely on the ids that follow from this list. Add to its end, and change nothing else.
const std::vector<ListedObject>& listed_objects() {
    // clang-format off
    static const std::vector<ListedObject> objects{
        {"entrance"}, {"reward"}, {"boulder"}, {"pit"}, {"chimney"}, {"low_wall"}, {"bars"}, {"pillar"},
        {"urn"}, {"pool"}, {"spring"}, {"sinkhole"}, {"monster"}, {"trap"}, {"treasure"}, {"altar"},
        {"anchor"}, {"anvil"}, {"armour"}, {"ballista"}, {"banner"}, {"barrel"}, {"bed"}, {"bedroll"},
        {"bell"}, {"bench"}, {"boat"}, {"bones"}, {"bookcase"}, {"brazier"}, {"bunk"}, {"cactus"}, {"cage"},
        {"campfire"}, {"candles"}, {"cannon"}, {"cannonballs"}, {"capstan"}, {"cart"}, {"cask"}, {"cauldron"},
        {"cave"}, {"censer"}, {"chains"}, {"chair"}, {"chandelier"}, {"chest"}, {"cobweb"}, {"coffin"},
        {"cottage"}, {"crate"}, {"crystal"}, {"dead_tree"}, {"desk"}, {"drain"}, {"dummy"}, {"dune"},
        {"effigy"}, {"eggs"}, {"fireplace"}, {"font"}, {"forge"}, {"fountain"}, {"fungus"}, {"ghost"},
        {"globe"}, {"glowcap"}, {"gold"}, {"gong"}, {"grass"}, {"gravestone"}, {"grindstone"}, {"hammock"},
        {"hatch"}, {"hide_rack"}, {"hill"}, {"idol"}, {"ladder"}, {"lantern"}, {"lectern"}, {"lever"},
        {"map_table"}, {"mast"}, {"mine_cart"}, {"mirror"}, {"mountain"}, {"mushroom"}, {"nest"}, {"nets"},
        {"obelisk"}, {"ore"}, {"ore_heap"}, {"painting"}, {"palm"}, {"pew"}, {"pine"}, {"pipe"}, {"pit_prop"},
        {"plant"}, {"rack"}, {"rails"}, {"reeds"}, {"refuse"}, {"rock"}, {"rope"}, {"rug"}, {"ruin"},
        {"sacks"}, {"sea_chest"}, {"shelves"}, {"shield"}, {"showcase"}, {"skulls"}, {"sluice_gate"},
        {"snow_peak"}, {"snow_pine"}, {"stalagmite"}, {"stalagmites"}, {"statue"}, {"stones"}, {"stove"},
        {"table"}, {"telescope"}, {"temple"}, {"tent"}, {"throne"}, {"tools"}, {"torch"}, {"totem"},
        {"tower"}, {"tree"}, {"volcano"}, {"weapons"}, {"web"}, {"well"}, {"wheel"}, {"winch"}, {"windmill"},
        {"window"}, {"workbench"},
        {"bed", {3, 2}}, {"cannon", {3, 2}}, {"cart", {3, 2}}, {"cave", {3, 2}}, {"map_table", {3, 2}},
        {"mountain", {3, 2}}, {"rug", {3, 2}}, {"snow_peak", {3, 2}}, {"temple", {3, 2}}, {"volcano", {3, 2}},
        {"ballista", {2, 2}}, {"bell", {2, 2}}, {"cage", {2, 2}}, {"capstan", {2, 2}}, {"cask", {2, 2}},
        {"cauldron", {2, 2}}, {"chandelier", {2, 2}}, {"cottage", {2, 2}}, {"fountain", {2, 2}},
        {"fungus", {2, 2}}, {"hatch", {2, 2}}, {"idol", {2, 2}}, {"nest", {2, 2}}, {"ore_heap", {2, 2}},
        {"ruin", {2, 2}}, {"stones", {2, 2}}, {"tent", {2, 2}}, {"tower", {2, 2}}, {"web", {2, 2}},
        {"well", {2, 2}}, {"windmill", {2, 2}}, {"bunk", {3, 1}}, {"coffin", {3, 1}}, {"effigy", {3, 1}},
        {"hammock", {3, 1}}, {"pew", {3, 1}}, {"rack", {3, 1}}, {"rails", {3, 1}}, {"table", {3, 1}},
        {"altar", {2, 1}}, {"anchor", {2, 1}}, {"bedroll", {2, 1}}, {"bench", {2, 1}}, {"boat", {2, 1}},
        {"bookcase", {2, 1}}, {"dead_tree", {2, 1}}, {"desk", {2, 1}}, {"dune", {2, 1}},
        {"fireplace", {2, 1}}, {"forge", {2, 1}}, {"gold", {2, 1}}, {"gong", {2, 1}}, {"hide_rack", {2, 1}},
        {"hill", {2, 1}}, {"mine_cart", {2, 1}}, {"nets", {2, 1}}, {"painting", {2, 1}}, {"palm", {2, 1}},
        {"sacks", {2, 1}}, {"sea_chest", {2, 1}}, {"shelves", {2, 1}}, {"showcase", {2, 1}},
        {"sluice_gate", {2, 1}}, {"stove", {2, 1}}, {"telescope", {2, 1}}, {"throne", {2, 1}},
        {"tree", {2, 1}}, {"weapons", {2, 1}}, {"wheel", {2, 1}}, {"winch", {2, 1}}, {"workbench", {2, 1}}};
    // clang-format on
    return objects;
}

}  // namespace undercroft::own_tiles
