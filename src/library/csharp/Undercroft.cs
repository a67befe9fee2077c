// Undercroft's generators for C#, as in Unity and Godot's .NET build. Add this file to the project, and put the native
// library where the engine looks for one.
//
//     using (var dungeon = Dungeon.Generate(presetJson, seed: 7))
//         foreach (Room room in dungeon.Rooms) Build(room);
//
// It only copies from the C interface, and undercroft.h explains each field under the same name. UNDERCROFT_NONE and
// UNDERCROFT_NO_FIGURE are null here. It needs no unsafe code, reflection or callbacks, which suits IL2CPP.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Undercroft
{
    /// <summary>The message names the cause and the fix.</summary>
    public sealed class UndercroftException : Exception
    {
        public UndercroftException(string message) : base(message) { }
    }

    /// <summary>
    /// Each list is copied when it is first read, and only one that has been read can be used after Dispose. Any
    /// threads may generate, and read one dungeon, at once.
    /// </summary>
    public sealed class Dungeon : IDisposable
    {
        readonly DungeonHandle handle;
        readonly Lazy<Level[]> levels;
        readonly Lazy<Room[]> rooms;
        readonly Lazy<Opening[]> openings;
        readonly Lazy<Stairs[]> stairs;
        readonly Lazy<Feature[]> features;
        readonly Lazy<TerrainPatch[]> terrain;
        readonly Lazy<Place[]> places;
        readonly Lazy<string[]> warnings;

        public string Name { get; }
        public string Story { get; }
        public string Technique { get; }
        public uint Seed { get; }
        public int? Start { get; }
        public int? Goal { get; }
        /// <summary>The indexes of the features that are keys.</summary>
        public IReadOnlyList<int> Keys { get; }
        public IReadOnlyList<Level> Levels => levels.Value;
        public IReadOnlyList<Room> Rooms => rooms.Value;
        public IReadOnlyList<Opening> Openings => openings.Value;
        public IReadOnlyList<Stairs> Stairs => stairs.Value;
        public IReadOnlyList<Feature> Features => features.Value;
        public IReadOnlyList<TerrainPatch> Terrain => terrain.Value;
        public IReadOnlyList<Place> Places => places.Value;
        /// <summary>What was ignored in the recipe, and any rule of the check that hand edits have broken.</summary>
        public IReadOnlyList<string> Warnings => warnings.Value;

        /// <summary>The native library's release.</summary>
        public static string LibraryVersion => Native.Text(Native.undercroft_version());

        /// <summary>
        /// The recipe is the content of a preset or a saved dungeon, or the name of a technique or a built-in preset.
        /// The rest are as the command line's --seed, --set and --text. A bad one throws an UndercroftException.
        /// </summary>
        public static Dungeon Generate(string recipe, uint? seed = null,
            IEnumerable<KeyValuePair<string, string>> parameters = null, string text = null)
        {
            using (var memory = new NativeMemoryList())
            {
                var request = new Request { Abi = Native.Abi, HasSeed = seed.HasValue ? 1 : 0, Seed = seed ?? 0 };
                request.Recipe = memory.Text(recipe, out request.RecipeLength);
                request.Text = memory.Text(text, out request.TextLength);
                if (parameters != null) request.Params = memory.Pairs(parameters, out request.ParamCount);
                return new Dungeon(new DungeonHandle(Native.Checked(Native.undercroft_generate(ref request))));
            }
        }

        /// <summary>In long runs, with a gap at every opening.</summary>
        public IReadOnlyList<Wall> GetWalls(int level) =>
            Read(() => Native.undercroft_walls_of(handle, level),
                c => c.Array(wall => new Wall { From = wall.Point(), To = wall.Point() }));

        /// <summary>
        /// A cell is tilesPerCell across, 1 to 8, and a wall between two floors wallTiles. With even, such rows and
        /// columns are put in between all cells, so that proportions are exact and levels line up.
        /// </summary>
        public TileGrid GetTiles(int level, int tilesPerCell = 1, int wallTiles = 1, bool even = false) =>
            Read(() => Native.undercroft_tiles_of(handle, level, tilesPerCell, wallTiles, even ? 1 : 0),
                c => new TileGrid(c));

        /// <summary>The dungeon file, which holds every detail and opens in the sandbox.</summary>
        public string ToJson() => Read(() => Native.undercroft_json_of(handle), c => Native.Text(c.Start));

        public void Dispose() => handle.Dispose();

        Dungeon(DungeonHandle made)
        {
            handle = made;
            var c = new FieldReader(Native.Checked(Native.undercroft_summary_of(handle)));
            Name = c.Text();
            Story = c.Text();
            Technique = c.Text();
            Seed = unchecked((uint)c.Int());
            Start = c.Index();
            Goal = c.Index();
            levels = ListOf(c.Int(), Native.undercroft_level_at, item => new Level(item));
            rooms = ListOf(c.Int(), Native.undercroft_room_at, item => new Room(item));
            openings = ListOf(c.Int(), Native.undercroft_opening_at, item => new Opening(item));
            stairs = ListOf(c.Int(), Native.undercroft_stairs_at, item => new Stairs(item));
            features = ListOf(c.Int(), Native.undercroft_feature_at, item => new Feature(item));
            terrain = ListOf(c.Int(), Native.undercroft_terrain_at, item => new TerrainPatch(item));
            places = ListOf(c.Int(), Native.undercroft_place_at, item => new Place(item));
            Keys = c.Array(key => key.Int());
            warnings = new Lazy<string[]>(() => Read(() => Native.undercroft_warnings_of(handle), all => all.Texts()));
            GC.KeepAlive(handle);
        }

        Lazy<T[]> ListOf<T>(int count, Func<DungeonHandle, int, IntPtr> itemAt, Func<FieldReader, T> copy) =>
            new Lazy<T[]>(() =>
            {
                var items = new T[count];
                for (int i = 0; i < count; ++i) items[i] = Read(() => itemAt(handle, i), copy);
                return items;
            });

        // The reference keeps the native memory until it is copied, even if another thread disposes of the dungeon.
        T Read<T>(Func<IntPtr> call, Func<FieldReader, T> copy)
        {
            bool held = false;
            try
            {
                handle.DangerousAddRef(ref held);
                return copy(new FieldReader(Native.Checked(call())));
            }
            finally
            {
                if (held) handle.DangerousRelease();
            }
        }
    }

    /// <summary>A cell, or the grid corner at its north-west.</summary>
    public struct Point
    {
        public int X;
        public int Y;
    }

    /// <summary>Of cells, or of tiles.</summary>
    public struct CellRect
    {
        public int X;
        public int Y;
        public int Width;
        public int Height;
    }

    /// <summary>A straight or diagonal run between two grid corners.</summary>
    public struct Wall
    {
        public Point From;
        public Point To;
    }

    /// <summary>A cell cut on the diagonal, and the corner that is floor.</summary>
    public struct HalfCell
    {
        public Point At;
        public string Floor;
    }

    /// <summary>A place that need not lie on the grid, in cells.</summary>
    public struct Position
    {
        public double X;
        public double Y;
    }

    /// <summary>A detail for the game master, named by its kind, or a figure that a game adds.</summary>
    public struct Pair
    {
        public string Name;
        public string Value;
    }

    /// <summary>The tiles of an opening, stairs or a feature, and its index in the dungeon.</summary>
    public struct TileArea
    {
        public int Index;
        public CellRect Tiles;
    }

    /// <summary>Its walls and tiles come from the dungeon.</summary>
    public sealed class Level
    {
        public int Width { get; }
        public int Height { get; }
        public bool SideView { get; }
        public int? Place { get; }

        internal Level(FieldReader c)
        {
            Width = c.Int();
            Height = c.Int();
            SideView = c.Flag();
            Place = c.Index();
        }
    }

    /// <summary>A room or a corridor.</summary>
    public sealed class Room
    {
        public int Level { get; }
        public bool Corridor { get; }
        public IReadOnlyList<CellRect> Rects { get; }
        public IReadOnlyList<HalfCell> Halves { get; }
        public IReadOnlyList<IReadOnlyList<Position>> Outline { get; }
        public IReadOnlyList<string> Keywords { get; }
        public IReadOnlyList<string> Roles { get; }
        public IReadOnlyList<Pair> Details { get; }
        public string Label { get; }
        public string Design { get; }
        public string Purpose { get; }
        public string Description { get; }
        public string Shape { get; }
        public string Floor { get; }
        public string Walls { get; }
        public string Node { get; }

        internal Room(FieldReader c)
        {
            Level = c.Int();
            Corridor = c.Flag();
            Rects = c.Rects();
            Halves = c.Array(half => new HalfCell { At = half.Point(), Floor = half.Text() });
            Outline = c.Array(ring => ring.Array(at => new Position { X = at.Double(), Y = at.Double() }));
            Keywords = c.Texts();
            Roles = c.Texts();
            Details = c.Pairs();
            Label = c.Text();
            Design = c.Text();
            Purpose = c.Text();
            Description = c.Text();
            Shape = c.Text();
            Floor = c.Text();
            Walls = c.Text();
            Node = c.Text();
        }
    }

    /// <summary>A door or another gap in a wall, between two grid corners.</summary>
    public sealed class Opening
    {
        public int Level { get; }
        public Point From { get; }
        public Point To { get; }
        public int Room { get; }
        public int? OtherRoom { get; }
        public int? Key { get; }
        public int? BarredSide { get; }
        public int? OneWay { get; }
        public bool StaysOpen { get; }
        public bool Spends { get; }
        public string Kind { get; }
        public string Style { get; }
        public string Barrier { get; }
        public string Material { get; }
        public IReadOnlyList<Pair> Details { get; }
        public bool KeylessLock { get; }

        internal Opening(FieldReader c)
        {
            Level = c.Int();
            From = c.Point();
            To = c.Point();
            Room = c.Int();
            OtherRoom = c.Index();
            Key = c.Index();
            BarredSide = c.Index();
            OneWay = c.Index();
            StaysOpen = c.Flag();
            Spends = c.Flag();
            Kind = c.Text();
            Style = c.Text();
            Barrier = c.Text();
            Material = c.Text();
            Details = c.Pairs();
            KeylessLock = c.Flag();
        }
    }

    /// <summary>Stairs or a trapdoor.</summary>
    public sealed class Stairs
    {
        public bool Down { get; }
        public int Room { get; }
        public CellRect Place { get; }
        public int? ToRoom { get; }
        public CellRect ToPlace { get; }
        public int? Key { get; }
        public int? OneWay { get; }
        public bool StaysOpen { get; }
        public bool Spends { get; }
        public string Trapdoor { get; }
        public string Style { get; }
        public string Barrier { get; }
        public string Material { get; }
        public IReadOnlyList<Pair> Details { get; }

        internal Stairs(FieldReader c)
        {
            Down = c.Flag();
            Room = c.Int();
            Place = c.Rect();
            ToRoom = c.Index();
            ToPlace = c.Rect();
            Key = c.Index();
            OneWay = c.Index();
            StaysOpen = c.Flag();
            Spends = c.Flag();
            Trapdoor = c.Text();
            Style = c.Text();
            Barrier = c.Text();
            Material = c.Text();
            Details = c.Pairs();
        }
    }

    /// <summary>The figures of a monster, a trap or a treasure.</summary>
    public sealed class Stats
    {
        public int? Count { get; }
        public int? Xp { get; }
        public int? Ac { get; }
        public int? DescendingAc { get; }
        public int? Hp { get; }
        public int? Morale { get; }
        public int? NoticeDc { get; }
        public int? Dc { get; }
        public int? DisarmDc { get; }
        public int? Worth { get; }
        public string Kind { get; }
        public string Line { get; }
        public string Profile { get; }
        public string Cr { get; }
        public string HitDice { get; }
        public string Speed { get; }
        public string Attack { get; }
        public string Saves { get; }
        public string Trait { get; }
        public string Save { get; }
        public string Damage { get; }
        public string Unit { get; }
        public IReadOnlyList<Pair> Extras { get; }

        internal Stats(FieldReader c)
        {
            Count = c.Figure();
            Xp = c.Figure();
            Ac = c.Figure();
            DescendingAc = c.Figure();
            Hp = c.Figure();
            Morale = c.Figure();
            NoticeDc = c.Figure();
            Dc = c.Figure();
            DisarmDc = c.Figure();
            Worth = c.Figure();
            Kind = c.Text();
            Line = c.Text();
            Profile = c.Text();
            Cr = c.Text();
            HitDice = c.Text();
            Speed = c.Text();
            Attack = c.Text();
            Saves = c.Text();
            Trait = c.Text();
            Save = c.Text();
            Damage = c.Text();
            Unit = c.Text();
            Extras = c.Pairs();
        }
    }

    /// <summary>Something that stands in a room, such as a key, a monster or a table.</summary>
    public sealed class Feature
    {
        public int Room { get; }
        public CellRect Place { get; }
        public int? Key { get; }
        public bool Obstacle { get; }
        public int Light { get; }
        public string Kind { get; }
        public string Role { get; }
        public string Label { get; }
        public string Description { get; }
        public string Facing { get; }
        public string KeyKind { get; }
        public Stats Stats { get; }
        public IReadOnlyList<Pair> Details { get; }
        public Point Offset { get; }

        internal Feature(FieldReader c)
        {
            Room = c.Int();
            Place = c.Rect();
            Key = c.Index();
            Obstacle = c.Flag();
            Light = c.Int();
            Kind = c.Text();
            Role = c.Text();
            Label = c.Text();
            Description = c.Text();
            Facing = c.Text();
            KeyKind = c.Text();
            Stats = c.Optional(stats => new Stats(stats));
            Details = c.Pairs();
            Offset = c.Point();
        }
    }

    /// <summary>Cells of water, rubble or the like, in any rooms.</summary>
    public sealed class TerrainPatch
    {
        public int Level { get; }
        public int? Key { get; }
        public string Kind { get; }
        public string Facing { get; }
        public IReadOnlyList<CellRect> Rects { get; }

        internal TerrainPatch(FieldReader c)
        {
            Level = c.Int();
            Key = c.Index();
            Kind = c.Text();
            Facing = c.Text();
            Rects = c.Rects();
        }
    }

    /// <summary>A dungeon behind an entrance of a world.</summary>
    public sealed class Place
    {
        public int? Within { get; }
        public int Entrance { get; }
        public int FirstLevel { get; }
        public int LevelCount { get; }
        public int? Start { get; }
        public int? Goal { get; }
        public string Name { get; }
        public string Handle { get; }
        public string Story { get; }

        internal Place(FieldReader c)
        {
            Within = c.Index();
            Entrance = c.Int();
            FirstLevel = c.Int();
            LevelCount = c.Int();
            Start = c.Index();
            Goal = c.Index();
            Name = c.Text();
            Handle = c.Text();
            Story = c.Text();
        }
    }

    public enum TileKind : byte { Wall, Floor, Door, Grate, Stairs }

    /// <summary>A level as whole tiles. Tile (x, y) is at [y * Width + x]. A wall's room is -1.</summary>
    public sealed class TileGrid
    {
        public int Width { get; }
        public int Height { get; }
        public TileKind[] Kinds { get; }
        public bool[] Walkable { get; }
        public bool[] Bridges { get; }
        public byte[] Terrain { get; }
        public int[] Rooms { get; }
        public CellRect Cells { get; }
        public int[] ColumnStarts { get; }
        public int[] RowStarts { get; }
        public IReadOnlyList<string> TerrainKinds { get; }
        public IReadOnlyList<TileArea> Openings { get; }
        public IReadOnlyList<TileArea> Stairs { get; }
        public IReadOnlyList<TileArea> Features { get; }

        internal TileGrid(FieldReader c)
        {
            Width = c.Int();
            Height = c.Int();
            Kinds = Array.ConvertAll(c.Bytes(Width * Height), kind => (TileKind)kind);
            Walkable = Array.ConvertAll(c.Bytes(Width * Height), flag => flag != 0);
            Bridges = Array.ConvertAll(c.Bytes(Width * Height), flag => flag != 0);
            Terrain = c.Bytes(Width * Height);
            Rooms = c.Ints(Width * Height);
            Cells = c.Rect();
            ColumnStarts = c.Ints(Cells.Width);
            RowStarts = c.Ints(Cells.Height);
            TerrainKinds = c.Texts();
            Openings = c.Areas();
            Stairs = c.Areas();
            Features = c.Areas();
        }
    }

    // Reads the fields of a C struct in their order, each aligned to its own size.
    sealed class FieldReader
    {
        int offset;

        public IntPtr Start { get; }

        public FieldReader(IntPtr start) { Start = start; }

        public int Int() => Marshal.ReadInt32(Start, Next(4));
        public double Double() => BitConverter.Int64BitsToDouble(Marshal.ReadInt64(Start, Next(8)));
        public bool Flag() => Int() != 0;
        public int? Index() => Unless(-1);
        public int? Figure() => Unless(int.MinValue);
        public string Text() => Native.Text(Pointer());
        public Point Point() => new Point { X = Int(), Y = Int() };
        public CellRect Rect() => new CellRect { X = Int(), Y = Int(), Width = Int(), Height = Int() };
        public CellRect[] Rects() => Array(c => c.Rect());
        public string[] Texts() => Array(c => c.Text());
        public Pair[] Pairs() => Array(c => new Pair { Name = c.Text(), Value = c.Text() });
        public TileArea[] Areas() => Array(c => new TileArea { Index = c.Int(), Tiles = c.Rect() });

        // A pointer, and then a count.
        public T[] Array<T>(Func<FieldReader, T> copy)
        {
            var reader = new FieldReader(Pointer());
            var items = new T[Int()];
            for (int i = 0; i < items.Length; ++i) items[i] = copy(reader);
            return items;
        }

        public T Optional<T>(Func<FieldReader, T> copy) where T : class
        {
            IntPtr item = Pointer();
            return item == IntPtr.Zero ? null : copy(new FieldReader(item));
        }

        public byte[] Bytes(int count)
        {
            IntPtr first = Pointer();
            var items = new byte[count];
            if (count > 0) Marshal.Copy(first, items, 0, count);
            return items;
        }

        public int[] Ints(int count)
        {
            IntPtr first = Pointer();
            var items = new int[count];
            if (count > 0) Marshal.Copy(first, items, 0, count);
            return items;
        }

        IntPtr Pointer() => Marshal.ReadIntPtr(Start, Next(IntPtr.Size));

        int? Unless(int none)
        {
            int value = Int();
            return value == none ? (int?)null : value;
        }

        int Next(int size)
        {
            int aligned = (offset + size - 1) / size * size;
            offset = aligned + size;
            return aligned;
        }
    }

    // What a request points to, freed together.
    sealed class NativeMemoryList : IDisposable
    {
        static readonly Encoding Strict = new UTF8Encoding(false, true);
        readonly List<IntPtr> blocks = new List<IntPtr>();

        public IntPtr Text(string text, out UIntPtr length)
        {
            length = UIntPtr.Zero;
            if (text == null) return IntPtr.Zero;
            byte[] bytes;
            try
            {
                bytes = Strict.GetBytes(text);
            }
            catch (EncoderFallbackException)
            {
                throw new UndercroftException("A string has half of a surrogate pair. Cut it between characters.");
            }
            IntPtr block = Allocate(bytes.Length + 1);
            Marshal.Copy(bytes, 0, block, bytes.Length);
            Marshal.WriteByte(block, bytes.Length, 0);
            length = (UIntPtr)(uint)bytes.Length;
            return block;
        }

        public IntPtr Pairs(IEnumerable<KeyValuePair<string, string>> pairs, out int count)
        {
            var texts = new List<IntPtr>();
            foreach (KeyValuePair<string, string> pair in pairs)
            {
                UIntPtr length;
                texts.Add(Text(pair.Key, out length));
                texts.Add(Text(pair.Value, out length));
            }
            count = texts.Count / 2;
            IntPtr block = Allocate(texts.Count * IntPtr.Size);
            for (int i = 0; i < texts.Count; ++i) Marshal.WriteIntPtr(block, i * IntPtr.Size, texts[i]);
            return block;
        }

        public void Dispose() => blocks.ForEach(Marshal.FreeHGlobal);

        IntPtr Allocate(int bytes)
        {
            blocks.Add(Marshal.AllocHGlobal(bytes));
            return blocks[blocks.Count - 1];
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    struct Request
    {
        public int Abi;
        public int HasSeed;
        public uint Seed;
        public int ParamCount;
        public IntPtr Params;
        public IntPtr Recipe;
        public UIntPtr RecipeLength;
        public IntPtr Text;
        public UIntPtr TextLength;
    }

    sealed class DungeonHandle : SafeHandle
    {
        public DungeonHandle(IntPtr dungeon) : base(IntPtr.Zero, true) { SetHandle(dungeon); }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.undercroft_free(handle);
            return true;
        }
    }

    static class Native
    {
        public const int Abi = 1;
        const string Library = "undercroft";
        const CallingConvention C = CallingConvention.Cdecl;

        public static UndercroftException Failure() => new UndercroftException(Text(undercroft_error()));

        public static IntPtr Checked(IntPtr result)
        {
            if (result == IntPtr.Zero) throw Failure();
            return result;
        }

        // .NET Standard 2.0 has no Marshal.PtrToStringUTF8.
        public static string Text(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) ++length;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_generate(ref Request request);
        [DllImport(Library, CallingConvention = C)]
        public static extern void undercroft_free(IntPtr dungeon);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_error();
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_version();
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_summary_of(DungeonHandle dungeon);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_level_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_room_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_opening_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_stairs_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_feature_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_terrain_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_place_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_walls_of(DungeonHandle dungeon, int level);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_tiles_of(
            DungeonHandle dungeon, int level, int tilesPerCell, int wallTiles, int even);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_warnings_of(DungeonHandle dungeon);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr undercroft_json_of(DungeonHandle dungeon);
    }
}
