// The answers file and the choice of variant, as in grader/quiz/answers.py.
const sameId = (student) => student.normalize("NFKC").toLowerCase().replace(/\s/g, "");

function variantFor(id, count, student) {
  let digest = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(`${sameId(student)} ${id} variant`)) {
    digest = Math.imul(digest ^ byte, 0x01000193) >>> 0;
  }
  return Math.floor((digest * count) / 2 ** 32);
}

function readSheet(text) {
  const sheet = { student: "", answers: new Map(), seen: new Set(), kept: new Set() };
  for (const raw of text.split(/\r\n?|\n/)) {
    const line = raw.replace(/[\ufeff\u200b]/g, "").trim();
    const entry = line.match(/^([\p{L}\p{N}_-]+)\s*[=:＝](.*)$/su);
    if (!entry) {
      if (line) sheet.kept.add(line);
      continue;
    }
    const name = entry[1].toLowerCase().replaceAll("-", "_");
    let value = entry[2].trim();
    if (/^(".*"|'.*'|“.*”|‘.*’)$/s.test(value)) value = value.slice(1, -1).trim();
    if (name === "seen") value.toLowerCase().match(/\S+/g)?.forEach((tag) => sheet.seen.add(tag));
    else if (name === "student") sheet.student = value || sheet.student;
    else if (value) sheet.answers.set(name, value);
  }
  return sheet;
}

function writeSheet(sheet, questions) {
  const lines = [FILE.heading, `student = ${sheet.student}`];
  const others = new Map(sheet.answers);
  questions.forEach(({ id, unit }, position) => {
    if (unit !== questions[position - 1]?.unit) lines.push("", `# ${unit}`);
    lines.push(`${id} = ${others.get(id) ?? ""}`);
    others.delete(id);
  });
  lines.push("", ...[...others].map(([id, typed]) => `${id} = ${typed}`));
  lines.push(...[...sheet.kept].filter((line) => ![...lines, FILE.seenComment].includes(line)));
  return [...lines, FILE.seenComment, `seen = ${[...sheet.seen].sort().join(" ")}`, ""].join("\n");
}
