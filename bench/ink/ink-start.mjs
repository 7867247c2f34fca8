// What a game made with inkjs does as it starts: it loads the runtime alone, and the story already compiled.
import { readFileSync } from "node:fs";
import { Story } from "inkjs";

console.log(new Story(readFileSync(process.argv[2], "utf8")).Continue());
