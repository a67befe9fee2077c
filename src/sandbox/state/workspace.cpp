#include "sandbox/state/workspace.hpp"

#include "base/wording.hpp"
#include "generate/edits/apply.hpp"
#include "generate/fill_places.hpp"
#include "generate/generate.hpp"
#include "generate/graph_recipe.hpp"
#include "generate/passes/editing/editing.hpp"
#include "generate/passes/places/place_tables.hpp"
#include "generate/passes/stocking/settings.hpp"
#include "generate/passes/stocking/stocking.hpp"
#include "generate/place_edits.hpp"
#include "generate/techniques.hpp"
#include "render/page/tile_settings.hpp"
#include "render/scene/view.hpp"
#include "sandbox/state/build_cache.hpp"

namespace undercroft::sandbox {
namespace {

std::shared_ptr<const Dungeon> unedited_map(Recipe recipe, const RunContext& run) {
    recipe.edits.clear();
    return std::make_shared<const Dungeon>(generate(std::move(recipe), run));
}

/// A designer tries one technique or preset after another in the same tiles.
void carry_tileset(const Recipe& from, Recipe& to) {
    if (tile_schema().read(from.view).tileset.empty() || !tile_schema().read(to.view).tileset.empty()) return;
    for (const Param& param : tile_schema().params()) to.view[param.name] = from.view.at(param.name);
}

/// Asked in every frame, so a recipe is copied only if the audiences differ.
bool same_but_for_audience(const Recipe& a, const Recipe& b) {
    if (a.view.at("audience") == b.view.at("audience")) return a == b;
    Recipe matched = b;
    matched.view["audience"] = a.view.at("audience");
    return a == matched;
}

/// The map with what it still lacks.
std::shared_ptr<const Dungeon> edited(std::shared_ptr<const Dungeon> map, const Recipe& wanted, const RunContext& run) {
    const bool lacks_edits = map->recipe.edits != wanted.edits;
    if (!lacks_edits) map = with_place_edits_of(std::move(map), wanted, run);
    if (!lacks_edits && map->recipe.view == wanted.view) return map;
    return std::make_shared<const Dungeon>(with_later_edits(*map, wanted, run));
}

}  // namespace

bool can_become(const Dungeon& map, const Recipe& wanted) {
    if (map.places.empty()) return edits::leads_to(map, wanted);
    return edits::leads_to(map, with_place_edits_from(wanted, map.recipe));
}

std::string BuiltDungeon::extent() const {
    return fmt::format("{}, {}", counted(dungeon->level_count(), "level"), counted(room_count, "room"));
}

Workspace::Workspace(DocumentOrigin first, WakeCallback wake)
    : origins_{{0, std::move(first)}},
      history_({origins_.at(0).content.recipe, 0}),
      wake_(wake),
      cache_(std::make_shared<BuildCache>()),
      job_(std::move(wake)) {
    rebuild();
}

bool Workspace::is_unsaved(DocumentId document) const {
    const DocumentOrigin& origin = origins_.at(document);
    return origin.recovered || !same_but_for_audience(latest_.at(document), origin.content.recipe);
}

std::vector<DocumentId> Workspace::unsaved_documents() const {
    std::vector<DocumentId> all;
    for (const auto& entry : latest_) {
        if (is_unsaved(entry.first)) all.insert(entry.first == world_document() ? all.begin() : all.end(), entry.first);
    }
    return all;
}

std::string Workspace::document_name(DocumentId document) const {
    const DocumentOrigin& origin = origins_.at(document);
    if (origin.recovered) return origin.recovered->name;
    if (!origin.file.empty()) return origin.file.filename().string();
    return origin.content.recipe.name.empty() ? "Defaults" : origin.content.recipe.name;
}

size_t Workspace::saved_edit_count() const {
    const std::shared_ptr<const Dungeon>& saved = origin().content.dungeon;
    if (!saved || !trail_.is_inside()) return saved ? origin().content.recipe.edits.size() : 0;
    const Dungeon* saved_place = dungeon_at(*saved, place());
    return saved_place ? saved_place->recipe.edits.size() : 0;
}

void Workspace::edit(Recipe recipe, UndoGroup gesture) {
    if (trail_.is_inside()) recipe = trail_.world_with(world_recipe(), std::move(recipe));
    wanted_place_ = place();
    history_.record({std::move(recipe), world_document(), place()}, gesture);
    rebuild();
}

void Workspace::edit_world(Recipe recipe) {
    history_.record({std::move(recipe), world_document(), place()}, UndoGroup::none);
    rebuild();
}

void Workspace::set_view(const std::string& name, Value value, UndoGroup gesture) {
    Recipe changed = recipe();
    changed.view[name] = std::move(value);
    edit(std::move(changed), gesture);
}

void Workspace::set_param(const std::string& name, Value value, UndoGroup gesture) {
    Recipe changed = recipe();
    changed.params[name] = std::move(value);
    edit(std::move(changed), gesture);
}

void Workspace::set_text(SharedText text, UndoGroup gesture) {
    Recipe changed = recipe();
    changed.text = std::move(text);
    edit(std::move(changed), gesture);
}

void Workspace::set_seed(uint32_t seed) {
    Recipe changed = recipe();
    changed.seed = seed;
    edit(std::move(changed));
}

void Workspace::open(DocumentOrigin origin) {
    if (origin.file.empty() && !origin.recovered) carry_tileset(recipe(), origin.content.recipe);
    if (!trail_.is_inside() || !origin.file.empty() || origin.recovered) return open_world(std::move(origin));
    replace_place(std::move(origin.content.recipe));
}

void Workspace::open_world(DocumentOrigin origin) {
    HistoryEntry opened{origin.content.recipe, next_document_++};
    const FileKind kind = origin.content.kind;
    origins_.emplace(opened.document, std::move(origin));
    if (kind == FileKind::graph && asks_for_templates(opened.recipe))
        templates_.carry(document(), recipe(), opened.document, opened.recipe);
    go_to(std::move(opened));
}

void Workspace::go_to(HistoryEntry state) {
    // Players may be looking at the screen.
    const Value player = std::string(name_of(Audience::player));
    if (recipe().view.at("audience") == player) state.recipe.view["audience"] = player;
    if (state.document != world_document()) wanted_place_.clear();
    history_.record(std::move(state), UndoGroup::none);
    rebuild();
}

void Workspace::return_to(DocumentId document) {
    go_to({latest_.at(document), document});
}

void Workspace::switch_technique(const std::string& technique) {
    if (trail_.is_inside()) return switch_technique_of_place(technique);
    const auto last = last_by_technique_.find(technique);
    if (last == last_by_technique_.end() || latest_.at(last->second).technique != technique) {
        Recipe defaults = completed({.technique = technique});
        templates_.carry(document(), recipe(), next_document_, defaults);
        return open({.content = {.recipe = std::move(defaults)}});
    }
    HistoryEntry left{latest_.at(last->second), last->second};
    templates_.carry(document(), recipe(), left.document, left.recipe);
    if (origins_.at(left.document).file.empty()) carry_tileset(recipe(), left.recipe);
    go_to(std::move(left));
}

void Workspace::mark_saved(DocumentId document, DocumentOrigin origin) {
    as_opened_.emplace(document, origins_.at(document).content.dungeon);
    origins_.at(document) = std::move(origin);
}

void Workspace::undo() {
    history_.end_gesture();
    if (!can_undo()) return;
    const DocumentId left = world_document();
    wanted_place_ = history_.now().place;
    history_.undo();
    if (world_document() != left) wanted_place_ = history_.now().place;
    rebuild();
}

void Workspace::redo() {
    if (!can_redo()) return;
    history_.redo();
    wanted_place_ = history_.now().place;
    rebuild();
}

void Workspace::update() {
    const std::shared_ptr<const BuiltDungeon> before = world_;
    // A partial result has no places yet.
    if (auto partial = monitor_ && wanted_place_.empty() ? monitor_->take() : nullptr) world_ = std::move(partial);
    if (auto outcome = job_.take()) {
        if (outcome->result && monitor_ && monitor_->has_confirmed(world_, *outcome->result)) outcome->result.reset();
        // A partial result that came just now is older than this outcome.
        if (!job_.busy()) monitor_.reset();
        waited_ = {};
        failure_ = outcome->failure;
        if (outcome->result) world_ = std::make_shared<const BuiltDungeon>(std::move(*outcome->result));
    }
    if (world_ != before) follow_trail();
    if (!job_.busy()) wanted_place_ = place();
    if (std::exchange(built_is_stale_, false) || world_ != before) built_ = built_at_trail();
}

std::optional<int> Workspace::progress() const {
    return monitor_ ? monitor_->percent() : std::nullopt;
}

void Workspace::look_at(int level) {
    level_in_view_ = built_ && built_->document == world_document() ? level : 0;
    if (monitor_) monitor_->look_at(level_in_view_);
}

void Workspace::cancel() {
    job_.cancel();
    monitor_.reset();
    cancelled_ = true;
}

void Workspace::resume() {
    requested_.reset();
    rebuild();
}

const Values& Workspace::view() const {
    return built_ && built_->document != document() ? built_->dungeon->recipe.view : recipe().view;
}

std::shared_ptr<const Dungeon> Workspace::nearest_map() const {
    std::shared_ptr<const Dungeon> nearest;
    const auto consider = [&](const std::shared_ptr<const Dungeon>& at_hand) {
        const std::shared_ptr<const Dungeon> map = with_drawn_places(at_hand, world_recipe());
        if (!map || !can_become(*map, world_recipe())) return;
        if (!nearest || map->recipe.edits.size() > nearest->recipe.edits.size()) nearest = map;
    };
    // A saved map wins a tie, since it must stay as it was saved whatever the generator makes today.
    consider(origin().content.dungeon);
    if (const auto opened = as_opened_.find(world_document()); opened != as_opened_.end()) consider(opened->second);
    if (world_ && world_->document == world_document() && !world_->unfinished) {
        // Stocking tidies up after the last edit, so later edits must start from the map before that.
        if (!stocking::is_stocked(world_recipe())) consider(world_->dungeon);
        consider(world_->unedited);
    }
    return nearest;
}

DungeonSource Workspace::world_source() const {
    return [from = nearest_map(), wanted = world_recipe()](const std::stop_token& stop) {
        return *edited(from ? from : unedited_map(wanted, {stop}), wanted, {stop});
    };
}

void Workspace::rebuild() {
    follow_trail();
    latest_.insert_or_assign(world_document(), world_recipe());
    last_by_technique_.insert_or_assign(world_recipe().technique, world_document());
    if (requested_ && requested_->document == world_document() && same_map(requested_->recipe, world_recipe())) return;
    requested_ = history_.now();
    if (!busy()) waited_ = {};
    // A long run will not finish in time to be worth waiting for.
    if (progress()) job_.cancel();
    cancelled_ = false;
    monitor_ = std::make_shared<BuildProgress>(world_document(), 0, wake_);
    look_at(level_in_view_);
    BuiltDungeon seed{.document = world_document()};
    if (world_ && world_->document == world_document() && world_->unedited &&
        can_become(*world_->unedited, world_recipe()))
        seed.unedited = world_->unedited;
    job_.request([seed, nearest = nearest_map(), wanted = world_recipe(), cache = cache_,
                  monitor = monitor_](const std::stop_token& stop) {
        const Stopwatch stopwatch;
        const RunContext run = cache->run_for(seed.document, stop, *monitor);
        BuiltDungeon built = seed;
        const auto from = nearest ? nearest : unedited_map(wanted, run);
        built.dungeon = edited(from, wanted, run);
        if (from->recipe.edits.empty())
            built.unedited = wanted.edits.empty() && !from->places.empty() ? built.dungeon : from;
        cache->find_changed_places(built, stop);
        throw_if_stopped(stop);
        // For a vast world, which is shown before its check ends.
        built.milliseconds = stopwatch.milliseconds();
        cache->check_and_count(built, *monitor);
        built.milliseconds = stopwatch.milliseconds();
        return built;
    });
}

}  // namespace undercroft::sandbox
