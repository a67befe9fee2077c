#pragma once

#include <functional>
#include <map>
#include <set>

#include "base/platform/child.hpp"
#include "render/marks/drawing.hpp"
#include "render/paint/picture.hpp"
#include "support/test.hpp"

namespace undercroft::test {

/// Decoded by Cairo, not by the code that wrote it.
Picture read_png(const std::filesystem::path& path);
/// The share of pixels that differ, from 0 to 1. Pictures of different sizes differ wholly.
double difference(const Picture& a, const Picture& b);

/// The real program in a real window, on a display of its own, worked through xdotool. Controls are found by the
/// names in its trace. Whatever waits gives up after a minute, and fails the test.
class Window {
public:
    /// The program runs in the folder, and keeps its settings under config/ there. `launcher` is the command that the
    /// arguments follow.
    explicit Window(const Scratch& folder, const std::vector<std::string>& arguments = {}, Point screen = {1280, 720},
                    const std::vector<std::string>& launcher = {program_path().string()});

    /// Where a control is, once the window has shown it.
    Rect item(const std::string& name);
    /// A pixel within a control: (0,0) is its top left and (1,1) its bottom right.
    Point within(const std::string& name, Vec share = {0.5, 0.5});

    /// The names of the controls that are there now.
    const std::set<std::string>& on_show() const { return on_show_; }
    /// Every line that the program has printed so far.
    const std::vector<std::string>& lines() const { return lines_; }

    /// Runs another program on its display.
    void run(const std::vector<std::string>& command);
    void xdotool(std::vector<std::string> arguments);
    void point_at(Point pixel);
    void click(Point pixel);
    void click(const std::string& name) { click(within(name)); }
    void press();
    void release();
    void drag(Point from, Point to);
    /// As xdotool names them, such as "ctrl+z".
    void keys(const std::string& chord);
    void type(const std::string& text);
    /// Opens a file dialog by its shortcut, and answers it.
    void choose_file(const std::string& shortcut, const std::string& name);

    /// Returns once the window has taken all the input so far, and shown its outcome.
    void settle();
    /// From now on, while this control is on show, settling waits only for the input to be taken.
    void hurry_while_showing(std::string control) { hurry_sign_ = std::move(control); }
    /// Waits for a line of the trace, after the last one awaited, that holds these words.
    std::string await(const std::string& words);
    /// The newest line about what is on show, such as "shown: mission seed 2, level 1 of 1, 25 rooms, …".
    std::string state();
    /// The map as it is on screen, through F12.
    Picture screenshot();

    /// Waits for the program to end by itself, and returns its exit status.
    int exit_status();

private:
    void read_until(const std::string& what, const std::function<bool()>& done);

    const Scratch& folder_;
    ChildProcess server_;
    std::string display_;
    std::optional<ChildProcess> program_;
    std::vector<std::string> lines_;
    size_t awaited_ = 0;
    std::map<std::string, Rect> items_;
    std::set<std::string> on_show_;
    std::optional<std::string> hurry_sign_;
    int settlings_asked_ = 0;
    int settlings_seen_ = 0;
    int screenshots_ = 0;
};

}  // namespace undercroft::test
