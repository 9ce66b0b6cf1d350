// What miniquad's gl.js and sapp_jsutils.js put in the page's scope.

type Imports = Record<string, (...values: number[]) => unknown>;

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Imports };
declare const plugins: unknown[];
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: Record<string, (...values: number[]) => number>;
declare let gl: WebGLRenderingContext;
declare function init_webgl(version: number): void;
declare function register_plugins(plugins: unknown[]): void;
declare function js_object(value: string | Uint8Array | null): number;
declare function get_js_object(handle: number): string;
declare function consume_js_object(handle: number): string;
