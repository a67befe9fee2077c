#include "sandbox/tools/stocking_tool/story_edits.hpp"

#include <cctype>
#include "base/random.hpp"
#include "base/unicode.hpp"
#include "generate/passes/stocking/background.hpp"
#include "generate/passes/stocking/context.hpp"

namespace undercroft::sandbox::stocking_tool {
namespace {

using namespace stocking;

/// Each try is the same parts and theme under another roll. Which rolls follows from what is being replaced.
std::string first_of_rolls(const Dungeon& dungeon, const std::string& replaced,
                           const std::function<std::string(Dungeon&)>& candidate) {
    constexpr int most_tries = 24;
    StoryChoices choices;
    for (const auto& [slot, part] : dungeon.adventure->parts) {
        if (const auto known = named<StorySlot>(slot)) choices.part(*known) = part;
    }
    Random random(dungeon.recipe.seed, replaced);
    Dungeon trial = dungeon;
    trial.recipe.params["stock_theme"] = dungeon.adventure->theme;
    for (int tries = 0; tries < most_tries; ++tries) {
        trial.adventure.reset();
        trial.name.clear();
        choices.roll = random.between(0, last_roll);
        choose_story(trial.recipe, choices);
        if (std::string found = candidate(trial); !found.empty() && found != replaced) return found;
    }
    return {};
}

/// Empty if the story has no such person or thing.
std::string name_in_use(const Adventure& adventure, const StoryName& name) {
    const auto found = adventure.words.find(name.word);
    return found == adventure.words.end() ? "" : found->second;
}

/// The last word of a name is what people go by.
bool is_taken(const std::string& words, const Adventure& adventure) {
    return std::ranges::any_of(story_names(), [&](const StoryName& name) {
        const std::string in_use = name_in_use(adventure, name);
        return in_use.find(' ') != std::string::npos && words.ends_with(in_use.substr(in_use.rfind(' ')));
    });
}

void replace_name(std::string& words, const std::string& old_name, const std::string& new_name) {
    const auto is_letter = [&](size_t at) {
        return at < words.size() && std::isalnum(static_cast<unsigned char>(words[at])) != 0;
    };
    for (size_t at = 0; (at = ascii_lower(words).find(ascii_lower(old_name), at)) != std::string::npos;) {
        if ((at > 0 && is_letter(at - 1)) || is_letter(at + old_name.size())) {
            ++at;
        } else {
            words.replace(at, old_name.size(), at == 0 ? capitalised(new_name) : new_name);
            at += new_name.size();
        }
    }
}

}  // namespace

const std::vector<StoryName>& story_names() {
    static const std::vector<StoryName> all{{"foe", "Master's name", &StoryChoices::foe},
                                            {"relic", "Prize", &StoryChoices::relic},
                                            {"rival", "Rivals' leader", &StoryChoices::rival},
                                            {"founder", "Founder", &StoryChoices::founder},
                                            {"order", "Builders", &StoryChoices::order}};
    return all;
}

void rename(StoryChoices& choices, const Adventure& adventure, const StoryName& name, const std::string& new_name) {
    choices.*name.chosen = new_name;
    const std::string old_name = name_in_use(adventure, name);
    if (new_name.empty() || old_name.empty()) return;
    for (std::string* words : {&choices.title, &choices.master, &choices.line, &choices.hook, &choices.history,
                               &choices.plot, &choices.outcome})
        replace_name(*words, old_name, new_name);
}

std::string another_name(const Dungeon& dungeon, const StoryName& name) {
    const std::string replaced = name_in_use(*dungeon.adventure, name);
    Adventure others = *dungeon.adventure;
    others.words.erase(name.word);
    return first_of_rolls(dungeon, replaced, [&](Dungeon& trial) {
        const std::string found = Story(trial).word(name.word);
        return is_taken(found, others) ? "" : found;
    });
}

std::string another_title(const Dungeon& dungeon) {
    return first_of_rolls(dungeon, dungeon.name, [&](Dungeon& trial) {
        StoryChoices choices = story_choices_of(trial.recipe);
        for (const StoryName& name : story_names()) choices.*name.chosen = name_in_use(*dungeon.adventure, name);
        choose_story(trial.recipe, choices);
        const StockingContext context(trial, true);
        write_background(trial, context);
        return trial.name;
    });
}

void retitle(StoryChoices& choices, const Adventure& adventure, const std::string& title) {
    choices.title = title;
    for (const StoryName& name : story_names()) {
        const std::string in_use = name_in_use(adventure, name);
        if (!in_use.empty() && ascii_lower(title).find(ascii_lower(in_use)) != std::string::npos)
            choices.*name.chosen = in_use;
    }
}

}  // namespace undercroft::sandbox::stocking_tool
