import {studio} from "./.try.mjs";
const {page,edit,game,shot}=await studio("/tmp/g/night-ferry");
await page.locator("#verdict.good").waitFor();
await shot("a");
await page.getByRole("button",{name:"Findings"}).click();
await page.getByRole("button",{name:/^Replay/}).first().click();
await shot("b");
await page.fill("#search","barometer"); await page.locator(".result").first().click();
let t=Date.now(); await page.locator(".jump",{hasText:"barometer"}).first().click();
await game.locator(".line",{hasText:"barometer"}).waitFor(); console.log("jump",Date.now()-t);
t=Date.now(); edit("chapters/1-the-quay.toml","brought him a barometer","brought him a thermometer");
await game.locator(".line",{hasText:"thermometer"}).waitFor(); console.log("reload",Date.now()-t);
await shot("c");
await page.getByRole("button",{name:"State"}).click(); await shot("d");
edit("chapters/1-the-quay.toml",'next = "cast-off"','next = "cast-of"'); await shot("e");
process.exit()
