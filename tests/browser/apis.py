"""Makes parts of the browser absent, or refuse, or act as they do on a phone, and puts them back afterwards."""

ABSENT = None
REJECTS = "() => Promise.reject(new DOMException('No', 'NotAllowedError'))"
THROWS = "function () { throw new DOMException('No', 'SecurityError') }"
# A name is deleted from the prototype that has it, since a name that is `undefined` is not the same as none.
_CHANGE = """() => {{
  const name = "{name}";
  let owner = {owner};
  while (name in owner && !Object.hasOwn(owner, name)) owner = Object.getPrototypeOf(owner);
  (window.changedApis ??= []).push([owner, name, Object.getOwnPropertyDescriptor(owner, name)]);
  {change};
}}"""
_PUT_BACK = """() => {
  for (const [owner, name, was] of (window.changedApis ?? []).splice(0).reverse()) {
    if (was) Object.defineProperty(owner, name, was);
    else delete owner[name];
  }
}"""


def change(player, apis):
    """`apis` maps a path such as "navigator.share" to `ABSENT`, or to the JavaScript for its new value."""
    for path, value in apis.items():
        owner, _, name = f"window.{path}".rpartition(".")
        define = f"Object.defineProperty(owner, name, {{ value: {value}, configurable: true, writable: true }})"
        how = "delete owner[name]" if value is ABSENT else define
        player.page.evaluate(_CHANGE.format(owner=owner, name=name, change=how))
    return player


def put_back(player):
    player.page.evaluate(_PUT_BACK)
