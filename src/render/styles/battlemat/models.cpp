#include "render/styles/battlemat/models.hpp"

#include <array>

namespace undercroft::battlemat {

std::span<const Model> models() {
    static constexpr auto all = std::to_array<Model>({
        {"altar",
         "b stone 1 1 19 9; b marble 2 1.8 18 8.2; b red 7 .8 13 9.5; L gold .35 7.7 1.2 7.7 9.1; x 1 4.6 0; "
         "d gold 10 5 1.5; E blood 10 5 1; d gold 4.3 5 1; x 1 11.4 0; f flame 4.3 5 .8; x 1 11.4 0"},
        {"anchor",
         "l iron 1.2 3 5 17 5; l iron 1.2 14 1.2 17 3 17.8 5 17 7 14 8.8; l wood 1.2 5 1.4 5 8.6; d iron 2.4 5 1.4; "
         "D ink 2.4 5 .6"},
        {"anvil",
         "d tan 5 5 3.7; E wood 5 5 2.9; p iron .4 5 3 3.4 9.2 3.4 9.2 6.6 3 6.6; B steel 3.6 3.9 8.7 6.1; "
         "D ink 7.8 5 .35"},
        {"armour",
         "d dark 5 4.8 3.6; l steel 2.4 2.8 4.6 7.2 4.6; o steel 2.4 4.6 1.4; x 1 5.2 0; o steel 5 5 1.8; "
         "l red .9 5 5 5 2.6; l steel .5 8.4 5.4 8.4 9.2"},
        {"banner", "p red 1.5 2 8.5 2 8.5 8.6 5 6.8 1.5 8.6; l dark .7 .8 2 9.2 2; S gold 5 4.6 1.5 4"},
        {"barrel",
         "d wood 5 5 3.8; L dark .15 5 1.3 5 2; a 14; d iron 5 5 3.2; E tan 5 5 2.7; L dark .14 3.7 2.8 3.7 7.2; "
         "x 1 2.6 0; L dark .14 5 2.4 5 7.6; D dark 5.7 6 .4"},
        {"bed",
         "b wood 3 2 27 17; b cream 4.4 3 26 16; l cream 3.4 7.2 5.6 7.2 7.4; x 1 0 6; b red 12 2.4 26 16.6; "
         "b cream 11 2.4 13.6 16.6; L gold .4 23 3 23 16; l dark 1.3 3.2 2.4 3.2 16.6; o dark 26.6 2.4 1; x 1 0 14.2"},
        {"bench", "b dark 3 1.8 4.6 7.2; x 1 12.4 0; b wood 1 2.2 19 4.4; x 1 0 2.3"},
        {"boat",
         "p wood 1 2.6 6 1.2 14 1.6 19.4 5 14 8.4 6 8.8 1 7.4; P dark 2 3.4 6 2.2 14 2.6 17.6 5 14 7.4 6 7.8 2 6.6; "
         "b tan 5 2 6.8 8; x 1 6 0; l tan .5 3 6.4 15 3.8"},
        {"bones",
         "t; l bone .55 1.6 6.4 5 8.2; O bone 1.5 6.3 .55; O bone 5.1 8.3 .55; l bone .5 6.6 8.4 8.6 5.6; "
         "l bone .35 4.6 4.4 5.6 6.4; x 2 .9 -.45; l bone 1.3 3.2 3.2 3.7 4.1; o bone 3 2.9 1.35; "
         "D ink 2.75 3.5 .36; D ink 3.7 3 .36"},
        {"bookcase",
         "b wood 1 1.2 19 7; K dark 1.8 3 18.2 6.6; b red 2.2 3.2 3.2 6.2; x 3 4.3 0; b blue 3.3 3.2 4.1 5.7; "
         "x 3 4.2 0; b green 4.2 3.2 5.3 6; x 3 4.2 0; b tan 5.4 3.2 6.2 5.5; x 2 4.3 0"},
        {"boulder",
         "t; c rock 1.3 4 3.4 1.5 6.8 1.4 8.8 4.2 8.2 7.2 5.4 8.8 2.2 7.6; L soot .1 3.6 3.4 4.8 4.6 4.6 6; "
         "h rock 8.4 8.2 .8 3 .45"},
        {"brazier", "l iron .8 5 5 5 .9; a 3; d iron 5 5 3.2; E ink 5 5 2.6; H ember 5 5 1.9 12 .6; f flame 5 5 2.2"},
        {"bridge", "b dark 1 1.4 19 8.6; b wood 1 1.6 2.9 8.4; x 8 2 0; l dark .8 1 1.6 19 1.6; x 1 0 6.8"},
        {"bunk",
         "b wood 2 1.4 28 9; b cream 3 2.2 27 8.2; l cream 2.8 5.4 4.2 5.4 6.2; b green 10 1.8 27 8.6; "
         "b cream 9 1.8 11 8.6; o dark 2.4 1.8 .9; a 2; o dark 2.4 8.8 .9; a 2"},
        {"cactus", "t; s green 5 5 2.6 9; o leaf 5 5 1.6; o leaf 8 3.6 1.2; o green 2.2 6.4 1; O red 5 5 .4"},
        {"cage",
         "b iron 2 2 18 17; K soot 3 3 17 16; H tan 9 10 4.4 22 .7; l iron .6 4.6 2.4 4.6 16.6; x 4 2.7 0; "
         "l iron .8 2.4 9.5 17.6 9.5; b gold 9 16 11 18"},
        {"campfire",
         "t; o stone 5 1.6 .95; a 10; D ink 5 5 2.5; l dark 1 5 5 5 2.8; a 5; H ember 5 5 1.3 6 .5; f flame 5 5 2"},
        {"candles", "d gold 5 5 1.2; l gold .5 5 5 5 2.4; a 3; d cream 5 2.4 1; a 3; f flame 5 2.4 .7; a 3"},
        {"cannon",
         "b dark 6 3 11 17; x 1 8 0; b wood 4 5.4 20 14.6; l iron 1.4 13 5 13 15; l iron 5.6 8 10 13 10; "
         "l iron 4.4 13 10 26 10; l iron 1.2 27 7.8 27 12.2; o iron 4.2 10 1.2"},
        {"capstan", "l tan 1.1 10 10 10 1.4; a 6; d wood 10 10 4.6; d iron 10 10 3.2; o wood 10 10 2.4"},
        {"cask",
         "b dark 2.4 4 17.6 6; x 1 0 9; c wood 5.6 2 14.4 2 16.2 6.4 16.2 12.6 14.4 17 5.6 17 3.8 12.6 3.8 6.4; "
         "L dark .18 7 2.4 7 16.6; x 3 2 0; l iron .7 4.6 5 15.4 5; x 1 0 9; l gold .8 10 17 10 18.6"},
        {"cauldron",
         "h ember 10 10 6 26 1; l iron 1 3 10 17 10; d iron 10 10 5.6; E slime 10 10 4.4; H slime 10 10 3 7 .7"},
        {"cave",
         "c stone 2 17 4 6 12 1.5 22 3 28 10 27 17; p ink 10 17.4 11.6 11 15 9.4 18.4 11 20 17.4; "
         "h stone 6 16 3 5 1.5; x 1 18 0"},
        {"chains",
         "o iron 2.8 2 .9; x 1 4.4 0; l steel .55 2.8 2.8 2.9 3.3; x 3 .1 1.1; l steel .55 7.2 2.8 7.1 3.3; "
         "x 2 -.2 1.1; d steel 3.3 7.8 1; D ink 3.3 7.8 .55; d steel 6.6 6.7 1; D ink 6.6 6.7 .55"},
        {"chair", "b wood 2.4 2.6 7.6 8; B red 3.2 3.6 6.8 7.3; l dark 1.1 2.5 2.4 7.5 2.4"},
        {"chandelier",
         "l iron .5 10 10 10 4; a 6; l gold .8 7 4.8 13 4.8; a 6; o gold 10 10 1.4; d cream 16 10 1; a 6; "
         "f flame 16 10 .8; a 6"},
        {"chest",
         "c wood 1 2 9 2 9 7.4 1 7.4; L dark .14 1.2 3.8 8.8 3.8; x 1 0 1.8; b iron 2.2 1.9 3.1 7.5; x 1 4.7 0; "
         "b gold 4.3 6.6 5.7 8"},
        {"chimney", "d soot 5 5 3.8; b stone 3.9 1 6.1 2.6; a 9; E ink 5 5 2.4; G silk 5 5 1.3"},
        {"cobweb",
         "t; L silk .12 5 5 5 .4; a 7; L silk .1 5 1.2 6.4 2.1 8 2.6; a 7; L silk .1 5 2.5 5.9 3.1 7 3.4; a 7; "
         "L silk .1 5 3.7 6 4.2; a 7"},
        {"coffin",
         "p stone 2.4 2.8 9 1 27.6 2.6 27.6 7.4 9 9 2.4 7.2; "
         "p marble 3.6 3.6 9 2.1 26.4 3.5 26.4 6.5 9 7.9 3.6 6.4; l marble 1.3 14 4.3 24 4.5; x 1 0 1.2; "
         "l marble 3.4 10.6 5 14 5; o marble 7 5 1.4; l steel .45 11 5 21 5; l gold .45 12.6 3.9 12.6 6.1"},
        {"cottage", "c rust 2 4 18 4 18 16 2 16; L dark .5 8 10 12 10; b stone 13 6 15.6 8.6; B ink 13.7 6.7 14.9 7.9"},
        {"crate",
         "b wood 1.4 1.4 8.6 8.6; B tan 2.3 2.3 7.7 4.1; x 2 0 1.8; p wood 2.2 3 3 2.2 7.8 7 7 7.8; "
         "D iron 1.9 1.9 .22; a 4"},
        {"crystal",
         "t; g lilac 5 5 4; c purple 5 5 3.6 2.8 5 .6 6.4 2.8; a 5; c lilac 5 3 6.8 4.2 6.4 6.4 4 6.8 3.1 4.6"},
        {"dead_tree",
         "l dark .7 10 5 5 2.4 2 3.4; a 2; l dark .7 10 5 13 2 17 1.2; a 2; l dark .4 5 2.4 4 .8; a 2; "
         "l dark .9 10 5 9 1; a 2; o dark 10 5 1.7"},
        {"desk",
         "b wood 1.5 1.4 18.5 8.6; B green 5 2.6 14 7.6; p cream 6 3.2 10.4 2.8 10.8 7 6.4 7.4; "
         "L soot .14 7 4 9.8 3.8; x 3 .08 .8; o ink 15.8 3.6 .8; l snow .4 15.8 3.6 17.4 6.4; b red 2.4 3 4.4 6.4"},
        {"dune", "C tan 1 8 5 3 11 1.6 17 4 19 8 11 6"},
        {"entrance", "d gold 5 5 3.9; E blue 5 5 3.3; s cream 5 5 3 5"},
        {"fireplace",
         "b stone 1 0 19 9; K ink 4.4 1.4 15.6 8; b stone 1 0 4.2 4; x 1 14.8 0; b stone 1 4.2 4.2 8.6; x 1 14.8 0; "
         "l dark 1.3 6.4 3.6 13.6 6; l dark 1.3 6.6 6.4 13.4 3.6; H ember 10 5 2.6 12 .6; f flame 8.6 5 2; "
         "x 1 2.8 -.2"},
        {"fountain",
         "d stone 10 10 8.4; L soot .2 10 1.8 10 3.2; a 12; e water 10 10 6.8; G silk 10 10 3.6; "
         "d marble 10 10 2.4; E water 10 10 1.7; O marble 10 10 .7; O snow 10 6.4 .22; a 11"},
        {"ghost",
         "g silk 5 5 4.6; L mist 2.4 5 4.4 5.6 6.6 4.4 8.4; L mist 1.1 2 5.4 3.4 3.8 6.6 3.8 8 5.4; "
         "O mist 5 3.2 1.8; D ink 4.3 3.4 .38; x 1 1.4 0"},
        {"globe",
         "d wood 5 5 3.8; o water 5 5 2.8; P leaf 3.4 3.6 5.4 3 6 4.8 4.8 6.8 4.2 5; l gold .4 1.6 5.6 8.4 4.4"},
        {"gold",
         "h gold 7 5 3.8 40 .5; h gold 13 5 3.8 40 .5; c red 9 3 10.4 4 9.6 5.4 8.2 4.6; "
         "c blue 14 5 15.2 5.8 14.4 7 13.2 6.2"},
        {"grass", "t; L leaf .3 5 5 4.4 1.6; a 7; L green .3 5 5 5.6 2.6; a 9"},
        {"gravestone", "l soil 4.4 5 4.6 5 7; b stone 2 1.2 8 3.2; L soot .2 3.4 2.2 6.6 2.2"},
        {"hammock",
         "l tan .3 2 5 7 2.4 23 2.4 28 5 23 7.6 7 7.6 2 5; l cream 5.6 9 5 21 5; L tan .2 7 4 23 4; x 1 0 2; "
         "o dark 1.8 5 1.1; a 2"},
        {"hill", "l leaf 7.4 6 5 14 5; L leaf 4 8 4.6 12 4.6"},
        {"lantern", "s iron 5 5 2.8 6; D gold 5 5 1.5; f flame 5 5 1.4"},
        {"lectern",
         "b wood 1.6 2.2 8.4 7.8; b red 2.1 2.8 7.9 7.2; b cream 2.4 3.1 5 6.9; x 1 2.6 0; "
         "L soot .13 2.9 3.9 4.5 3.9; x 3 0 .75; L soot .13 5.5 3.9 7.1 3.9; x 3 0 .75; L red .3 5 3.2 5.2 8.2"},
        {"monster",
         "d gold 5 5 4.6; E blood 5 5 4.1; b bone 3.6 5.4 6.4 8; o bone 5 4.4 2.5; E ink 3.95 4.8 .72; x 1 2.1 0; "
         "P ink 5 5.6 5.4 6.4 4.6 6.4; L ink .2 4.5 7.1 4.5 7.9; x 1 1 0"},
        {"mountain", "c stone 1 12 7 3 17 1 27 5 29 14 20 19 8 18"},
        {"mushroom",
         "t; o red 4 4.2 2.4; H cream 4 4.2 1.6 6 .3; o rust 7.4 6.4 1.4; o cream 4.4 8 1; D cream 7.2 6.1 .3"},
        {"obelisk", "b stone 1.2 1.2 8.8 8.8; c marble 2.6 2.6 7.4 2.6 7.4 7.4 2.6 7.4"},
        {"painting", "b gold 2 1.6 18 6; K water 3 2.4 17 5.2; P green 3 5.2 7 3 10 4.4 13 3.4 17 5.2"},
        {"palm", "c green 10 5 8.8 2.8 10 .2 11.2 2.8; a 7; o dark 10 5 .9"},
        {"pillar", "b stone 1.2 1.2 8.8 8.8; d stone 5 5 3.4; d marble 5 5 2.7; D stone 5 2.6 .3; a 14"},
        {"pine", "t; s green 5 5 4.7 11; s green 5 5 3.3 9; s leaf 5 5 1.9 7"},
        {"plant",
         "t; d rust 5 5 2.6; E soil 5 5 2; c green 5 5 4 3 5 .8 6 3; a 6; c leaf 5 5 5.4 3.4 6.6 2.6 6.4 4.2; a 5"},
        {"reeds", "t; G water 5 5 4; l green .3 5 5 4.4 1.4; a 7; l dark .6 6 3 6.4 2; a 4"},
        {"reward",
         "g gold 5 5 4.4; b wood 1.2 1.2 8.8 3; b gold 1 3 9 8; K dark 1.6 3.6 8.4 7.4; h gold 3.6 5.5 1.5 12 .45; "
         "x 1 2.8 0; c red 5 4.4 6 5.2 5.2 6.3 4.2 5.4"},
        {"rock", "t; c rock 1.6 4 4 1.6 7.4 2.2 8.6 5.6 6.4 8.4 2.8 7.8"},
        {"rope", "d tan 5 5 3.6; d tan 5 5 2.8; d tan 5 5 2; E ink 5 5 1.2; l tan .7 8 6.4 8.2 8 6.6 9.2"},
        {"rubble", "t; G soot 5 5 3.6; h rock 5 5 4.2 26 .34; h stone 5 5 2.8 13 .8"},
        {"ruin", "b stone 2 2 5.6 5; x 3 3.8 0; b stone 2 5.2 5 8.8; x 2 0 3.8; h stone 12 12 5 12 1.3"},
        {"sacks",
         "l sacking 5.6 4.6 4.4 5.6 5.4; l sacking 5.4 15 4.2 14.4 5.4; l sacking 5.4 10 5 10.2 6.2; "
         "s sacking 4.4 4.4 1.2 6; x 1 10.6 0; E gold 10.1 5.8 1.6"},
        {"shelves",
         "b wood 1 1.2 19 7; L dark .15 1.3 4 18.7 4; o cream 3.8 4 1.5; d rust 7.4 4.2 1.6; E ink 7.4 4.2 .8; "
         "o green 10.6 3.2 .9; o blue 11.2 5.3 .9; b tan 13.4 2.4 17.6 5.8"},
        {"shield",
         "l steel .6 1.4 1.4 8.6 8.6; l steel .6 8.6 1.4 1.4 8.6; d iron 5 5 3.2; O blue 5 5 2.7; o gold 5 5 .9"},
        {"showcase",
         "b wood 1.5 1.5 18.5 8.5; K purple 2.6 2.5 17.4 7.5; s gold 10 5 1.8 6; o steel 5.6 5 1; x 1 8.8 0; "
         "B glass 2.6 2.5 17.4 7.5; L silk .3 4 6.8 7 3.2"},
        {"snow_peak", "c stone 1 12 7 3 17 1 27 5 29 14 20 19 8 18; C snow 8 11 11 6 17 5 22 8 21 13 13 14"},
        {"snow_pine", "t; s green 5 5 4.7 11; s snow 5 5 3.3 9; s snow 5 5 1.9 7"},
        {"statue",
         "b stone 1 1 9 9; d stone 5 5 3.4; l marble 3 3.8 4.2 6.2 4.2; l marble 1.1 2.6 4.4 3 6.4 4.8 7.2; "
         "l marble 1.1 7.4 4.4 7 6.4 5.2 7.2; l marble .6 5 7 5 9; o marble 5 4.5 1.4"},
        {"stones", "t; c rock 8 1.4 11.6 1.2 12.2 4 8.2 4.4; a 7; b stone 7.6 8.4 12.4 11.6"},
        {"table",
         "b wood 1.5 1 28.5 3.7; x 2 0 2.65; d steel 7 4.6 1.7; x 1 15 .8; O rust 7 4.6 .9; "
         "l tan 1.5 13.6 4 16 5.2; d gold 10.6 3 .7; x 1 8 4; D blood 10.6 3 .45; x 1 8 4"},
        {"telescope",
         "l dark .7 10 5 10 1; a 3; l gold 1.4 3 6.4 9 5.2; l gold 2.4 9 5.2 16 3.8; l iron .8 16.6 2.4 17.1 4.9"},
        {"temple",
         "b stone 1 1 29 19; o marble 3.4 3 1.3; x 5 4.6 0; o marble 3.4 17 1.3; x 5 4.6 0; "
         "c rust 2.6 3.6 27.4 3.6 27.4 16.4 2.6 16.4"},
        {"tent", "l tan .25 10 10 1 1; a 4; c sacking 3 3 17 3 17 17 3 17; P ink 8 17 10 13 12 17; o dark 10 10 .7"},
        {"throne",
         "b stone 2 0 18 9.8; b marble 4 0 16 8.8; b gold 6 1.4 14 8; b red 7.3 3.2 12.7 7.8; l gold 1.4 6 2 14 2; "
         "o gold 6.5 7.6 .9; x 1 7 0; O blue 10 2 .5"},
        {"torch", "b iron 3.8 1 6.2 2.4; l dark .9 5 2 5 5; f flame 5 5 1.7"},
        {"tower", "d stone 10 10 8.4; E soot 10 10 6.2; b stone 8.6 1.4 11.4 4; a 10; b wood 8 8 12 12"},
        {"trap", "p red 5 .6 9.6 8.8 .4 8.8; P cream 5 2.8 7.8 7.8 2.2 7.8; L ink .8 5 4.6 5 6; D ink 5 7.1 .45"},
        {"treasure", "t; h gold 5 5 3.4 26 .6; c blue 4 3.4 5.6 3.2 6.2 4.6 4.6 5.4; c red 5.4 6 6.8 5.6 7 7 5.8 7.4"},
        {"tree", "o green 6.6 5 3.8; x 1 6.8 0; h green 10 5 4.4 14 1.7; h leaf 6.6 4.6 2.8 9 1.1; x 1 6 0"},
        {"urn", "t; l rust .9 1.6 5 8.4 5; o rust 5 5 2.8; d rust 5 5 1.6; E ink 5 5 1.05"},
        {"volcano", "c soot 1 12 7 3 17 1 27 5 29 14 20 19 8 18; e ember 15 10 3.2; f flame 15 10 2.6"},
        {"weapons",
         "b wood 1 1.4 19 3.6; l dark .5 4 2 4 7; c steel 3.2 7 4 6.2 4.8 7 4 9.4; l dark .6 8 2 8 3.6; "
         "c steel 7.4 4 8.6 4 8.5 8.2 8 9.2 7.5 8.2; l gold .5 6.8 4 9.2 4; l dark .5 12 2 12 7.4; "
         "s iron 12 7.6 1.4 7; l dark .5 15.6 2 15.6 8.8; p steel 15.6 6.2 18.2 5.2 18.6 7 18.2 8.8 15.6 7.8"},
        {"well",
         "d soot 10 10 6.8; b stone 8 3 12 5.6; a 10; E ink 10 10 4.4; G water 10.6 10.8 2; "
         "l wood 1.4 2.4 10 17.6 10; l tan 2 9 10 11 10; l iron .5 17.8 10 17.8 12.6"},
        {"wheel", "b dark 8 1 12 6; l wood 1.2 4 6.6 16 6.6; o tan 3 6.6 .8; x 4 3.5 0; o gold 10 7.4 1"},
        {"windmill", "d stone 10 10 6; o rust 10 10 4.8; b cream 10.4 1 13 8; a 4; l dark .6 10 10 10 .8; a 4"},
        {"window", "b stone 1 .6 9 3.4; K water 2 1.2 8 2.6; G silk 5 6 3"},
    });
    return all;
}

}  // namespace undercroft::battlemat
