export const STYLE = `
:root { color-scheme: light dark; --page: #f5f3ee; --card: #fff; --ink: #1d232b; --soft: #5a626d; --rule: #e3e1db;
  --baseline: #1f66ad; --baseline-bar: #6ea6dc; --changed: #b5500a; --changed-bar: #fbe3cb; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14171c; --card: #1d2128; --ink: #eceef1; --soft: #a6aeb9; --rule: #343a44;
    --baseline: #7db7f0; --baseline-bar: #356fa8; --changed: #f2a35e; --changed-bar: #4a2f18; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 62rem; padding: 2rem 1rem; background: var(--page); color: var(--ink);
  font: 1rem/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
h1, h2 { margin: 0; font-family: Georgia, serif; line-height: 1.2; }
h1 { font-size: 2.2rem; }
h2 { font-size: 1.35rem; }
p, figure, dl, dd, ul { margin: 0; padding: 0; }
code { font: 0.92em ui-monospace, monospace; }
small, .note, dt, th { color: var(--soft); font-size: 0.85rem; font-weight: 400; }
header p, .note { margin-top: 0.3rem; }
section, dl div { background: var(--card); border: 1px solid var(--rule); border-radius: 10px; }
section { margin-top: 1rem; padding: 1.25rem 1.5rem; break-inside: avoid; }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr)); gap: 1rem; margin-top: 1.25rem; }
dl div { padding: 0.75rem 1.5rem; }
dd { font-size: 1.45rem; font-weight: 600; }
summary { padding: 0.6rem 0; color: var(--baseline); cursor: pointer; }
table { width: 100%; margin-top: 1rem; border-collapse: collapse; font-size: 0.92rem; }
th, td { padding: 0.35rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: baseline; }
th { font-weight: 600; overflow-wrap: normal; }
td:first-child { min-width: 4.2rem; }
.number { width: 16%; padding-left: 0.6rem; text-align: right; white-space: nowrap; }
td small, .label small { display: block; }
.tag { padding: 0 0.45em; border: 1px solid; border-radius: 1em; font-size: 0.75rem; white-space: nowrap; }
.unseen, .definitions { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

.legend { display: flex; flex-wrap: wrap; gap: 0.2rem 1.25rem; margin-top: 0.75rem; list-style: none; font-size: 0.85rem; }
.legend li { display: flex; align-items: center; gap: 0.45rem; }
.legend li > svg { width: 26px; height: 14px; }
.bars { margin-top: 0.75rem; }
.row { display: grid; grid-template-columns: 30% 1fr 8.5rem; gap: 0 1rem; align-items: center; align-content: center; padding: 0.25rem 0; }
.label { grid-row: span 2; font-size: 0.95rem; line-height: 1.25; }
.label:nth-last-child(3) { grid-row: auto; }
.total { margin-top: 0.6rem; }
.total .label { font-weight: 700; }
.part .label { padding-left: 1rem; }
.part .bar { opacity: 0.55; }
.part b { font-weight: 400; }
.row > svg { grid-column: 2; width: 100%; height: 24px; }
.row > .ruler { height: 40px; }
.value { font-size: 0.92rem; white-space: nowrap; }
.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 0 2rem; }
.plot { margin-top: 1rem; }
figcaption { font-size: 0.92rem; font-weight: 600; }
.plot div { padding: 14px 10px 42px 46px; }
.plot div > svg { display: block; width: 100%; height: 190px; }
.plots .plot div > svg { height: 140px; }

svg { overflow: visible; }
text { fill: var(--soft); font-size: 12px; text-anchor: middle; }
.y-tick { text-anchor: end; }
.title { fill: var(--ink); }
.grid { stroke: var(--rule); }
.axis { stroke: var(--soft); }
.baseline { color: var(--baseline); }
.changed { color: var(--changed); }
.bar { fill: var(--baseline-bar); }
.bar.changed { fill: url(#hatching); stroke: currentColor; }
pattern rect { fill: var(--changed-bar); }
pattern line { stroke: var(--changed); stroke-opacity: 0.6; stroke-width: 1.5; }
.whisker { stroke: var(--ink); stroke-width: 1.5; }
.exact { fill: var(--card); stroke: var(--ink); stroke-width: 1.5; }
.band { fill: currentColor; fill-opacity: 0.18; }
.band.changed { fill-opacity: 0.1; stroke: currentColor; stroke-dasharray: 1 3; }
.mean { fill: none; stroke: currentColor; stroke-width: 2.25; stroke-linejoin: round; }
.mean.changed { stroke-dasharray: 7 4; }
.mean, .band { vector-effect: non-scaling-stroke; }

@media (max-width: 40rem) {
  body { padding: 1.25rem 0.6rem; }
  section { padding: 0.9rem; }
  dl { grid-template-columns: 1fr; gap: 0.4rem; }
  dl div { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 1rem; padding: 0.5rem 0.9rem; }
  dd { font-size: 1.1rem; }
  .row { grid-template-columns: 1fr 4.4rem; gap: 0 0.6rem; }
  .row > .label { grid-row: auto; grid-column: 1 / -1; }
  .row > svg { grid-column: 1; }
  .value { line-height: 1.1; white-space: normal; }
  .value small { display: block; font-size: 0.75rem; }
}
`;
