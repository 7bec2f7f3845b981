// Puts the styles, the scripts and the engine into one file, under a policy that allows nothing else.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

function bundle(entry: string, define: Record<string, string> = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: ["chrome105", "firefox113", "safari16.4"],
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

const digest = (text: string): string => createHash("sha256").update(text).digest("base64");

const engine = gzipSync(readFileSync(process.argv[2] ?? ""), { level: 9 }).toString("base64");
const style = bundle("src/styles/index.css");
// The editor writes a style sheet of its own, which has no hash beforehand.
const nonce = digest(style + engine).replace(/\W/g, "");
const script = bundle("src/main.tsx", {
  WORKER_SOURCE: JSON.stringify(bundle("src/engine/worker.ts")),
  STYLE_NONCE: JSON.stringify(nonce),
});
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${digest(script)}' 'wasm-unsafe-eval'`,
  `style-src 'sha256-${digest(style)}' 'nonce-${nonce}'`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const parts: Record<string, string> = {
  policy,
  engine,
  style: `<style>${style}</style>`,
  script: `<script>${script}</script>`,
};
const page = readFileSync("src/page.html", "utf8").replace(
  /@(\w+)@/g,
  (_, name: string) => parts[name] ?? "",
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/opennum.html", page);
console.log(`Wrote web/dist/opennum.html, ${(Buffer.byteLength(page) / 1e6).toFixed(1)} MB`);
