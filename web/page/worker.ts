// Runs in the worker, after the compiled library: one reply for each request, in order.
import packed from "solver.wasm.gz";

interface Library {
  ccall(name: "ask", result: "string", types: ["string"], values: [string]): string;
}
declare const loadSolver: (options: { wasmBinary: ArrayBuffer }) => Promise<Library>;

async function load(): Promise<Library> {
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return loadSolver({ wasmBinary: await new Response(unpacked).arrayBuffer() });
}

const library = load();

onmessage = async (event: MessageEvent<string>) => {
  try {
    postMessage((await library).ccall("ask", "string", ["string"], [event.data]));
  } catch (fault) {
    reportError(fault); // The page then starts a fresh worker.
  }
};
