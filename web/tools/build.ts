// Builds dist/haselo.html and dist/site/. With --page-only it keeps the module that was compiled last.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { bundle, checksum } from "./bundle";
import { compileModule, inspectModule } from "./cargo";
import { generateScreens, generateTypes } from "./generate";
import { licences } from "./licences";
import { PAGE, SITE, WEB } from "./paths";
import { SITE_HEAD, writeSite } from "./site";

const ICON = readFileSync(join(WEB, "site/icon.svg"), "utf8").trim();

function allowed(source: string): string {
  return `'sha256-${checksum(source)}'`;
}

function page(style: string, script: string, packed: string, isHosted: boolean): string {
  // The page may run its own script, style and worker. Hosted, it may also ask for its own files.
  const own = isHosted ? "'self'" : "";
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(script)} 'wasm-unsafe-eval'`,
    `style-src ${allowed(style)}`,
    `worker-src blob: ${own}`,
    `img-src data: ${own}`,
    `manifest-src ${own || "'none'"}`,
    "form-action 'none'",
    "base-uri 'none'",
  ];
  return `<!doctype html>
<html lang="pl">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>haselo</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
${isHosted ? SITE_HEAD : ""}<style>${style}</style>
</head>
<body>
<noscript>Ta strona potrzebuje JavaScriptu. <span lang="en">This page needs JavaScript.</span></noscript>
<div id="app"></div>
<script type="application/gzip" id="module">${packed}</script>
<script>${script}</script>
</body>
</html>
`;
}

const { values: flags } = parseArgs({ options: { "page-only": { type: "boolean" } } });
if (!flags["page-only"]) compileModule();
const { path, crates } = inspectModule();
const module = readFileSync(path);
await generateTypes(module);
generateScreens();
const script = bundle("src/main.tsx", {
  WORKER_SOURCE: bundle("src/engine/worker.ts"),
  ENGINE_VERSION: checksum(module),
  LICENCES: licences(crates),
});
const style = bundle("src/styles/main.css");
const packed = gzipSync(module, { level: 9 }).toString("base64");
writeSite(SITE, page(style, script, packed, true));
const html = page(style, script, packed, false);
writeFileSync(PAGE, html);
console.log(`${PAGE}: ${Math.round(gzipSync(html).length / 1000)} kB gzipped, and ${SITE}`);
