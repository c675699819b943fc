"""The staff's page of look-alike submissions."""

from grader.model.similarity import Findings
from grader.report.highlight import highlight
from grader.report.pages import environment
from grader.terminal import printable


def similarity_page(findings: Findings) -> str:
    template = environment().get_template("similarity.html")
    return template.render(
        findings=findings, summary=summary(findings), highlight=highlight, printable=printable
    )


def summary(findings: Findings) -> str:
    pairs = len(findings.pairs)
    found = {0: "No pair stands out", 1: "1 pair stands out"}.get(
        pairs, f"{pairs:,} pairs stand out"
    )
    text = f"{found} among {findings.compared:,} submission{'s' * (findings.compared != 1)}."
    return f"{text} Not compared: {len(findings.left_out):,}." if findings.left_out else text
