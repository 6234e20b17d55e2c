
// One step of a lesson. Its answer was worked out by the referee when the page was made.
class Step {
  constructor(root, scored) {
    Object.assign(this, { root, scored, answer: JSON.parse(root.dataset.answer), isOpen: true });
    for (const pick of this.all(".pick")) {
      pick.onclick = () => this.toggle(pick);
      pick.onkeydown = (event) => {
        if (event.key !== " " && event.key !== "Enter") return;
        event.preventDefault();
        this.toggle(pick);
      };
    }
    for (const button of this.all(".option")) button.onclick = () => this.markOption(button);
    for (const button of this.all(".check")) button.onclick = () => this.markModels();
    if (this.answer.place) this.all(".posed svg")[0].onclick = (event) => this.markPlace(event);
    this.all(".reveal")[0].onclick = () => this.reveal();
  }

  all(selector) {
    return [...this.root.querySelectorAll(selector)];
  }

  toggle(pick) {
    if (this.isOpen) pick.setAttribute("aria-checked", pick.getAttribute("aria-checked") !== "true");
  }

  markModels() {
    const reasons = [];
    for (const pick of this.all(".pick")) {
      const model = pick.getAttribute("aria-label");
      const isSo = this.answer.models.includes(model);
      const isRight = isSo === (pick.getAttribute("aria-checked") === "true");
      if (!isRight) reasons.push(this.answer.about[model]);
      if (isSo || !isRight) pick.classList.add(isRight ? "right" : "wrong");
    }
    this.mark(!reasons.length, reasons);
  }

  markOption(picked) {
    const { option, why } = this.answer;
    for (const button of this.all(".option")) {
      if (button.textContent === option) button.classList.add("right");
      else if (button === picked) button.classList.add("wrong");
    }
    const isRight = picked.textContent === option;
    this.mark(isRight, isRight ? why : [`The answer is: ${option}.`, ...why]);
  }

  markPlace(event) {
    if (!this.isOpen) return;
    const { place, model, why } = this.answer;
    const table = event.currentTarget;
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(table.getScreenCTM().inverse());
    const [across, down] = [(at.x - place.x) / place.scale, (at.y - place.y) / place.scale];
    table.insertAdjacentHTML(
      "beforeend",
      `<circle class="truth" cx="${place.x}" cy="${place.y}" r="${place.scale / 2}"/>` +
        `<path class="guess" d="M${at.x - 10} ${at.y - 10}l20 20m0 -20l-20 20"/>`,
    );
    if (place.square) {
      const isRight = Math.max(Math.abs(across), Math.abs(down)) <= 0.5;
      return this.mark(isRight, [`${model} ends on ${place.square}.`, ...why]);
    }
    const out = Math.hypot(across, down);
    this.mark(out <= place.leeway, [`${model} ends ${out.toFixed(2)}" from your mark.`, ...why]);
  }

  mark(isRight, reasons) {
    const [marked] = this.all(".marked");
    marked.classList.add(isRight ? "right" : "wrong");
    for (const text of [isRight ? "Right." : "Not quite.", ...reasons]) {
      marked.appendChild(document.createElement("p")).textContent = text;
    }
    this.scored(isRight);
    this.reveal();
  }

  async reveal() {
    this.isOpen = false;
    for (const button of this.all(".answering button")) button.disabled = true;
    const [shown] = this.all(".shown");
    shown.hidden = false;
    this.all(".marked:not(:empty), .shown")[0].scrollIntoView({ behavior: "smooth" });
    for (const player of await players) {
      if (shown.contains(player.root)) player.play(0, player.last);
    }
  }
}

// Shows one step at a time, and keeps the score.
class Lesson {
  constructor(root) {
    Object.assign(this, { root, right: 0, asked: 0 });
    const scored = (isRight) => this.score(isRight);
    this.steps = [...root.querySelectorAll(".step")].map((step) => new Step(step, scored));
    this.part(".previous").onclick = () => this.turn(-1);
    this.part(".following").onclick = () => this.turn(1);
    this.part(".turning").hidden = false;
    this.show(0);
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  score(isRight) {
    this.part(".score").textContent = `${(this.right += isRight)} of ${(this.asked += 1)} right`;
  }

  turn(by) {
    this.show(this.place + by);
    this.steps[this.place].all("h2")[0].focus();
    scrollTo(0, 0);
  }

  show(place) {
    this.place = place;
    this.steps.forEach(({ root }, other) => (root.hidden = other !== place));
    this.part(".previous").disabled = place === 0;
    this.part(".following").disabled = place === this.steps.length - 1;
  }
}

new Lesson(document.querySelector(".lesson"));
