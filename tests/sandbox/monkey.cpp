#include <cstdlib>

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/wording.hpp"
#include "generate/techniques.hpp"
#include "io/import/open.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

int from_environment(const char* name, int otherwise) {
    const char* value = std::getenv(name);
    return value ? std::stoi(value) : otherwise;
}

/// Works the window at random. It looks before each action, so that it never quits or strays out of its folder.
class Monkey {
public:
    Monkey(Window& window, const Scratch& folder, int seed)
        : window_(window), folder_(folder), random_(seed, "monkey") {}

    const std::string& log() const { return log_; }

    void act() {
        window_.settle();
        if (sees("file name")) return answer_file_dialog();
        if (sees("command Quit")) return click("command ");
        const int roll = random_.below(100);
        if (roll < 35) return click("");
        if (roll < 45) return click("tab ");
        if (roll < 58) return drag_within(any_control(" slider"));
        if (roll < 72) return drag_within(sees("map") ? "map" : any_control(""));
        if (roll < 77) return turn_wheel_or_press_other_buttons();
        if (roll < 86) return type();
        press_key();
    }

    void back_out() {
        for (int layer = 0; layer < 3; ++layer) {
            window_.keys("Escape");
            window_.settle();
        }
        // This takes the keyboard from any box of text, and closes any menu.
        window_.click(Point{700, 5});
        window_.settle();
        if (!sees("shut lab")) return;
        window_.click("shut lab");
        window_.settle();
    }

    void switch_to(const std::string& technique) {
        note("switch to " + technique);
        back_out();
        window_.click("technique");
        window_.click("row " + as_title(technique));
    }

private:
    bool sees(const std::string& name) const { return window_.on_show().contains(name); }
    void note(const std::string& action) { log_ += action + '\n'; }

    /// One whose name holds these words, if there is such a one.
    std::string any_control(const std::string& words) {
        std::vector<std::string> names;
        for (const std::string& name : window_.on_show()) {
            if (name != "command Quit" && name.find(words) != std::string::npos) names.push_back(name);
        }
        return names.empty() ? any_control("") : random_.pick(names);
    }

    /// The far end of a slider is left to scripts/extremes, since a vast map would only keep the monkey waiting.
    Point somewhere_in(const std::string& name) {
        const double across = random_.real(0.02, name.ends_with(" slider") ? 0.6 : 0.98);
        const Point pixel = window_.within(name, {across, random_.real(0.05, 0.95)});
        return {std::clamp(pixel.x, 0, 1279), std::clamp(pixel.y, 0, 719)};
    }

    void click(const std::string& words) {
        const std::string name = any_control(words);
        note("click " + name);
        window_.click(somewhere_in(name));
    }

    void drag_within(const std::string& name) {
        note("drag within " + name);
        const Point from = somewhere_in(name);
        window_.drag(from, somewhere_in(name));
    }

    void turn_wheel_or_press_other_buttons() {
        const std::string name = sees("map") && random_.chance(50) ? "map" : any_control("");
        const std::string button = std::to_string(random_.between(2, 5));
        note("button " + button + " on " + name);
        window_.point_at(somewhere_in(name));
        window_.xdotool({"click", "--repeat", std::to_string(random_.between(1, 6)), "--delay", "1", button});
    }

    void type() {
        static constexpr auto texts =
            std::to_array<const char*>({"7", "0", "-1", "12", "1e99", "0.5", "nan", "%s%n##", "{{", "\"", "((not",
                                        "castle", "ox,pit", "/fog\\", "(a)&b+c", "mon#k--9", " "});
        if (random_.chance(60)) {
            const std::string name = any_control(random_.pick(std::array{"text", " entry", "query", "seed"}));
            note("click " + name);
            window_.click(somewhere_in(name));
            window_.settle();
            if (sees("file name") || sees("command Quit")) return;
        }
        const std::string text = random_.pick(texts);
        note("type " + text);
        window_.type(text);
    }

    void press_key() {
        static constexpr auto chords = std::to_array<const char*>(
            {"Return", "Return", "Return", "Escape", "Tab",    "shift+Tab", "BackSpace", "Delete", "Left",
             "Right",  "Up",     "Down",   "Prior",  "Next",   "Home",      "End",       "F1",     "F5",
             "F12",    "space",  "ctrl+z", "ctrl+z", "ctrl+y", "ctrl+a",    "ctrl+x",    "ctrl+v", "ctrl+s",
             "ctrl+o", "ctrl+e", "plus",   "minus",  "1",      "2",         "3"});
        std::string chord = random_.pick(chords);
        if (random_.chance(30)) chord = std::string(1, static_cast<char>('a' + random_.below(26)));
        note("press " + chord);
        window_.keys(chord);
    }

    /// The name is a whole path, so that the folder which the dialog shows cannot matter.
    void answer_file_dialog() {
        const std::string name = fmt::format("map{}{}", random_.below(2), random_.pick(std::array{".json", ".md", ""}));
        note("answer " + name);
        window_.click("file name");
        window_.keys("ctrl+a");
        window_.type(folder_ / name + "\n");
        window_.settle();
        if (sees("file name")) window_.click("cancel");
    }

    Window& window_;
    const Scratch& folder_;
    Random random_;
    std::string log_;
};

}  // namespace

TEST_CASE("the window outlasts a monkey", "[window][monkey]") {
    const int seed = from_environment("UNDERCROFT_MONKEY_SEED", 1);
    const int actions = from_environment("UNDERCROFT_MONKEY_DEEDS", 80);
    CAPTURE(seed);
    const Scratch folder;
    Window window(folder);
    // The lab may rightly work for minutes, and the window must answer meanwhile.
    window.hurry_while_showing("shut lab");
    Monkey monkey(window, folder, seed);
    try {
        for (const std::string& technique : technique_names()) {
            monkey.switch_to(technique);
            CHECK_THAT(window.state(), Contains(technique));
            for (int i = 0; i < actions / std::ssize(techniques()); ++i) monkey.act();
        }
        monkey.switch_to("mission");
        monkey.back_out();
        window.choose_file("ctrl+shift+s", folder / "last.json");
    } catch (const Error& error) {
        FAIL(monkey.log() << error.what());
    }
    INFO(monkey.log());
    CHECK(open_file(folder / "last.json").recipe.technique == "mission");
    // The window shows any exception as a notice, so one of a library's is a crash that was merely caught.
    for (const std::string& line : window.lines()) {
        if (!line.starts_with("notice:") && !line.starts_with("failure:")) continue;
        CHECK_THAT(line,
                   !Contains("::") && !Contains("std:") && !Contains("json.exception") && !Contains("bad optional"));
    }
}

}  // namespace undercroft::test
