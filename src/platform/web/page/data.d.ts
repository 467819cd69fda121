// The build writes this module: where each game's engine has its gzipped data.

declare const files: Record<string, { path: string; size: number; unzippedSize: number }>;
export default files;
