// The part of this library that the page uses. The build takes it from the system's packages.
declare module "qrcode-generator" {
  export default function qrcode(
    version: number,
    correction: "L",
  ): {
    addData(text: string): void;
    make(): void;
    getModuleCount(): number;
    isDark(row: number, column: number): boolean;
  };
}
