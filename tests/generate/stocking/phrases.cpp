#include <nlohmann/json.hpp>

#include <fmt/core.h>
#include <regex>

#include "params/json.hpp"
#include "support/test.hpp"

namespace undercroft::test::phrases {

TEST_CASE("every phrase reads well with every entry of the lore that can fill it", "[stocking]") {
    const std::string prepositions =
        "of|for|to|by|from|with|about|against|on|in|at|as|than|that|where|when|how|and|until|behind|under|since";
    int filled = 0;
    for (const auto& file : std::filesystem::directory_iterator(source_path("presets/tables"))) {
        const Json theme = *parse_json(content_of(file.path()));
        if (!theme.is_object() || !theme.contains("lore")) continue;
        for (const auto& [name, entries] : theme["lore"].items()) {
            const std::string slot = "\\{" + name + "\\}";
            // An entry brings its own article, and may be one or many.
            const std::regex after_article(fmt::format(R"(\b(a|an|the)( (?!({}) )\w+[^s ])? {})", prepositions, slot),
                                           std::regex::icase);
            const std::regex one("(^|that |[.,] )" + slot + " (is|was|has|[a-z]+[^su ]s)\\b");
            const std::regex many("(^|that |[.,] )" + slot + " (are|were|have)\\b");
            const auto is_plural = [](const Json& entry) {
                return std::regex_search(entry.get<std::string>(),
                                         std::regex("^the (\\w+ )?(?!Duchess)\\w+[^s]s( of .*)?$"));
            };
            const bool has_plural = name != "relic" && std::ranges::any_of(entries, is_plural);
            for (const Json& value : theme.flatten()) {
                const std::string phrase = value.is_string() ? value.get<std::string>() : "";
                if (phrase.find("{" + name + "}") == std::string::npos) continue;
                CAPTURE(file.path().filename(), phrase);
                CHECK_FALSE(std::regex_search(phrase, after_article));
                CHECK_FALSE((has_plural && std::regex_search(phrase, one)));
                // An order is a body of people, whatever its name.
                CHECK_FALSE((name != "order" && std::regex_search(phrase, many)));
                ++filled;
            }
        }
    }
    CHECK(filled > 50);
}

}  // namespace undercroft::test::phrases
