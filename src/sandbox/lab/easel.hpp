#pragma once

#include "sandbox/lab/study.hpp"
#include "sandbox/panels/widgets.hpp"
#include "sandbox/viewport/painted_view.hpp"

namespace undercroft::sandbox::trials {

/// Shows a figure through the painter that exports use. Places are in the figure's own units.
class Easel {
public:
    explicit Easel(const Wake& wake) : painted_(wake) {}

    /// Takes up the rest of the pane, or this share of its width.
    void begin(const char* id, double share = 1);
    /// `make` is called only when `edition` is new.
    void show(const std::string& edition, const std::function<plots::Figure()>& make, bool dimmed = false);
    /// Words in the middle, in place of a figure.
    void say(std::string_view words, Colour colour = theme::dim);
    void outline(Vec low, Vec high, Colour colour) const;
    void outline(Rect box, Colour colour) const {
        outline(vec(box.corner()), vec(Point{box.right(), box.bottom()}), colour);
    }
    /// Tells the trace where a part is.
    void trace_box(std::string_view name, Rect box) const;

    Rect sheet() const { return sheet_; }
    const std::optional<Vec>& pointer() const { return pointer_; }
    bool points_at(Rect box) const { return pointer_ && box.contains(cell_at(*pointer_)); }
    bool clicked() const { return clicked_; }
    /// Rows down, by the wheel.
    int scrolled() const { return scrolled_; }
    /// By the arrows, while it has the focus ring.
    Point nudged() const { return nudged_; }

    void rest();
    bool busy() const { return painted_.busy(); }

private:
    ImVec2 to_screen(Vec place) const;

    PaintedView painted_;
    std::string edition_;
    Vec corner_;
    Rect sheet_;
    std::optional<Vec> pointer_;
    bool clicked_ = false;
    int scrolled_ = 0;
    double wheel_ = 0;
    Point nudged_;
};

/// What a page exports.
struct Sheet {
    std::string title;
    Point size;
    /// Called in the background.
    std::function<plots::Figure(const std::stop_token&)> figure;
    /// What made its data, which the sliders may have left behind. Null if the dungeons do not share their settings.
    Settings settings;
};

/// Pixels to a unit in an exported sheet.
inline constexpr int sheet_scale = 2;

/// Thumbnails to open and star, in rows that scroll.
class Shelf {
public:
    static constexpr const char* how_to_use = "Click or Enter opens. The star, or K, keeps it.";

    explicit Shelf(const Wake& wake);

    /// Fills the rest of the pane.
    void draw(Study& study, const std::vector<Specimen>& specimens, bool stale = false);
    void move(Point by);
    void open_chosen(Study& study) const;
    void star_chosen(Study& study) const;
    void rewind() { first_row_ = cursor_ = 0; }
    /// "1 to 24 of 1,000"
    std::string position() const;
    /// The tiles from the first in view.
    Sheet sheet(const Study& study, const std::vector<Specimen>& specimens, std::string title) const;

    void rest();
    bool busy() const { return easel_.busy() || portraits_.busy(); }

    /// Shown under each picture.
    std::vector<lab::Metric> details{lab::Metric::rooms};
    int tile_width = 120;
    /// Whether opening a tile brings its settings too.
    bool opens_whole = false;

private:
    struct Portrait {
        Specimen specimen;
        std::shared_ptr<const Picture> picture;
    };
    struct Portraits {
        Point size;
        std::vector<Portrait> all;

        const Portrait* find(const Specimen& specimen) const;
    };
    struct Sitting {
        std::vector<Specimen> specimens;
        Point size;
        /// Those that need not be painted again.
        std::shared_ptr<const Portraits> earlier;

        bool operator==(const Sitting& other) const { return specimens == other.specimens && size == other.size; }
    };

    static Portraits paint_portraits(const Sitting& sitting, const std::stop_token& stop, Post<Portraits>& post);
    plots::Tile tile_of(const Study& study, const Specimen& specimen) const;
    void scroll_bar(int rows);
    void work_tile(Study& study, const Specimen& specimen, int index, const plots::Tiling& tiling);

    Easel easel_;
    Trickle<Sitting, Portraits> portraits_;
    std::vector<plots::Tile> tiles_;
    int edition_ = 0;
    int first_row_ = 0;
    int first_ = 0;
    int count_ = 0;
    Point grid_{1, 1};
    /// The tile that the keys work on. It shows once they have been used.
    int cursor_ = 0;
    bool cursor_shown_ = false;
    std::optional<Specimen> chosen_;
};

}  // namespace undercroft::sandbox::trials
