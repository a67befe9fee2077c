#include "sandbox/state/workspace.hpp"

#include "base/wording.hpp"
#include "generate/edits/apply.hpp"
#include "generate/generate.hpp"
#include "generate/graph_recipe.hpp"
#include "generate/passes/editing/editing.hpp"
#include "generate/passes/stocking/settings.hpp"
#include "generate/passes/stocking/stocking.hpp"
#include "generate/techniques.hpp"
#include "render/scene/view.hpp"
#include "sandbox/state/build_cache.hpp"

namespace undercroft::sandbox {
namespace {

Dungeon unedited_map(Recipe recipe, const RunContext& run) {
    recipe.edits.clear();
    return generate(std::move(recipe), run);
}

/// Asked in every frame, so a recipe is copied only if the audiences differ.
bool same_but_for_audience(const Recipe& a, const Recipe& b) {
    if (a.view.at("audience") == b.view.at("audience")) return a == b;
    Recipe matched = b;
    matched.view["audience"] = a.view.at("audience");
    return a == matched;
}

/// The map with the edits that it still lacks.
Dungeon edited(Dungeon dungeon, const Recipe& wanted, const std::stop_token& stop) {
    const size_t done = dungeon.recipe.edits.size();
    dungeon.recipe.edits = wanted.edits;
    dungeon.recipe.view = wanted.view;
    editing::make_edits(dungeon, done, stop);
    stocking::tidying_pass().apply(dungeon, technique_named(wanted.technique), {stop});
    return dungeon;
}

}  // namespace

std::string BuiltDungeon::extent() const {
    return fmt::format("{}, {}", counted(dungeon->level_count(), "level"), counted(room_count, "room"));
}

Workspace::Workspace(DocumentOrigin first, WakeCallback wake)
    : origins_{std::move(first)},
      history_({origins_[0].content.recipe, 0}),
      wake_(wake),
      cache_(std::make_shared<BuildCache>()),
      job_(std::move(wake)) {
    rebuild();
}

bool Workspace::is_unsaved(DocumentId document) const {
    const DocumentOrigin& origin = origins_[document];
    return origin.recovered || !same_but_for_audience(latest_.at(document), origin.content.recipe);
}

std::vector<DocumentId> Workspace::unsaved_documents() const {
    std::vector<DocumentId> all;
    for (const auto& entry : latest_) {
        if (is_unsaved(entry.first)) all.insert(entry.first == document() ? all.begin() : all.end(), entry.first);
    }
    return all;
}

std::string Workspace::document_name(DocumentId document) const {
    const DocumentOrigin& origin = origins_[document];
    if (origin.recovered) return origin.recovered->name;
    if (!origin.file.empty()) return origin.file.filename().string();
    return origin.content.recipe.name.empty() ? "Defaults" : origin.content.recipe.name;
}

void Workspace::edit(Recipe recipe, UndoGroup gesture) {
    history_.record({std::move(recipe), document()}, gesture);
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
    origins_.push_back(std::move(origin));
    HistoryEntry opened{origins_.back().content.recipe, origins_.size() - 1};
    if (origins_.back().content.kind == FileKind::graph && asks_for_templates(opened.recipe))
        templates_.carry(document(), recipe(), opened.document, opened.recipe);
    go_to(std::move(opened));
}

void Workspace::go_to(HistoryEntry state) {
    // Players may be looking at the screen.
    const Value player = std::string(name_of(Audience::player));
    if (recipe().view.at("audience") == player) state.recipe.view["audience"] = player;
    history_.record(std::move(state), UndoGroup::none);
    rebuild();
}

void Workspace::return_to(DocumentId document) {
    go_to({latest_.at(document), document});
}

void Workspace::switch_technique(const std::string& technique) {
    const auto last = last_by_technique_.find(technique);
    if (last == last_by_technique_.end() || latest_.at(last->second).technique != technique) {
        Recipe defaults = completed({.technique = technique});
        templates_.carry(document(), recipe(), origins_.size(), defaults);
        return open({.content = {.recipe = std::move(defaults)}});
    }
    HistoryEntry left{latest_.at(last->second), last->second};
    templates_.carry(document(), recipe(), left.document, left.recipe);
    go_to(std::move(left));
}

void Workspace::mark_saved(DocumentId document, DocumentOrigin origin) {
    as_opened_.emplace(document, origins_[document].content.dungeon);
    origins_[document] = std::move(origin);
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
    if (auto partial = monitor_ ? monitor_->take() : nullptr) built_ = std::move(partial);
    auto outcome = job_.take();
    if (!outcome) return;
    // A partial result that came just now is older than this outcome.
    if (!job_.busy()) monitor_.reset();
    waited_ = {};
    failure_ = outcome->failure;
    if (outcome->result) built_ = std::make_shared<const BuiltDungeon>(std::move(*outcome->result));
}

std::optional<int> Workspace::progress() const {
    return monitor_ ? monitor_->percent() : std::nullopt;
}

void Workspace::look_at(int level) {
    level_in_view_ = built_ && built_->document == document() ? level : 0;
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
        const std::shared_ptr<const Dungeon> map = with_drawn_places(at_hand, recipe());
        if (!map || !edits::leads_to(*map, recipe())) return;
        if (!nearest || map->recipe.edits.size() > nearest->recipe.edits.size()) nearest = map;
    };
    // A saved map wins a tie, since it must stay as it was saved whatever the generator makes today.
    consider(origin().content.dungeon);
    if (const auto opened = as_opened_.find(document()); opened != as_opened_.end()) consider(opened->second);
    if (built_ && built_->document == document() && !built_->unfinished) {
        // Stocking tidies up after the last edit, so later edits must start from the map before that.
        if (!stocking::is_stocked(recipe())) consider(built_->dungeon);
        consider(built_->unedited);
    }
    return nearest;
}

