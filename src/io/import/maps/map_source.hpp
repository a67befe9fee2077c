#pragma once

#include <initializer_list>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/imported_map.hpp"

// What the readers of other tools' maps share.
namespace undercroft {

/// Gathers the fields that a reader has no use for, so that the user can be told.
class UnreadFields {
public:
    /// `place` stands for every item of its list, as "rooms[]." does.
    void note_others(const Field& object, std::string_view place, std::initializer_list<std::string_view> known);
    void add_remark_to(ImportedMap& map) const;

private:
    std::set<std::string> names_;
};

/// The items of a list that may be absent, and may be no longer than an import's.
std::vector<Field> imported_items(const Field& owner, std::string_view name);

/// A text, a number, or a list of those, as one line. A line that only wraps is joined to the one before.
std::string prose_of(const Field& field);
std::string prose_in(const Field& owner, std::string_view name);

/// Puts each room at the place of its number in the source, which is empty if it has none. Where the numbers have
/// gaps that no other room can fill, or are no numbers, the room shows its own as a label.
void order_rooms(ImportedMap& map, const std::vector<std::string>& numbers);

}  // namespace undercroft
