#pragma once

#include "sandbox/lab/easel.hpp"

namespace undercroft::sandbox::trials {

/// Thumbnails to open and star, in rows that scroll.
class Shelf {
public:
    static constexpr const char* how_to_use = "Click or Enter opens. The star, or K, keeps it.";

    explicit Shelf(const Wake& wake);

    /// Fills the rest of the pane.
    void draw(Study& study, const std::vector<Specimen>& specimens, bool stale = false);
    void move(Point by);
    /// Whether it has the focus ring.
    bool ringed() const { return easel_.ringed(); }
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
