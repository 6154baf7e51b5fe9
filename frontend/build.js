// Builds the bundle that the integration serves. With --check it only compares it with the source.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const BUNDLE = new URL("../custom_components/assist_moods/frontend/cards.js", import.meta.url);
const MAX_GZIPPED = 60_000;

const { outputFiles } = buildSync({
  entryPoints: ["src/index.ts"],
  banner: { js: "// Built from frontend/ by `npm run build`. Includes Lit (BSD-3-Clause)." },
  bundle: true,
  charset: "utf8",
  format: "esm",
  minify: true,
  target: "es2022",
  write: false,
});
const built = outputFiles[0].text;
const size = gzipSync(built).length;
console.log(`cards.js: ${(size / 1000).toFixed(1)} kB gzipped`);

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (size > MAX_GZIPPED) fail(`That is over the limit of ${MAX_GZIPPED / 1000} kB.`);
if (!process.argv.includes("--check")) writeFileSync(BUNDLE, built);
else if (readFileSync(BUNDLE, "utf8") !== built) fail("The bundle is stale. Run `npm run build`.");
