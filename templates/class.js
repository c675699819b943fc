// Sorting and searching. Only the rows in view are in the document, which keeps a large class quick.
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const folded = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

class Row {
  constructor(element, position) {
    Object.assign(this, { element, position });
  }

  // The cells' own words, without the code and cases folded away inside them.
  get text() {
    return (this.words ??= folded(
      [...this.element.cells]
        .flatMap((cell) => [...cell.childNodes])
        .map((node) => (node.nodeName === "DETAILS" ? "" : node.textContent))
        .join(" "),
    ));
  }

  // The positions of the students whom the row is about.
  get who() {
    let position = 0;
    return (this.members ??= this.element.dataset.who?.split(" ").filter(Boolean).map((gap) => (position += +gap)) ?? []);
  }

  key(column, numeric) {
    const cell = this.element.cells[column];
    const text = (cell.dataset.key ?? cell.textContent).trim();
    return numeric ? Number(text || -1) : text;
  }
}

class List {
  constructor(table) {
    const section = table.closest("section");
    this.table = table;
    this.rows = [...table.tBodies[0].rows].map((element, position) => new Row(element, position));
    this.search = section.querySelector("input");
    this.status = section.querySelector("[role=status]");
    this.more = section.querySelector(".more");
    this.search.oninput = () => this.show();
    this.more.onclick = () => this.show(this.limit * 4);
    for (const heading of table.tHead.rows[0].cells) heading.onclick = () => this.sort(heading);
    this.show();
  }

  sort(heading) {
    const numeric = heading.classList.contains("number");
    const order = heading.ariaSort === "ascending" ? "descending" : "ascending";
    for (const other of heading.parentNode.cells) other.ariaSort = other === heading ? order : null;
    const sign = order === "ascending" ? 1 : -1;
    const compare = numeric ? (a, b) => a - b : collator.compare;
    const keys = new Map(this.rows.map((row) => [row, row.key(heading.cellIndex, numeric)]));
    this.rows.sort((a, b) => sign * compare(keys.get(a), keys.get(b)));
    this.show(this.limit);
  }

  matching() {
    const rows = this.only ? this.rows.filter((row) => this.only.has(row.position)) : this.rows;
    const query = folded(this.search.value).trim();
    if (!query) return rows;
    const words = query.split(/\s+/);
    const named = new Set(students.filter((one) => one.name.includes(query)).map((one) => one.position));
    return rows.filter(
      (row) => words.every((word) => row.text.includes(word)) || row.who.some((one) => named.has(one)),
    );
  }

  show(limit = +this.table.dataset.rows) {
    const rows = this.matching();
    const body = document.createElement("tbody");
    for (const row of rows.slice(0, limit)) body.append(row.element);
    this.table.tBodies[0].replaceWith(body);
    this.limit = limit;
    this.more.hidden = rows.length <= limit;
    this.status.textContent = rows.length ? `Showing ${body.rows.length} of ${rows.length}.` : "Nothing matches.";
  }
}

const students = [...document.querySelectorAll("#students tbody tr")].map((row, position) => ({
  position,
  name: folded(row.cells[0].textContent),
}));
const lists = [...document.querySelectorAll("table[data-rows]")].map((table) => new List(table));
const everyone = lists.at(-1);
const chosen = document.querySelector("#chosen");
document.body.classList.add("ready");

function choose(about, members) {
  chosen.hidden = !members;
  chosen.firstChild.textContent = about;
  everyone.only = members && new Set(members);
  everyone.search.value = "";
  everyone.show();
  document.querySelector("#students h2").focus({ preventScroll: true });
  document.querySelector("#students").scrollIntoView();
}

chosen.querySelector("button").onclick = () => choose("", null);
document.addEventListener("click", ({ target }) => {
  if (target.dataset.about) choose(target.dataset.about, new Row(target.closest("tr")).who);
});
