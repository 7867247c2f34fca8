import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { lastAnswer } from "../../../../../test/support/adventure.ts";
import { playScript, ROOT, sendAll } from "../../../../../test/support/games.ts";
import { phraseOf, textOf } from "../../../../engine/typed/phrases.ts";
import { spokenCommand } from "../../../../engine/typed/spoken-commands.ts";
import { playersWords } from "../../../../hosts/common/players-words.ts";
import { DIRECTIONS } from "../../compile/directions.ts";
import { CHINESE_WORDS } from "../../compile/other-words.ts";
import { TYPED_WORDS } from "../../typed-words.ts";
import { listedIn, typedKey, usualVerbs } from "../verbs.ts";

const FRENCH = `
language = "fr"

[room.atelier]
name = "Atelier"
items = ["echarpe", "marteau", "cle", "panier", "armoire"]
characters = ["horloger"]
exits = { est = "cour", ouest = "remise", haut = "grenier" }

[room]
cour = { name = "Cour", exits.ouest = "atelier" }
remise = { name = "Remise", exits.est = "atelier" }
grenier = { name = "Grenier", exits.bas = "atelier" }

[item]
echarpe = { name = "écharpe", article = "l'", worn = false }
marteau = { article = "le" }
cle = { name = "clé", article = "la" }
panier = { article = "le", fixed = true, contains = ["pomme", "clou", "clou", "clou"] }
armoire = { article = "l'", fixed = true, key = "cle", contains = ["montre"] }
pomme = { article = "la" }
clou = { article = "le", max = 9 }
montre = { article = "la" }
loupe = { article = "la" }

[character.horloger]
article = "l'"
inventory = ["loupe"]
topics.pendule = "Elle retarde."
on = [
  { verb = "donner", thing = "pomme", do = "remove pomme", text = "Il la croque." },
  { verb = "réclamer", with = "loupe", do = "get loupe", text = "Il vous la prête." },
]
`;

const SPANISH = `
language = "es"

[room.taller]
name = "Taller"
items = ["bufanda", "martillo", "llave", "cesta", "armario"]
characters = ["relojero"]
exits = { este = "patio", oeste = "cuadra", arriba = "altillo" }

[room]
patio = { name = "Patio", exits.oeste = "taller" }
cuadra = { name = "Cuadra", exits.este = "taller" }
altillo = { name = "Altillo", exits.abajo = "taller" }

[item]
bufanda = { article = "la", worn = false }
martillo = { article = "el" }
llave = { article = "la" }
cesta = { article = "la", fixed = true, contains = ["manzana", "clavo", "clavo", "clavo"] }
armario = { article = "el", fixed = true, key = "llave", contains = ["reloj"] }
manzana = { article = "la" }
clavo = { article = "el", max = 9 }
reloj = { article = "el" }
lupa = { article = "la" }

[character.relojero]
article = "el"
inventory = ["lupa"]
topics."péndulo" = "Se atrasa."
on = [
  { verb = "dar", thing = "manzana", do = "remove manzana", text = "Le da un mordisco." },
  { verb = "pedir", with = "lupa", do = "get lupa", text = "Te la presta." },
]
`;

const played = async (game, lines) => sendAll(await playScript(game), ...lines.split(" / "));

/** French has a no-break space before a colon or a question mark, which the rows write as a plain one. */
const saying = (game, rows) =>
  test.each(rows)("%s", async (lines, answer) =>
    expect(lastAnswer(await playScript(game), ...lines.split(" / ")).replaceAll("\u00a0", " ")).toBe(answer),
  );

const holding = (game, rows) =>
  test.each(rows)("%s", async (lines, inventory) => expect((await played(game, lines)).inventory).toEqual(inventory));

const reaching = (game, rows) =>
  test.each(rows)("%s", async (lines, room) => expect((await played(game, lines)).at).toBe(room));

