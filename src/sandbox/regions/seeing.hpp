#pragma once

#include "sandbox/regions/survey.hpp"
#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox::overlaps {

/// The choice of picture, the query box, and each layer's legend with its show, solo and fade.
void see_page(Desk& desk, const Survey& survey);

/// The designs that the catalog lacks. True when the user has just added one, at its end.
bool missing_designs(Desk& desk, const Survey& survey);

/// A room's formula, its candidates keyword by keyword, and the design chosen.
void show_explanation(const Dungeon& dungeon, const regions::Explanation& explanation);

}  // namespace undercroft::sandbox::overlaps
