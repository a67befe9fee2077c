#include "generate/techniques/classic/place/used_templates.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"

namespace undercroft::classic {
namespace {

bool is_too_large(const RoomTemplate& design, const ClassicSettings& settings) {
    // It needs a ring of rock, within the map's own.
    const Rect space = settings.extent().grown(-2);
    const auto fits = [&](const GridPose& turn) {
        return space.contains(pose_at(design, turn, space.corner())(design.plan.extent()));
    };
    return std::ranges::none_of(turns_of(design), fits) ||
           settings.share_of(area_of(design) + 2 * settings.room_min * settings.room_min) > settings.room_area;
}

}  // namespace

void take_templates(const std::vector<PlannedRoom>& rooms, TemplateChooser& templates) {
    for (const PlannedRoom& planned : rooms) {
        if (planned.special && !planned.special->name.empty()) templates.take(*planned.special);
    }
}

void note_unused_templates(const TemplateChooser& templates, const ClassicSettings& settings,
                           std::vector<Note>& notes) {
    std::vector<const RoomTemplate*> too_large;
    bool any_fits = false;
    bool any_used = false;
    for (const RoomTemplate& design : templates.templates()) {
        any_used |= templates.was_used(design);
        if (design.weight == 0 || templates.was_used(design)) continue;
        if (is_too_large(design, settings)) {
            too_large.push_back(&design);
        } else {
            any_fits = true;
        }
    }
    if (!too_large.empty()) {
        const std::string others = too_large.size() > 1 ? fmt::format(", as {} {}", too_large.size() > 2 ? "are" : "is",
                                                                      counted(std::ssize(too_large) - 1, "other"))
                                                        : "";
        notes.push_back({fmt::format("The template '{}' is too large for this map{}. Raise width, height or room_area.",
                                     shortened(too_large.front()->name), others)});
    }
    if (any_fits && !any_used)
        notes.push_back({"No template found a place on this map. Raise width or height, or try another seed."});
}

}  // namespace undercroft::classic
