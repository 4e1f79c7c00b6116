// Runs in the worker, after the compiled library: one reply for each request, in order.

interface Library {
  ccall(name: "ask", result: "string", types: ["string"], values: [string]): string;
}
declare const loadSolver: () => Promise<Library>;

const library = loadSolver();

onmessage = async (event: MessageEvent<string>) => {
  try {
    postMessage((await library).ccall("ask", "string", ["string"], [event.data]));
  } catch (fault) {
    reportError(fault); // the page then starts a fresh worker
  }
};

export {};
