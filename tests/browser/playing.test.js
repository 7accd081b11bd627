import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DESKTOP, PHONE, begin, button, cell, confirm, dragWord, friends, gameOf, nameToMove, nextMove, playBest, readyAt,
  see, tapWord, typeWord, visitor,
} from "./support/browser.js";
import { Server, bestMove } from "./support/server.js";

test("a friend on a phone follows a terminal's link, plays a whole game, reviews it and gets a rematch", async (t) => {
  const server = await Server.start(t);
  const ann = await server.newcomer(t, "ann", "invite");
  const link = await ann.waitFor((screen) => screen.match(/http:\S+\/join\/\w{10}/)?.[0]);

  const preview = await (await fetch(link)).text();
  assert.match(preview, /og:title" content="ann invites you to a game"/);
  assert.match(ann.screen, /open seat/);

  const bob = await visitor(t, server, PHONE);
  await bob.goto(link);
  await bob.getByLabel("Name").fill("bob");
  await button(bob, "I am ready to play").tap();
  await ann.see("Esc menu");
  await bob.locator("#say input").fill("<b>hi</b>");
  await button(bob, "Send").tap();
  await ann.see("<b>hi</b>");
  await see(bob, "<b>hi</b>");

  let game = await gameOf(bob);
  for (let turn = 0; game.status === "playing"; ) {
    if (nameToMove(game) === "bob") {
      game = await playBest({ bob }, [tapWord, dragWord, typeWord][turn++ % 3]);
    } else {
      await ann.see("Your word");
      ann.press(`${bestMove(game).word}\r`);
      game = await nextMove(bob, game);
    }
  }
  assert.deepEqual(game, JSON.parse(server.run("ann", "game 1 --json")));
  await see(bob, "Accuracy");
  await bob.getByRole("link", { name: "First move" }).tap();
  await bob.locator("#explained strong").getByText(game.moves[0].word.toUpperCase()).waitFor();
  assert.equal((await fetch(`${server.address}/game/1`)).status, 404, "a private game is only for its players");

  await button(bob, "Rematch").tap();
  await ann.see("bob offers a rematch");
  ann.press("1\r");
  await bob.waitForURL("**/game/2");
  await ann.see("Esc menu");
});

test("a quick match pairs a browser with a terminal, and a stranger watches it live", async (t) => {
  const server = await Server.start(t);
  const bob = await visitor(t, server, DESKTOP);
  await begin(bob, "bob", "Quick match");
  await see(bob, "Looking for an opponent");
  await bob.reload();
  const ann = await server.newcomer(t, "ann", "play");
  const game = await gameOf(bob);

  const stranger = await visitor(t, server, PHONE);
  await stranger.goto("/game/1");
  await see(stranger, "watching: 1");
  const move = bestMove(game);
  if (nameToMove(game) === "bob") await playBest({ bob });
  else await ann.see("Your word").then(() => ann.press(`${move.word}\r`));
  await stranger.getByRole("status").getByText(`${move.word.toUpperCase()} +${move.word.length}`).waitFor();
  assert.equal(await stranger.locator("#composer").count(), 0);
});

test("friends let a word count, pass, decline a draw, block the chat and agree a draw", async (t) => {
  const server = await Server.start(t);
  const pages = await friends(t, server);
  const game = await gameOf(pages.ann);
  const [first, second] = game.players.map(({ name }) => pages[name]);

  await typeWord(first, { word: `${game.start_word}q` });
  await first.locator("#advice.bad").waitFor();
  await confirm(first, "Let it count");
  await confirm(second, "Allow the word");
  await readyAt(second, 1);
  await confirm(second, "Pass");
  await readyAt(first, 2);
  await confirm(first, "Offer a draw");
  await button(second, "Decline the draw").click();

  await first.locator("#say input").fill("a rude line");
  await first.keyboard.press("Enter");
  await see(second, "a rude line");
  await second.getByText("Block or report someone").click();
  await confirm(second, `Block ${game.players[0].name}`);
  await second.locator("#chat").getByText("a rude line").waitFor({ state: "detached" });

  await confirm(second, "Offer a draw");
  await confirm(first, "Accept the draw");
  for (const page of [first, second]) await see(page, "Draw by agreement");
});

test("a Royal Square turn of two letters is dragged across diagonals on a large board", async (t) => {
  const server = await Server.start(t);
  const olena = await visitor(t, server, PHONE);
  await olena.goto("/play");
  await olena.getByLabel("Name").fill("olena");
  await olena.getByLabel("Opponent").press("Enter");
  await olena.locator("[name=words]").selectOption("uk");
  await olena.locator("[name=variant]").selectOption("royal");
  await olena.locator("[name=size]").selectOption("9");
  await button(olena, "Practice with hints").tap();
  await olena.locator("#move .primary:enabled").waitFor();
  let game;
  for (const way of [dragWord, tapWord]) game = await playBest({ olena }, way);
  while (nameToMove(game) !== "olena") game = await nextMove(olena, game);
  await readyAt(olena, game.moves.length);
  await confirm(olena, "Resign");
  await see(olena, "olena: resigned");
});

test("a word is tapped on every board of every variant", async (t) => {
  const server = await Server.start(t);
  const kim = await visitor(t, server, PHONE);
  await kim.goto("/play");
  await kim.getByLabel("Name").fill("kim");
  assert.equal(await kim.locator("[name=bot] :checked").textContent(), "The next on your ladder");
  for (const variant of ["classic", "royal"]) {
    for (const size of [4, 5, 6, 7, 8, 9]) {
      await kim.locator("[name=variant]").selectOption(variant);
      await kim.locator("[name=size]").selectOption(`${size}`);
      await button(kim, "Practice with hints").tap();
      await kim.locator("#move .primary:enabled").waitFor();
      await see(kim, "level 1 bot");
      let game = await playBest({ kim }, tapWord);
      assert.deepEqual([game.variant, game.board.length], [variant, size]);
      while (nameToMove(game) !== "kim") game = await nextMove(kim, game);
      await readyAt(kim, game.moves.length);
      // Leaving has another name until both have had a turn, and in Royal the bot may not have had its own.
      await confirm(kim, /^(Resign|Leave the game)$/);
      await kim.locator("#composer").waitFor({ state: "detached" });
      await kim.goto("/play");
    }
  }
});

test("a move is made with the keyboard alone, after a hint, and is announced", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, DESKTOP);
  await begin(page, "kim", "With a bot");
  await page.locator("#move .primary:enabled").waitFor();
  await page.getByRole("button", { name: "Hint" }).press("Enter");
  await page.locator("#board .chosen").waitFor();

  const goTo = async (name) => {
    const here = await page.locator("[data-cell]:focus").getAttribute("data-cell");
    const steps = (count, back, on) => Array(Math.abs(count)).fill(count < 0 ? back : on);
    const across = steps(name.charCodeAt(0) - here.charCodeAt(0), "ArrowLeft", "ArrowRight");
    for (const key of [...across, ...steps(name[1] - here[1], "ArrowUp", "ArrowDown")]) await page.keyboard.press(key);
  };
  const game = await playBest({ kim: page }, async (_, move) => {
    await page.locator("#word").press("Shift+Tab");
    await goTo(move.cell);
    await page.keyboard.press("Enter");
    await page.locator("#alphabet").getByRole("button", { name: move.letter.toUpperCase(), exact: true }).press("Enter");
    for (const name of move.path) await goTo(name).then(() => page.keyboard.press("Space"));
    assert.equal(await cell(page, move.cell).getAttribute("aria-label"), `${move.letter.toUpperCase()} ${move.cell}`);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  });
  await page.locator("#composer").and(page.locator(`:not([data-position^="${game.moves.length - 1}:"])`)).waitFor();
  await page.getByRole("status").filter({ hasText: /bot.*Your move/ }).waitFor();
});

test("a name that is taken is asked for again, and the rest of the form is kept", async (t) => {
  const server = await Server.start(t);
  await server.newcomer(t, "ann");
  const page = await visitor(t, server, PHONE);
  await begin(page, "ANN", "With a bot");
  await page.getByRole("alert").getByText("taken").waitFor();
  await page.getByLabel("Name").fill("anna");
  await button(page, "With a bot").tap();
  assert.deepEqual((await gameOf(page)).players.map(({ kind }) => kind).sort(), ["bot", "guest"]);
});
