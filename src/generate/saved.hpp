#pragma once

#include "base/error.hpp"
#include "model/dungeon.hpp"

namespace undercroft {

/// What a preset or a dungeon file holds.
struct SavedFile {
    /// Complete but for its view.
    Recipe recipe;
    /// The map as it was saved, if the file holds one.
    std::optional<Dungeon> dungeon;
};

/// Sound JSON that is neither kind.
class ForeignJson : public Error {
public:
    using Error::Error;
};

/// Reads either kind from UTF-8. An Error's message is a clause, to follow the file's name.
SavedFile read_saved(const ByteSource& source, std::vector<std::string>& warnings);

/// Completes a recipe that was read from this JSON, and brings it up from the format that it was written in.
void prepare_saved_recipe(Recipe& recipe, const Field& written, std::vector<std::string>& warnings);

/// What to say before making a map from a recipe that another revision of its technique saved.
std::optional<std::string> revision_warning(const Recipe& recipe);

/// Whether the two give the same dungeon, however it is drawn.
bool same_map(const Recipe& a, const Recipe& b);

}  // namespace undercroft