describe("in French", () => {
  saying(FRENCH, [
    ["prendre l'écharpe", "Vous prenez : écharpe."],
    ["Prends l’echarpe", "Vous prenez : écharpe."],
    ["ramassez le marteau", "Vous prenez : marteau."],
    ["prends le marteau / mets le marteau dans le panier", "Vous mettez le marteau dans le panier."],
    ["prends la clé / pose-la", "Vous posez : clé."],
    ["prends le marteau / mettre le marteau", "Où voulez-vous mettre le marteau ?"],
    ["prends le marteau / mettre le marteau / dans le panier", "Vous mettez le marteau dans le panier."],
    ["prends la pomme dans le panier", "Vous prenez : pomme."],
    ["retire la pomme du panier", "Vous prenez : pomme."],
    ["ouvre l'armoire", "L'armoire : c’est fermé à clé."],
    ["prends la clé / déverrouille l'armoire avec la clé", "Vous déverrouillez l'armoire."],
    ["prends la clé / ouvre l'armoire avec la clé", "Vous déverrouillez l'armoire."],
    ["prends la clé / déverrouille l'armoire / ouvre-la", "Vous ouvrez l'armoire.\nDans l'armoire : montre."],
    ["prends le marteau / ouvre l'armoire avec le marteau", "Cela ne va pas dans la serrure."],
    ["prends l'écharpe / enfile-la / enlève l'écharpe", "Vous enlevez l'écharpe."],
    ["prends le marteau / mange-le", "Vous ne pouvez pas manger le marteau."],
    ["prends la pomme / donne la pomme à l'horloger", "Il la croque."],
    ["prends la clé / mets-la dans le panier", "Vous mettez la clé dans le panier."],
    ["prends la pomme / donne-la à l'horloger", "Il la croque."],
    ["demande-lui la loupe", "Il vous la prête."],
    ["prends", "Que voulez-vous prendre ?"],
    ["prends la clé / déverrouille l'armoire / ferme l'armoire à clé", "Vous verrouillez l'armoire."],
    ["parle à l'horloger", "Sujets à aborder avec l'horloger : pendule."],
    ["interroge l'horloger sur la pendule", "horloger : Elle retarde."],
    ["questionner l'horloger à propos de la pendule", "horloger : Elle retarde."],
    ["parle de la pendule à l'horloger", "horloger : Elle retarde."],
    ["examine l'horloger / parle-lui de la pendule", "horloger : Elle retarde."],
  ]);

  holding(FRENCH, [
    ["prends tout", { echarpe: 1, marteau: 1, cle: 1, pomme: 1, clou: 3 }],
    ["prends tout sauf l'écharpe et les clous", { marteau: 1, cle: 1, pomme: 1 }],
    ["prends tout dans le panier", { pomme: 1, clou: 3 }],
    ["prends un clou", { clou: 1 }],
    ["prends deux clous", { clou: 2 }],
    ["prends le marteau et la clé", { marteau: 1, cle: 1 }],
    ["prends la pomme / prends le marteau et la clé / pose-les", { pomme: 1 }],
    ["prends la clé, déverrouille l'armoire et ouvre-la puis prends la montre", { cle: 1, montre: 1 }],
    ["demande la loupe à l'horloger", { loupe: 1 }],
  ]);

  reaching(FRENCH, [
    ["va à l'est", "cour"],
    ["aller vers l'ouest", "remise"],
    ["o", "remise"],
    ["monte", "grenier"],
    ["va en haut puis descends", "atelier"],
    ["est / retour", "atelier"],
    ["est / retourne à l'atelier", "atelier"],
  ]);
});

