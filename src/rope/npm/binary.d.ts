/** The C API as WebAssembly, in base64. The build writes it, so that no bundler needs to know of a second file. */
export declare const binary: string;
