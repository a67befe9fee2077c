#include "sandbox/workspace/workspace.hpp"

#include "generate/generate.hpp"

namespace undercroft::sandbox {

Workspace::Workspace(Origin first, Wake wake)
    : origins_{std::move(first)}, history_({origins_[0].content.recipe, 0}), job_(std::move(wake)) {
    rebuild();
}

void Workspace::edit(Recipe recipe, Gesture gesture) {
    history_.record({std::move(recipe), document()}, gesture);
    rebuild();
}

void Workspace::open(Origin origin) {
    origins_.push_back(std::move(origin));
    history_.record({origins_.back().content.recipe, origins_.size() - 1}, Gesture::none);
    rebuild();
}

void Workspace::switch_technique(const std::string& technique) {
    const auto last = last_by_technique_.find(technique);
    if (last == last_by_technique_.end()) return open({.content = {.recipe = completed({.technique = technique})}});
    history_.record(last->second, Gesture::none);
    rebuild();
}

void Workspace::undo() {
    history_.undo();
    rebuild();
}

void Workspace::redo() {
    history_.redo();
    rebuild();
}

void Workspace::update() {
    auto outcome = job_.take();
    if (!outcome) return;
    waited_ = {};
    failure_ = outcome->failure;
    if (outcome->result) built_ = std::make_shared<const Built>(std::move(*outcome->result));
}

const Values& Workspace::view() const {
    return built_ && built_->document != document() ? built_->dungeon->recipe.view : recipe().view;
}

std::function<Dungeon(const std::stop_token&)> Workspace::dungeon_source() const {
    // A saved map comes first, since it must open as it was saved whatever the generator makes today.
    std::shared_ptr<const Dungeon> ready = origin().content.dungeon;
    if (ready && !same_map(ready->recipe, recipe())) ready.reset();
    if (!ready && built_ && built_->document == document() && same_map(built_->dungeon->recipe, recipe()))
        ready = built_->dungeon;
    return [ready, wanted = recipe()](const std::stop_token& stop) {
        Dungeon dungeon = ready ? *ready : generate(wanted, {stop});
        dungeon.recipe.view = wanted.view;
        return dungeon;
    };
}

void Workspace::rebuild() {
    last_by_technique_.insert_or_assign(recipe().technique, history_.now());
    if (requested_ && requested_->document == document() && same_map(requested_->recipe, recipe())) return;
    requested_ = history_.now();
    if (!busy()) waited_ = {};
    job_.request([source = dungeon_source(), id = document()](const std::stop_token& stop) {
        const Stopwatch stopwatch;
        Built built{.dungeon = std::make_shared<const Dungeon>(source(stop)), .document = id};
        throw_if_stopped(stop);
        built.faults = check(*built.dungeon);
        built.milliseconds = stopwatch.milliseconds();
        return built;
    });
}

}  // namespace undercroft::sandbox
