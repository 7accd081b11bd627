// Stands in each page itself, and asks for the script again for as long as it fails to load.
let tries = 0;
addEventListener("error", ({ target }) => {
  if (!(target instanceof HTMLScriptElement)) return;
  // A browser remembers that a module has failed, unless its address differs.
  const src = `${target.src.split("#")[0]}#${++tries}`;
  const again = Object.assign(document.createElement("script"), { type: "module", src });
  setTimeout(() => target.replaceWith(again), Math.min(500 * tries, 5000));
}, true);
