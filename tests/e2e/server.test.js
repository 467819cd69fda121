// `clew serve` as strangers and a proxy meet it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer as createSite, get } from "node:http";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { describe, test } from "node:test";

import { runClew, scratchFolder } from "./drivers/command.js";
import { ROOT, until } from "./drivers/player.js";
import { openSocket, start, startBot, startServer } from "./drivers/server.js";

/** A bot that loses each round at once, which makes a match short. */
const HASTY = "while read -r size; do for row in $(seq ${size#* }); do read -r line; done; echo 1; done";

/** The path goes out as it is written. */
async function ask(port, path, headers) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
  return Object.assign(response, { body: Buffer.concat(await response.toArray()) });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The shipped configuration, with this test's ports, certificate and folder. */
async function startNginx(servers) {
  const folder = scratchFolder();
  const [key, certificate] = ["privkey.pem", "fullchain.pem"].map((name) => join(folder, name));
  const subject = ["-subj", "/CN=clew", "-addext", "subjectAltName=IP:127.0.0.1"];
  const files = ["-keyout", key, "-out", certificate];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, ...files], {
    stdio: "ignore",
  });
  const port = await freePort();
  const site = readFileSync(`${ROOT}packaging/server/nginx.conf`, "utf8")
    .replace("# server 127", "server 127")
    .replace(/127\.0\.0\.1:804([89])/g, (_, digit) => `127.0.0.1:${servers[digit - 8].port}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/\/etc\/letsencrypt\/live\/[^/]+|\/var\/log\/nginx/g, folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const path = join(folder, "nginx.conf");
  writeFileSync(
    path,
    `daemon off; master_process off; pid ${folder}/pid; events {} http { ${temporary.join(" ")}\n${site} }`,
  );
  start("nginx", ["-e", "stderr", "-c", path], { env: { PATH: `${process.env.PATH}:/usr/sbin` } });
  await until(() => ask(port, "/").catch(() => null), "nginx listen");
  return {
    url: `https://127.0.0.1:${port}/`,
    trust: { ca: readFileSync(certificate) },
    env: { SSL_CERT_FILE: certificate },
  };
}

