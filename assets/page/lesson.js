
const SVG = "http://www.w3.org/2000/svg";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const apart = ([x, y], [u, v]) => Math.hypot(x - u, y - v);
const placeOfLeast = (numbers) => numbers.indexOf(Math.min(...numbers));

function write(parent, tag, texts) {
  const made = texts.map((textContent) => Object.assign(document.createElement(tag), { textContent }));
  parent.replaceChildren(...made);
}

// One step of a lesson. Every answer was worked out by the referee when the page was made.
// A kind of step says how a `choice` is made, shown and judged. A choice is plain data.
class Step {
  constructor(root, answer, answered) {
    Object.assign(this, { root, answer, answered, table: root.querySelector(".posed svg") });
    this.all(".reveal")[0].onclick = () => this.finish(null);
    for (const button of this.all(".check")) button.onclick = () => this.finish(this.choice);
    for (const button of this.all(".hint")) button.onclick = () => this.hint(button);
    this.listen();
    this.reset();
  }

  get isScored() {
    return true;
  }

  get firstChoice() {
    return null;
  }

  listen() {}

  show() {}

  showAnswer() {}

  all(selector) {
    return [...this.root.querySelectorAll(selector)];
  }

  pointOf(event) {
    const toTable = this.table.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toTable);
    return [x, y];
  }

  draw(kind, tag, attributes) {
    const shape = this.table.appendChild(document.createElementNS(SVG, tag));
    shape.classList.add("drawn", kind);
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  }

  reset() {
    Object.assign(this, { isOpen: true, hinted: 0 });
    this.root.classList.remove("closed");
    for (const shape of this.all(".drawn")) shape.remove();
    for (const each of this.all(".right, .wrong")) each.classList.remove("right", "wrong");
    for (const button of this.all(".answering button")) button.disabled = false;
    this.all(".hints")[0].replaceChildren();
    this.all(".shown")[0].hidden = true;
    this.say("", []);
    this.choose(this.firstChoice);
  }

  choose(choice) {
    if (!this.isOpen) return;
    this.choice = choice;
    for (const button of this.all(".check")) button.disabled = choice === null;
    this.show(choice);
  }

  hint(button) {
    const given = this.answer.hints.slice(0, (this.hinted += 1));
    write(this.all(".hints")[0], "p", given.map(({ text }) => text));
    for (const [cx, cy] of given.at(-1).spots) this.draw("truth", "circle", { cx, cy, r: 24 });
    button.disabled = this.hinted === this.answer.hints.length;
  }

  say(look, texts) {
    const [marked] = this.all(".marked");
    marked.className = `marked ${look}`;
    write(marked, "p", texts);
  }

  // Marks a choice, and says whether it is right. With none, the answer is only shown.
  close(choice) {
    this.choose(choice ?? this.firstChoice);
    this.isOpen = false;
    this.root.classList.add("closed");
    for (const button of this.all(".answering button")) button.disabled = true;
    this.all(".shown")[0].hidden = false;
    this.showAnswer(choice);
    if (choice === null) {
      this.say("", this.answer.why ?? []);
      return false;
    }
    const { isRight, reasons } = this.judge(choice);
    this.say(isRight ? "right" : "wrong", [isRight ? "Right." : "Not quite.", ...reasons]);
    return isRight;
  }

  async finish(choice) {
    this.answered({ choice, isRight: this.close(choice) });
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const [first] = this.all(".marked:not(:empty), .shown");
    first.scrollIntoView({ behavior: isCalm ? "auto" : "smooth" });
    for (const player of isCalm ? [] : await players) {
      if (this.root.contains(player.root)) player.play(0, player.last);
    }
  }
}

class WatchStep extends Step {
  get isScored() {
    return false;
  }
}

// The choice is a list of models.
class ModelsStep extends Step {
  get firstChoice() {
    return [];
  }

  get picks() {
    return this.all(".pick").map((pick) => [pick.dataset.model, pick]);
  }

  listen() {
    for (const [model, pick] of this.picks) {
      pick.onclick = () => {
        const others = this.choice.filter((each) => each !== model);
        this.choose(this.choice.includes(model) ? others : [...others, model]);
      };
      pick.onkeydown = (event) => {
        if (event.key !== " " && event.key !== "Enter") return;
        event.preventDefault();
        pick.onclick();
      };
    }
  }

  show(choice) {
    for (const [model, pick] of this.picks) pick.setAttribute("aria-checked", choice.includes(model));
  }

  showAnswer(choice) {
    for (const [model, pick] of this.picks) {
      const isSo = this.answer.models.includes(model);
      if (choice && isSo !== choice.includes(model)) pick.classList.add("wrong");
      else if (isSo) pick.classList.add("right");
    }
  }

  judge(choice) {
    const { models, about } = this.answer;
    const wrong = this.picks.filter(([model]) => models.includes(model) !== choice.includes(model));
    return { isRight: !wrong.length, reasons: wrong.map(([model]) => about[model]) };
  }
}

