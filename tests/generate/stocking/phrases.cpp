#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "generate/passes/stocking/cue_words.hpp"
#include "generate/passes/stocking/theme.hpp"
#include "model/object_catalog.hpp"
#include "params/json.hpp"
#include "support/test.hpp"

namespace undercroft::test::phrases {

using namespace stocking;

TEST_CASE("every phrase agrees with the story's words, which bring their own articles", "[stocking]") {
    const std::regex after_article(R"(\b(a|an|the) \{(order|founder|holders|rivals|foe|rival|relic|room|key)\})",
                                   std::regex::icase);
    const std::regex many_as_one(R"((^|\. )\{(order|holders|rivals)\} (is|was|has)\b)");
    const std::regex one_as_many(R"((^|\. )\{(founder|foe|rival|relic)\} (are|were|have)\b)");
    int phrases = 0;
    for (const auto& file : std::filesystem::directory_iterator(source_path("presets/tables"))) {
        for (const Json& value : (*parse_json(content_of(file.path()))).flatten()) {
            const std::string phrase = value.is_string() ? value.get<std::string>() : "";
            if (phrase.find('{') == std::string::npos) continue;
            CAPTURE(file.path().filename(), phrase);
            CHECK_FALSE((std::regex_search(phrase, after_article) || std::regex_search(phrase, many_as_one) ||
                         std::regex_search(phrase, one_as_many)));
            ++phrases;
        }
    }
    CHECK(phrases > 200);
}

TEST_CASE("no sentence on a room names an object or a terrain, since those are told from the map", "[stocking]") {
    std::set<std::string> mapped{"water", "lava", "chasm", "door", "stairs"};
    for (const ObjectKind& kind : ObjectCatalog().all()) {
        if (kind->is_scenery()) mapped.insert(kind->name);
    }
    // These are also stuffs, or parts of any room.
    for (const char* word : {"gold", "rock", "cave", "grass", "spring", "steps", "stones"}) mapped.erase(word);
    for (size_t index = 1; index < names_of(ThemeName{}).size(); ++index) {
        const auto name = static_cast<ThemeName>(index);
        const auto theme = theme_of({}, name);
        std::vector<const PhraseList*> lists{&theme->air, &theme->empty, &theme->inscriptions};
        for (const RoomPurpose& purpose : theme->purposes) lists.push_back(&purpose.looks);
        for (const Fate& fate : theme->fates) lists.push_back(&fate.marks);
        for (const Holders& holders : theme->holders) lists.push_back(&holders.signs);
        std::set<std::string> untrue;
        for (const PhraseList* list : lists) {
            for (const std::string& phrase : list->all) {
                if (std::ranges::any_of(cue_words(phrase),
                                        [&](const std::string& word) { return mapped.contains(word); }))
                    untrue.insert(phrase);
            }
        }
        CAPTURE(name_of(name));
        CAPTURE(untrue);
        CHECK(untrue.empty());
    }
}

}  // namespace undercroft::test::phrases
