import { rm } from "node:fs/promises";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "../target/classes/META-INF/resources/assets";

// Shared chunks are named by their content, so those of earlier builds would pile up in the jar.
await rm(`${outdir}/chunks`, { recursive: true, force: true });
await build({
  entryPoints: ["src/*.ts", "theme/theme.css", "theme/logo.svg"],
  entryNames: "[name]",
  chunkNames: "chunks/[hash]",
  assetNames: "fonts/[name]",
  loader: { ".woff2": "file", ".svg": "copy" },
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: "es2022",
  outdir,
});
