// What miniquad's gl.js and sapp_jsutils.js put in the page's scope.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: WebAssembly.ModuleImports };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: Record<string, (...values: number[]) => number> | undefined;
declare function load(path: string): void;
declare function js_object(value: string | null): number;
declare function get_js_object(handle: number): string;
declare function consume_js_object(handle: number): string;
