// What Emscripten writes into core.js, so that the module type-checks without a build.
export default function createCore(options: object): Promise<unknown>;
