// Reads an object file as a graph of what refers to what. The format is in WebAssembly's tool conventions,
// under "Linking".

import { openModule, readSegments, Section } from "./binary.js";

const SymbolKind = { function: 0, data: 1, section: 3 };
const Subsection = { segments: 5, constructors: 6, symbols: 8 };
const Flag = { local: 0x02, undefined: 0x10, named: 0x40 };
const TYPE_RELOCATION = 6;
const RELOCATIONS_WITH_ADDEND = [3, 4, 5, 8, 9, 11];

/**
 * A function or a segment of data. It is `exposed` if something outside the object may use it.
 * @typedef {{name: string, start: number, end: number, exposed: boolean, uses: Set<Item>}} Item
 * @typedef {import("./binary.js").Reader} Reader
 */

/** @type {(place: {start: number, end: number}) => Item} */
const itemAt = ({ start, end }) => ({ name: "", start, end, exposed: false, uses: new Set() });

/**
 * Names the functions, and gives the item of each symbol that the object defines.
 * @param {Reader} reader
 * @param {(index: number) => Item | undefined} functionAt
 * @param {Item[]} segments
 */
function readSymbols(reader, functionAt, segments) {
  return reader.list(() => {
    const [kind, flags] = [reader.number(), reader.number()];
    const defined = !(flags & Flag.undefined);
    let item;
    if (kind === SymbolKind.data) {
      reader.text();
      if (defined) item = segments[[0, 1, 2].map(() => reader.number())[0]]; // its segment, offset and size
    } else {
      const index = reader.number();
      const name = kind !== SymbolKind.section && (defined || flags & Flag.named) ? reader.text() : "";
      if (kind === SymbolKind.function) item = functionAt(index);
      if (item) item.name ||= name;
    }
    if (item) item.exposed ||= !(flags & Flag.local);
    return item;
  });
}

/**
 * Notes each reference in one section with the item that holds it.
 * @param {Reader} reader
 * @param {number} base where that section starts
 * @param {Item[]} items in their order there
 * @param {(Item | undefined)[]} symbols
 */
function readRelocations(reader, base, items, symbols) {
  let holder = 0;
  reader.number();
  reader.list(() => {
    const [type, offset, index] = [reader.number(), reader.number(), reader.number()];
    if (RELOCATIONS_WITH_ADDEND.includes(type)) reader.number();
    while (items[holder].end <= base + offset) holder++;
    const used = type === TYPE_RELOCATION ? undefined : symbols[index];
    if (used) items[holder].uses.add(used);
  });
}

/** @param {Buffer} bytes */
export function readGraph(bytes) {
  const { section, imported } = openModule(bytes);
  const [code, data, linking] = [Section.code, Section.data, "linking"].map(section);
  const functions = code.list(() => itemAt(code.block()));
  const segments = readSegments(data).map(itemAt);

  linking.number(); // its version
  const subsection = linking.sections();
  const symbols = readSymbols(
    subsection(Subsection.symbols),
    (index) => functions[index - imported],
    segments,
  );
  const about = subsection(Subsection.segments);
  about.list((index) => ([segments[index].name] = [about.text(), about.number(), about.number()]));
  const constructors = subsection(Subsection.constructors);
  constructors.list(() => {
    const [, symbol] = [constructors.number(), constructors.number()];
    Object.assign(symbols[symbol] ?? {}, { exposed: true });
  });

  readRelocations(section("reloc.CODE"), code.start, functions, symbols);
  readRelocations(section("reloc.DATA"), data.start, segments, symbols);
  return { functions, segments };
}