// The choice is an option's place.
class OptionStep extends Step {
  listen() {
    this.all(".option").forEach((button, place) => (button.onclick = () => this.choose(place)));
  }

  show(choice) {
    this.all(".option").forEach((button, place) => button.setAttribute("aria-pressed", place === choice));
  }

  showAnswer(choice) {
    this.all(".option").forEach((button, place) => {
      if (place === this.answer.right) button.classList.add("right");
      else if (place === choice) button.classList.add("wrong");
    });
  }

  judge(choice) {
    const { right, reasons } = this.answer;
    const told = choice === right ? [] : [`The answer is: ${this.all(".option")[right].textContent}.`];
    return { isRight: choice === right, reasons: [...told, ...reasons[choice]] };
  }
}

// The choice is a point of the picture.
class PlaceStep extends Step {
  listen() {
    this.table.onclick = (event) => this.choose(this.pointOf(event));
  }

  show(choice) {
    for (const old of this.all(".guess")) old.remove();
    if (choice) this.draw("guess", "path", { d: `M${choice}m-10 -10l20 20m0 -20l-20 20` });
  }

  showAnswer() {
    const { at, scale } = this.answer;
    this.draw("truth", "circle", { cx: at[0], cy: at[1], r: scale / 2 });
  }

  judge(choice) {
    const { at, scale, leeway, square, model, why } = this.answer;
    if (square) {
      const isRight = choice.every((n, axis) => Math.abs(n - at[axis]) <= scale / 2);
      return { isRight, reasons: [`${model} ends on ${square}.`, ...why] };
    }
    const out = apart(choice, at) / scale;
    return { isRight: out <= leeway, reasons: [`${model} ends ${out.toFixed(2)}" from your mark.`, ...why] };
  }
}

// The choice is the spot that each piece is on, or -1 for a lone piece that has not moved.
// A piece rests only on a spot, so the judgement is of the very position that is shown.
class DragStep extends Step {
  get firstChoice() {
    return this.answer.starts.map(() => (this.answer.starts.length > 1 ? 0 : -1));
  }

  get places() {
    return this.choice.map((spot, piece) => this.answer.spots[piece][spot] ?? this.answer.starts[piece]);
  }

  listen() {
    this.table.classList.add("draggable");
    this.table.onpointerdown = (event) => this.isOpen && this.pickUp(event);
    this.all(".piece").forEach((shape, piece) => (shape.onkeydown = (event) => this.press(event, piece)));
  }

  pickUp(event) {
    const point = this.pointOf(event);
    const piece = placeOfLeast(this.places.map((place) => apart(place, point)));
    const isHeld = this.all(".piece")[piece].contains(event.target);
    const grip = isHeld ? point.map((n, axis) => n - this.places[piece][axis]) : [0, 0];
    const heldAt = (moved) => this.pointOf(moved).map((n, axis) => n - grip[axis]);
    const letGo = () => {
      Object.assign(this.table, { onpointermove: null, onpointerup: null, onpointercancel: null });
      for (const dot of this.all(".spot")) dot.remove();
      this.show();
    };
    // Several pieces have few spots each, which would be hard to find unseen.
    for (const [cx, cy] of this.choice.length > 1 ? this.answer.spots[piece] : []) {
      this.draw("spot", "circle", { cx, cy, r: 6 });
    }
    this.table.setPointerCapture(event.pointerId);
    this.table.onpointermove = (moved) => this.put(piece, heldAt(moved));
    this.table.onpointercancel = letGo;
    this.table.onpointerup = (lifted) => {
      letGo();
      const at = heldAt(lifted);
      const spot = placeOfLeast(this.answer.spots[piece].map((each) => apart(each, at)));
      if (isHeld && apart(at, this.places[piece]) < 3) return;
      this.choose(this.choice.with(piece, spot));
      this.attempt();
    };
  }

