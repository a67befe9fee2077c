// Generates the dungeon that the page's address asks for, and starts the game.
import * as Phaser from "phaser";
import { load } from "undercroft";

import { keyColour } from "./art.js";
import { DungeonScene } from "./scene.js";
import { Walk } from "./walk.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Walk} walk */
function showState(walk) {
    const room = walk.dungeon.rooms[walk.room];
    const name = room?.label || room?.purpose || (room?.corridor ? "passage" : "room");
    element("where").textContent = `Level ${walk.level + 1}: ${name}`;
    element("where").dataset.tile = `${walk.level},${walk.at.x},${walk.at.y}`;
    element("message").textContent = walk.message;
    element("keys").replaceChildren(
        ...walk.keys.map((key) => {
            const item = document.createElement("span");
            item.textContent = `● ${key.label || key.keyKind + " key"}`;
            item.style.color = keyColour(key.key ?? 0);
            return item;
        }),
    );
}

const asked = new URLSearchParams(location.search);
const recipe = asked.get("recipe") || "mission";
const seed = asked.get("seed") || "7";
element("recipe").setAttribute("value", recipe);
element("seed").setAttribute("value", seed);

load()
    .then((undercroft) => {
        const params = recipe === "mission" ? { levels: 2 } : {};
        const dungeon = undercroft.generate(recipe, { seed: Number(seed), params, tiles: true });
        element("name").textContent = dungeon.name;
        new Phaser.Game({
            parent: "game",
            backgroundColor: "#0d0c11",
            scale: { mode: Phaser.Scale.RESIZE },
            roundPixels: true,
            audio: { noAudio: true },
            scene: new DungeonScene(new Walk(dungeon), showState),
        });
    })
    .catch((/** @type {Error} */ error) => (element("message").textContent = error.message));
