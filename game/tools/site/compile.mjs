// Runs beside a copy of Pyodide, and turns sources.zip into bytecode.zip.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("sources.zip", readFileSync(new URL("sources.zip", import.meta.url)));
pyodide.runPython(`
import importlib.util, marshal, zipfile

with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("bytecode.zip", "w") as bytecode:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
        bytecode.writestr(name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`);
writeFileSync(new URL("bytecode.zip", import.meta.url), pyodide.FS.readFile("bytecode.zip"));
