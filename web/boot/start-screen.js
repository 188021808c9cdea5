// What the start screen needs before Python has come: its language, and the settings as they were left.
(function () {
  "use strict";
  const root = document.documentElement;
  const TEXTS = JSON.parse(document.getElementById("page-texts").textContent);
  // Other sites, and other copies of this one, may share the origin.
  const storagePrefix = "jungle-ascent:" + new URL("..", document.currentScript.src).pathname + ":";
  const KEY = storagePrefix + "settings";
  const COUNTS = Array.from(document.querySelectorAll("[name=players]"));
  const SEATS = COUNTS.map((count) => Number(count.value));
  for (const seat of SEATS) {
    document.querySelector("[name=first]").append(new Option("", seat));
    const row = document.getElementById("seat").content.cloneNode(true);
    for (const input of row.querySelectorAll("[name]")) input.name += "-" + seat;
    for (const node of row.querySelectorAll("[data-label]")) node.dataset.seat = seat;
    row.querySelectorAll("[type=radio]")[seat - 1].checked = true;
    document.getElementById("head-starts").append(row.querySelector(".head-start"));
    document.getElementById("start-seats").append(row);
  }
  const fields = Array.from(document.querySelectorAll("#start [name], #preferences [name]"));
  const field = (name) => fields.find((candidate) => candidate.name === name);
  const climberOf = (seat) => fields.find((input) => input.name === "climber-" + seat && input.checked);
  const dark = matchMedia("(prefers-color-scheme: dark)");
  let climbers;
  let pressed = "";

  function stored() {
    try {
      return Object(JSON.parse(localStorage.getItem(KEY)));
    } catch (_) {
      return {}; // Denied or damaged: the defaults will do.
    }
  }

  function restore() {
    const wanted = navigator.languages.flatMap((tag) => [tag, tag.toLowerCase().split("-")[0]]);
    const settings = Object.assign({ language: wanted.find((language) => language in TEXTS) || "en" }, stored());
    for (const input of fields) {
      const value = settings[input.name];
      if (value === undefined) continue;
      if (input.type === "radio") input.checked = input.checked || input.value === value;
      else if (input.type === "checkbox") input.checked = value === true;
      else if (!input.options || Array.from(input.options).some((option) => option.value === value)) input.value = value;
    }
  }

  // Only what has been chosen is kept, so the language follows the browser's until somebody picks one.
  function remember(inputs) {
    const settings = stored();
    for (const input of inputs) settings[input.name] = input.type === "checkbox" ? input.checked : input.value;
    try {
      localStorage.setItem(KEY, JSON.stringify(settings));
    } catch (_) {} // The game says so, once there is a game to lose.
  }

  // Picking a climber that somebody else has is a swap.
  function shareOutClimbers(changed) {
    const seat = Number(changed.name.slice(-1));
    const other = SEATS.find((other) => other !== seat && climberOf(other).value === changed.value);
    if (other) {
      fields.find((input) => input.name === "climber-" + other && input.value === climbers[seat - 1]).checked = true;
    }
    remember(SEATS.map(climberOf));
  }

  function show() {
    const texts = TEXTS[field("language").value];
    const form = document.getElementById("start-form");
    root.lang = field("language").value;
    root.dataset.theme = field("theme").value === "auto" ? (dark.matches ? "dark" : "light") : field("theme").value;
    root.style.setProperty("--pace", field("pace").value);
    document.title = texts.title;
    for (const node of document.querySelectorAll("[data-text]")) {
      node.textContent = texts[node.dataset.text].replace("{count}", node.dataset.count);
    }
    for (const node of document.querySelectorAll("[data-label]")) {
      node.setAttribute("aria-label", (node.title = texts[node.dataset.label].replace("{seat}", node.dataset.seat)));
    }
    const mode = (form.dataset.mode = form.elements.mode.value);
    const allowed = COUNTS.filter((count) => ["", mode + "-only"].includes(count.parentNode.className));
    if (!allowed.some((count) => count.checked)) allowed[0].checked = true;
    const players = Number(form.elements.players.value);
    climbers = SEATS.map((seat) => climberOf(seat).value);
    for (const seat of SEATS) {
      const name = field("name-" + seat);
      const option = field("first").options[seat];
      const face = climberOf(seat);
      const isRobot = name.closest(".seat").toggleAttribute("data-robot", field("bot-" + seat).value === "robot");
      name.placeholder = texts[isRobot ? face.dataset.character : face.value];
      const about = face.parentNode.textContent + " " + texts[face.dataset.character + "_note"];
      name.closest(".seat").querySelector(".about-robot").textContent = isRobot ? about : "";
      name.closest(".seat").hidden = option.hidden = option.disabled = seat > players;
      const [head, whole] = name.closest(".seat").querySelectorAll("summary use");
      head.setAttribute("href", "#climber-" + climbers[seat - 1]);
      whole.setAttribute("href", "#standing-" + climbers[seat - 1]);
      name.closest(".seat").className = "seat " + climbers[seat - 1];
      const headStart = field("head-start-" + seat).parentNode;
      headStart.hidden = seat > players;
      headStart.firstChild.textContent = option.textContent = name.value.trim() || name.placeholder;
    }
    if (Number(field("first").value) > players) field("first").value = "0";
  }

  document.addEventListener("input", function ({ target }) {
    if (!fields.includes(target)) return;
    if (target.name.startsWith("climber-")) shareOutClimbers(target);
    if (target.name === "language") for (const twin of fields) if (twin.name === "language") twin.value = target.value;
    if (target.name.startsWith("bot-")) target.closest(".seat").querySelector("details").open = target.value === "robot";
    remember([target]);
    show();
  });
  document.addEventListener("click", function (event) {
    // Arrow keys also click a radio button, but with no pointer.
    for (const picker of document.querySelectorAll(".seat details[open]")) {
      if (event.detail && !event.target.closest("select") && !picker.firstElementChild.contains(event.target)) setTimeout(() => (picker.open = false));
    }
  });
  // It is the last thing in a form that scrolls, so it may open out of sight.
  document.getElementById("more").ontoggle = ({ target }) => target.open && target.scrollIntoView({ block: "nearest" });
  function showSetUp(isShown) {
    document.getElementById("start").toggleAttribute("data-setting-up", isShown);
    document.getElementById(isShown ? "set-up-head" : "set-up").focus();
    delete root.dataset.pressed;
    pressed = "";
  }

  // A press that comes before Python is kept for it. Going to the set-up screen and back needs no Python.
  function keepPress(event) {
    const button = event.target.closest("#start [data-action]");
    if (!button) return;
    if (["set-up", "back"].includes(button.dataset.action)) {
      showSetUp(button.dataset.action === "set-up");
      return;
    }
    root.dataset.pressed = button.dataset.action;
    pressed = button.dataset.action + " " + (button.dataset.value || "");
  }
  document.addEventListener("click", keepPress);

  function handOver() {
    document.removeEventListener("click", keepPress);
    delete root.dataset.pressed;
    document.dispatchEvent(new Event("handover"));
    const isSettingUp = document.getElementById("start").hasAttribute("data-setting-up");
    return [isSettingUp ? "set-up " : "", pressed].filter(Boolean);
  }

  document.addEventListener("submit", (event) => event.preventDefault());
  // The loader reports every failure but its own.
  document.addEventListener("DOMContentLoaded", function () {
    if (window.hasLoader) return;
    Object.assign(root.dataset, { screen: "failed", failure: "download" });
    const again = () => location.reload();
    document.getElementById("retry").onclick = () => fetch(document.getElementById("loader").src, { cache: "reload" }).then(again, again);
  });
  dark.onchange = show;

  function reread() {
    restore();
    show();
  }

  reread();
  if (location.hash === "#set-up") showSetUp(true);
  window.startScreen = { storagePrefix, handOver, reread };
})();
