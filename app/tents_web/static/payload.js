// Reads the parts that the build (tents_cli/site/payload.py) puts at the end of the page.

const fromBase64 =
  Uint8Array.fromBase64 ??
  ((text) => {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    return bytes;
  });

/** A part's bytes as a Response, from its base64 chunks, which may still be arriving. */
export function unpack(chunks, type) {
  const packed = new ReadableStream({
    async start(stream) {
      for await (const chunk of chunks) stream.enqueue(fromBase64(chunk));
      stream.close();
    },
  });
  const body = packed.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

/** Begins before Pyodide's script has loaded. Whoever awaits the result hears of a failure. */
export function compileWasm(part) {
  const compiled = WebAssembly.compileStreaming(part("wasm", "application/wasm"));
  compiled.catch(() => {});
  return compiled;
}