describe("in Spanish", () => {
  saying(SPANISH, [
    ["coger la bufanda", "Tomas: bufanda."],
    ["toma el martillo", "Tomas: martillo."],
    ["examina el martillo / cógelo", "Tomas: martillo."],
    ["coge el martillo / pon el martillo en la cesta", "Pones el martillo en la cesta."],
    ["coge la llave / métela dentro de la cesta", "Pones la llave en la cesta."],
    ["saca la manzana de la cesta", "Tomas: manzana."],
    ["abre el armario", "El armario: cerrado con llave."],
    ["coge la llave / abre el armario con la llave", "Desbloqueas el armario."],
    ["coge la llave / desbloquea el armario / ábrelo", "Abres el armario.\nEn el armario: reloj."],
    ["coge el martillo / abre el armario con el martillo", "Eso no encaja en la cerradura."],
    ["coge la bufanda / póntela / quítate la bufanda", "Te quitas la bufanda."],
    ["coge el martillo / cómelo", "No puedes comer el martillo."],
    ["coge la manzana / dale la manzana al relojero", "Le da un mordisco."],
    ["coge la llave / ponla en la cesta", "Pones la llave en la cesta."],
    ["coge la manzana / dásela al relojero", "Le da un mordisco."],
    ["habla con el relojero", "Podrías hablar con el relojero sobre: péndulo."],
    ["pregunta al relojero por el péndulo", "relojero: Se atrasa."],
    ["pregúntale al relojero acerca del pendulo", "relojero: Se atrasa."],
    ["habla del péndulo con el relojero", "relojero: Se atrasa."],
  ]);

  holding(SPANISH, [
    ["coge todo", { bufanda: 1, martillo: 1, llave: 1, manzana: 1, clavo: 3 }],
    ["coge todo menos la bufanda y los clavos", { martillo: 1, llave: 1, manzana: 1 }],
    ["saca todo de la cesta", { manzana: 1, clavo: 3 }],
    ["coge el martillo y déjalo", {}],
    ["coge un clavo", { clavo: 1 }],
    ["coge dos clavos", { clavo: 2 }],
    ["coge el martillo y la llave", { martillo: 1, llave: 1 }],
    ["coge la manzana / coge el martillo y la llave / déjalos", { manzana: 1 }],
    ["coge la llave, desbloquea el armario y abre el armario y luego saca el reloj", { llave: 1, reloj: 1 }],
    ["pide la lupa al relojero", { lupa: 1 }],
  ]);

  reaching(SPANISH, [
    ["ve al este", "patio"],
    ["ir hacia el oeste", "cuadra"],
    ["o", "cuadra"],
    ["sube", "altillo"],
    ["ve arriba y baja", "taller"],
    ["este / vuelve", "taller"],
    ["este / vuelve al taller", "taller"],
  ]);
});

const LANGUAGES = readdirSync(join(ROOT, "languages")).flatMap((name) =>
  name.endsWith(".po") ? basename(name, ".po") : [],
);
const LABELS = {
  examine: "actExamine",
  get: "actGet",
  drop: "actDrop",
  use: "actUse",
  give: "actGive",
  talk: "actTalk",
  attack: "actAttack",
  look: "lookAround",
};

describe.each(LANGUAGES)("the words of %s", (language) => {
  const words = Object.fromEntries(playersWords(language));

  /** English and Chinese are understood in every game, so their spellings are taken too. */
  function clashesAmong(meanings, keysOf) {
    const spellingsOf = (meaning) =>
      [TYPED_WORDS, CHINESE_WORDS, words].flatMap((each) => keysOf(meaning).flatMap((key) => listedIn(each, key)));
    const spellings = meanings.flatMap((meaning) => [
      ...new Set(spellingsOf(meaning).map((spelling) => textOf(phraseOf(spelling)))),
    ]);
    return spellings.filter((spelling, index) => spellings.indexOf(spelling) !== index);
  }

  test("list no spelling under two verbs or two directions", () => {
    const verbs = usualVerbs(TYPED_WORDS);
    expect(clashesAmong(verbs, (verb) => [typedKey("verb", verb)].concat(LABELS[verb] ?? []))).toEqual([]);
    expect(clashesAmong(DIRECTIONS, (direction) => [direction, typedKey("also", direction)])).toEqual([]);
  });

  test("have no word for a way that also quits or undoes", () => {
    const keys = ["typedBack", ...DIRECTIONS.flatMap((direction) => [direction, typedKey("also", direction)])];
    expect(keys.flatMap((key) => listedIn(words, key)).filter((way) => spokenCommand(words, way))).toEqual([]);
  });
});
