// The library in a worker of its own, so that the page never freezes.
import { element } from "./dom";
import type { Commands, Reply } from "./protocol";

export class Cancelled extends Error {}

const source = URL.createObjectURL(
  new Blob([element("solver-source", HTMLScriptElement).text], { type: "text/javascript" }),
);

export class Solver {
  private worker: Worker | undefined;
  private waiting: { resolve: (text: string) => void; reject: (error: Error) => void }[] = [];

  async ask<Name extends keyof Commands>(
    command: Name,
    request: Parameters<Commands[Name]>[0],
  ): Promise<ReturnType<Commands[Name]>> {
    this.worker ??= this.start();
    this.worker.postMessage(JSON.stringify({ command, ...request }));
    const text = await new Promise<string>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
    });
    const reply = JSON.parse(text) as Reply;
    if ("error" in reply) throw new Error(reply.error);
    return reply.result as ReturnType<Commands[Name]>;
  }

  /** Busy code cannot be told to stop, so its worker is dropped. */
  cancel(reason: Error = new Cancelled()): void {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private start(): Worker {
    const worker = new Worker(source);
    worker.onmessage = (event: MessageEvent<string>) => {
      if (worker === this.worker) this.waiting.shift()?.resolve(event.data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.cancel(new Error(`The solver could not go on in this browser: ${event.message}`));
    };
    return worker;
  }
}
