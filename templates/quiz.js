// Shows each student's variants and keeps the sheet in step with the page.
const find = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const cards = all("article");
const questions = cards.map((card) => card.dataset);
const LARGEST_FILE = 1_000_000;
let sheet;
let lastSaved;

// Drafts are kept by id, so that the next user of a shared computer starts with an empty page.
const draftName = (student) => `quiz ${location.pathname} ${sameId(student)}`;

function withDrafts(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // the browser allows no storage; saving the file still works
  }
}

function start(student, fileText = "") {
  const draft = withDrafts((drafts) => drafts.getItem(draftName(student))) ?? "";
  sheet = readSheet(`${draft}\n${fileText}\nstudent = ${student}`);
  cards.forEach(show);
  find("#student").value = student;
  find("#problem").hidden = true;
  find("main").hidden = find("footer").hidden = false;
  update();
}

function show(card) {
  const variants = all("template", card);
  const own = variants[variantFor(card.dataset.id, variants.length, sheet.student)];
  const variant = [own, ...variants].find((one) => sheet.seen.has(one.dataset.tag)) ?? own;
  sheet.seen.add(variant.dataset.tag);
  find(".variant", card).replaceChildren(variant.content.cloneNode(true));
  fill(card, sheet.answers.get(card.dataset.id) ?? "");
  describe(card);
}

function fill(card, typed) {
  const isLetters = /^[a-z?]([\s,]+[a-z?])*$/i.test(typed);
  const parts = isLetters ? typed.toUpperCase().split(/[\s,]+/) : [];
  all("select", card).forEach((select, position) => (select.value = parts[position] ?? "?"));
  for (const input of all("input", card)) {
    if (input.type === "text") input.value = typed;
    else input.checked = parts.includes(input.value) || typed.toLowerCase() === input.value;
  }
}

function entered(card) {
  const values = all("input[type=text], input:checked, select", card).map((one) => one.value);
  const typed = values.join(", ").replace(/\s+/g, " ").trim();
  return /^[?, ]*$/.test(typed) ? "" : typed;
}

function isUnfinished(card) {
  const picks = all("select", card).map((select) => select.value);
  const repeats = card.dataset.kind === "ordering" && new Set(picks).size < picks.length;
  return entered(card) !== "" && (repeats || picks.includes("?"));
}

function describe(card) {
  const typed = sheet.answers.get(card.dataset.id) ?? "";
  const badge = find(".badge", card);
  if (!typed) label(badge, "idle", "no answer");
  else if (isUnfinished(card)) label(badge, "warn", "unfinished");
  // A form typed into the file by hand may be one that the controls cannot show.
  else label(badge, "saved", entered(card) ? "answered" : `answered: ${typed.slice(0, 20)}`);
  const solution = find("details", card);
  if (!solution) return;
  const verdict = find(".banner", solution);
  const picked = entered(card);
  const { right } = solution.dataset;
  const isKey = [right, right.replace("%", "")].includes(picked.replace(/, */g, ", "));
  if (!picked) label(verdict, "idle", "No answer to check.");
  else if (isKey) label(verdict, "good", "Right.");
  else if (!find("input[type=text]", card)) label(verdict, "bad", "That is not the answer.");
  else label(verdict, "idle", "Compare yours with the answer: other forms of it are right too.");
  for (const feedback of all("[data-option]", solution)) {
    feedback.hidden = !picked.split(", ").includes(feedback.dataset.option);
  }
}

function label(element, tone, text) {
  element.className = `${element.classList[0]} ${tone}`;
  element.textContent = text;
}

function update() {
  const text = writeSheet(sheet, questions);
  withDrafts((drafts) => drafts.setItem(draftName(sheet.student), text));
  const graded = cards.filter((card) => "graded" in card.dataset);
  const counted = graded.length ? graded : cards;
  const done = counted.filter((card) => sheet.answers.has(card.dataset.id) && !isUnfinished(card));
  const state = text === lastSaved ? " Saved." : sheet.answers.size ? " Not saved yet." : "";
  const kind = graded.length ? "graded" : "practice";
  find("#progress").textContent =
    `${sheet.student}: ${done.length} of ${counted.length} ${kind} answered.${state}`;
}

find("#start").addEventListener("submit", (event) => {
  event.preventDefault();
  start(find("#student").value.trim());
});

find("#load").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const text = file.size > LARGEST_FILE ? "" : await file.text();
  const { student } = readSheet(text);
  target.value = "";
  if (student && !text.includes("\ufffd")) return start(student, text);
  find("#problem").hidden = false;
  find("#problem").textContent =
    `${file.name} was not loaded. An answers file is UTF-8 text with a "student =" line.`;
});

find("main").addEventListener("input", ({ target }) => {
  const card = target.closest("article");
  const typed = entered(card);
  if (typed) sheet.answers.set(card.dataset.id, typed);
  else sheet.answers.delete(card.dataset.id);
  describe(card);
  update();
});

find("main").addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target.type === "text") {
    find("details", target.closest("article"))?.setAttribute("open", "");
  }
});

find("#save").addEventListener("click", () => {
  lastSaved = writeSheet(sheet, questions);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([lastSaved], { type: "text/plain;charset=utf-8" }));
  link.download = FILE.name;
  link.click();
  update();
});
