#include "library/request.hpp"

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "base/memo.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/saved.hpp"
#include "generate/techniques.hpp"
#include "params/limits.hpp"

namespace undercroft::library {
namespace {

void require_known_abi(int32_t abi) {
    if (abi < 1) throw Error("The request's abi is {}. Set it to UNDERCROFT_ABI.", abi);
    if (abi > UNDERCROFT_ABI) {
        throw Error("The program was built for Undercroft's ABI {}, and this library has {}. Install a newer library.",
                    abi, UNDERCROFT_ABI);
    }
}

std::string_view given(std::string_view what, const char* bytes, size_t length = 0) {
    if (!bytes) throw Error("{} is null. Pass a string in UTF-8.", what);
    return length == 0 ? std::string_view(bytes) : std::string_view(bytes, length);
}

std::string_view as_utf8(std::string_view what, std::string_view text) {
    if (const auto bad = first_bad_byte(text)) throw Error("{} is not UTF-8 at byte {}. Convert it.", what, *bad);
    return text;
}

std::string_view given_utf8(std::string_view what, const char* bytes) {
    return as_utf8(what, given(what, bytes));
}

SavedFile read_given_recipe(std::string_view recipe, std::vector<std::string>& warnings) {
    if (auto named = built_in(as_utf8("The recipe", recipe))) {
        complete(*named, warnings);
        return {std::move(*named)};
    }
    if (recipe.find('{') == std::string_view::npos) {
        throw Error("'{}' is not a technique, a built-in preset or JSON. To use a file, pass its content. {}",
                    shortened(recipe), suggestion(recipe, built_in_names()));
    }
    try {
        return read_saved(bytes_in_memory(recipe), warnings);
    } catch (const Error& error) {
        throw Error("Cannot read the recipe: {}", error.what());
    }
}

/// A recipe that is read when it is first wanted. Only threads that want this one wait meanwhile.
class LazyRecipe {
public:
    explicit LazyRecipe(std::string_view bytes) : bytes_(bytes) {}

    std::string_view bytes() const { return bytes_; }

    SavedFile read(std::vector<std::string>& warnings) {
        const std::scoped_lock lock(mutex_);
        if (!saved_) {
            SavedFile saved = read_given_recipe(bytes_, warnings);
            warnings_ = warnings;
            saved_ = std::move(saved);
        }
        warnings = warnings_;
        return *saved_;
    }

private:
    std::string bytes_;
    std::mutex mutex_;
    std::optional<SavedFile> saved_;
    std::vector<std::string> warnings_;
};

/// A game makes many dungeons from a few recipes, and reading a recipe's tables can take longer than generating. So the
/// last few are kept, and with them what their memos have worked out. They belong to the process, since a call has no
/// other owner to give them, and each caller gets a copy.
SavedFile recent_or_read_recipe(std::string_view bytes, std::vector<std::string>& warnings) {
    constexpr size_t largest_kept = 250'000;
    if (bytes.size() > largest_kept) return read_given_recipe(bytes, warnings);
    static const Memo recent;
    const auto recipe = recent.find_or_make<LazyRecipe>([&](const LazyRecipe& kept) { return kept.bytes() == bytes; },
                                                        [&] { return std::make_shared<LazyRecipe>(bytes); });
    return recipe->read(warnings);
}

void set_given_params(Recipe& recipe, const undercroft_request& request) {
    if (request.param_count < 0 || (request.param_count > 0 && !request.params)) {
        throw Error("The request's param_count is {}, and its params {}. Count the parameters that it points to.",
                    request.param_count, request.params ? "are set" : "are null");
    }
    for (const undercroft_pair& pair : std::span(request.params, request.param_count)) {
        const std::string name(given_utf8("A parameter's name", pair.name));
        const Param* param = find_param(technique_named(recipe.technique).params, name);
        if (!param) {
            std::vector<std::string> known;
            for (const auto& set : recipe.params) known.push_back(set.first);
            throw Error("{} has no parameter '{}'. {}", recipe.technique, shortened(name), suggestion(name, known));
        }
        recipe.params[name] = accept(*param, std::string(given_utf8("The value of " + name, pair.value)));
    }
}

void set_given_text(Recipe& recipe, const undercroft_request& request) {
    if (!request.text && request.text_length == 0) return;
    const std::string_view text = given("The text", request.text, request.text_length);
    if (!recipe.text) throw Error("{} reads no text. Leave the text out, or generate shorthand.", recipe.technique);
    if (text.size() > largest_text) throw Error("The text is larger than {} MB. Shorten it.", largest_text / megabyte);
    recipe.text.emplace(normalised(as_utf8("The text", text)));
    // What is worked out from a long text must go with its dungeon, and not stay with the recent recipes.
    recipe.memo = Memo();
}

}  // namespace

Dungeon requested_dungeon(const undercroft_request& request, std::vector<std::string>& warnings) {
    require_known_abi(request.abi);
    SavedFile saved = recent_or_read_recipe(given("The recipe", request.recipe, request.recipe_length), warnings);
    if (request.has_seed) saved.recipe.seed = request.seed;
    set_given_params(saved.recipe, request);
    set_given_text(saved.recipe, request);
    if (saved.dungeon) {
        if (same_map(saved.recipe, saved.dungeon->recipe)) return std::move(*saved.dungeon);
        if (auto warning = revision_warning(saved.recipe)) warnings.push_back(std::move(*warning));
    }
    return generate(std::move(saved.recipe));
}

}  // namespace undercroft::library
