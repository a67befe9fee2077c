#pragma once

#include "render/scene/view.hpp"
#include "render/scene/viewpoint.hpp"
#include "sandbox/gl/shader_pass.hpp"
#include "sandbox/state/cell_texels.hpp"
#include "sandbox/state/latest_job.hpp"
#include "sandbox/state/sign_texels.hpp"

namespace undercroft::sandbox {

/// The live grid: a level's cells in a texture, drawn by shaders/grid.frag.
class GridView {
public:
    struct Look {
        Colouring colouring = Colouring::rooms;
        /// Whose colours Colouring::paper takes.
        std::string style = ViewSettings().style;
        Viewpoint viewpoint;

        bool operator==(const Look&) const = default;
    };

    explicit GridView(WakeCallback wake) : job_(std::move(wake)) {}

    /// The picture for this frame, from the newest cells that are ready. Null before the first.
    const Texture* picture(const std::shared_ptr<const Dungeon>& dungeon, int level, const Look& look,
                           const Viewport& viewport);
    /// The colours in that picture.
    const RoomColours& colours() const { return loaded_.colours; }
    const std::vector<TerrainKind>& terrain_kinds() const { return loaded_.terrain_kinds; }
    const std::vector<GridMark>& sign_marks() const { return loaded_.signs.marks; }
    bool has_picture() const { return loaded_.request.dungeon != nullptr; }
    bool busy() const { return job_.busy(); }
    /// For when it goes out of sight.
    void suspend();

    static Colour rock_colour(const Look& look);

private:
    struct TexelRequest {
        std::shared_ptr<const Dungeon> dungeon;
        int level = 0;
        Look look;
        CellWindow window;

        bool operator==(const TexelRequest&) const = default;
    };
    struct LoadedTexels {
        TexelRequest request;
        Grid<uint32_t> texels;
        RoomColours colours;
        Grid<uint32_t> terrain;
        std::vector<TerrainKind> terrain_kinds;
        SignTexels signs;
    };

    void draw(const Viewport& viewport);

    /// Compiled when first wanted, since that would delay the first map.
    std::optional<ShaderPass> pass_;
    Texture cells_;
    Texture room_colours_;
    Texture terrain_;
    Texture signs_;
    TexelRequest requested_;
    LoadedTexels loaded_;
    std::optional<Viewport> drawn_;
    LatestJob<LoadedTexels> job_;
};

}  // namespace undercroft::sandbox
