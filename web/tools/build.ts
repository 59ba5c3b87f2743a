// Builds dist/haselo.html. With --page-only it keeps the module that was compiled last.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { compileModule, inspectModule } from "./cargo";
import { licences } from "./licences";
import { PAGE, WEB } from "./paths";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="3" fill="#43349c"/><path d="M5 3v10M5 9c1-3 6-3 6 0v4" fill="none" stroke="#fff" stroke-width="2"/></svg>`;

function bundle(entry: string, constants: Record<string, unknown> = {}): string {
  const values = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = buildSync({
    absWorkingDir: WEB,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: ["chrome111", "firefox121", "safari16.4"],
    define: Object.fromEntries(values),
  });
  return outputFiles.map((file) => file.text).join("");
}

function allowed(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

function page(style: string, script: string, module: Buffer): string {
  // The page may run its own script, style and worker, and ask for nothing.
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(script)} 'wasm-unsafe-eval'`,
    `style-src ${allowed(style)}`,
    "worker-src blob:",
    "img-src data:",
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
<style>${style}</style>
</head>
<body>
<noscript>Ta strona potrzebuje JavaScriptu. <span lang="en">This page needs JavaScript.</span></noscript>
<div id="app"></div>
<script type="application/gzip" id="module">${gzipSync(module, { level: 9 }).toString("base64")}</script>
<script>${script}</script>
</body>
</html>
`;
}

const { values: flags } = parseArgs({ options: { "page-only": { type: "boolean" } } });
if (!flags["page-only"]) compileModule();
const { path, crates } = inspectModule();
const constants = { WORKER_SOURCE: bundle("src/engine/worker.ts"), LICENCES: licences(crates) };
const script = bundle("src/main.tsx", constants);
const html = page(bundle("src/styles/main.css"), script, readFileSync(path));
mkdirSync(dirname(PAGE), { recursive: true });
writeFileSync(PAGE, html);
console.log(`${PAGE}: ${Math.round(gzipSync(html).length / 1000)} kB gzipped`);
