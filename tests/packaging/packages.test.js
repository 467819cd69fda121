// Each package that `make package` built, unpacked elsewhere and put to its use.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { scratchFolder } from "../e2e/drivers/command.js";
import { play2048 } from "../e2e/drivers/moves.js";
import { ROOT } from "../e2e/drivers/player.js";
import { startServer } from "../e2e/drivers/server.js";
import { inPage, inWindow, withPlayer } from "../e2e/drivers/setups.js";

const folder = scratchFolder();

const [deb, zip] = [".deb", ".zip"].map((ending) => {
  const packages = `${ROOT}build/packages`;
  return join(
    packages,
    readdirSync(packages).find((name) => name.endsWith(ending)),
  );
});

const env = {
  ...process.env,
  PATH: `${folder}/usr/games:${process.env.PATH}`,
  XDG_DATA_DIRS: `${folder}/usr/share`,
};
const run = (command, ...args) =>
  execFileSync(command, args, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });

run("dpkg-deb", "--extract", deb, ".");
run("unzip", zip, "-d", "site");

test("lintian finds no error in the .deb, nor do the desktop's own checkers", () => {
  run("lintian", "--fail-on", "error", deb);
  for (const name of ["clew", "clew-link"])
    run("desktop-file-validate", `usr/share/applications/${name}.desktop`);
  const { stdout } = spawnSync("appstreamcli", ["validate-tree", "--no-net", folder], { encoding: "utf8" });
  assert.match(stdout, /local\.clew\.Clew/);
  assert.doesNotMatch(stdout, /^\s*E:/m);
});

test("the .deb gives .clew files their type", () => {
  run("update-mime-database", "usr/share/mime");
  assert.match(readFileSync(`${folder}/usr/share/mime/globs2`, "utf8"), /application\/x-clew:\*\.clew/);
});

test("the .deb's service is sound, and its command serves the page", async () => {
  const unit = readFileSync(`${folder}/lib/systemd/system/clew@.service`, "utf8").replace(
    "/usr/",
    `${folder}/usr/`,
  );
  writeFileSync(`${folder}/clew@.service`, unit);
  assert.equal(
    spawnSync("systemd-analyze", ["verify", "--man=no", `${folder}/clew@8048.service`], { encoding: "utf8" })
      .stderr,
    "",
  );
  const [program, , ...flags] = unit
    .match(/^ExecStart=(.*)/m)[1]
    .replace("%i", "0")
    .split(" ");
  const server = await startServer(flags, program);
  assert.match(await (await fetch(server.url)).text(), /<title>Clew/);
  assert.equal(await server.stop("SIGTERM"), 0);
});

test("the man page has every command and flag that the shell completes", () => {
  const page = run("man", "--warnings", "--local-file", "usr/share/man/man6/clew.6.gz");
  const complete = (line) => {
    const script = `. usr/share/bash-completion/completions/clew; COMP_LINE=$1 COMP_POINT=\${#1} _clew clew; echo "\${COMPREPLY[@]}"`;
    return run("bash", "-c", script, "bash", line).split(/\s/).filter(Boolean);
  };
  assert.deepEqual(complete("clew cycles m"), ["match"]);
  assert.deepEqual(complete("clew cycles bot --level e"), ["easy", "expert"]);
  assert.deepEqual(complete("clew cycles match easy h"), ["hard"]);
  assert.deepEqual(complete("clew dive check --r"), ["--record"]);
  assert.deepEqual(complete("clew dive check --record "), []);
  for (const game of complete("clew ")) {
    for (const command of complete(`clew ${game} `)) {
      assert.ok(page.includes(`clew ${game} ${command}`), command);
      for (const flag of complete(`clew ${game} ${command} -`))
        assert.ok(flag === "--help" || page.includes(flag), flag);
    }
  }
});

copyFileSync(`${ROOT}tests/fixtures/records/v1/dive.clew`, `${folder}/dive.clew`);

test(
  "the .deb's program opens a record, as a file manager would ask it to",
  withPlayer(
    inWindow({ user: { program: `${folder}/usr/games/clew`, cwd: folder }, args: ["dive.clew"] }),
    async (player) => assert.ok((await player.facts()).steps > 100),
  ),
);

test(
  "the zip plays, and then plays offline, on a host that serves files by their names alone",
  withPlayer(
    inPage({
      site: `${folder}/site`,
      bareHost: true,
      route: "#2048",
      context: { serviceWorkers: "allow" },
    }),
    async (player) => {
      await play2048(player, 1);
      const { moves } = await player.facts();
      await player.page.waitForFunction("navigator.serviceWorker.controller");
      player.goOffline();
      await player.restart();
      await play2048(player, 1);
      assert.ok(moves > 0 && (await player.facts()).moves > moves);
    },
  ),
);