  press(event, piece) {
    const way = ARROWS[event.key];
    if (!this.isOpen || !(way || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!way) return this.choice[piece] >= 0 && this.attempt();
    const [x, y] = this.places[piece];
    const costs = this.answer.spots[piece].map(([u, v]) => {
      const ahead = (u - x) * way[0] + (v - y) * way[1];
      return ahead > 1 ? ahead + 3 * Math.abs((u - x) * way[1] - (v - y) * way[0]) : Infinity;
    });
    if (Math.min(...costs) === Infinity) return;
    this.say("", []);
    this.choose(this.choice.with(piece, placeOfLeast(costs)));
  }

  put(piece, [x, y]) {
    const [u, v] = this.answer.starts[piece];
    this.all(".piece")[piece].setAttribute("transform", `translate(${x - u} ${y - v})`);
    this.all(".trail")[piece].setAttribute("d", `M${u} ${v}L${x} ${y}`);
  }

  show() {
    this.places.forEach((place, piece) => this.put(piece, place));
  }

  // A try that fails costs nothing, and the step stays open.
  attempt() {
    const { isRight, reasons } = this.judge(this.choice);
    if (isRight) this.finish(this.choice);
    else if (reasons) this.say("unmet", ["Not there.", ...reasons]);
    else this.say("unmet", ["This page cannot tell.", "It has no ruling for that arrangement. Try another."]);
  }

  judge(choice) {
    const { spots, judged, faults } = this.answer;
    const reasons = faults[judged[choice.reduce((sum, spot, n) => sum * spots[n].length + spot, 0)]];
    return { isRight: reasons?.length === 0, reasons };
  }
}

const KINDS = { watch: WatchStep, models: ModelsStep, option: OptionStep, place: PlaceStep, drag: DragStep };

// Shows one step at a time and then the ending. The browser keeps its record between visits.
class Lesson {
  constructor(root) {
    Object.assign(this, { root, key: `basecontact-lesson-${root.dataset.key}` });
    this.steps = [...root.querySelectorAll(".step")].map((step, place) => {
      const answer = JSON.parse(step.dataset.answer);
      return new KINDS[answer.kind](step, answer, (given) => this.answered(place, given));
    });
    this.part(".previous").onclick = () => this.turnTo(this.record.place - 1);
    this.part(".following").onclick = () => this.turnTo(this.record.place + 1);
    this.part(".retry").onclick = () => this.retry();
    this.part(".restart").onclick = () => this.restart();
    this.part(".turning").hidden = false;
    for (const kind of ["click", "focusin"]) addEventListener(kind, (event) => this.explain(event.target));
    try {
      this.resume(JSON.parse(localStorage.getItem(this.key)) ?? this.blank);
    } catch {
      this.resume(this.blank); // storage is forbidden, or holds something else
    }
  }

  // `route` is the steps to take: all of them, or on a retry those that were missed.
  // `given` is each step's answer, and `first` whether it was right at the first go.
  get blank() {
    return { route: [...this.steps.keys()], place: 0, given: {}, first: {} };
  }

  get scored() {
    return [...this.steps.keys()].filter((place) => this.steps[place].isScored);
  }

  get missed() {
    return this.scored.filter((place) => !this.record.given[place]?.isRight);
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  resume(record) {
    if (!(record.place <= record.route.length)) throw new RangeError("no such step");
    this.record = record;
    this.steps.forEach((step, place) => {
      step.reset();
      if (record.given[place]) step.close(record.given[place].choice);
    });
    this.show();
  }

  answered(place, given) {
    this.record.given[place] = given;
    this.record.first[place] ??= given.isRight;
    this.show();
  }

  retry() {
    const route = this.missed;
    for (const place of route) delete this.record.given[place];
    this.resume({ ...this.record, route, place: 0 });
    this.turnTo(0);
  }

  restart() {
    this.resume(this.blank);
    this.turnTo(0);
  }

  async turnTo(place) {
    this.record.place = place;
    this.show();
    this.part("section:not([hidden]) h2").focus();
    scrollTo(0, 0);
    for (const player of await players) player.goTo(player.last);
  }

  show() {
    const { route, place, given } = this.record;
    const asked = this.scored.filter((step) => given[step]);
    const right = asked.filter((step) => given[step].isRight);
    this.steps.forEach(({ root }, step) => (root.hidden = step !== route[place]));
    this.part(".ending").hidden = place < route.length;
    this.part(".previous").disabled = place === 0;
    this.part(".following").textContent = place < route.length - 1 ? "Next step" : "Finish";
    const isTold = asked.length && place < route.length;
    this.part(".score").textContent = isTold ? `${right.length} of ${asked.length} right` : "";
    this.sumUp();
    try {
      localStorage.setItem(this.key, JSON.stringify(this.record));
    } catch {
      this.part(".forgetful").hidden = false;
    }
  }

  sumUp() {
    const { scored, missed } = this;
    const right = scored.length - missed.length;
    const atFirst = scored.filter((place) => this.record.first[place]).length;
    const standing = missed.length ? "Still to get right:" : "This lesson is done.";
    this.part(".ending h2").textContent = scored.length ? `${right} of ${scored.length} right` : "The end";
    this.part(".standing").textContent = (atFirst < right ? `${atFirst} at the first go. ` : "") + standing;
    const asks = missed.map((place) => `Step ${place + 1}: ${this.steps[place].all(".ask")[0].textContent}`);
    write(this.part(".missed"), "li", asks);
    this.part(".retry").hidden = !missed.length;
  }

  explain(target) {
    const meaning = target.closest?.("abbr")?.title ?? "";
    Object.assign(this.part(".meaning"), { textContent: meaning, hidden: !meaning });
  }
}

new Lesson(document.querySelector(".lesson"));
