// Prints what dump_dungeon.c prints, from the same arguments, through the C# wrapper. Reflection finds every property.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Text.RegularExpressions;
using Undercroft;

static class DumpDungeon
{
    const BindingFlags Visible = BindingFlags.Public | BindingFlags.Instance;

    static string Quoted(string text) =>
        "\"" + Regex.Replace(text, "[\\x00-\\x1f\"\\\\]", found => $"\\u{(int)found.Value[0]:x4}") + "\"";

    static string Member(string name, object value) =>
        Quoted(Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant()) + ":" + JsonOf(value);

    static IEnumerable<string> Members(object value) =>
        value.GetType().GetProperties(Visible).Select(property => Member(property.Name, property.GetValue(value)))
            .Concat(value.GetType().GetFields(Visible).Select(field => Member(field.Name, field.GetValue(value))));

    static string JsonOf(object value)
    {
        if (value == null) return "null";
        if (value is string) return Quoted((string)value);
        if (value is bool) return (bool)value ? "true" : "false";
        if (value is IConvertible) return Convert.ToDouble(value).ToString("G17", CultureInfo.InvariantCulture);
        if (value is IEnumerable)
            return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(JsonOf)) + "]";
        return "{" + string.Join(",", Members(value)) + "}";
    }

    static void Main(string[] arguments)
    {
        string[] settings = arguments.Skip(2).TakeWhile(argument => argument != "--text").ToArray();
        Dictionary<string, string> parameters = settings.Select(setting => setting.Split('='))
            .ToDictionary(parts => parts[0], parts => parts[1]);
        string text = arguments.ElementAtOrDefault(settings.Length + 3);
        using (Dungeon dungeon = Dungeon.Generate(arguments[0], uint.Parse(arguments[1]), parameters, text))
        {
            IEnumerable<string> members = Members(dungeon).Concat(new[]
            {
                Member("Walls", Enumerable.Range(0, dungeon.Levels.Count).Select(dungeon.GetWalls)),
                Member("Tiles", dungeon.GetTiles(dungeon.Levels.Count - 1, tilesPerCell: 2)),
                Member("Json", dungeon.ToJson()),
            });
            Console.OutputEncoding = new UTF8Encoding(false);
            Console.WriteLine("{" + string.Join(",", members) + "}");
        }
    }
}
