#pragma once

#include <map>
#include <vector>

#include "params/recipe.hpp"

namespace undercroft::sandbox {

/// Takes the user's templates along from one technique to the next, each of which has a recipe of its own.
class TemplateCarrier {
public:
    /// Gives `to` the templates of `from`, and takes out any that the user has deleted or renamed since they were in
    /// it. A table with a mistake stays where it is. The numbers are those of the two documents.
    void carry(size_t from_document, const Recipe& from, size_t to_document, Recipe& to);

private:
    /// The templates that a document had when it was last come to or left, each as it is written.
    std::map<size_t, std::vector<SharedJson>> last_seen_;
    std::vector<SharedJson> discarded_;
};

/// Whether it has a graph in which some room names a template or keywords.
bool asks_for_templates(const Recipe& recipe);

}  // namespace undercroft::sandbox
