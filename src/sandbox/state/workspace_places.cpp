#include "base/error.hpp"

#include "generate/edits/edit.hpp"
#include "generate/place_edits.hpp"
#include "generate/techniques.hpp"
#include "sandbox/state/workspace.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace undercroft::sandbox {

namespace {

/// The place's own, with their rooms, and then those of the rest of the world.
Faults faults_seen_from(const BuiltDungeon& world, const PlacePath& path) {
    const auto own = world.faults_of_places.find(path);
    Faults faults = own == world.faults_of_places.end() ? Faults() : own->second;
    const size_t own_count = faults.size();
    for (const Fault& fault : world.faults) {
        const auto repeats = [&](const Fault& inner) { return fault.message.ends_with(inner.message); };
        if (std::ranges::none_of(std::span(faults).first(own_count), repeats))
            faults.push_back({fault.rule, fault.message});
    }
    return faults;
}

}  // namespace

void Workspace::go_to_place(PlacePath path) {
    end_gesture();
    wanted_place_ = std::move(path);
    follow_trail();
}

void Workspace::reset_place() {
    if (!trail_.is_inside()) return;
    const auto changed = world_->changed_places.find(place());
    if (changed != world_->changed_places.end())
        edit_world(trail_.world_without_changes(world_recipe(), changed->second));
}

void Workspace::follow_trail() {
    const DocumentId before = document();
    const bool is_built = world_ && world_->document == world_document();
    trail_ = is_built ? PlaceTrail(world_recipe(), *world_->dungeon, wanted_place_) : PlaceTrail();
    if (trail_.is_inside()) place_document_ = document_of_place(recipe().technique);
    built_is_stale_ |= is_built && document() != before;
}

DocumentId Workspace::document_of_place(const std::string& technique) {
    const auto [entry, is_new] = place_documents_.try_emplace({world_document(), place(), technique}, next_document_);
    if (is_new) ++next_document_;
    return entry->second;
}

void Workspace::replace_place(Recipe replacement) {
    left_places_.insert_or_assign(document(), recipe());
    replacement.view = recipe().view;
    edit(std::move(replacement));
}

void Workspace::switch_technique_of_place(const std::string& technique) {
    if (technique == recipe().technique) return;
    const DocumentId next = document_of_place(technique);
    const auto left = left_places_.find(next);
    Recipe taken = completed({.technique = technique, .seed = recipe().seed});
    inherit_params(recipe(), taken);
    // A place must have a room to enter.
    if (offers(taken, Capability::blank_paper)) taken.edits = {edits::write_edit({0, edits::DrawRoom{{60, 60, 6, 6}}})};
    if (left != left_places_.end()) taken = left->second;
    templates_.carry(document(), recipe(), next, taken);
    replace_place(std::move(taken));
}

std::shared_ptr<const BuiltDungeon> Workspace::built_at_trail() {
    if (!trail_.is_inside()) return world_;
    Dungeon inner = *dungeon_at(*world_->dungeon, place());

    inner.recipe.view = recipe().view;
    BuiltDungeon shown{.faults = faults_seen_from(*world_, place()), .milliseconds = world_->milliseconds};
    shown.room_count = inner.room_count();
    shown.dungeon = std::make_shared<const Dungeon>(std::move(inner));
    shown.unedited = shown.dungeon->recipe.edits.empty() ? shown.dungeon : nullptr;
    shown.document = document_of_place(shown.dungeon->recipe.technique);
    shown.path = place();
    return std::make_shared<const BuiltDungeon>(std::move(shown));
}

DungeonSource Workspace::dungeon_source() const {
    if (!trail_.is_inside()) return world_source();
    return [whole = world_source(), path = place(), view = recipe().view](const std::stop_token& stop) {
        const Dungeon world = whole(stop);
        const Dungeon* found = dungeon_at(world, path);
        if (!found) throw Error("The world no longer has this place. Go back to the world.");
        Dungeon inner = *found;
        inner.recipe.view = view;
        return inner;
    };
}

}  // namespace undercroft::sandbox
