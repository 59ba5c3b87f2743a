import assert from "node:assert/strict";
import { basename, join } from "node:path";
import type { App } from "../tools/app";
import { advice, haselo, playedRows, solve, visit } from "./support";

async function useFile(
  app: App,
  file: string | { name: string; mimeType: string; buffer: Buffer },
): Promise<void> {
  await app.show("lists");
  await app.page.getByLabel("Words that the game accepts").setInputFiles(file);
  await app.page
    .locator(".file", { hasText: typeof file === "string" ? basename(file) : file.name })
    .waitFor();
  await app.press(app.button("Use these words"));
}

visit("every built-in choice has the command's answers", async (app) => {
  const choices = {
    "Polish base forms": "pl-base",
    "Common Polish": "pl-common",
    "All Polish words": "pl",
    "Everyday English": "en-likely",
    "Common English": "en-common",
    "American dictionary": "en",
    "Large English dictionary": "en-large",
    "Everyday Polish": "pl-likely",
  };
  for (const [name, list] of Object.entries(choices)) {
    await app.chooseList(name);
    const count = haselo(["dictionary", list, "--export"]).stdout.trim().split("\n").length;
    assert.ok((await app.text(".size")).startsWith(`${count.toLocaleString("en")} possible`), name);
  }
  await app.chooseList("Everyday English");
  await app.show("game");
  await app.play("parse", "..y..");
  assert.deepEqual(await advice(app), solve(["-d", "en", "--everyday"], ["parse ..y.."]));
  assert.equal(await app.page.getByRole("toolbar").count(), 0);
});

visit(
  "an own file gets the command's notices without its flags, and outlives a reload",
  async (app) => {
    const file = join(import.meta.dirname, "untidy.txt");
    await useFile(app, file);
    const told = haselo(["letters", "-d", file]).stderr.trim().split("\n");
    const shown = await app.texts("form ~ .status .notice");
    assert.equal(shown.length, told.length);
    assert.ok(shown.length >= 2);
    for (const [index, notice] of shown.entries()) {
      assert.ok(told[index]?.includes(notice.slice(0, -1)), `${notice} against ${told[index]}`);
      assert.doesNotMatch(notice, /--\w/);
    }

    await app.show("openers");
    assert.ok(shown.includes(await app.text(".hero .verdict + .notice")), "the doubt is repeated");
    await app.show("game");
    await app.play("kotek", ".gggg");
    await app.page.reload();
    assert.deepEqual(await advice(app), solve(["-d", file], ["kotek .gggg"]));

    await app.show("lists");
    await app.button("Remove from this browser").click();
    await app.page.locator("footer", { hasText: "Everyday Polish" }).waitFor();
    await app.page.reload();
    await app.page.locator(".size").waitFor();
    assert.equal(await app.page.getByRole("radio").count(), 8);
  },
);

visit("a file that is no list is refused, and changes nothing", async (app) => {
  await app.show("lists");
  await app.press(app.button("Use these words"));
  assert.match(await app.page.getByRole("alert").innerText(), /First choose the file/);
  await useFile(app, { name: "<b>.txt", mimeType: "text/plain", buffer: Buffer.from("") });
  assert.match(await app.page.getByRole("alert").innerText(), /^Cannot read <b>\.txt/);
  assert.equal(await app.text("footer a"), "Everyday Polish");
});

visit("tiles follow the list's rule, and a game of other lists is kept aside", async (app) => {
  await app.show("game");
  await app.play("sroka", ".y..y");
  await app.show("lists");
  await app.press(app.page.getByText("More settings"));
  await app.page.getByLabel("Letter pairs").fill("ij");
  await useFile(app, {
    name: "nl.js",
    mimeType: "text/plain",
    buffer: Buffer.from('const w = ["prijs", "grijs", "kaas"];'),
  });
  await app.show("game");
  await app.page.getByText("does not suit this word list").waitFor();
  await app.press(app.button("New game"));
  await app.play("prijs", ".ggg");
  assert.deepEqual(await playedRows(app), ["prijs: p grey, r green, ij green, s green"]);
  assert.deepEqual(await advice(app), { word: "grijs", left: 1 });
});

visit("the credits name every list's sources and carry their licences", async (app) => {
  await app.show("lists");
  await app.page.getByText("Credits and licences").click();
  await app.page.locator(".credits dd").first().waitFor();
  const credits = (await app.page.locator(".credits").textContent()) ?? "";
  for (const part of [
    "pl-likely",
    "en-large",
    "Marek Futrega",
    "Kevin Atkinson",
    "Woliński",
    "creativecommons.org/licenses/by/4.0",
    "ShareAlike",
    "Apache License",
    "== preact ==",
    "== rayon ==",
  ]) {
    assert.ok(credits.includes(part), part);
  }
});
