#pragma once

#include <string>
#include <string_view>

#include "model/stats.hpp"
#include "params/table.hpp"

namespace undercroft::game_rules {

/// Puts each value in place of its {name}. A value is never read as a phrase itself.
std::string filled(std::string_view phrase, const NamedValues<std::string>& values);

/// The names in a phrase's braces. Fails at `place` if the braces do not pair.
std::vector<std::string> blanks_of(std::string_view phrase, const Field& place);
/// Fails at `place` unless the phrase can be filled from these.
void require_blanks(std::string_view phrase, const std::vector<std::string>& known, const Field& place);

/// Those that it has, as text, by the names that a phrase uses.
NamedValues<std::string> figures_by_name(const MonsterFigures& figures);

}  // namespace undercroft::game_rules
