// Prints the first level of a dungeon as tiles, and says where its keys are: ShowTiles TECHNIQUE_OR_PRESET [SEED]
using System;
using System.Text;
using Undercroft;

static class ShowTiles
{
    static void Show(Dungeon dungeon)
    {
        TileGrid tiles = dungeon.GetTiles(0);
        for (int y = 0; y < tiles.Height; ++y)
        {
            var row = new StringBuilder();
            for (int at = y * tiles.Width; at < (y + 1) * tiles.Width; ++at)
            {
                TileKind kind = tiles.Kinds[at];
                char ground = tiles.Walkable[at] ? '.' : '#';
                row.Append(kind == TileKind.Door ? '+' : kind == TileKind.Stairs ? '>' : ground);
            }
            Console.WriteLine(row);
        }
        foreach (int index in dungeon.Keys)
            Console.WriteLine($"Key {dungeon.Features[index].Key} is in room {dungeon.Features[index].Room}.");
    }

    static int Main(string[] arguments)
    {
        string recipe = arguments.Length > 0 ? arguments[0] : "mission";
        uint? seed = arguments.Length > 1 ? uint.Parse(arguments[1]) : (uint?)null;
        try
        {
            using (Dungeon dungeon = Dungeon.Generate(recipe, seed)) Show(dungeon);
            return 0;
        }
        catch (UndercroftException error)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }
}
