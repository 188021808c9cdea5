"""Python runs this as it starts, before Pyodide's own imports. `interpreter.js` has written the bundles."""

import sys

import bundles

bundles.take_in("/stdlib.bundle")
bundles.take_in("/app.bundle")
sys.meta_path.insert(0, bundles.Finder())
