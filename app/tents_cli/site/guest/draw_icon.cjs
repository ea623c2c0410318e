// Draws icon.svg in the working folder as PNG files: draw_icon.cjs SIZE...
const { readFileSync, writeFileSync } = require("node:fs");
const { initWasm, Resvg } = require("@resvg/resvg-wasm");

initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm"))).then(() => {
  for (const size of process.argv.slice(2)) {
    const image = new Resvg(readFileSync("icon.svg"), { fitTo: { mode: "width", value: +size } });
    writeFileSync(`icon-${size}.png`, image.render().asPng());
  }
});
