import { escapeMarkup } from "../core/markup.ts";

/** A page for authors. `title` is text, and the other two are markup. */
export const htmlPage = (title: string, head: string, body: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Wend">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
${head}
</head>
<body>
${body}
</body>
</html>
`;

/** Nothing may load from elsewhere, and no inline script may run, in an SVG picture either. */
export const CONTENT_POLICY =
  "default-src 'self' data: blob:; script-src 'self'; style-src 'self' 'unsafe-inline'; object-src 'none'";
