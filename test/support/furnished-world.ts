/** Three rooms that use each kind of thing, and people who move. */
export const COTTAGE = `
flags = ["tame", "asked"]

[room.porch]
items = ["bench", "basket", "hat", "nail", "nail", "nail"]
characters = ["dog", "twins"]
exits.north = { to = "parlour", door = "door" }
exits.down = "cellar"

[room.parlour]
items = ["chest", "radio"]
exits.south = "porch"
on = [{ verb = "ring", do = "start kettle", text = "Ding." }, { verb = "shout", do = "twins drops map", text = "Oh!" }]

[room.cellar]
dark = true
items = ["crate"]
exits.up = "porch"

[item]
bench = { fixed = true, supports = ["key", "torch"] }
basket = { contains = [] }
chest = { fixed = true, key = "key", contains = ["ring"] }
crate = { fixed = true, open = true, contains = [], takes = ["torch"] }
door = { key = "key" }
key = { on = { verb = "throw", do = "remove key", text = "Gone." } }
torch = { light = true, switch = "off" }
radio = { fixed = true, switch = "on" }
hat = { worn = false }
boots = { worn = true, plural = true }
nail = { max = 9 }
ring = {}
map = { desc = "Creased." }
letter = {}

[character.dog]
follows = "tame"
on = { verb = "pat", do = "tame = true", text = "Wag." }

[character.twins]
plural = true
inventory = ["map", "letter"]
conceals = ["letter"]
route = ["porch", "parlour"]
walks = "asked"
topics."road, way home" = { do = "asked = true", text = "Follow us." }
topics.swordfish = { secret = true, text = "Hush." }

[fuse.kettle]
turns = 2
text = "The kettle sings on turn {{turns}}."
`;
