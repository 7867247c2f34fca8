import { expect, test } from "vitest";
import { gameFolder, playFolder } from "../../../../test/support/games.ts";
import { upcoming } from "./upcoming.ts";

test("a room's neighbour has its background and music loaded ahead", async () => {
  const script = `
    name = "Two rooms"
    scene.yard.background = "yard.png"
    room.hall = { name = "Hall", exits = { north = "yard" } }
    room.yard = { name = "Yard", scene = "yard", bgm = "birds.mp3" }`;
  const { game, moment } = await playFolder(gameFolder({ "script.toml": script, "yard.png": "", "birds.mp3": "" }));
  expect(upcoming(game, moment.node)).toEqual({ pictures: ["yard.png"], sounds: ["birds.mp3"] });
});
