// Runs before the page is drawn, so that hidden content and the wrong colours never flash by.
{
  const page = document.documentElement;
  const site = new URL(page.dataset.root, location.href).pathname;
  /** Those that have packs. Each of its `choices` is `[key, name, the key that it rests on]`, the book first. */
  const games = "__GAMES__";
  /** What a browser that forbids storage would not keep. It lasts for this page. */
  const unsaved = new Map();

  function read(storage, name) {
    try {
      return unsaved.get(name) ?? window[storage].getItem(`gearbook ${site} ${name}`);
    } catch {
      return null;
    }
  }

  function write(storage, name, text) {
    try {
      window[storage].setItem(`gearbook ${site} ${name}`, text);
    } catch {
      unsaved.set(name, text);
    }
  }

  const placeOf = (game, key) => game.choices.findIndex(([each]) => each === key);
  function known(game, key) {
    if (key === `${game.id}.usual`) return game.usual;
    return placeOf(game, key) < 0 ? null : key;
  }
  function own(game) {
    const chosen = game.switch ? null : known(game, read("localStorage", `choice ${game.id}`));
    return chosen ?? (read("localStorage", "house") === "off" ? game.withoutHouse : game.usual);
  }
  /** A link's choice holds in this tab alone, until the reader keeps it or makes another. */
  const lend = (game, key) => write("sessionStorage", `link ${game.id}`, key);

  // An address that we wrote for this reader is no link, when Back or a reload returns to it.
  const linked = history.state?.own ? [] : new URLSearchParams(location.search).getAll("house");
  for (const game of games) {
    const key = linked.map((each) => known(game, each)).find(Boolean);
    if (key) lend(game, key === own(game) ? "" : key);
  }
  const unknown = linked.filter((key) => !games.some((game) => known(game, key)));

  /** Whether `GAME 0 2-5`, as the build writes a set of choices, has the one that holds. */
  const applies = (views) =>
    !views ||
    views.split(",").some((part) => {
      const [id, ...spans] = part.split(" ");
      const place = games.find((game) => game.id === id)?.place;
      return spans.map((span) => span.split("-")).some(([from, to = from]) => from <= place && place <= to);
    });

  function sweep(within) {
    for (const each of [within, ...within.querySelectorAll("[data-views]")]) {
      if (each.dataset.views) each.toggleAttribute("data-away", !applies(each.dataset.views));
    }
  }

  const usualTitle = document.title;
  const { titles = "[]", place } = document.querySelector("title").dataset;

  /** Whether any game's choice is now another. */
  function settle() {
    const before = games.map((game) => game.key).join();
    for (const game of games) {
      game.key = known(game, read("sessionStorage", `link ${game.id}`)) ?? own(game);
      game.place = placeOf(game, game.key);
      game.borrowed = game.key !== own(game);
    }
    sweep(page);
    const title = JSON.parse(titles).find(([views]) => applies(views))?.[1];
    document.title = title ? title + place : usualTitle;
    return before !== games.map((game) => game.key).join();
  }

  // The second tap of a double one may come before `taps.js` has loaded, so its shield has a stand-in until then.
  const tap = JSON.parse(read("sessionStorage", "tap") || "null");
  if (tap && Date.now() < tap.until) {
    const shield = page.appendChild(document.createElement("div"));
    shield.className = tap.isFinger ? "shield finger" : "shield";
    Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
    shield.onclick = (event) => event.stopPropagation();
    setTimeout(() => shield.remove(), tap.until - Date.now());
  }

  page.classList.add("has-script");
  page.dataset.scheme = read("localStorage", "scheme") ?? "";
  settle();
  if (games.length) {
    new MutationObserver((changes) => {
      const added = new Set(changes.flatMap(({ addedNodes }) => [...addedNodes]));
      for (const node of added) if (node.dataset && !added.has(node.parentNode)) sweep(node);
    }).observe(page, { childList: true, subtree: true });
  }
  window.houseRules = { games, unknown, unsaved, applies, settle, lend, write };
}
