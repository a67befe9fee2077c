#include "generate/templates/template_chooser.hpp"

#include "base/wording.hpp"

namespace undercroft {

const RoomTemplate* template_named(std::span<const RoomTemplate> templates, std::string_view name) {
    const auto found = std::ranges::find(templates, name, &RoomTemplate::name);
    return found == templates.end() ? nullptr : &*found;
}

bool has_keywords(const RoomTemplate& design, std::span<const std::string> keywords) {
    return std::ranges::all_of(keywords, [&](const std::string& keyword) {
        return std::ranges::count(design.keywords, ascii_lower(keyword)) > 0;
    });
}

bool has_role(const RoomTemplate& design, std::string_view role) {
    return std::ranges::count(design.roles, ascii_lower(role)) > 0;
}

const RoomTemplate* TemplateChooser::choose(Random& random, const Filter& accepts) {
    const RoomTemplate* chosen = draw(random, accepts);
    if (chosen) take(*chosen);
    return chosen;
}

const RoomTemplate* TemplateChooser::draw(Random& random, const Filter& accepts) const {
    std::vector<int> weights;
    weights.reserve(templates_.size());
    for (const RoomTemplate& design : templates_)
        weights.push_back(design.weight > 0 && is_available(design) && accepts(design) ? design.weight : 0);
    if (std::ranges::count(weights, 0) == std::ssize(weights)) return nullptr;
    return &templates_[random.weighted(weights)];
}

bool TemplateChooser::take(const RoomTemplate& design) {
    const bool available = is_available(design);
    used_[&design - templates_.data()] = true;
    return available;
}

}  // namespace undercroft
