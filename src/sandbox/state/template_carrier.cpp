#include "sandbox/state/template_carrier.hpp"

#include <utility>

#include "base/error.hpp"
#include "generate/templates/edit_templates.hpp"
#include "generate/templates/template_table.hpp"
#include "model/room_graph.hpp"

namespace undercroft::sandbox {
namespace {

std::vector<SharedJson> template_entries_of(const Recipe& recipe) {
    std::vector<SharedJson> entries;
    for (const WrittenTemplate& one : room_template_table().read(recipe))
        entries.push_back(room_template_table().write({one}));
    return entries;
}

}  // namespace

void TemplateCarrier::carry(size_t from_document, const Recipe& from, size_t to_document, Recipe& to) {
    try {
        const std::vector<SharedJson> present = template_entries_of(from);
        const std::vector<SharedJson> earlier = std::exchange(last_seen_[from_document], present);
        discarded_.insert(discarded_.end(), earlier.begin(), earlier.end());
        std::erase_if(discarded_, [&](const SharedJson& entry) { return std::ranges::count(present, entry) > 0; });
        copy_templates(from, to);
        change_templates(to, [&](std::vector<WrittenTemplate>& all) {
            std::erase_if(all, [&](const WrittenTemplate& one) {
                return std::ranges::count(discarded_, room_template_table().write({one})) > 0;
            });
        });
        last_seen_[to_document] = template_entries_of(to);
    } catch (const Error&) {
        last_seen_.erase(to_document);
    }
}

bool asks_for_templates(const Recipe& recipe) {
    const RoomGraph graph = room_graph_table().read(recipe);
    return std::ranges::any_of(
        graph.rooms, [](const GraphRoom& room) { return !room.template_name.empty() || !room.keywords.empty(); });
}

}  // namespace undercroft::sandbox
