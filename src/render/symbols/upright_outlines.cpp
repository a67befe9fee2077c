#include <array>

#include "render/symbols/outlines.hpp"

namespace undercroft::furniture {

std::span<const Outline> upright_outlines() {
    static constexpr auto all = std::to_array<Outline>({
        {"altar", "b stone 3 0 17 8; b pale 1 8 19 10; B red 7 2 13 10; l gold 1.1 10 10 10 19; l gold 1.1 7 16 13 16"},
        {"anchor",
         "l iron 1.6 10 2 10 15; l iron 1.6 3 7 5 3 10 1 15 3 17 7; l wood 1.5 5 13 15 13; d iron 10 17 1.8; "
         "P iron 1 6 2 10 6 7; P iron 19 6 18 10 14 7"},
        {"anvil", "b wood 2 0 8 4; p iron 2 4 8 4 7 6 9 7 9 9 -1 9 1 7 3 6"},
        {"armour",
         "l iron 1.7 3.5 1 4 10; l iron 1.7 6.5 1 6 10; p steel 2.5 9 7.5 9 8.5 17 1.5 17; d steel 5 20 2.6; "
         "l ink .7 3.6 20 6.4 20; l red 1.5 5 23 3 25; l dark .7 9.6 0 9.6 24; P steel 8.4 23 9.6 29 10.8 23"},
        {"banner", "p red 1 19 9 19 9 3 5 6 1 3; l dark 1 0 19 10 19; P gold 5 16 7.5 12.5 5 9 2.5 12.5"},
        {"barrel", "p wood 2 0 8 0 9.4 4 9.4 8 8 12 2 12 .6 8 .6 4; l dark .8 1.2 3 8.8 3; l dark .8 1.2 9 8.8 9"},
        {"bed", "b dark 1 0 3 17; b dark 27 0 29 11; b cream 3 3 27 8; b red 10 3 27 9; l pale 3 5 9.5 8 9.5"},
        {"bench", "l dark 1.3 4 .6 4 5; l dark 1.3 16 .6 16 5; b wood 1 4.5 19 6.5"},
        {"boat", "p wood 1 6 19 6 16 0 4 0; l dark .8 10 6 10 19; p cream 11 8 18 8 11 19; l dark .5 3 3 17 3"},
        {"bones", "l cream 1 0 1 9 2.5; l cream 1 1 3 10 .7; d cream 5 4.5 2.7; D ink 4 4.6 .7; D ink 6.2 4.6 .7"},
        {"bookcase",
         "b dark 1 0 19 28; l red 1.8 4 3 4 7; l blue 1.8 7 3 7 7.5; l gold 1.8 10 3 10 7; l green 1.8 15 3 13 7; "
         "l green 1.8 4 12 4 16; l cream 1.8 9 12 7 16; l red 1.8 13 12 13 16.5; l blue 1.8 16 12 16 16; "
         "l blue 1.8 4 21 4 25; l gold 1.8 7 21 7 25; l red 1.8 10 21 10 25; l cream 1.8 16 21 16 25; "
         "l wood 1.2 2 10 18 10; l wood 1.2 2 19 18 19"},
        {"brazier",
         "D glow 5 13 7; l iron .9 2 .4 5 5 8 .4; p flame 2 10 3 15 4.5 13 5.5 19 8 10; P gold 4 10 5 14 6.4 10; "
         "p iron .5 10 9.5 10 7 5.5 3 5.5"},
        {"bridge", "p stone 0 0 0 5 10 8 20 5 20 0 15 0 13 3.5 7 3.5 5 0"},
        {"bunk",
         "b cream 2 3 28 6.5; B green 9 3 28 7.3; b cream 2 15 28 18.5; B green 9 15 28 19.3; l dark 1.6 2 .8 2 24; "
         "l dark 1.6 28 .8 28 24; l wood 1.4 2 3 28 3; l wood 1.4 2 15 28 15"},
        {"cactus", "l leaf 1.6 1.5 10 1.5 6 5 5; l leaf 1.6 8.5 12 8.5 8 5 7; l green 2.4 5 1 5 14"},
        {"cage",
         "B shadow 1 0 19 25; l iron 1.3 1 .6 19 .6 19 25 1 25 1 .6; l iron .8 4.6 1 4.6 25; "
         "l iron .8 8.2 1 8.2 25; l iron .8 11.8 1 11.8 25; l iron .8 15.4 1 15.4 25; l iron .9 1 13 19 13; "
         "b gold 14 11 17 15"},
        {"campfire",
         "p flame 2 2 3 7 4.4 5 5.6 10 8 2; P gold 4 2 5 6 6.4 2; l dark 1.3 1 .7 9 2; l dark 1.3 1 2 9 .7"},
        {"candles",
         "D glow 5 15 6; l iron .9 5 .5 5 11; l iron .9 2.5 .5 7.5 .5; l iron .8 1.5 11 2 9 8 9 8.5 11; "
         "l cream 1.1 1.5 11 1.5 14; l cream 1.1 5 11 5 15.5; l cream 1.1 8.5 11 8.5 14; D flame 1.5 15.5 .9; "
         "D flame 5 17 .9; D flame 8.5 15.5 .9"},
        {"cannon",
         "p wood 4 2 21 2 21 8 12 8 12 6 4 5; p iron 5 7 28 10.5 28 14 4 13; D iron 4.5 10 3; "
         "l iron 1.5 28 10 27.6 14.6; d dark 8 2.6 2.6; d dark 18 3 3"},
        {"capstan",
         "p wood 4 0 16 0 13 4 13 10 7 10 7 4; l dark 1.2 0 12 20 12; b wood 5 10 15 14; l cream 1 7 5 13 6; "
         "l cream 1 7 7 13 8"},
        {"cask",
         "p dark 3 0 17 0 15 4 5 4; d wood 10 10 8.4; d tan 10 10 6.4; l wood .5 7.5 4.4 7.5 15.6; "
         "l wood .5 12.5 4.4 12.5 15.6; d dark 10 7 1"},
        {"cauldron",
         "P flame 4 0 6 5 10 2 14 5 16 0; D iron 10 8 6; l iron 1 5 .5 6 4; l iron 1 15 .5 14 4; "
         "l lime 2 6 13.4 14 13.4; l iron 1.6 4 12.4 16 12.4; D lime 8 16.5 1; D lime 12 18 1.3"},
        {"cave",
         "p stone 0 0 4 10 10 17 18 18 25 11 30 0; P shadow 18 18 25 11 30 0 22 0 21 10; "
         "p ink 10 0 10.5 7 15 10.5 19.5 7 20 0; l red .9 18 18 18 25; P red 18 25 24 23 18 21"},
        {"chains",
         "l iron .9 2 18 2 15 2.4 8; l iron .9 8 18 8 15 7.6 6; d steel 2.4 6.5 1.6; d steel 7.6 4.5 1.6; "
         "D iron 2 18 1.1; D iron 8 18 1.1"},
        {"chair", "l dark 1.2 2 .6 2 15; l dark 1.2 8 .6 8 6; b red 2 5.5 8.6 7.5"},
        {"chandelier",
         "D glow 10 7 8; l iron .6 10 24 10 10 3 4 10 10 17 4; l gold 1.2 2 4 18 4; l cream 1.1 3 5 3 7; "
         "l cream 1.1 10 5 10 7; l cream 1.1 17 5 17 7; D flame 3 8.5 .9; D flame 10 8.5 .9; D flame 17 8.5 .9"},
        {"chest", "p wood .5 0 9.5 0 9.5 6 8 8 2 8 .5 6; l ink .6 .5 5 9.5 5; B gold 4 3.4 6 6"},
        {"cobweb",
         "l pale .4 5 4 -1 -3; l pale .4 5 4 5 -5; l pale .4 5 4 11 -3; l pale .4 0 4 2 .6 5 0 8 .6 10 4; "
         "l pale .4 -3 4 0 -2 5 -3.4 10 -2 13 4"},
        {"coffin",
         "b stone 3 0 27 7; p pale 1.5 7 28.5 7 27 10 3 10; l iron .7 11 3.5 19 3.5; l iron .7 13.5 1.8 13.5 5.2"},
        {"cottage",
         "b stone 13 12 15.5 18; b cream 3 0 17 8; p red 1 8 19 8 15 15.5 5 15.5; B dark 6 0 9 5.5; "
         "B blue 12 3 15 5.5"},
        {"crate", "b tan .5 0 9.5 9; l dark .6 .8 .3 9.2 8.7; l dark .6 .8 8.7 9.2 .3"},
        {"crystal",
         "D gleam 5 8 7; p purple 1 0 0 7 2 9 5 0; p purple 5 0 8 11 10 8 9 0; p lilac 3 0 2.6 11 5 16 7.4 11 7 0"},
        {"dead_tree",
         "l dark 1.7 10 .8 10 8 8 13; l dark 1 10 7 15 12 15 16; l dark .9 9.5 9 4 12 3 15; l dark .8 8 13 10 18; "
         "l dark .7 15 12 18 13"},
        {"desk",
         "l dark 1.3 2.5 .6 2.5 8; b wood 12 0 18 8; b wood 1 8 19 10; p cream 4 10 13 10 12 12.5 8.5 11.4 5 12.5; "
         "l ink .6 16 10 18 16"},
        {"dune", "l ochre .7 0 1 5 3 10 7 14 4 20 2; l ochre .5 10 7 9.5 4 12 1"},
        {"fireplace",
         "p stone 0 0 20 0 20 15 17 16 15 30 5 30 3 16 0 15; p ink 4 0 16 0 16 9 13 12 7 12 4 9; "
         "P flame 5 0 7 7 9 4 11 10 15 0; P gold 8 0 10.5 5 12.6 0; l dark 1.6 0 15 20 15"},
        {"fountain",
         "l water .9 10 14 8 18 5 17 3 7; l water .9 10 14 12 18 15 17 17 7; b stone 8.6 5 11.4 12; "
         "p pale 5 13 15 13 12 10.5 8 10.5; p pale 0 6.5 20 6.5 17 0 3 0"},
        {"ghost",
         "p mist 1 2 3 4.5 5 2 7 4.5 9.5 1 9 12 7.5 15.5 5 16.5 2.5 15.5 1 12; D ink 3.6 12 .8; D ink 6.4 12 .8; "
         "D ink 5 9 1"},
        {"globe", "l dark 1.1 5 .6 5 7; l dark 1.1 2 .6 8 .6; d water 5 11 4.2; P leaf 3 13 6 14 7 11 5 8 4.6 11"},
        {"gold", "p gold 0 0 4 3 8 8 12 7 15 3 20 0; D cream 8 5 .7; D red 12 3 1.1; D blue 6 2 1; D cream 14 1.4 .6"},
        {"grass", "l green .5 2 4 4 0; l green .5 5 5.5 5 0; l green .5 8 4 6 0"},
        {"gravestone", "p stone 1.5 0 8.5 0 8.5 7 7 9.6 3 9.6 1.5 7; l ink .5 5 3 5 8; l ink .5 3.4 6.4 6.6 6.4"},
        {"hammock",
         "l cream .6 0 18 5 11; l cream .6 30 18 25 11; p cream 4 12 10 6 20 6 26 12 20 9.6 10 9.6; "
         "l dark 1.2 .6 .6 .6 19; l dark 1.2 29.4 .6 29.4 19"},
        {"hill", "P shadow 10 7 14 6 20 0 13 0; l green .7 0 0 5 5.4 10 7 14 6 20 0"},
        {"lantern", "D glow 5 8 6; l iron .4 5 24 5 11; b gold 3.2 5 6.8 10; P iron 2.4 10 7.6 10 5 12.6"},
        {"lectern",
         "l dark 1.4 5 .6 5 10; l dark 1.2 2 .6 8 .6; p wood 0 9 10 12 10 13.6 0 10.6; l cream 1.4 1.6 12 8.4 14"},
        {"mountain",
         "p clay 0 0 7 11 9 10 15 21 22 10 24 11 30 0; P shadow 15 21 22 10 24 11 30 0 17 0 14 7 16 13; "
         "l ink .5 9 10 11 6"},
        {"mushroom",
         "l cream 1.8 5 .9 5 5; p red .6 4.6 9.4 4.6 8 8 5 9.2 2 8; D cream 3.6 6.6 .7; D cream 6.4 7.2 .7"},
        {"obelisk", "p pale 2.6 2 7.4 2 6.6 16 5 19.6 3.4 16; b stone 1 0 9 2; P shadow 5 2 7.4 2 6.6 16 5 19.6"},
        {"painting",
         "b gold 2 0 18 12; B water 3.5 1.5 16.5 10.5; P green 3.5 1.5 3.5 4 8 8 11 4.6 13 6 16.5 3 16.5 1.5; "
         "D cream 13.5 8.4 1.1"},
        {"palm",
         "l wood 1.3 8 .6 9 7 11 13; l green 1.3 3 11 7 14.6 11 13 15 15 19 11; l leaf 1.3 6 18 11 13 15 19; "
         "l green 1.2 7 9.6 11 13 15 9"},
        {"pine", "l dark 1.2 5 .6 5 4; p green -.5 3 10.5 3 7.4 9 9 9 5 19 1 9 2.6 9"},
        {"plant", "l green 1.4 5 5 1 12; l leaf 1.6 5 5 5 16; l green 1.4 5 5 9 13; p rust 3 0 7 0 8.4 6 1.6 6"},
        {"reeds",
         "l blue .5 -1 0 11 0; l green .5 3 0 2 6; l green .5 5 0 5 8; l green .5 7 0 8.4 5; l dark 1 5 6.4 5 8.6"},
        {"rock", "p stone 0 0 1.4 4 5 6.4 8.4 4.6 10 0; P shadow 5 6.4 8.4 4.6 10 0 6 0"},
        {"rope",
         "l dark 2.2 1.4 1 8.6 1; l tan 1.4 1.4 1 8.6 1; l dark 2.2 1.8 3 8.2 3; l tan 1.4 1.8 3 8.2 3; "
         "l dark 2.2 2.4 5 7.6 5; l tan 1.4 2.4 5 7.6 5"},
        {"ruin",
         "p pale 1 0 1 16 4 17 6 14 10 14 12 10 15 11 16 6 19 5 19 0; p ink 5 0 5 7 7.5 9.6 10 7 10 0; "
         "l green 1.2 1.6 13 3 9 2 5"},
        {"sacks",
         "p cream 1 0 10 0 10.6 5 7 8.6 8 10.6 3.6 10.6 4.4 8.6 .6 5; "
         "p tan 9.6 0 19 0 19.4 4 16 7 17 9 12.4 9 13 7 9.4 4"},
        {"shelves",
         "l dark 1.2 2 .6 2 26; l dark 1.2 18 .6 18 26; d rust 6 8.4 2.4; b cream 11 6 16 10; "
         "l green 2.4 5.5 16 5.5 19; l blue 2.4 9.5 16 9.5 18.5; d gold 14 17 2; l cream 2.6 7 24 13 24; "
         "l wood 1.4 2 5.4 18 5.4; l wood 1.4 2 14.4 18 14.4; l wood 1.4 2 22 18 22"},
        {"shield",
         "l steel .8 -1 -1 11 11; l steel .8 11 -1 -1 11; p blue 1.4 9 8.6 9 8.6 4 5 0 1.4 4; "
         "l gold 1.1 2.6 4.6 5 7 7.4 4.6"},
        {"showcase", "b wood 2 0 18 7; b glass 3 7 17 17; p gold 7 8.4 13 8.4 14 14 11.6 11.6 10 14.6 8.4 11.6 6 14"},
        {"snow_peak",
         "p steel 0 0 7 11 9 10 15 21 22 10 24 11 30 0; P snow 10.4 12 15 20.4 20.6 12 17.6 13.4 16 10 13 13.4; "
         "P shadow 15 21 22 10 24 11 30 0 17 0 14 7 16 13"},
        {"snow_pine",
         "l dark 1.2 5 .6 5 4; p teal -.5 3 10.5 3 7.4 9 9 9 5 19 1 9 2.6 9; P snow 5 18.4 7.6 12 5 13 2.4 12; "
         "P snow 3 8.6 7 8.6 8.4 6 5 7 1.6 6"},
        {"statue",
         "b stone 1 0 9 6; p pale 2.4 6 7.6 6 6.6 13 8 19 2 19 3.4 13; d pale 5 21.6 2.2; "
         "l pale 1.5 7.6 18 9.4 21 9.4 25"},
        {"stones",
         "p stone 2 0 6.4 0 6 11 2.6 11; p stone 13.6 0 18 0 17.4 11 14 11; p pale 1 11 19 11 18.4 15 1.6 14.6"},
        {"table",
         "l dark 1.5 4 .7 4 8; l dark 1.5 26 .7 26 8; b wood 1 7.6 29 10; l green 2 8 11 8 14.4; "
         "l cream 1 12 10.6 20 10.6; D rust 16 12 2; l gold 1.6 24 11 24 13"},
        {"telescope",
         "l dark .9 4 .4 9 11 14 .4; l dark .9 9 11 9 .4; p gold 2 8 18 15 16.6 19 1.2 10; "
         "l iron 1.2 18 15 16.6 19"},
        {"temple",
         "b stone 1 0 29 2.4; B ink 4 2.4 26 12; l pale 2.4 5 3 5 12; l pale 2.4 11.6 3 11.6 12; "
         "l pale 2.4 18.4 3 18.4 12; l pale 2.4 25 3 25 12; p pale 1 12 29 12 15 19.6"},
        {"tent", "p cream 0 0 20 0 10 14; p dark 7 0 13 0 10 8; l dark .6 10 14 10 19; P red 10 19 15 17.6 10 16"},
        {"throne",
         "b stone 0 0 20 2.4; p gold 4 2.4 16 2.4 16 24 13 22 10 28 7 22 4 24; B red 6.4 8 13.6 20; "
         "b gold 2.4 9.6 6 12; b gold 14 9.6 17.6 12; l rust 1.6 6.4 8 13.6 8"},
        {"torch", "D glow 5 8 6.5; l dark 1.2 5 -1 5 5; P flame 3 5.4 5 12 7 5.4 5 4; D gold 5 6.4 1"},
        {"tower",
         "p pale 5 0 15 0 14 19 16 21 16 27 13.4 27 13.4 25 11.3 25 11.3 27 8.7 27 8.7 25 6.6 25 6.6 27 "
         "4 27 4 21 6 19; P shadow 11.6 0 15 0 14 19 11.6 19; B ink 8.4 0 11.4 5; l ink 1.2 10 13 10 16"},
        {"tree",
         "l dark 1.8 10 .9 10 7; D ink 6 9 4.5; D ink 14 9 4.5; D ink 10 13 5.6; D green 6 9 4; D green 14 9 4; "
         "D leaf 10 13 5.1; D leaf 6.6 9.8 3; D lime 8.6 14.6 1.8"},
        {"volcano",
         "D mist 17 24 3; D mist 21 27 3.6; p soot 0 0 11 19 19 19 30 0; "
         "P flame 11.4 18.6 18.6 18.6 17 14 18 7 14.6 14 12 11"},
        {"weapons",
         "l dark .8 5 .4 5 16; P steel 3.8 15 5 20 6.2 15; l steel 1.1 10 2 10 14; l gold 1 8 14 12 14; "
         "l dark 1 10 14 10 17; l dark .8 15 .4 15 18; p steel 15 13 19 11.6 19 18 15 17; "
         "l wood 1.3 1.6 .6 1.6 9 18.4 9 18.4 .6"},
        {"well",
         "l dark 1.1 4 6 4 15; l dark 1.1 16 6 16 15; l ink .4 10 14 10 9; b stone 2 0 18 6.6; "
         "b wood 8.4 8 11.6 11; p red 1 14 19 14 10 19.6"},
        {"wheel",
         "b dark 8 0 12 9; d wood 10 11 6.4; d tan 10 11 4.6; l dark .9 2 11 18 11; l dark .9 10 3 10 19; "
         "l dark .9 4.4 5.4 15.6 16.6; l dark .9 4.4 16.6 15.6 5.4; d gold 10 11 1.4"},
        {"windmill",
         "p cream 5 0 15 0 13 17 7 17; p red 6 17 14 17 10 22; B dark 8.6 0 11.4 5; l dark .8 2 10 18 26; "
         "l dark .8 2 26 18 10; p pale 13 21 18 26 20 24 15 19; p pale 7 21 2 26 4 28 9 23; "
         "p pale 7 15 2 10 0 12 5 17; p pale 13 15 18 10 16 8 11 13"},
        {"window",
         "p glass 1.5 3 8.5 3 8.5 14 7 17 5 18.4 3 17 1.5 14; l iron .5 5 3 5 18; l iron .5 1.5 11 8.5 11; "
         "l stone 1.3 .6 2.6 9.4 2.6"},
    });
    return all;
}

}  // namespace undercroft::furniture
