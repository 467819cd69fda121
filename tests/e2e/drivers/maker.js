/** Works the cave editor by its pointer. Places are in metres from the base. */
export class Maker {
  static async begin(player) {
    for (const label of ["Crab Dive", "Pause", "Chart", "Your own cave", "Make a cave"])
      await player.press(label);
    return Object.assign(new Maker(), { player });
  }

  async pointOf([x, y]) {
    const { base_x, base_y, scale_percent } = await this.player.facts();
    // A large window shows everything larger than the screen's own units.
    const { nodes } = await this.player.advance(0);
    const zoom = nodes.find(({ label }) => label === "Your caves").rect[3] / 44;
    return [base_x + (x * scale_percent) / 100, base_y + (y * scale_percent) / 100].map((value) =>
      Math.round(value * zoom),
    );
  }

  async draw(path) {
    const points = [];
    for (const place of path) points.push(await this.pointOf(place));
    return this.player.drag(points);
  }

  async add(name, place) {
    for (const label of ["Add", name]) await this.player.press(label);
    await this.draw([place]);
  }
}
