// Emscripten links these in as the functions of bridge.hpp. Each one only reads its arguments from memory.

mergeInto(LibraryManager.library, {
  clewFill: function (points, count, color) {
    Module.canvas.fill(new Float32Array(HEAPF32.buffer, points, 2 * count), color);
  },
  clewStroke: function (points, count, width, color) {
    Module.canvas.stroke(new Float32Array(HEAPF32.buffer, points, 2 * count), width, color);
  },
  clewGradient: function (rect, top, bottom) {
    Module.canvas.gradient(new Float32Array(HEAPF32.buffer, rect, 4), top, bottom);
  },
  clewSprite: function (name, size, pixels, place, tint) {
    Module.canvas.sprite(UTF8ToString(name, size), pixels, new Float32Array(HEAPF32.buffer, place, 6), tint);
  },
  clewText: function (text, size, pixels, bold, place, color) {
    Module.canvas.text(
      UTF8ToString(text, size),
      pixels,
      Boolean(bold),
      new Float32Array(HEAPF32.buffer, place, 6),
      color,
    );
  },
  clewMeasure: function (text, size, pixels, bold) {
    return Module.canvas.measure(UTF8ToString(text, size), pixels, Boolean(bold));
  },
  clewClip: function (rect) {
    Module.canvas.setClip(new Float32Array(HEAPF32.buffer, rect, 4));
  },
  clewBlend: function (blend) {
    Module.canvas.setBlend(blend);
  },
  clewBeginLayer: function (id, width, height, background) {
    Module.canvas.beginLayer(id, width, height, background);
  },
  clewEndLayer: function () {
    Module.canvas.endLayer();
  },
  clewDrawLayer: function (id, rect) {
    Module.canvas.drawLayer(id, new Float32Array(HEAPF32.buffer, rect, 4));
  },
  clewIsSpeakerAwake: function () {
    return Module.speaker.awake ? 1 : 0;
  },
  clewAddSound: function (id, samples, count, rate) {
    Module.speaker.add(id, new Float32Array(HEAPF32.buffer, samples, count).slice(), rate);
  },
  clewPlay: function (id, volume, speed) {
    Module.speaker.play(id, volume, speed);
  },
  clewSetAmbience: function (id, volume) {
    Module.speaker.setAmbience(id, volume);
  },
  clewQueueMusic: function (samples, count, rate, seconds) {
    Module.speaker.queueMusic(new Float32Array(HEAPF32.buffer, samples, count).slice(), rate, seconds);
  },
  clewMusicAhead: function () {
    return Module.speaker.musicAhead();
  },
  clewSetMusicVolume: function (volume) {
    Module.speaker.setMusicVolume(volume);
  },
  clewRefreshStorage: function (ticket, withHistory) {
    Module.storage.refresh(ticket, Boolean(withHistory));
  },
  clewRead: function (ticket, key) {
    Module.storage.read(ticket, UTF8ToString(key));
  },
  clewWrite: function (ticket, key, text, replaces) {
    Module.storage.write(
      ticket,
      UTF8ToString(key),
      UTF8ToString(text),
      UTF8ToString(replaces).split("\n").filter(Boolean),
    );
  },
  clewEdit: function (ticket, key) {
    Module.storage.edit(ticket, UTF8ToString(key));
  },
  clewRemove: function (ticket, keys) {
    Module.storage.remove(ticket, UTF8ToString(keys).split("\n").filter(Boolean));
  },
  clewSetAside: function (ticket, key) {
    Module.storage.setAside(ticket, UTF8ToString(key));
  },
  clewClearStorage: function (ticket) {
    Module.storage.clear(ticket);
  },
  clewCode: function (part, size) {
    return Module.parts.state(UTF8ToString(part, size));
  },
  clewFetchCode: function (part, size) {
    Module.parts.fetch(UTF8ToString(part, size));
  },
  clewPickFile: function () {
    Module.files.pick();
  },
  clewReadFile: function (file, offset, size) {
    Module.files.read(file, offset, size);
  },
  clewAppendToFile: function (file, bytes, size) {
    Module.files.append(file, HEAPU8.slice(bytes, bytes + size));
  },
  clewCloseFile: function (file, name) {
    Module.files.close(file, name ? UTF8ToString(name) : undefined);
  },
  clewCopy: function (text, byHand) {
    Module.clipboard.copy(UTF8ToString(text), UTF8ToString(byHand));
  },
  clewAskForText: function (label) {
    Module.clipboard.ask(UTF8ToString(label));
  },
  clewFetchCatalogue: function (language) {
    Module.fetchCatalogue(UTF8ToString(language));
  },
  clewOffers: function (extra) {
    return Module.device.offers(extra) ? 1 : 0;
  },
  clewToggleFullScreen: function () {
    Module.device.toggleFullScreen();
  },
  clewInstall: function () {
    return Module.device.install() ? 1 : 0;
  },
  clewVibrate: function (milliseconds) {
    Module.device.vibrate(milliseconds);
  },

  clewConnect: function (site, path) {
    return Module.online.connect(UTF8ToString(site), UTF8ToString(path));
  },
  clewSocketState: function (socket) {
    return Module.online.line(socket).state;
  },
  clewSend: function (socket, text) {
    Module.online.line(socket).send(UTF8ToString(text));
  },
  clewReceive: function (socket) {
    const text = Module.online.line(socket).messages.shift();
    return text === undefined ? 0 : allocateUTF8(text);
  },
  clewCloseSocket: function (socket) {
    Module.online.close(socket);
  },
  clewRandom: function () {
    return Module.online.random();
  },
  clewAskForLine: function (label, text) {
    Module.clipboard.askForLine(UTF8ToString(label), UTF8ToString(text));
  },
  clewNote: function () {
    return allocateUTF8(Module.online.note);
  },
  clewSetNote: function (text) {
    Module.online.note = UTF8ToString(text);
  },
  clewQrCode: function (text) {
    return allocateUTF8(Module.online.qrCode(UTF8ToString(text)));
  },

  clewStartWork: function (id, kind, game, bytes, size) {
    Module.background.post({
      id: id,
      kind: kind,
      game: UTF8ToString(game),
      bytes: HEAPU8.slice(bytes, bytes + size),
    });
  },
  clewCancelWork: function (id) {
    Module.background.post({ cancel: id });
  },
  clewReply: function (id, bytes, size, finished) {
    Module.reply({ id: id, bytes: bytes ? HEAPU8.slice(bytes, bytes + size) : null, finished: !!finished });
  },
});