std::function<Dungeon(const std::stop_token&)> Workspace::dungeon_source() const {
    return [from = nearest_map(), wanted = recipe()](const std::stop_token& stop) {
        return edited(from ? *from : unedited_map(wanted, {stop}), wanted, stop);
    };
}

void Workspace::rebuild() {
    latest_.insert_or_assign(document(), recipe());
    last_by_technique_.insert_or_assign(recipe().technique, document());
    if (requested_ && requested_->document == document() && same_map(requested_->recipe, recipe())) return;
    requested_ = history_.now();
    if (!busy()) waited_ = {};
    // A long run will not finish in time to be worth waiting for.
    if (progress()) job_.cancel();
    cancelled_ = false;
    monitor_ = std::make_shared<BuildProgress>(document(), 0, wake_);
    look_at(level_in_view_);
    BuiltDungeon seed{.document = document()};
    if (built_ && built_->document == document() && built_->unedited && edits::leads_to(*built_->unedited, recipe()))
        seed.unedited = built_->unedited;
    job_.request([seed, nearest = nearest_map(), wanted = recipe(), cache = cache_,
                  monitor = monitor_](const std::stop_token& stop) {
        const Stopwatch stopwatch;
        const RunContext run = cache->run_for(seed.document, stop, *monitor);
        BuiltDungeon built = seed;
        const auto from = nearest ? nearest : std::make_shared<const Dungeon>(unedited_map(wanted, run));
        if (from->recipe.edits.empty()) built.unedited = from;
        const bool is_ready = from->recipe.edits == wanted.edits && from->recipe.view == wanted.view;
        built.dungeon = is_ready ? from : std::make_shared<const Dungeon>(edited(*from, wanted, stop));
        throw_if_stopped(stop);
        cache->check_and_count(built, *monitor);
        built.milliseconds = stopwatch.milliseconds();
        return built;
    });
}

}  // namespace undercroft::sandbox
