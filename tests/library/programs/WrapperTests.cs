// The C# wrapper with bad input, after Dispose and on several threads. It throws at the first thing that is wrong.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Undercroft;

static class WrapperTests
{
    static void Expect(bool holds, string what)
    {
        if (!holds) throw new Exception("Expected: " + what);
    }

    static void Throws<T>(string words, Func<object> work) where T : Exception
    {
        try
        {
            work();
        }
        catch (T error)
        {
            Expect(error.Message.Contains(words), $"'{words}' in '{error.Message}'");
            return;
        }
        Expect(false, $"{typeof(T).Name} with '{words}'");
    }

    static Dictionary<string, string> Setting(string name, string value) =>
        new Dictionary<string, string> { { name, value } };

    static void BadInputIsAnException()
    {
        Throws<UndercroftException>("The recipe is null", () => Dungeon.Generate(null));
        Throws<UndercroftException>("is not a technique", () => Dungeon.Generate(""));
        Throws<UndercroftException>("'missión'", () => Dungeon.Generate("missión"));
        Throws<UndercroftException>("is not a technique", () => Dungeon.Generate("classic\0cave"));
        Throws<UndercroftException>("'width'", () => Dungeon.Generate("classic", parameters: Setting("widht", "40")));
        Throws<UndercroftException>("is null", () => Dungeon.Generate("classic", parameters: Setting("width", null)));
        Throws<UndercroftException>("surrogate", () => Dungeon.Generate("shorthand", text: "crypt " + (char)0xd83d));
        using (Dungeon dungeon = Dungeon.Generate("classic", parameters: new Dictionary<string, string>()))
        {
            Throws<UndercroftException>("no level 9", () => dungeon.GetWalls(9));
            Throws<UndercroftException>("8", () => dungeon.GetTiles(0, tilesPerCell: 9));
        }
    }

    static void WhatWasReadOutlivesTheDungeon()
    {
        Dungeon dungeon = Dungeon.Generate("shorthand", uint.MaxValue, text: "crème moor");
        IReadOnlyList<Room> rooms = dungeon.Rooms;
        dungeon.Dispose();
        dungeon.Dispose();
        Expect(dungeon.Seed == uint.MaxValue, "the largest seed");
        Expect(rooms[0].Label == "crème" && dungeon.Rooms == rooms, "the rooms that were read");
        Throws<ObjectDisposedException>("", () => dungeon.Openings);
        Throws<ObjectDisposedException>("", dungeon.ToJson);
    }

    static void ThreadsKeepTheirOwnErrors()
    {
        using (Dungeon shared = Dungeon.Generate("mission", 3))
        {
            var files = new string[16];
            Parallel.For(0, files.Length, i =>
            {
                Throws<UndercroftException>($"no level {i + 50}:", () => shared.GetWalls(i + 50));
                // Left to the finalizer.
                files[i] = i % 2 == 0 ? shared.ToJson() : Dungeon.Generate("mission", 3).ToJson();
            });
            Expect(files.Distinct().Count() == 1, "one dungeon on every thread");
        }
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    static void Main()
    {
        BadInputIsAnException();
        WhatWasReadOutlivesTheDungeon();
        ThreadsKeepTheirOwnErrors();
        Console.WriteLine("passed with " + Dungeon.LibraryVersion);
    }
}
