// The build puts the bytes of this file into the worker.
declare module "solver.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