// These mostly wait for matches on the real clock.
describe("clew serve", { concurrency: true }, () => {
  test("serves the site, zipped, and nothing outside it", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "site"));
    writeFileSync(join(folder, "secret"), "secret");
    writeFileSync(join(folder, "site/index.html"), "page ".repeat(100));
    writeFileSync(join(folder, "site/.secret"), "secret");
    symlinkSync("../secret", join(folder, "site/link"));
    const server = await startServer(["--site", join(folder, "site")]);
    assert.match(server.output.stdout, /^Clew is at http:\/\/127\.0\.0\.1:\d+\/\n/);
    assert.equal((await ask(server.port, "/?a")).body.length, 500);
    assert.ok((await ask(server.port, "/", { "accept-encoding": "br, gzip" })).body.length < 100);
    assert.equal((await ask(server.port, "/health")).statusCode, 200);
    for (const path of ["/../secret", "/%2e%2e/secret", "/link", "/.secret", `/${folder}/secret`, "/metrics"])
      assert.equal((await ask(server.port, path)).statusCode, 404, path);
    assert.match(
      runClew(["serve", "--port", String(server.port)]).stderr,
      /cannot be used: Address already in use/,
    );
    assert.match(runClew(["serve", "--site", folder]).stderr, /no index\.html/);
    assert.equal(await server.stop("SIGTERM"), 0);
    assert.equal(server.output.stderr, "");
  });

  test("drops each kind of bad client with its reason, while another room plays on", async () => {
    const server = await startServer();
    const opener = startBot(server.url, "expert");
    const rival = startBot(await opener.link, HASTY);
    await until(() => server.figure("matches"), "the match");

    const misdeeds = {
      oversized: ({ socket }) => socket.send("x".repeat(100_000)),
      malformed: ({ socket }) => socket.send("{"),
      flooding: async ({ say, hello }) => {
        await hello();
        for (let sent = 0; sent < 2000; sent++) say({ type: "ping", sent });
      },
      silent: () => {},
      slow: async ({ socket, hello }) => {
        await hello();
        socket.pause();
        await until(() => server.figure('refusals_total{cause="slow"}'), "the slow reader dropped");
        socket.resume();
      },
      version: ({ say }) => say({ type: "hello", protocol: 2 }),
    };
    const halfOpen = connect(server.port, "127.0.0.1").resume();
    halfOpen.write("GET /rooms/BC HTTP/1.1\r\n");
    const closed = once(halfOpen, "close");
    await Promise.all(
      Object.entries(misdeeds).map(async ([cause, commit]) => {
        const client = await openSocket(server.url, "BC");
        await commit(client);
        assert.equal((await client.hear("refusal")).cause, cause);
      }),
    );
    await closed;
    const [first, second] = await Promise.all([opener.report(), rival.report()]);
    assert.deepEqual([first.wins, second.wins, first.reconnects, second.reconnects], [[5, 0], [5, 0], 0, 0]);
  });

  test("believes a forwarded address only from a proxy that it was told of", async () => {
    const lastRefusal = async (flags) => {
      const { url } = await startServer(flags);
      let cause;
      for (const [i, letter] of [..."BCDFGHJKLMN"].entries()) {
        const client = await openSocket(url, letter.repeat(8), {
          headers: { "x-forwarded-for": `192.0.2.1, 192.0.2.${i + 2}` },
        });
        ({ cause } = await client.hear("refusal"));
      }
      return cause;
    };
    assert.equal(await lastRefusal([]), "guessing");
    assert.equal(await lastRefusal(["--trust-proxy", "127.0.0.1"]), "no_room");
  });

  test("runs twice behind nginx with TLS: friends always meet, and draining one ends no match", async () => {
    const flags = ["--trust-proxy", "127.0.0.1"];
    const servers = [await startServer(flags), await startServer(flags)];
    const nginx = await startNginx(servers);
    const visit = async (target) => {
      const client = await openSocket(nginx.url, target, nginx.trust);
      return { ...client, ...(await client.hello()) };
    };
    const meet = async (prefix) => {
      const first = await visit(prefix);
      const second = await visit(first.code);
      assert.deepEqual([first.seat, second.seat], [0, 1]);
      return [first, second];
    };
    const leave = (clients) => clients.forEach(({ say, socket }) => (say({ type: "leave" }), socket.close()));
    const meetEverywhere = () => Promise.all([..."BCDFGHJKLMNPQRST"].map((letter) => meet(letter + letter)));
    const roomsOf = () => Promise.all(servers.map((server) => server.figure("rooms")));

    const friends = await meetEverywhere();
    assert.ok(
      (await roomsOf()).every((rooms) => rooms > 0),
      "the rooms are spread",
    );
    leave(friends.flat());
    assert.equal(
      (await (await openSocket(nginx.url, "ZZZZZZZZ", nginx.trust)).hear("refusal")).cause,
      "no_room",
    );
    assert.match(await startBot(nginx.url, "easy").link, /certificate verify failed/);

    const opener = startBot(nginx.url, "expert", [], nginx.env);
    const link = await opener.link;
    const rival = startBot(link, HASTY, [], nginx.env);
    const busy = await until(
      async () =>
        (await servers[0].figure("matches"))
          ? servers[0]
          : (await servers[1].figure("matches")) && servers[1],
      "the match",
    );
    busy.child.kill("SIGTERM");
    await until(() => busy.figure("draining"), "the draining");
    const late = await meetEverywhere();
    assert.equal(await busy.figure("rooms"), 1);
    assert.equal((await visit(link.slice(-8))).seat, null, "a watcher still finds the match");
    for (const bot of [opener, rival]) assert.deepEqual((await bot.report()).wins, [5, 0]);
    assert.equal(await busy.ended, 0);

    await startServer([...flags, "--port", String(busy.port)]);
    for (const [{ code }] of late) assert.equal((await visit(code)).code, code);
  });
});

test("a slip in a site's server.json is named, and a home page in its place means no server", async (t) => {
  const files = {
    "/slip/server.json": '{"server": "https://example.invalid/",}',
    "/none/server.json": "<html>",
  };
  const site = createSite((request, response) => response.end(files[request.url])).listen(0, "127.0.0.1");
  t.after(() => site.close());
  await once(site, "listening");
  for (const [folder, words] of [
    ["slip", /server\.json: .*not JSON/],
    ["none", /no server/],
  ]) {
    const bot = startBot(`http://127.0.0.1:${site.address().port}/${folder}/`, "easy");
    assert.notEqual(await bot.ended, 0);
    assert.match(bot.output.stderr, words);
  }
});
