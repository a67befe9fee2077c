#include <array>

#include "render/symbols/outlines.hpp"

namespace undercroft::furniture {

std::span<const Outline> plan_outlines() {
    static constexpr auto all = std::to_array<Outline>({
        {"altar",
         "b stone 1 1 19 9; B red 7 1 13 9; D gold 3.6 5 1.2; D gold 16.4 5 1.2; l ink .6 10 2.6 10 7.4; "
         "l ink .6 8.4 4.2 11.6 4.2"},
        {"anvil", "d wood 5 5 4; p iron 0 5 3 3 9 3 9 7 3 7"},
        {"armour", "l ink 3.4 2.4 4.6 7.6 4.6; l steel 2.2 2.4 4.6 7.6 4.6; d steel 5 5 2"},
        {"barrel", "d wood 5 5 3.9; d tan 5 5 2.7; l ink .4 4 2.6 4 7.4; l ink .4 6 2.6 6 7.4"},
        {"bed", "b wood 3 1.5 27 16; b cream 4.6 4 9 13.5; b red 11 1.5 27 16; l ink .4 13.6 1.5 13.6 16"},
        {"bench", "b wood 1 2 19 6.6; l ink .4 1 4.3 19 4.3"},
        {"bookcase",
         "b wood 1 1 19 7; l red 1.2 3.5 2.6 3.5 5.4; l blue 1.2 6 2.6 6 5; l green 1.2 8.5 2.6 8.5 5.4; "
         "l red 1.2 12 2.6 13 5.2; l blue 1.2 16.4 2.6 16.4 5.4"},
        {"brazier", "d iron 5 5 3.9; p flame 5 1.8 6 4 8.2 5 6 6 5 8.2 4 6 1.8 5 4 4"},
        {"bunk", "b wood 2 1.2 28 9; b cream 3.4 2.6 7.4 7.6; b green 9.4 1.2 28 9"},
        {"cage",
         "b stone 2 1.5 18 17; l ink .5 6 1.5 6 17; l ink .5 10 1.5 10 17; l ink .5 14 1.5 14 17; D ink 2 17 1; "
         "D ink 18 17 1; D ink 2 1.5 1; D ink 18 1.5 1"},
        {"campfire", "l ink 1 1.6 2 8.4 8; l ink 1 8.4 2 1.6 8; l ink 1 5 .8 5 9.2; d flame 5 5 2.2"},
        {"candles", "d gold 3 3.4 1.4; d gold 7 4 1.4; d gold 4.8 7.2 1.4"},
        {"cannon", "b wood 4 5 19 15; b dark 6 3 11 5; b dark 6 15 11 17; p iron 5 7 28 8.4 28 11.6 5 13"},
        {"capstan", "l ink 1 1 10 19 10; l ink 1 10 1 10 19; d wood 10 10 4.6"},
        {"cask",
         "p wood 5 1.5 15 1.5 17 6 17 13 15 17.5 5 17.5 3 13 3 6; l ink .6 3.4 5.4 16.6 5.4; "
         "l ink .6 3.4 13.6 16.6 13.6"},
        {"cauldron", "l ink 1.2 3 10 17 10; d iron 10 10 5.6; d lime 10 10 4; d cream 9 9 .9"},
        {"chair", "b wood 2.4 2.6 7.6 8; b dark 2 1.4 8 3"},
        {"chest", "b wood 1 1.6 9 7.4; l ink .6 3 1.6 3 7.4; l ink .6 7 1.6 7 7.4; b gold 4.3 6.4 5.7 8.2"},
        {"coffin", "p stone 3 3 9 1 27 3 27 7 9 9 3 7; l ink .6 7 5 16 5; l ink .6 10 3.2 10 6.8"},
        {"crate", "b tan 1.4 1.4 8.6 8.6; l ink .4 1.4 1.4 8.6 8.6; l ink .4 1.4 8.6 8.6 1.4"},
        {"desk", "b wood 1.5 1.2 18.5 8.6; p cream 6 3 11 2.6 11.4 7 6.4 7.4; D ink 15 4 .9"},
        {"fireplace", "p stone 1 0 19 0 19 8 15 8 14 3 6 3 5 8 1 8; p flame 7 8 8 4.4 10 6 12 4.4 13 8"},
        {"fountain", "d stone 10 10 8; d water 10 10 6.2; d pale 10 10 1.9"},
        {"globe", "d wood 5 5 3.9; d water 5 5 2.8; l ink .4 1.2 5 8.8 5"},
        {"lectern", "b wood 1.6 2.4 8.4 7.6; b cream 2.6 3.2 7.4 6.8; l ink .4 5 3.2 5 6.8"},
        {"plant", "d rust 5 5 2.6; l green 1.1 1.4 3 8.6 7; l green 1.1 3 8.6 7 1.4; l green 1.1 2.6 1.6 7.4 8.4"},
        {"sacks",
         "d cream 5 5 3.5; d tan 15 4.6 3.3; d cream 10 6 3.3; D ink 10 6 .6; D ink 4.6 5 .6; D ink 15.4 4.6 .6"},
        {"shelves", "b wood 1 1 19 7; d cream 4.4 4 1.6; d rust 9 4 1.6; b cream 12.6 2.6 17 5.4"},
        {"showcase", "b wood 1.5 1.5 18.5 8.5; b glass 3 2.8 17 7.2; d gold 10 5 1.3"},
        {"statue", "b stone 1 1 9 9; l ink 2.8 3.2 4.6 6.8 4.6; l snow 1.6 3.2 4.6 6.8 4.6; d pale 5 5.2 1.7"},
        {"table", "b wood 1.5 1 28.5 9; d cream 8 5 1.8; d cream 22 5 1.8; d gold 15 5 1"},
        {"throne", "b stone 2 0 18 9.6; b gold 5.4 1 14.6 8; b red 7.2 3 12.8 8"},
        {"weapons",
         "b wood 1 1 19 3.6; l ink .6 4 2 4 8.6; l ink .6 8 2 8 8; l ink .6 6.6 4.6 9.4 4.6; l ink .6 12 2 12 8.6; "
         "l ink .6 16 2 16 8; P ink 16 5 18.4 4.6 18.4 8.4 16 7.6"},
        {"well", "d stone 10 10 7; d ink 10 10 4.4; b wood 2 9 18 11"},
    });
    return all;
}

}  // namespace undercroft::furniture
